import { OBJECT } from '../document';
import { invalid } from '../plan/draft';
import { loosen, type Match } from './match';
import { diffTokens, type Hunk, markTokens, type Token, tokenize } from './word-diff';

export function withoutObjects(text: string): string {
  return text.replaceAll(OBJECT, '');
}

export function countObjects(text: string): number {
  return text.length - withoutObjects(text).length;
}

/**
 * The new text, with the document's own characters wherever the author only typed them another way: a straight
 * quote for a curly one, a space for a no-break space. `typed` is how the author wrote the old text, if they did.
 */
export function keepCharacters(actual: string, wanted: string, typed?: string): string {
  const wordsOf = (text: string): string[] => tokenize(text).map((token) => token.text);
  const [old, fresh] = [wordsOf(withoutObjects(actual)), wordsOf(wanted)];
  const spelled = wordsOf(withoutObjects(typed ?? ''));
  const asTyped = spelled.length === old.length ? spelled : old.map(loosen);
  if (asTyped.every((word, index) => word === old[index])) return wanted;

  const words = fresh.flatMap((word, index) => (word === OBJECT ? [] : [{ word: loosen(word), index }]));
  const changes = diffTokens(
    old.map(loosen),
    words.map(({ word }) => word),
    () => false,
  );
  let [at, newAt] = [0, 0];
  for (const change of [...changes, { start: old.length, end: old.length, newStart: 0, newEnd: 0 }]) {
    for (; at < change.start; at++, newAt++) {
      const index = words[newAt]?.index ?? -1;
      if (fresh[index] === asTyped[at]) fresh[index] = old[at] ?? '';
    }
    [at, newAt] = [change.end, change.newEnd];
  }
  return fresh.join('');
}

export interface HunkOptions {
  /** The old text was quoted with its objects, so those that the new text lacks are to go. */
  namesObjects: boolean;
  /** Whether one mark may take in this range of the old text. */
  canBridge: (start: number, end: number) => boolean;
  /** Ranges of the new text that are written anew even where they read as before. */
  rewritten: readonly Match[];
}

/** The words that differ, as offsets in both texts. A hunk may cover objects; the splice removes them only if they were named. */
export function findHunks(old: string, wanted: string, options: HunkOptions): Hunk[] {
  const [had, has] = [countObjects(old), countObjects(wanted)];
  if (has > had) throw invalid('new_text has U+FFFC where the old text has no inline object.', 'Leave U+FFFC out.');
  if (has > 0 && has === had) return betweenObjects(old, wanted, options);
  if (has > 0 && !options.namesObjects) {
    throw invalid(
      'new_text has some of the inline objects (U+FFFC), but not all.',
      'To remove one, name it in old_text.',
    );
  }
  const hunks = compareWords({ text: old, start: 0 }, { text: wanted, start: 0 }, options);
  if (hunks.some(({ newStart, newEnd }) => wanted.slice(newStart, newEnd).includes(OBJECT))) {
    throw invalid('An inline object (U+FFFC) cannot be moved.', 'Remove objects in an edit of their own.');
  }
  return hunks;
}

/** Each object stays between the words that the new text puts around it. */
function betweenObjects(old: string, wanted: string, options: HunkOptions): Hunk[] {
  const fresh = wanted.split(OBJECT);
  let [at, newAt] = [0, 0];
  return old.split(OBJECT).flatMap((text, index) => {
    const [stretch, replacement] = [
      { text, start: at },
      { text: fresh[index] ?? '', start: newAt },
    ];
    at += stretch.text.length + 1;
    newAt += replacement.text.length + 1;
    return compareWords(stretch, replacement, options);
  });
}

/** Each stretch has the offset at which it starts in its whole text. */
function compareWords(old: Token, wanted: Token, { namesObjects, canBridge, rewritten }: HunkOptions): Hunk[] {
  const tokensOf = ({ text, start }: Token): Token[] =>
    tokenize(text).map((token) => ({ ...token, start: start + token.start }));
  const before = tokensOf(old).filter((token) => namesObjects || token.text !== OBJECT);
  const after = tokensOf(wanted);
  const startOf = (index: number): number => before[index]?.start ?? old.start;
  const endOf = (index: number): number => startOf(index) + (before[index]?.text.length ?? 0);
  const keyOf = ({ text, start }: Token): string =>
    rewritten.some((range) => range.start < start + text.length && start < range.end) ? `${text}\0` : text;
  const changes = markTokens(
    before.map(({ text }) => text),
    after.map(keyOf),
    (start, end) => canBridge(startOf(start - 1), endOf(Math.min(end, before.length - 1))),
  );
  return changes.map(({ start, end, newStart, newEnd }) => {
    const from = end > start ? startOf(start) : endOf(start - 1);
    const offsetOf = (index: number): number => after[index]?.start ?? wanted.start + wanted.text.length;
    return {
      start: from,
      end: end > start ? endOf(end - 1) : from,
      newStart: offsetOf(newStart),
      newEnd: offsetOf(newEnd),
    };
  });
}
