import { lastIndexUpTo } from '../sorted';

/** Two items that stand for each other, or one that has no partner. */
export interface Match<T> {
  before?: T;
  after?: T;
  /** No other pairing is about as good. */
  isSure: boolean;
}

export interface Likeness<T> {
  /** Equal for items that read the same. */
  keyOf(item: T): string;
  wordsOf(item: T): ReadonlySet<string>;
  /** From 0 to 1, or undefined for items that can never be the same one. */
  of(before: T, after: T): number | undefined;
}

const LEAST_LIKENESS = 0.4;
const SURE_LIKENESS = 0.6;
const SURE_LEAD = 0.1;

/** Weighing every pair takes quadratic time, so longer stretches are cut up first. */
const MOST_PAIRS_WEIGHED = 10_000;

/** Pairs two lists in order: first the items that are unique and unchanged, then what lies between them by likeness. */
export function alignLists<T>(before: readonly T[], after: readonly T[], likeness: Likeness<T>): Match<T>[] {
  const oldKeys = before.map((item) => likeness.keyOf(item));
  const newKeys = after.map((item) => likeness.keyOf(item));
  if (before.length === after.length && oldKeys.every((key, index) => key === newKeys[index])) {
    return before.map((item, index) => ({ before: item, after: after[index], isSure: true }));
  }
  const anchors = findAnchors(oldKeys, newKeys);
  if (anchors.length === 0) return alignWithoutAnchors(before, after, oldKeys, newKeys, likeness);
  return fillBetween(before, after, anchors, (old, fresh) => alignLists(old, fresh, likeness));
}

interface Pair {
  from: number;
  to: number;
  isSure: boolean;
}

function fillBetween<T>(
  before: readonly T[],
  after: readonly T[],
  pairs: Pair[],
  alignGap: (before: T[], after: T[]) => Match<T>[],
): Match<T>[] {
  const stretches: Match<T>[][] = [];
  let [start, newStart] = [0, 0];
  for (const { from, to, isSure } of pairs) {
    if (from > start || to > newStart) stretches.push(alignGap(before.slice(start, from), after.slice(newStart, to)));
    stretches.push([{ before: before[from], after: after[to], isSure }]);
    [start, newStart] = [from + 1, to + 1];
  }
  stretches.push(alignGap(before.slice(start), after.slice(newStart)));
  return stretches.flat();
}

/** The index of each key that occurs once. */
export function uniqueIndexes(keys: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  const repeated = new Set<string>();
  keys.forEach((key, index) => (indexes.has(key) ? repeated.add(key) : indexes.set(key, index)));
  for (const key of repeated) indexes.delete(key);
  return indexes;
}

/** The longest run of keys that occur once on each side and keep their order, as in patience diff. */
function findAnchors(oldKeys: string[], newKeys: string[]): Pair[] {
  type Link = Pair & { previous?: Link };
  const inAfter = uniqueIndexes(newKeys);
  const piles: Link[] = [];
  for (const [key, from] of uniqueIndexes(oldKeys)) {
    const to = inAfter.get(key);
    if (to === undefined) continue;
    const below = lastIndexUpTo(piles, to - 1, (link) => link.to);
    piles[below + 1] = { from, to, isSure: true, previous: piles[below] };
  }
  const anchors: Pair[] = [];
  for (let link = piles.at(-1); link; link = link.previous) anchors.push(link);
  return anchors.reverse();
}

/** Items that repeat pair up from both ends. That is a guess unless each side has as many of them. */
function alignWithoutAnchors<T>(
  before: readonly T[],
  after: readonly T[],
  oldKeys: string[],
  newKeys: string[],
  likeness: Likeness<T>,
): Match<T>[] {
  const surplus = new Map<string, number>();
  for (const key of oldKeys) surplus.set(key, (surplus.get(key) ?? 0) + 1);
  for (const key of newKeys) surplus.set(key, (surplus.get(key) ?? 0) - 1);
  const pair = (from: number, to: number): Pair => ({ from, to, isSure: surplus.get(oldKeys[from] ?? '') === 0 });

  const shortest = Math.min(before.length, after.length);
  const head: Pair[] = [];
  const tail: Pair[] = [];
  while (head.length < shortest && oldKeys[head.length] === newKeys[head.length]) {
    head.push(pair(head.length, head.length));
  }
  for (let back = 1; head.length + back <= shortest && oldKeys.at(-back) === newKeys.at(-back); back++) {
    tail.push(pair(before.length - back, after.length - back));
  }
  return fillBetween(before, after, [...head, ...tail.reverse()], (old, fresh) => alignChanged(old, fresh, likeness));
}

