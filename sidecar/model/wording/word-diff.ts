import { diffArrays } from 'diff';
import { OBJECT } from '../document';

export interface DiffPart {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** The stretch from `start` to `end` of the old text gives way to that from `newStart` to `newEnd` of the new. */
export interface Hunk {
  start: number;
  end: number;
  newStart: number;
  newEnd: number;
}

export interface Token {
  text: string;
  start: number;
}

const IDEOGRAPH = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const LETTERS = String.raw`(?:(?![${IDEOGRAPH}])[\p{L}\p{N}\p{M}\u00ad])+`;
/** A word, with the marks inside "don't" and "12,500.00"; a blank of underscores; an emoji sequence; any other character. */
const TOKEN = new RegExp(
  String.raw`${LETTERS}(?:(?:['’](?=\p{L})|(?<=\d)[.,](?=\d))${LETTERS})*|_+|[^]\p{M}*(?:\u200d[^]\p{M}*|\p{Emoji_Modifier})*`,
  'gu',
);

/** The same for plain ASCII, which spares compiling the tables of Unicode. */
const ASCII_TOKEN = /[a-z\d]+(?:(?:'(?=[a-z])|(?<=\d)[.,](?=\d))[a-z\d]+)*|_+|[^]/gi;

/** Beyond this many differences the texts count as rewritten, which bounds the time that a diff takes. */
const MOST_DIFFERENCES = 2000;

export function tokenize(text: string): Token[] {
  const pattern = /^[ -~]*$/.test(text) ? ASCII_TOKEN : TOKEN;
  return Array.from(text.matchAll(pattern), (match) => ({ text: match[0], start: match.index }));
}

/**
 * Where two lists of tokens differ, as indexes into them. Two changes with one token between them are one
 * where `bridges` says so of that token: by default, of a space.
 */
export function diffTokens(
  before: readonly string[],
  after: readonly string[],
  bridges = (index: number): boolean => before[index] === ' ',
): Hunk[] {
  const changes = diffArrays([...before], [...after], { maxEditLength: MOST_DIFFERENCES });
  if (!changes) return [{ start: 0, end: before.length, newStart: 0, newEnd: after.length }];
  const hunks: Hunk[] = [];
  let [at, newAt] = [0, 0];
  for (const { added, removed, count } of changes) {
    const [end, newEnd] = [added ? at : at + count, removed ? newAt : newAt + count];
    if (added || removed) {
      const last = hunks.at(-1);
      const joins = last && (last.end === at || (last.end === at - 1 && bridges(last.end)));
      if (joins) Object.assign(last, { end, newEnd });
      else hunks.push({ start: at, end, newStart: newAt, newEnd });
    }
    [at, newAt] = [end, newEnd];
  }
  // Joining can take in a space that both sides have at an edge.
  for (const hunk of hunks) {
    const isTwoSided = (): boolean => hunk.start < hunk.end && hunk.newStart < hunk.newEnd;
    while (isTwoSided() && before[hunk.end - 1] === after[hunk.newEnd - 1])
      [hunk.end, hunk.newEnd] = [hunk.end - 1, hunk.newEnd - 1];
    while (isTwoSided() && before[hunk.start] === after[hunk.newStart])
      [hunk.start, hunk.newStart] = [hunk.start + 1, hunk.newStart + 1];
  }
  return hunks;
}

/** Whole words, removals before additions. */
export function diffWords(before: string, after: string): DiffPart[] {
  const old = tokenize(before).map((token) => token.text);
  const fresh = tokenize(after).map((token) => token.text);
  const parts: DiffPart[] = [];
  let at = 0;
  for (const hunk of diffTokens(old, fresh)) {
    parts.push(
      { kind: 'same', text: old.slice(at, hunk.start).join('') },
      { kind: 'removed', text: old.slice(hunk.start, hunk.end).join('') },
      { kind: 'added', text: fresh.slice(hunk.newStart, hunk.newEnd).join('') },
    );
    at = hunk.end;
  }
  parts.push({ kind: 'same', text: old.slice(at).join('') });
  return parts.filter((part) => part.text !== '');
}

const CONTEXT = 24;

/** Far more of a common start or end than is shown, so that leaving out the rest changes nothing. */
const MARGIN = 400;

/** Spares comparing the whole of a long paragraph for each small change in it. */
function nearDifferences(before: string, after: string): [string, string] {
  const shortest = Math.min(before.length, after.length);
  if (shortest < 2 * MARGIN || before === after) return [before, after];
  let head = 0;
  while (head < shortest && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  let tail = 0;
  const fromEnd = (text: string): number => text.charCodeAt(text.length - 1 - tail);
  while (tail < shortest - head && fromEnd(before) === fromEnd(after)) tail++;
  // The margins start at the edges of the changed words, and end at a space, so that no word is cut.
  const spaceBefore = (offset: number): number => Math.max(0, before.lastIndexOf(' ', offset));
  const spaceAfter = (offset: number): number => `${before} `.indexOf(' ', Math.min(offset, before.length));
  const start = spaceBefore(spaceBefore(head - 1) - MARGIN);
  const spared = before.length - spaceAfter(spaceAfter(before.length - tail) + MARGIN);
  return [before.slice(start, before.length - spared), after.slice(start, after.length - spared)];
}

/** As `[-old-]{+new+}`, with long unchanged stretches cut short. */
export function showDiff(before: string, after: string): string {
  const parts = diffWords(...nearDifferences(before, after));
  const show = ({ kind, text }: DiffPart, index: number): string => {
    if (kind === 'removed') return `[-${text}-]`;
    if (kind === 'added') return `{+${text}+}`;
    const characters = Array.from(text.replaceAll(OBJECT, ''));
    const head = index > 0 || parts.length === 1 ? characters.slice(0, CONTEXT) : [];
    const tail = index < parts.length - 1 ? characters.slice(-CONTEXT) : [];
    if (characters.length <= head.length + tail.length + 1) return characters.join('');
    return `${head.join('').replace(/(?<=\S) \S*$/, '')}…${tail.join('').replace(/^\S* (?=\S)/, '')}`;
  };
  return parts.map(show).join('');
}
