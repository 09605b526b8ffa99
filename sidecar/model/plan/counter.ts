import { type Document, OBJECT, type Paragraph } from '../document';
import type { Edit } from '../edits';
import { findMatches, type Match } from '../wording/match';
import type { Range } from '../operations';
import { isParagraphPlace } from '../document/places';
import { Refusal } from '../refusal';
import { findRevision, type Revision } from '../revisions/list';
import { chainOf, joinable } from './chains';
import { attempt, invalid, paragraphPlaceOf, placeOf } from './draft';
import { keepCharacters, withoutObjects } from '../wording/hunks';
import { Line } from './line';
import { type Haystack, locate } from './locate';
import { type Pin, pinMatch, pinRevision } from './pin-match';

/** A paragraph as it reads now, and as it will once the edit's group has rejected its revisions. */
interface Contested {
  now: Line;
  later: Line;
  rejecting: string[];
  /** For each of those revisions, the positions of its inlines. */
  changes: Range[][];
}

export function revisionsIn(document: Document, ids: readonly string[], blocks: readonly string[]): Revision[] {
  const revisions = ids.flatMap((id) => findRevision(document, id) ?? []);
  return revisions.filter(({ sites }) => sites.some(({ block }) => blocks.includes(block)));
}

function contest(document: Document, paragraph: Paragraph, rejected: readonly string[]): Contested {
  const revisions = revisionsIn(document, rejected, [paragraph.id]);
  const rejecting = revisions.map(({ id }) => id);
  const changes = revisions.map(({ sites }) =>
    sites.flatMap(({ block, on, from = 0, to = 0 }) =>
      block === paragraph.id && on === 'inline' ? [{ from, to }] : [],
    ),
  );
  return { now: new Line(document, paragraph), later: new Line(document, paragraph, rejecting), rejecting, changes };
}

/** Pins an edit of a whole paragraph to its text once the group's revisions are rejected. */
export function pinWhole(document: Document, paragraph: Paragraph, edit: Edit, rejected: readonly string[]): Pin {
  const contested = contest(document, paragraph, rejected);
  const { later, rejecting } = contested;
  const pin = { element_id: paragraph.id, rejecting: rejecting.length > 0 ? rejecting : undefined };
  if (edit.op === 'add_comment' && later.text === '' && rejecting[0]) return pinRevision(rejecting[0]);
  if (edit.op !== 'set_text') return pin;
  const text = edit.new_text ?? '';
  return rewriteOfRejected(document, contested, text) ?? { ...pin, new_text: keepCharacters(later.text, text) };
}

/** A new block builds on the rejections that decide which paragraph marks stand around its place. */
export function pinInsertion(document: Document, id: string, rejected: readonly string[]): Pin {
  const place = placeOf(document, id);
  if (!isParagraphPlace(place)) return { element_id: id };
  const near = [place.node, joinable(place, place.node, -1), joinable(place, place.node, 1)];
  const rejecting = revisionsIn(
    document,
    rejected,
    near.flatMap((paragraph) => paragraph?.id ?? []),
  )
    .filter(
      ({ block, sites }) =>
        placeOf(document, block).siblings === place.siblings && sites.some(({ on }) => on === 'end'),
    )
    .map((revision) => revision.id);
  return { element_id: id, rejecting: rejecting.length > 0 ? rejecting : undefined };
}