function alignChanged<T>(before: T[], after: T[], likeness: Likeness<T>): Match<T>[] {
  if (before.length * after.length > MOST_PAIRS_WEIGHED) {
    const anchors = anchorByRareWords(before, after, likeness);
    if (anchors.length === 0) return alignInHalves(before, after, likeness);
    return fillBetween(before, after, anchors, (old, fresh) => alignLists(old, fresh, likeness));
  }
  const weights = before.map((old) => after.map((fresh) => likeness.of(old, fresh) ?? 0));
  return fillBetween(before, after, bestPairs(weights, after.length), (old, fresh) => leftOver(old, fresh, likeness));
}

/** Where nothing is unchanged, as in a table with a new column: alike items that share a word which no other has. */
function anchorByRareWords<T>(before: T[], after: T[], likeness: Likeness<T>): Pair[] {
  const holdersOf = (items: T[]): Map<string, number | undefined> => {
    const holders = new Map<string, number | undefined>();
    items.forEach((item, index) => {
      for (const word of likeness.wordsOf(item)) holders.set(word, holders.has(word) ? undefined : index);
    });
    return holders;
  };
  const [inBefore, inAfter] = [holdersOf(before), holdersOf(after)];
  const partners = before.map((old, index) => {
    const rare = [...likeness.wordsOf(old)].filter((word) => inBefore.get(word) === index);
    const [to, rival] = new Set(rare.flatMap((word) => inAfter.get(word) ?? []));
    const isAlike = to !== undefined && (likeness.of(old, after[to] as T) ?? 0) >= SURE_LIKENESS;
    return isAlike && rival === undefined ? String(to) : 'none';
  });
  const places = after.map((_, index) => String(index));
  return findAnchors(partners, places);
}

/** A guess, since an item's partner may lie in the other half. */
function alignInHalves<T>(before: T[], after: T[], likeness: Likeness<T>): Match<T>[] {
  const [half, newHalf] = [before.length >> 1, after.length >> 1];
  const first = alignChanged(before.slice(0, half), after.slice(0, newHalf), likeness);
  const second = alignChanged(before.slice(half), after.slice(newHalf), likeness);
  return [...first, ...second].map((match) => ({ ...match, isSure: false }));
}

/** The pairs in order whose weights add up to the most. */
function bestPairs(weights: number[][], width: number): Pair[] {
  const weightAt = (from: number, to: number): number => weights[from]?.[to] ?? 0;
  const totals = new Float64Array((weights.length + 1) * (width + 1));
  const totalAt = (from: number, to: number): number => totals[from * (width + 1) + to] ?? 0;
  const ifPaired = (from: number, to: number): number =>
    weightAt(from, to) >= LEAST_LIKENESS ? weightAt(from, to) + totalAt(from + 1, to + 1) : -1;
  for (let from = weights.length - 1; from >= 0; from--) {
    for (let to = width - 1; to >= 0; to--) {
      totals[from * (width + 1) + to] = Math.max(ifPaired(from, to), totalAt(from + 1, to), totalAt(from, to + 1));
    }
  }

  const isSure = (from: number, to: number): boolean => {
    const bar = weightAt(from, to) - SURE_LEAD;
    const hasRivalAfter = weights[from]?.some((weight, index) => index !== to && weight > bar);
    const hasRivalBefore = weights.some((_, index) => index !== from && weightAt(index, to) > bar);
    return weightAt(from, to) >= SURE_LIKENESS && !hasRivalAfter && !hasRivalBefore;
  };
  const pairs: Pair[] = [];
  for (let from = 0, to = 0; from < weights.length && to < width; ) {
    if (totalAt(from, to) === ifPaired(from, to)) {
      pairs.push({ from, to, isSure: isSure(from, to) });
      [from, to] = [from + 1, to + 1];
    } else if (totalAt(from, to) === totalAt(from + 1, to)) from++;
    else to++;
  }
  return pairs;
}

/** As many items in the same place read best as rewritten, though nothing says that they are the same ones. */
function leftOver<T>(before: T[], after: T[], likeness: Likeness<T>): Match<T>[] {
  const canPair = (old: T, index: number): boolean => likeness.of(old, after[index] as T) !== undefined;
  if (before.length === after.length && before.every(canPair)) {
    return before.map((old, index) => ({ before: old, after: after[index], isSure: false }));
  }
  return [
    ...before.map((old) => ({ before: old, isSure: false })),
    ...after.map((fresh) => ({ after: fresh, isSure: false })),
  ];
}
