import { OBJECT } from '../document';

export interface Match {
  start: number;
  end: number;
}

export interface MatchOptions {
  /** The default is true. */
  caseSensitive?: boolean;
}

/** The exact occurrences if there are any, and else the loose ones. None splits a character or overlaps another. */
export function findMatches(text: string, query: string, options: MatchOptions = {}): Match[] {
  const exact = findExactly(text, query, options);
  return exact.length > 0 ? exact : findLoosely(text, query, options);
}

export function findExactly(text: string, query: string, { caseSensitive = true }: MatchOptions = {}): Match[] {
  const fold = caseSensitive ? (plain: string) => plain : lowerInPlace;
  return occurrences(fold(text), fold(query)).filter(
    ({ start, end }) => isBoundary(text, start) && isBoundary(text, end),
  );
}

/** Ignores quote style, kinds of space, Unicode composition, soft hyphens and inline objects. */
export function findLoosely(text: string, query: string, { caseSensitive = true }: MatchOptions = {}): Match[] {
  const fold = caseSensitive ? loosen : (plain: string) => lowerInPlace(loosen(plain));
  const wanted = fold(query);
  if (wanted === '' || !fold(text).includes(wanted)) return [];

  let folded = '';
  const starts = new Map<number, number>();
  const ends = new Map<number, number>();
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    const form = fold(character);
    if (form === '') continue;
    starts.set(folded.length, index);
    folded += form;
    ends.set(folded.length, index + character.length);
  }
  return occurrences(folded, wanted).flatMap((match) => {
    const [start, end] = [starts.get(match.start), ends.get(match.end)];
    return start === undefined || end === undefined ? [] : [{ start, end }];
  });
}

/** A base with its combining marks, or a Hangul syllable in any composition. */
const CHARACTER = /(?:[\u1100-\u115f]+[\u1160-\u11a7]+|[\uac00-\ud7a3])[\u11a8-\u11ff]*\p{M}*|[^]\p{M}*/gu;
const UNSEEN = new RegExp(`[${OBJECT}\u00ad]`, 'g');

/** The form in which loose matching compares text. */
export function loosen(text: string): string {
  return text
    .replace(UNSEEN, '')
    .normalize('NFC')
    .replace(/[‘’‚‛ʼ′]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/\u2011/g, '-')
    .replace(/[\p{Zs}\t]/gu, ' ');
}

/**
 * False inside a surrogate pair, and before what would be one character with the text before it: a variation
 * selector, or an accent or Hangul letter that composes. A vowel sign that stays apart, as in Arabic, is its own.
 */
export function isBoundary(text: string, offset: number): boolean {
  if (offset <= 0 || offset >= text.length) return true;
  const [before, next] = [text.slice(Math.max(0, offset - 4), offset), text.charAt(offset)];
  if (next < '\u0300') return true;
  if (/[\udc00-\udfff]|\p{Variation_Selector}|[\u1160-\u11ff]/u.test(next)) return false;
  return (before + next).normalize('NFC').length === before.normalize('NFC').length + next.normalize('NFC').length;
}

/** Lower case of the same length, so that offsets hold. */
function lowerInPlace(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

function occurrences(text: string, query: string): Match[] {
  const found: Match[] = [];
  if (query === '') return found;
  for (let start = text.indexOf(query); start >= 0; start = text.indexOf(query, start + query.length)) {
    found.push({ start, end: start + query.length });
  }
  return found;
}
