import type { Block } from '../document';
import { isParagraphPlace, type Place, type Places } from '../document/places';
import { textOf } from '../document/text';
import { gridOf } from './grid';
import { SIGNATURE_CAPTION } from './blanks';
import { fillablesAt, type NamedFillable } from './line';
import { siblingOf } from './siblings';
import { joinLabel, tidyLabel } from './wording';

const DATE_UNIT = /^[년월일]$/;
const LOOK_BACK = 4;

const LONGEST_SIGNATURE_BLOCK = 14;
const LONGEST_SIGNATURE_LINE = 100;
const PARTY =
  /^\[?\p{Lu}[\p{Lu} .,&'’-]{2,50}\]?:?$|^(?:\p{Lu}\p{Ll}+ ?){1,3}:$|^[[(<“"]?(?:갑|을|병|(?:매도|매수|임대|임차|도급|수급|위임|수임|신청|대리|보증|양도|양수)인|(?:채권|채무|근로|사용|보호)자|사업주)[\])>”"]? ?[:：]?$/u;
/** `$[___] (the “Purchase Amount”)` */
const DEFINED_AS = /^\s*\((?:the |an? )?[“"]([^”"]{1,40})[”"]\)/;

/** The captions of the cell that a place is in. A table of bare boxes goes by those of the cell around it. */
export function cellCaptions({ cell }: Place, places: Places): string[] {
  if (!cell) return [];
  const own = gridOf(cell.table).captions(cell.cell);
  const table = own.length === 0 ? places.get(cell.table.id) : undefined;
  return table ? cellCaptions(table, places) : own;
}

/** What names a fillable with no words on its line: the line to write on that it continues, or a caption near it. */
export function captionNearby(place: Place, { kind, fit }: NamedFillable, places: Places): string {
  const [previous, below] = [siblingOf(place, -1), plainLine(siblingOf(place, 1))];
  if (kind === 'checkbox' && place.cell && below) return tidyLabel(below);
  const above = previous && places.get(previous.id);
  const continued = above && isParagraphPlace(above) ? fillableCaptions(fillablesAt(above)).at(-1) : undefined;
  if (continued) return continued;
  const isUnderRule = (fit === 'rule' || !fit) && SIGNATURE_CAPTION.test(below.trim());
  return tidyLabel(isUnderRule ? below : plainLine(previous));
}

function plainLine(block: Block | undefined): string {
  const isPlain = block?.type === 'paragraph' && block.inlines.every((each) => each.type === 'text' || !each.field);
  return isPlain ? textOf(block) : '';
}

/** What each fillable of a line is called within that line. */
export function fillableCaptions(fillables: readonly NamedFillable[]): string[] {
  const boxes = fillables.filter(({ kind }) => kind === 'checkbox');
  const last = boxes.at(-1);
  const captionsLead = Boolean(
    last && !last.name && !hasWords(last.after) && boxes.every(({ before }) => hasWords(before)),
  );
  let lead = '';
  return fillables.map((fillable, index) => {
    const previous = fillables[index - 1];
    const unit = previous?.fit ? (previous.name ?? '') : '';
    const before = tidyLabel(lastPhrase(fillable.before.slice(unit.length)), 'end');
    if (fillable.kind === 'checkbox') {
      if (captionsLead || (before && fillable.glyphs?.checked.startsWith('('))) return before;
      if (previous?.kind !== 'checkbox') lead = before;
      return joinLabel([lead, fillable.name ?? tidyLabel(fillable.after.replace(/[※\n].*/s, ''))]);
    }
    const continuesDate =
      DATE_UNIT.test(fillable.name ?? '') && DATE_UNIT.test(previous?.name ?? '') && fillable.name !== '년';
    // The second of `____, ____` has no words of its own.
    if (!continuesDate && (before || unit)) lead = before;
    // `CUSTOMER: [name]` is the customer's.
    const owner = /^\s*[\p{Lu} ]+[:：]\s*$/u.test(fillable.before) ? before : '';
    if (fillable.name && (fillable.kind === 'field' || !fillable.fit))
      return joinLabel([owner, tidyLabel(fillable.name)]);
    const term = DEFINED_AS.exec(fillable.after)?.[1];
    if (term) return term;
    if (/^[①-⑳]$/.test(fillable.before.trim())) return joinLabel([lead, fillable.name]);
    return joinLabel([lead, fillable.name]) || tidyLabel(fillable.after);
  });
}

/** What tells apart places with the same label: the band across their table, or else a line above it. */
export function contextOf(place: Place, places: Places): string {
  const band = place.cell && gridOf(place.cell.table).band(place.cell.cell);
  if (band) return band;
  const table = place.cell && places.get(place.cell.table.id);
  const anchor = (table?.host && places.get(table.host.id)) ?? table ?? place;
  const lines = linesAbove(anchor, table ? 0 : 1, LOOK_BACK);
  return tidyLabel(lines.find((line) => hasWords(line) && (table || !/[:：]|_{3}/.test(line))) ?? '');
}

/** The party whose signature block a line is in, such as `INVESTOR` or `매도인`. */
export function partyOf(place: Place): string {
  const lines = linesAbove(place, 1, LONGEST_SIGNATURE_BLOCK).map((line) => line.trim());
  const heading = lines.find((line) => line.length > LONGEST_SIGNATURE_LINE || isPartyHeading(line)) ?? '';
  return isPartyHeading(heading) ? tidyLabel(heading.replace(/[[\]“”"]/g, '')) : '';
}

function isPartyHeading(line: string): boolean {
  return PARTY.test(line) && !SIGNATURE_CAPTION.test(tidyLabel(line.replace(/[[\]]/g, '')));
}

/** The nearest first. */
function linesAbove(place: Place, nearest: number, farthest: number): string[] {
  const blocks = Array.from({ length: farthest - nearest + 1 }, (_, index) => siblingOf(place, -nearest - index));
  return blocks.flatMap((block) => (block?.type === 'paragraph' ? [textOf(block)] : []));
}

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** A wide gap, a tab or an earlier caption's colon ends the phrase before; the padding of `성   명` does not. */
function lastPhrase(text: string): string {
  const phrases = text.slice(-200).split(/[\t\n:：]|(?<=[^\s][^\s])\s{3,}/);
  return phrases.findLast(hasWords) ?? '';
}
