import type { Document } from '../document';
import { ancestry, type Place } from '../document/places';
import type { Range } from '../operations';

/**
 * A step's hold on one thing, or on a range of it.
 * - `own` changes or removes it, and shares it with nothing.
 * - `use` needs it to stay.
 * - `review` resolves a revision of it, which may remove it, or merges cells in it, and shares it only with other such steps.
 * - `within` resolves a revision inside it, and minds only its being owned.
 *
 * Four keys are about a paragraph whose mark, or whose neighbour's, a revision may take away:
 * - `marks`: its formatting, and whether it has text, which decide what a joined paragraph looks like.
 * - `end`: what stands in it or beside it, which decides whether a last paragraph can go.
 * - `gap`: the place after it.
 * - `removal`: its deletion, which may be tracked on the mark before it, or a new table beside it.
 */
export interface Claim {
  key: string;
  hold: 'own' | 'use' | 'review' | 'within';
  range?: Range;
  /** The revision that makes this claim. A step that builds on its rejection is not held off by it. */
  revision?: string;
  /** Of words: all that were `asked` about, or just those `written`. Against typing, only the latter count. */
  extent?: 'asked' | 'written';
}

export type Footprint = Claim[];

export function clash(a: Claim, b: Claim): boolean {
  if (a.key !== b.key) return false;
  const holds = [a.hold, b.hold];
  const isExclusive = holds.includes('own') || (holds.includes('use') && holds.includes('review'));
  return (
    isExclusive &&
    (!a.range || !b.range || rangesMeet(a.range, b.range) || (a.hold === b.hold && isSameRange(a.range, b.range)))
  );
}

/** Ranges that only touch do not meet. */
function rangesMeet(a: Range, b: Range): boolean {
  return a.from < b.to && b.from < a.to;
}

/** Two insertions at one point have no order. */
function isSameRange(a: Range, b: Range): boolean {
  return a.from === b.from && a.to === b.to;
}

export function rowKey({ cell }: Pick<Place, 'cell'>): string {
  return `row ${cell?.table.id} ${cell?.row}`;
}

/** Claims on all that holds a place. */
export function holdersOf(document: Document, place: Place, hold: 'use' | 'within' = 'use'): Claim[] {
  return ancestry(document, place).flatMap((outer): Claim[] => {
    const claims: Claim[] = outer === place ? [] : [{ key: outer.node.id, hold }];
    if (outer.node.type === 'cell') claims.push({ key: rowKey(outer), hold });
    if (outer.node.type === 'cell' && outer !== place) claims.push({ key: `content ${outer.node.id}`, hold });
    const { host, hostAt = 0 } = outer;
    if (host) claims.push({ key: `object ${host.id}`, hold, range: { from: hostAt, to: hostAt + 1 } });
    return claims;
  });
}

/** Claims on a place and on all that holds it. */
export function standing(document: Document, place: Place, hold: 'use' | 'within' = 'use'): Claim[] {
  return [{ key: place.node.id, hold }, ...holdersOf(document, place, hold)];
}
