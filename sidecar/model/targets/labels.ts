import type { Block, Paragraph } from '../document';
import type { Place, Places } from '../document/places';
import { textOf } from '../document/text';
import { gridOf } from './grid';
import type { NamedFillable } from './line';
import { joinLabel, tidyLabel } from './wording';

const DATE_UNIT = /^[년월일]$/;
const LOOK_BACK = 4;

const indexes = new WeakMap<Block[], Map<string, number>>();

/** The captions of the cell that a place is in. A table of bare boxes goes by those of the cell around it. */
export function cellCaptions({ cell }: Place, places: Places): string[] {
  if (!cell) return [];
  const own = gridOf(cell.table).captions(cell.cell);
  const table = own.length === 0 ? places.get(cell.table.id) : undefined;
  return table ? cellCaptions(table, places) : own;
}

/** A caption on a line of its own, above the place to fill in the same cell. */
export function captionAbove(place: Place): string {
  const previous = place.cell ? place.siblings[indexOf(place) - 1] : undefined;
  const isCaption =
    previous?.type === 'paragraph' && previous.inlines.every((each) => each.type === 'text' || !each.field);
  return isCaption ? tidyLabel(textOf(previous)) : '';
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
    if (fillable.name && (fillable.kind === 'field' || !fillable.fit)) return fillable.name;
    return joinLabel([lead, fillable.name]) || tidyLabel(fillable.after);
  });
}

/** What tells apart places with the same label: the band across their table, or else the line above it. */
export function contextOf(place: Place, places: Places): string {
  const band = place.cell && gridOf(place.cell.table).band(place.cell.cell);
  if (band) return band;
  const table = place.cell && places.get(place.cell.table.id);
  const anchor = (table?.host && places.get(table.host.id)) ?? table ?? place;
  const index = indexOf(anchor);
  const earlier = anchor.siblings.slice(Math.max(0, index - LOOK_BACK), Math.max(0, index + Number(Boolean(table))));
  const lines = earlier.filter((block): block is Paragraph => block.type === 'paragraph').map((block) => textOf(block));
  return tidyLabel(lines.findLast((line) => hasWords(line) && (table || !/[:：]|_{3}/.test(line))) ?? '');
}

function indexOf({ node, siblings }: Place): number {
  const known = indexes.get(siblings) ?? new Map(siblings.map(({ id }, index) => [id, index]));
  indexes.set(siblings, known);
  return known.get(node.id) ?? 0;
}

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** A wide gap, a tab or an earlier caption's colon ends the phrase before; the padding of `성   명` does not. */
function lastPhrase(text: string): string {
  const phrases = text.slice(-200).split(/[\t\n:：]|(?<=[^\s][^\s])\s{3,}/);
  return phrases.findLast(hasWords) ?? '';
}
