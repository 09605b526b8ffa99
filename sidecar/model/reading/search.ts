import type { RE2JS } from 're2js';
import type { Inline, Paragraph } from '../document';
import { inlineText, textOf } from '../document/text';
import { findMatches, loosen, type Match } from '../wording/match';
import type { Place } from '../document/places';
import { Refusal } from '../refusal';
import { sift } from './sieve';

/** Finds every hit in one paragraph's text. */
export type Search = (text: string) => Match[];

export interface Query {
  query: string;
  isRegex?: boolean;
  caseSensitive?: boolean;
}

const LONGEST_PATTERN = 2000;
const LONGEST_SIGN = 100;
const LARGEST_PROGRAM = 5000;
/** The engine's worst case for one text is the program's size times the text's length. */
const MOST_STEPS = 50_000_000;
export const TIME_LIMIT_MS = 3000;

/** A pattern runs in linear time, and all the calls of its search share one time limit. */
export async function prepareSearch({ query, isRegex, caseSensitive = false }: Query): Promise<Search> {
  if (!isRegex) return (text) => findMatches(text, query, { caseSensitive });
  const pattern = await compile(query, caseSensitive);
  const deadline = Date.now() + TIME_LIMIT_MS;
  return (text) => {
    if (pattern.programSize() * text.length > MOST_STEPS) throw tooCostly();
    const hits: Match[] = [];
    const matcher = pattern.matcher(text);
    for (;;) {
      if (Date.now() > deadline) throw tooCostly();
      if (!matcher.find()) return hits;
      if (matcher.end() > matcher.start()) hits.push({ start: matcher.start(), end: matcher.end() });
    }
  };
}

/** Objects that a reader takes for the words of their caption. */
const READ_AS_WORDS = ['ruby', 'dropdown', 'symbol'];

function wordsOf(inline: Inline): string | undefined {
  return (inline.type === 'object' && READ_AS_WORDS.includes(inline.kind) && inline.caption) || undefined;
}

/** Hits in a paragraph of the final view. One in the words of an object, such as those under ruby, takes in the object. */
export function searchParagraph(paragraph: Paragraph, search: Search): Match[] {
  const plain = search(textOf(paragraph));
  if (!paragraph.inlines.some(wordsOf)) return plain;
  const offsets: number[] = [];
  let [spelled, offset] = ['', 0];
  for (const inline of paragraph.inlines) {
    const [own, words] = [inlineText(inline), wordsOf(inline)];
    for (let unit = 0; unit < (words ?? own).length; unit++) offsets.push(words ? offset : offset + unit);
    spelled += words ?? own;
    offset += own.length;
  }
  const hits = search(spelled).map(({ start, end }) => ({
    start: offsets[start] ?? 0,
    end: (offsets[end - 1] ?? 0) + 1,
  }));
  const byStart = new Map([...hits, ...plain].map((hit) => [hit.start, hit]));
  return [...byStart.values()].sort((a, b) => a.start - b.start);
}

/** Those of a view's places that are worth searching. Most lack even the query's longest plain word, which one pass can tell. */
export function likelyPlaces(places: readonly Place[], { query, isRegex }: Query): readonly Place[] {
  const words = isRegex ? [] : (loosen(query).match(/[a-z0-9가-힣-]+/gi) ?? []);
  const longest = words.reduce<string>((best, word) => (word.length > best.length ? word : best), '');
  return longest === '' ? places : sift(places, longest.slice(0, LONGEST_SIGN));
}

async function compile(query: string, caseSensitive: boolean): Promise<RE2JS> {
  if (query.length > LONGEST_PATTERN) throw tooCostly();
  const { RE2JS, RE2JSException } = await import('re2js');
  let pattern: RE2JS;
  try {
    pattern = RE2JS.compile(RE2JS.translateRegExp(query), caseSensitive ? 0 : RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw new Refusal('validation_error', `The query is not a valid pattern: ${error.message}.`, {
      hint: 'Patterns are RE2: no lookaround and no backreferences. Leave out is_regex to search for the text itself.',
    });
  }
  if (pattern.programSize() > LARGEST_PROGRAM) throw tooCostly();
  return pattern;
}

function tooCostly(): Refusal {
  return new Refusal('limit_exceeded', 'The pattern takes too long to search this document.', {
    hint: 'Simplify it, or narrow the search with scope_element_id.',
  });
}
