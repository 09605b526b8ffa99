import { cached } from '../cached';
import type { Block } from '../document';
import type { Place } from '../document/places';

const indexes = new WeakMap<Block[], Map<string, number>>();

/** The block so many after a place's own, or before it. */
export function siblingOf({ node, siblings }: Place, distance: number): Block | undefined {
  const known = cached(indexes, siblings, () => new Map(siblings.map(({ id }, index) => [id, index])));
  return siblings[(known.get(node.id) ?? 0) + distance];
}