/** Words may be quoted as they read now or as they will read then. Those at a rejected change are the ones meant. */
export function pinCounter(
  document: Document,
  paragraphs: readonly Paragraph[],
  edit: Edit,
  rejected: readonly string[],
): Pin {
  const all = paragraphs.map((paragraph) => contest(document, paragraph, rejected));
  const textsAs = (state: 'now' | 'later'): (Haystack & { contested: Contested })[] =>
    all.map((contested) => ({ id: contested.now.paragraph.id, text: contested[state].text, contested }));
  const restored = edit.start === undefined ? attempt(() => locate(textsAs('later'), edit)) : undefined;
  if (restored && !(restored instanceof Refusal)) {
    const { contested } = restored.haystack;
    const quotesInsertion = all.some((each) =>
      findMatches(each.now.text, edit.old_text ?? '').some((match) => touchesChange(each, each.now, match)),
    );
    if (!quotesInsertion || touchesChange(contested, contested.later, restored))
      return { ...pinMatch(restored.haystack, restored, edit), rejecting: contested.rejecting };
  }
  const match = locate(textsAs('now'), edit);
  const { contested } = match.haystack;
  const pin = pinMatch(match.haystack, match, edit);
  return contested.rejecting.length > 0 ? restate(document, contested, match, { ...edit, ...pin }) : pin;
}

function meets(a: Range, b: Range): boolean {
  return a.from < b.to && b.from < a.to;
}

function touchesChange({ changes }: Contested, line: Line, { start, end }: Match): boolean {
  const range = line.positions(start, end);
  return changes.flat().some((site) => meets(site, range));
}

/** Words in a rejected change stand for all of it, and the rest of its new text becomes the counter's own. */
function restate(document: Document, contested: Contested, match: Match, edit: Edit): Pin {
  const { now, later, rejecting, changes } = contested;
  const quoted = now.positions(match.start, match.end);
  const isQuoted = (sites: Range[]): boolean => sites.some((site) => meets(site, quoted));
  const touched = rejecting[changes.findIndex(isQuoted)];
  const covered = [quoted, ...changes.filter(isQuoted).flat()];
  const from = Math.min(...covered.map((range) => range.from));
  const to = Math.max(...covered.map((range) => range.to));
  const lead = now.text.slice(now.layout.offsetOf(from), match.start);
  const tail = now.text.slice(match.end, now.layout.offsetOf(to));
  if ((lead + tail).includes(OBJECT)) {
    throw invalid(
      'old_text has just a part of a change that its group rejects, and the rest holds an inline object.',
      'Edit these words without rejecting the change.',
    );
  }
  const range = { start: later.layout.offsetOf(from), end: later.layout.offsetOf(to) };
  const haystack = { id: now.paragraph.id, text: later.text };
  if (edit.op === 'add_comment' && range.start === range.end && touched) return pinRevision(touched);
  if (edit.op !== 'replace_text') return { ...pinMatch(haystack, range, { ...edit, old_text: undefined }), rejecting };
  const whole = now.text.slice(0, match.start) + edit.new_text + now.text.slice(match.end);
  const counter = { ...edit, old_text: undefined, new_text: lead + edit.new_text + tail };
  return rewriteOfRejected(document, contested, whole) ?? { ...pinMatch(haystack, range, counter), rejecting };
}

/** A paragraph that goes whole with a rejected insertion is written anew, as a block of the counter's own. */
function rewriteOfRejected(document: Document, { later, rejecting }: Contested, text: string): Pin | undefined {
  if (later.text !== '' || rejecting.length === 0) return undefined;
  const { paragraph } = later;
  const place = paragraphPlaceOf(document, paragraph.id);
  const chain = chainOf(document, place, rejecting);
  const previous = chain[chain.findIndex((line) => line.paragraph === paragraph) - 1];
  // Whoever presses Enter at the end of a paragraph inserts the mark before their words, and not the one after.
  const runsOn = previous?.losesMark && chain.some((line) => line.text !== '');
  const pin = pinInsertion(document, paragraph.id, rejecting);
  if (!(later.losesMark || runsOn) || !pin.rejecting) return undefined;
  const level = paragraph.style.look.headingLevel;
  const kind = level === undefined ? undefined : 'heading';
  const unpinned = { old_text: undefined, start: undefined, end: undefined };
  return { ...pin, ...unpinned, op: 'insert_block', position: 'after', kind, level, new_text: withoutObjects(text) };
}
