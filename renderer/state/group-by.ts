import { cached } from '../../sidecar/model/cached';

/** `Map.groupBy`, which Chromium 114 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups as Map<Key, [Item, ...Item[]]>;
}
