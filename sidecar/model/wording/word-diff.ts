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

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const LETTERS = String.raw`[\p{L}\p{N}\p{M}\u00ad]+`;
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
  const tokens = Array.from(text.matchAll(pattern), (match) => ({ text: match[0], start: match.index }));
  return pattern === TOKEN && UNSPACED.test(text) ? tokens.flatMap(intoWords) : tokens;
}

let segmenter: Intl.Segmenter | undefined;

function intoWords(token: Token): Token[] {
  if (!UNSPACED.test(token.text)) return [token];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  return Array.from(segmenter.segment(token.text), ({ segment, index }) => ({
    text: segment,
    start: token.start + index,
  }));
}

export function isWord(token: string): boolean {
  return /[\p{L}\p{N}]/u.test(token);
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
  return hunks.map((hunk) => trimmed(hunk, before, after));
}

/** A phrase of more words than this keeps its characters, whatever is rewritten around it. */
const MOST_WORDS_BRIDGED = 2;

/**
 * The marks that a careful person would make, as indexes of tokens: a rewritten stretch is one hunk, although a word or
 * two in it happen to stay. `canBridge` says of the old tokens from `start` to `end` that one mark may take them in.
 */
export function markTokens(
  before: readonly string[],
  after: readonly string[],
  canBridge: (start: number, end: number) => boolean = () => true,
): Hunk[] {
  const wordsIn = (tokens: readonly string[], start: number, end: number): number =>
    tokens.slice(start, end).filter(isWord).length;
  const sizeOf = (hunk: Hunk): number =>
    Math.max(wordsIn(before, hunk.start, hunk.end), wordsIn(after, hunk.newStart, hunk.newEnd));
  const isChance = (left: Hunk, right: Hunk): boolean => {
    const kept = before.slice(left.end, right.start);
    const words = kept.filter(isWord).length;
    const isSmall =
      words === 0 ? kept.length <= 3 : words <= MOST_WORDS_BRIDGED && words < Math.min(sizeOf(left), sizeOf(right));
    const isOneSided =
      [left, right].every(({ start, end }) => start === end) ||
      [left, right].every(({ newStart, newEnd }) => newStart === newEnd);
    return (
      isSmall &&
      !(isOneSided && words > 0) &&
      !kept.some((token) => /[\t\n\ufffc]/.test(token)) &&
      canBridge(left.end, right.start)
    );
  };
  const marks: Hunk[] = [];
  for (let hunk of diffTokens(before, after, () => false)) {
    for (let last = marks.at(-1); last && isChance(last, hunk); last = marks.at(-1)) {
      hunk = { ...hunk, start: last.start, newStart: last.newStart };
      marks.pop();
    }
    marks.push(hunk);
  }
  return marks.map((hunk, index) =>
    withClosingBracket(trimmed(hunk, before, after), before, marks[index + 1], canBridge),
  );
}

/** Joining can take in tokens that both sides have at an edge. */
function trimmed(hunk: Hunk, before: readonly string[], after: readonly string[]): Hunk {
  let { start, end, newStart, newEnd } = hunk;
  const isTwoSided = (): boolean => start < end && newStart < newEnd;
  while (isTwoSided() && before[end - 1] === after[newEnd - 1]) [end, newEnd] = [end - 1, newEnd - 1];
  while (isTwoSided() && before[start] === after[newStart]) [start, newStart] = [start + 1, newStart + 1];
  return { start, end, newStart, newEnd };
}

/** "thirty (30)" is struck with both its brackets. */
function withClosingBracket(
  hunk: Hunk,
  before: readonly string[],
  next: Hunk | undefined,
  canBridge: (start: number, end: number) => boolean,
): Hunk {
  const struck = before.slice(hunk.start, hunk.end);
  const isOpen = struck.lastIndexOf('(') > struck.lastIndexOf(')') && hunk.newStart < hunk.newEnd;
  const closes =
    isOpen && before[hunk.end] === ')' && hunk.end < (next?.start ?? Infinity) && canBridge(hunk.end, hunk.end + 1);
  return closes ? { ...hunk, end: hunk.end + 1, newEnd: hunk.newEnd + 1 } : hunk;
}

/** Whole words, removals before additions. */
export function diffWords(before: string, after: string): DiffPart[] {
  const [old, fresh] = [tokenize(before), tokenize(after)];
  const hunks = markTokens(
    old.map(({ text }) => text),
    fresh.map(({ text }) => text),
  ).map((hunk) => ({
    start: old[hunk.start]?.start ?? before.length,
    end: old[hunk.end]?.start ?? before.length,
    newStart: fresh[hunk.newStart]?.start ?? after.length,
    newEnd: fresh[hunk.newEnd]?.start ?? after.length,
  }));
  return partsOf(before, after, hunks);
}

/** The hunks count offsets in the two texts. */
export function partsOf(before: string, after: string, hunks: readonly Hunk[]): DiffPart[] {
  const parts: DiffPart[] = [];
  let at = 0;
  for (const hunk of hunks) {
    parts.push(
      { kind: 'same', text: before.slice(at, hunk.start) },
      { kind: 'removed', text: before.slice(hunk.start, hunk.end) },
      { kind: 'added', text: after.slice(hunk.newStart, hunk.newEnd) },
    );
    at = hunk.end;
  }
  parts.push({ kind: 'same', text: before.slice(at) });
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
export function showDiff(before: string, after: string, hunks?: readonly Hunk[]): string {
  const parts = hunks ? partsOf(before, after, hunks) : diffWords(...nearDifferences(before, after));
  const show = ({ kind, text }: DiffPart, index: number): string => {
    if (kind === 'removed') return `[-${text}-]`;
    if (kind === 'added') return `{+${text}+}`;
    const edges = text.length > 2 * MARGIN ? text.slice(0, MARGIN) + text.slice(-MARGIN) : text;
    const characters = Array.from(edges.replaceAll(OBJECT, ''));
    const head = index > 0 || parts.length === 1 ? characters.slice(0, CONTEXT) : [];
    const tail = index < parts.length - 1 ? characters.slice(-CONTEXT) : [];
    if (characters.length <= head.length + tail.length + 1) return characters.join('');
    return `${head.join('').replace(/(?<=\S) \S*$/, '')}…${tail.join('').replace(/^\S* (?=\S)/, '')}`;
  };
  return parts.map(show).join('');
}
