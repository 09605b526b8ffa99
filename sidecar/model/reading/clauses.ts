import type { Document, Numbering } from '../document';
import { type Counted, countsOf, labelOf, orderOf } from '../numbering/labels';
import { type Place, placesOf } from '../document/places';
import { viewOf } from '../revisions/resolve';
import { lastIndexUpTo } from '../sorted';

export function isBullet({ levels, level }: Numbering): boolean {
  return levels[level]?.format === 'bullet';
}

/** The shallowest level, from 0, whose number the label shows. */
function firstLevelShown({ levels, level }: Numbering): number {
  const shown = levels[level]?.pattern.match(/(?<=%)\d/g) ?? [];
  return Math.min(level, ...shown.map((digit) => Number(digit) - 1));
}

const known = new WeakMap<Document, Counted[]>();

/** The headings and numbered paragraphs of the final view, at least `upTo` a place, each with its `order` in the document itself. */
export function clausesOf(document: Document, upTo?: Place): Counted[] {
  const view = viewOf(document, 'final');
  if (view === document) return countsOf(view, upTo?.order);
  let clauses = known.get(document);
  if (!clauses) {
    const places = placesOf(document);
    clauses = countsOf(view).map(({ place, values, restarts }) => ({
      place: { ...(places.get(place.node.id) ?? place), node: place.node },
      values,
      restarts,
    }));
    known.set(document, clauses);
  }
  return clauses;
}

/**
 * How a lawyer would cite the clause that a block is, or else the nearest one above it under the same heading:
 * `2.1(a)` where the page shows only `(a)`. Numbers are those of the final view.
 */
export function clauseOf(document: Document, id: string): string | undefined {
  const place = placesOf(document).get(id);
  return place && clauseAt(document, place);
}

export function clauseAt(document: Document, place: Place): string | undefined {
  return citationAt(clausesOf(document, place), clauseIndexAt(document, place));
}

/** Of the last of `clausesOf` in the block's story that does not follow the block, or -1. */
export function clauseIndexAt(document: Document, place: Place): number {
  const clauses = clausesOf(document, place);
  let index = lastIndexUpTo(clauses, place.order, orderOf);
  while (index >= 0 && clauses[index]?.place.story !== place.story) index--;
  return index;
}

export function citationAt(clauses: readonly Counted[], start: number): string | undefined {
  let citation = '';
  let deepest = Infinity;
  /** A lettered list with a count of its own belongs to the clause above it. */
  let strayList: string | undefined;
  for (let index = start; index >= 0 && deepest >= 0; index--) {
    const above = clauses[index];
    if (!above || above.place.story !== clauses[start]?.place.story) continue;
    const { numbering, headingLevel } = above.place.node.style.look;
    const isOuter = numbering && numbering.level <= deepest && numbering.counter !== strayList && !isBullet(numbering);
    const label = isOuter || headingLevel !== undefined ? labelOf(above).replace(/^(\w{1,4})\)$/, '($1)') : '';
    if (isOuter && label) {
      if (strayList !== undefined && label.startsWith('(') && numbering.level === 0) continue;
      citation = (citation.startsWith('(') ? label.replace(/\.$/, '') : label) + citation;
      deepest = firstLevelShown(numbering) - 1;
      if (deepest < 0 && label.startsWith('(')) [strayList, deepest] = [numbering.counter, Infinity];
    } else if (headingLevel !== undefined && (citation === '' || !label)) break;
  }
  return citation || undefined;
}
