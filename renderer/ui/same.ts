import { useRef } from 'react';

function sameItems(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return Object.is(a, b);
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** For `memo`: arrays with the same items count as the same. */
export function sameProps<Props extends object>(before: Props, after: Props): boolean {
  return (Object.keys(after) as (keyof Props)[]).every((key) => sameItems(before[key], after[key]));
}

/** The array from the last render, if it has the same items. */
export function useSameItems<T>(items: T[]): T[] {
  const last = useRef(items);
  if (!sameItems(last.current, items)) last.current = items;
  return last.current;
}
