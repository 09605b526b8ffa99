import { cached } from '../cached';
import type { Paragraph, Story } from '../document';
import { eachIdentified } from '../document/ids';
import type { Place } from '../document/places';
import { textOf } from '../document/text';
import type { TypedFillable } from './blanks';
import { siblingOf } from './siblings';
import { cellText } from './width';

type Glyphs = NonNullable<TypedFillable['glyphs']>;

const BOX =
  /[□☐☑☒■▣❑❒◻▢]|(?<=^\s{0,8})(?:\[ {4,5}\]|\((?: {1,5}| ?X ?| x )\))(?=\s+[A-Z{[$])|(?<=^\s{0,8})(?:\[ {4,5}\]|\((?: {1,5}| x )\))(?=\t)|\[(?:[ \u00a0\u2007\u3000]{1,3}| ?[√✓✔VvXx○] ?)\]|(?<=(?:^|[^\p{L}])(?:예|아니[오요]|[미비]?동의|유|무|남|여) ?)\((?: {1,4}| ?[○√V] ?)\)/gu;
const EMPTY = /^(?:[□☐❑❒◻▢]|.\s+.)$/;
/** These also serve as bullets. */
const EMPTY_SQUARES = '□❑❒◻▢';
const FULL_SQUARES = '■▣';
const OPENS_WITH_BOX = /^\s*[□☐☑☒■❑❒◻▢]/;
const CONSENT = /동의(?:함|합니다|하지)|확인(?:함|합니다)|해당 ?없음/;
const ASKS_TO_CHOOSE = /선택|체크|표시|여부|택\s?[1일]|해당(?:하는|되는)|[?？:：]\s*$/;
const TYPICAL_CHOICE = /^\s*.\s*(?:기\s*타|없음|예|아니[오요])(?![가-힣])/;
/** A particle follows the box in an instruction such as `[  ]에는 √ 표시를 합니다`. */
const SPOKEN_OF = /^ ?(?:안에|란에|에는?|표시\S*|표를)(?: |$)/;
const LONGEST_CHOICE = 20;
const LONGEST_LISTED_CHOICE = 60;
const MOST_CHOICES = 30;

const ownGlyphs = new WeakMap<Story, Map<string, string>>();

/** The typed check boxes of a line. */
export function typedBoxes(place: Place<Paragraph>, text: string): TypedFillable[] {
  const matches = [...text.matchAll(BOX)];
  const isBox = ({ 0: glyph, index }: RegExpMatchArray & { index: number }): boolean => {
    if (SPOKEN_OF.test(text.slice(index + glyph.length))) return false;
    const opensLine = text.slice(0, index).trim() === '';
    if (FULL_SQUARES.includes(glyph)) return /[□☐☑]/.test(text) || (opensLine && isListedChoice(place));
    if (!EMPTY_SQUARES.includes(glyph) || !opensLine || matches.length > 1) return true;
    // In Korean, a square that opens a line is nearly always a bullet.
    return CONSENT.test(text) || isListedChoice(place) || isChoiceInRow(place, text);
  };
  return matches.filter(isBox).map(({ 0: glyph, index }) => {
    const checked = !EMPTY.test(glyph);
    const glyphs = { ...glyphsLike(glyph, text, place.story), [checked ? 'checked' : 'unchecked']: glyph };
    return { kind: 'checkbox', start: index, end: index + glyph.length, checked, glyphs, isBlank: !checked };
  });
}

function lineAt(place: Place, distance: number): string {
  const block = siblingOf(place, distance);
  return block?.type === 'paragraph' ? textOf(block) : '';
}

/** One of several short lines in a row that each open with a box. */
function isListedChoice(place: Place<Paragraph>): boolean {
  let [first, last] = [0, 0];
  while (first > -MOST_CHOICES && OPENS_WITH_BOX.test(lineAt(place, first - 1))) first--;
  while (last < MOST_CHOICES && OPENS_WITH_BOX.test(lineAt(place, last + 1))) last++;
  const lines = Array.from({ length: last - first + 1 }, (_, index) => lineAt(place, first + index));
  if (lines.length < 2 || !lines.some((line) => /[□☐❑❒◻▢]/.test(line))) return false;
  if (!lines.some((line) => /[가-힣]/.test(line))) return true;
  if (ASKS_TO_CHOOSE.test(lineAt(place, first - 1))) return true;
  if (lines.some((line) => line.trim().length > LONGEST_LISTED_CHOICE || /[:：]\s*\S/.test(line))) return false;
  const hasCaption = place.cell !== undefined && place.cell.cell.column > 0;
  return hasCaption || lines.some((line) => TYPICAL_CHOICE.test(line));
}

/** A cell of its own for each choice, with the others beside, above or below it. */
function isChoiceInRow({ cell }: Place, text: string): boolean {
  if (!cell || text.trim().length > LONGEST_CHOICE || cellText(cell.cell).trim().length > 2 * LONGEST_CHOICE)
    return false;
  const rows = cell.table.rows.slice(Math.max(0, cell.row - 1), cell.row + 2);
  const lines = rows.flatMap((row) => row.cells.flatMap((each) => cellText(each).split('\n')));
  const isAlone = cellText(cell.cell).trim() === '□' && cell.cell.column > 0;
  return isAlone || (lines.filter((line) => /[□☐☑]/.test(line)).length > 1 && rows.some((row) => row.cells.length > 1));
}

/** As the form spells its own boxes of that shape, or else as is usual. */
function glyphsLike(glyph: string, line: string, story: Story): Glyphs {
  const shape = shapeOf(glyph);
  const own = cached(ownGlyphs, story, () => surveyGlyphs(story));
  const usual = usualGlyphs(glyph, line);
  const inOtherBrackets = shape === '[' ? own.get('( ticked')?.replace('(', '[').replace(')', ']') : undefined;
  const checked = own.get(`${shape} ticked`) ?? inOtherBrackets ?? usual.checked;
  return { checked, unchecked: own.get(`${shape} empty`) ?? usual.unchecked };
}

function shapeOf(glyph: string): string {
  return glyph.length > 1 ? glyph.charAt(0) : '□';
}

/** The first ticked and the first empty box of each shape. */
function surveyGlyphs({ blocks }: Story): Map<string, string> {
  const found = new Map<string, string>();
  eachIdentified(blocks, (node) => {
    const text = 'inlines' in node ? textOf(node) : '';
    for (const { 0: glyph, index } of text.matchAll(BOX)) {
      const key = `${shapeOf(glyph)} ${EMPTY.test(glyph) ? 'empty' : 'ticked'}`;
      const isBullet = FULL_SQUARES.includes(glyph)
        ? !/[□☐]/.test(text)
        : EMPTY_SQUARES.includes(glyph) && text.trim().startsWith(glyph);
      if (!found.has(key) && !isBullet && !SPOKEN_OF.test(text.slice(index + glyph.length))) found.set(key, glyph);
    }
  });
  return found;
}

function usualGlyphs(glyph: string, line: string): Glyphs {
  const isKorean = /[가-힣]/.test(line) || !/[A-Za-z]/.test(line);
  if (glyph.startsWith('['))
    return isKorean ? { checked: '[√]', unchecked: '[  ]' } : { checked: '[x]', unchecked: '[ ]' };
  if (glyph.startsWith('(')) return { checked: isKorean ? '(○)' : '(X)', unchecked: '(  )' };
  if (glyph === '☐' || glyph === '☒') return { checked: '☒', unchecked: '☐' };
  return { checked: '☑', unchecked: line.includes('☐') ? '☐' : '□' };
}
