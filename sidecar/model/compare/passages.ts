import { wordsIn } from './likeness';
import { type Match, uniqueIndexes } from './sequence';

/** A shorter text that turns up elsewhere may well have been typed there. */
export const SHORTEST_MOVED_TEXT = 20;

/** The share of a paragraph's words that another must hold, for it to count as cut from that one. */
const LEAST_SHARE = 0.75;

/** Items that stand for each other. Several on a side are paragraphs that were split or joined. */
export interface Passage<T> {
  before: T[];
  after: T[];
}

/** Undefined for anything but a paragraph. */
type TextOf<T> = (item: T) => string | undefined;

export function passageOf<T>({ before, after }: Pick<Match<T>, 'before' | 'after'>): Passage<T> {
  return { before: before ? [before] : [], after: after ? [after] : [] };
}

/** The paragraphs that stand elsewhere unchanged, each with its other half. Both get passages of their own. */
export function separateMoves<T>(
  passages: readonly Passage<T>[],
  textOf: TextOf<T>,
): { passages: Passage<T>[]; moves: Map<T, T> } {
  const changed = passages.filter((passage) => !isUnchanged(passage, textOf));
  const [old, fresh] = [changed.flatMap(({ before }) => before), changed.flatMap(({ after }) => after)];
  const uniqueIn = (items: T[]): Map<string, number> => uniqueIndexes(items.map((item) => textOf(item) ?? ''));
  const inAfter = uniqueIn(fresh);
  const moves = new Map<T, T>();
  for (const [text, index] of uniqueIn(old)) {
    const [from, to] = [old[index], fresh[inAfter.get(text) ?? -1]];
    if (from && to && text.length >= SHORTEST_MOVED_TEXT) moves.set(from, to).set(to, from);
  }
  const apart = passages.flatMap(({ before, after }): Passage<T>[] => {
    const isMispaired = before.length > 0 && after.length > 0 && [...before, ...after].some((item) => moves.has(item));
    if (!isMispaired) return [{ before, after }];
    return [
      { before, after: [] },
      { before: [], after },
    ];
  });
  return { passages: apart, moves };
}

/** Gives a changed paragraph the neighbours that hold the words that it lost, or that it took in. */
export function gatherSplits<T>(
  passages: readonly Passage<T>[],
  textOf: TextOf<T>,
  areSiblings: (first: T, second: T) => boolean = () => true,
): Passage<T>[] {
  const wordsOf = (items: T[]): string[] => items.flatMap((item) => wordsIn(textOf(item) ?? ''));
  const isOpen = (passage: Passage<T>): boolean =>
    [...passage.before, ...passage.after].every((item) => textOf(item) !== undefined) && !isUnchanged(passage, textOf);

  /** Whether `loose`, which has one side only, is made of words that `host` has on its other side alone. */
  const takesIn = (host: Passage<T>, loose: Passage<T>): boolean => {
    const [side, other] = loose.before.length > 0 ? (['before', 'after'] as const) : (['after', 'before'] as const);
    const [neighbour, item] = [host[side][0], loose[side][0]];
    if (!item || loose[other].length > 0 || host[other].length === 0) return false;
    if (neighbour && !areSiblings(neighbour, item)) return false;
    const words = wordsOf(loose[side]);
    const spare = without(wordsOf(host[other]), wordsOf(host[side]));
    return words.length > 0 && without(words, spare).length <= words.length * (1 - LEAST_SHARE);
  };

  const gathered: Passage<T>[] = [];
  for (let passage of passages) {
    for (let last = gathered.at(-1); last && isOpen(last) && isOpen(passage); last = gathered.at(-1)) {
      if (!takesIn(last, passage) && !takesIn(passage, last)) break;
      passage = { before: [...last.before, ...passage.before], after: [...last.after, ...passage.after] };
      gathered.pop();
    }
    gathered.push(passage);
  }
  return gathered;
}

function isUnchanged<T>({ before, after }: Passage<T>, textOf: TextOf<T>): boolean {
  return before.length === 1 && after.length === 1 && textOf(before[0] as T) === textOf(after[0] as T);
}

/** Each word that is taken takes one occurrence. */
function without(words: readonly string[], taken: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of taken) counts.set(word, (counts.get(word) ?? 0) + 1);
  return words.filter((word) => {
    const count = counts.get(word) ?? 0;
    counts.set(word, count - 1);
    return count <= 0;
  });
}
