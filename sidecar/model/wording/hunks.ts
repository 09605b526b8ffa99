import { OBJECT } from '../document';
import { loosen } from './match';
import { diffTokens, type Hunk, tokenize } from './word-diff';
import { invalid } from '../plan/draft';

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

/**
 * The words that differ, as offsets in both texts. A hunk may cover objects; the splice removes them only if they
 * were named. `isPlain` says of a range of old text that it has one formatting and no marker.
 */
export function findHunks(
  old: string,
  wanted: string,
  namesObjects: boolean,
  isPlain: (start: number, end: number) => boolean,
): Hunk[] {
  const [had, has] = [countObjects(old), countObjects(wanted)];
  if (has > had) throw invalid('new_text has U+FFFC where the old text has no inline object.', 'Leave U+FFFC out.');
  if (has > 0 && has === had) return betweenObjects(old, wanted, isPlain);
  if (has > 0 && !namesObjects) {
    throw invalid(
      'new_text has some of the inline objects (U+FFFC), but not all.',
      'To remove one, name it in old_text.',
    );
  }
  const hunks = compareWords(old, wanted, namesObjects, isPlain);
  if (hunks.some(({ newStart, newEnd }) => wanted.slice(newStart, newEnd).includes(OBJECT))) {
    throw invalid('An inline object (U+FFFC) cannot be moved.', 'Remove objects in an edit of their own.');
  }
  return hunks;
}

/** Each object stays between the words that the new text puts around it. */
function betweenObjects(old: string, wanted: string, isPlain: (start: number, end: number) => boolean): Hunk[] {
  const fresh = wanted.split(OBJECT);
  let [at, newAt] = [0, 0];
  return old.split(OBJECT).flatMap((stretch, index) => {
    const [from, newFrom, replacement] = [at, newAt, fresh[index] ?? ''];
    at += stretch.length + 1;
    newAt += replacement.length + 1;
    return compareWords(stretch, replacement, false, (start, end) => isPlain(from + start, from + end)).map((hunk) => ({
      start: from + hunk.start,
      end: from + hunk.end,
      newStart: newFrom + hunk.newStart,
      newEnd: newFrom + hunk.newEnd,
    }));
  });
}

function compareWords(
  old: string,
  wanted: string,
  seesObjects: boolean,
  isPlain: (start: number, end: number) => boolean,
): Hunk[] {
  const before = tokenize(old).filter((token) => seesObjects || token.text !== OBJECT);
  const after = tokenize(wanted);
  const endOf = (index: number): number => (before[index]?.start ?? 0) + (before[index]?.text.length ?? 0);
  const bridges = (index: number): boolean =>
    before[index]?.text === ' ' &&
    isPlain(before[index - 1]?.start ?? 0, endOf(Math.min(index + 1, before.length - 1)));
  const changes = diffTokens(
    before.map(({ text }) => text),
    after.map(({ text }) => text),
    bridges,
  );
  return changes.map(({ start, end, newStart, newEnd }) => {
    const from = end > start ? (before[start]?.start ?? 0) : endOf(start - 1);
    const offsetOf = (index: number): number => after[index]?.start ?? wanted.length;
    return {
      start: from,
      end: end > start ? endOf(end - 1) : from,
      newStart: offsetOf(newStart),
      newEnd: offsetOf(newEnd),
    };
  });
}
