import type { TypedFillable } from './blanks';

const BOX =
  /[□☐☑☒■▣]|(?<=^\s{0,8})(?:\[ {4,5}\]|\((?: {1,5}| ?X ?| x )\))(?=\s+[A-Z{[])|\[(?:[ \u00a0\u2007\u3000]{1,3}| ?[√✓✔VvXx] ?)\]|(?<=(?:^|[^\p{L}])(?:예|아니[오요]|[미비]?동의|유|무|남|여) ?)\((?: {1,4}| ?[○√V] ?)\)/gu;
const SQUARES = '□■▣';
const CONSENT = /동의(?:함|합니다|하지)|확인(?:함|합니다)|해당 ?없음/;
/** A particle follows the box in an instruction such as `[  ]에는 √ 표시를 합니다`. */
const SPOKEN_OF = /^ ?(?:안에|란에|에는?)(?: |$)/;
const LONGEST_CHOICE = 20;

/** The typed check boxes of a line. `amongChoices` says that the line is in a table with other boxes near it. */
export function typedBoxes(text: string, amongChoices: () => boolean): TypedFillable[] {
  const matches = [...text.matchAll(BOX)];
  const hasEmptyBox = /[□☐☑]/.test(text);
  return matches
    .filter((match) => {
      const [glyph] = match;
      if (SPOKEN_OF.test(text.slice(match.index + glyph.length))) return false;
      if (!SQUARES.includes(glyph)) return true;
      if (glyph !== '□') return hasEmptyBox;
      const opensLine = text.slice(0, match.index).trim() === '';
      if (!opensLine || matches.length > 1) return true;
      // A square that opens a line is nearly always a bullet.
      return CONSENT.test(text) || (text.trim().length <= LONGEST_CHOICE && amongChoices());
    })
    .map((match) => {
      const [glyph] = match;
      const checked = !/^(?:[□☐]|.\s+.)$/.test(glyph);
      const glyphs = { ...glyphsLike(glyph, text), [checked ? 'checked' : 'unchecked']: glyph };
      return {
        kind: 'checkbox',
        start: match.index,
        end: match.index + glyph.length,
        checked,
        glyphs,
        isBlank: !checked,
      };
    });
}

function glyphsLike(glyph: string, line: string): { checked: string; unchecked: string } {
  const isKorean = /[가-힣]/.test(line) || !/[A-Za-z]/.test(line);
  if (glyph.startsWith('['))
    return isKorean ? { checked: '[√]', unchecked: '[  ]' } : { checked: '[x]', unchecked: '[ ]' };
  if (glyph.startsWith('(')) return { checked: isKorean ? '(○)' : '(X)', unchecked: '(  )' };
  if (glyph === '☐' || glyph === '☒') return { checked: '☒', unchecked: '☐' };
  return { checked: line.includes('■') ? '■' : '☑', unchecked: line.includes('☐') ? '☐' : '□' };
}
