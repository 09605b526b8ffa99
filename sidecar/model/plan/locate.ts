import { findMatches, isBoundary, loosen, type Match } from '../wording/match';
import type { Edit } from '../edits';
import { Refusal } from '../refusal';
import { tokenize } from '../wording/word-diff';
import { invalid } from './draft';
import { withoutObjects } from '../wording/hunks';

const CONTEXT = 30;
const MOST_OCCURRENCES = 20;

/** Text to search, and the id to name it by. */
export interface Haystack {
  id: string;
  text: string;
}

/** Where an edit's `old_text`, or its `start` and `end`, lies among the texts of its element. */
export function locate<T extends Haystack>(haystacks: readonly T[], edit: Edit): Match & { haystack: T } {
  const { element_id: id, old_text: query = '', occurrence, start, end } = edit;
  const [only] = haystacks;
  if (start !== undefined && end !== undefined) {
    if (!only || haystacks.length > 1) throw invalid(`start and end count within one paragraph, and ${id} is not one.`);
    checkOffsets(only, start, end, edit.old_text);
    return { haystack: only, start, end };
  }
  const matches = findAll(haystacks, query);
  const match = matches[(occurrence ?? 1) - 1];
  if (matches.length === 0) throw notFound(haystacks, query, id);
  if (match && (matches.length === 1 || occurrence)) return match;
  const occurrences = matches.slice(0, MOST_OCCURRENCES).map((each, index) => ({
    occurrence: index + 1,
    context: `${each.haystack.text.slice(Math.max(0, each.start - CONTEXT), each.end + CONTEXT)}`.replace(
      /\p{Cs}/gu,
      '',
    ),
  }));
  const message = `old_text is in ${id} ${matches.length === 1 ? 'once' : `${matches.length} times`}.`;
  const hint = 'Give its occurrence, from 1, or more of the words around it.';
  throw new Refusal(occurrence ? 'match_not_found' : 'ambiguous_match', message, { hint, details: { occurrences } });
}

export function findAll<T extends Haystack>(
  haystacks: readonly T[],
  query: string,
  find = findMatches,
): (Match & { haystack: T })[] {
  return haystacks.flatMap((haystack) => find(haystack.text, query).map((match) => ({ ...match, haystack })));
}

function checkOffsets({ id, text }: Haystack, start: number, end: number, expected: string | undefined): void {
  if (start > end || end > text.length)
    throw invalid(`${start} to ${end} is no range of ${id}, which has ${text.length} characters.`);
  if (!isBoundary(text, start) || !isBoundary(text, end))
    throw invalid(`${start} to ${end} splits a character of ${id}.`);
  const found = text.slice(start, end);
  if (expected === undefined || loosen(expected) === loosen(found)) return;
  throw new Refusal('match_not_found', `old_text is not at ${start} to ${end} of ${id}.`, {
    details: { nearest: found },
    hint: 'Leave start and end out.',
  });
}

export function notFound(haystacks: readonly Haystack[], query: string, id = 'the document'): Refusal {
  const spansLines = query.includes('\n') && !haystacks.some(({ text }) => text.includes('\n'));
  return new Refusal('match_not_found', `old_text is not in ${id}.`, {
    hint: spansLines
      ? 'An edit stays within one paragraph: make one for each.'
      : 'Copy the words from details.nearest, or call find_text.',
    details: { nearest: nearestText(haystacks, query) },
  });
}

/** The stretch that shares the most words with the query. */
function nearestText(haystacks: readonly Haystack[], query: string): string {
  const fold = (text: string): string => loosen(text).toLowerCase();
  const wanted = tokenize(withoutObjects(query)).map(({ text }) => fold(text));
  const words = new Set(wanted.filter((word) => word.trim() !== ''));
  let best = { score: -1, text: '' };
  for (const { text } of haystacks) {
    const tokens = tokenize(text);
    const scores = tokens.map((token) => (words.has(fold(token.text)) ? token.text.length : 0));
    let score = 0;
    scores.forEach((own, last) => {
      score += own - (scores[last - wanted.length] ?? 0);
      if (score <= best.score) return;
      const first = Math.max(0, last + 1 - wanted.length - 4);
      best = {
        score,
        text: tokens
          .slice(first, last + wanted.length + 4)
          .map((token) => token.text)
          .join(''),
      };
    });
  }
  return best.text;
}
