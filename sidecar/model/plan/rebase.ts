import type { Document, Paragraph } from '../document';
import { placesOf } from '../document/places';
import { textOf } from '../document/text';
import type { Step } from '../edits';
import { EDITS } from '../edits/table';
import type { Operation, Splice, Subject } from '../operations';
import { orThrow, Refusal } from '../refusal';
import { findRevision } from '../revisions/list';
import { findMatches } from '../wording/match';
import { diffWords } from '../wording/word-diff';
import { checkText } from './check';
import { attempt, paragraphPlaceOf } from './draft';
import { Line } from './line';
import { basisOf, intersects, type Plan, planStep } from './step';

/**
 * Carries a staged step over to the next version of its document. `applied` are the changes that made that version;
 * for an outside edit there are none. Refused if one of them overlaps the step, or if its place is gone or changed.
 */
export function rebaseStep(step: Step, before: Subject, after: Subject, applied: readonly Plan[]): Step | Refusal {
  return attempt(() => {
    const plan = orThrow(planStep(before, step));
    if (applied.some((other) => intersects(plan, other))) {
      throw new Refusal('conflicting_edits', 'A change that was saved overlaps this one.');
    }
    const rejecting = step.rejecting?.filter((id) => findRevision(after.document, id));
    const carried = { ...step, ...(step.rejecting && { rejecting }) };
    const followRange = (): Step =>
      breaksAt(step.element_id, applied) && !step.rejecting
        ? moveAcrossBreaks(step, before, after, applied)
        : moveRange(carried, step, before, after, applied);
    const moved = step.start === undefined ? carried : followRange();
    const mindsText = step.start === undefined && !EDITS[step.op].followsItsTarget;
    const result = mindsText ? moved : { ...moved, basis: basisOf(after.document, moved) };
    return orThrow(planStep(after, result)).step;
  });
}

function moveRange(step: Step, original: Step, before: Subject, after: Subject, applied: readonly Plan[]): Step {
  const { element_id: id, start = 0, end = 0 } = step;
  const old = new Line(before.document, paragraphPlaceOf(before.document, id).node, original.rejecting);
  const now = new Line(after.document, paragraphPlaceOf(after.document, id).node, step.rejecting);
  const splices = applied
    .flatMap(({ operations }) => operations)
    .filter((operation): operation is Splice => operation.type === 'splice' && operation.block === id);
  const isExplained = old.textAfter(splices) === now.text;
  const from = old.layout.positionOf(start);
  const rest = isExplained
    ? old.textAfter(
        splices.map((splice) => (splice.at > from ? splice : { ...splice, pieces: [] })),
        { kind: 'wrapper', start: from - 1, end: Number.POSITIVE_INFINITY },
      )
    : '';
  const newStart = isExplained ? now.text.length - rest.length : followWords(old.text, now.text, start, end);
  if (newStart === undefined) throw new Refusal('stale_document', `The text of ${id} has changed.`);
  return { ...step, start: newStart, end: newStart + end - start };
}

function breaksAt(id: string, applied: readonly Plan[]): boolean {
  const concerns = (operation: Operation): boolean =>
    (operation.type === 'split_paragraph' && operation.block === id) ||
    (operation.type === 'join_paragraphs' && [operation.block, operation.next].includes(id));
  return applied.some(({ operations }) => operations.some(concerns));
}

/** The step's paragraph was split or joined, so its words may stand in another now. */
function moveAcrossBreaks(step: Step, before: Subject, after: Subject, applied: readonly Plan[]): Step {
  const { element_id: id, start = 0, end = 0 } = step;
  const joins = applied.flatMap(({ operations }) => operations).filter((each) => each.type === 'join_paragraphs');
  const joined = new Set(joins.map(({ block }) => block));
  const old = runAround(before.document, id, (upper) => joined.has(upper.id));
  const oldIds = new Set(old.map((paragraph) => paragraph.id));
  const isOfRun = (each: Paragraph): boolean => oldIds.has(each.id) || !placesOf(before.document).get(each.id);
  const survivor = old.find((each) => placesOf(after.document).get(each.id));
  const now = survivor ? runAround(after.document, survivor.id, (...pair) => pair.every(isOfRun)) : [];

  const textOfRun = (run: readonly Paragraph[]): string => run.map((each) => `${textOf(each)}\n`).join('');
  const above = textOfRun(
    old.slice(
      0,
      old.findIndex((each) => each.id === id),
    ),
  ).length;
  let at = followWords(textOfRun(old), textOfRun(now), above + start, above + end) ?? Infinity;
  for (const paragraph of now) {
    const { length } = textOf(paragraph);
    if (at <= length) return { ...step, element_id: paragraph.id, start: at, end: at + end - start };
    at -= length + 1;
  }
  throw new Refusal('stale_document', `The text of ${id} has changed.`);
}

/** A paragraph with those above and below it, for as far as each is linked to the next. */
function runAround(
  document: Document,
  id: string,
  areLinked: (upper: Paragraph, lower: Paragraph) => boolean,
): Paragraph[] {
  const { node, siblings } = paragraphPlaceOf(document, id);
  const linksOn = (index: number): boolean => {
    const [upper, lower] = [siblings[index], siblings[index + 1]];
    return upper?.type === 'paragraph' && lower?.type === 'paragraph' && areLinked(upper, lower);
  };
  let first = siblings.indexOf(node);
  let last = first;
  while (linksOn(first - 1)) first--;
  while (linksOn(last)) last++;
  return siblings.slice(first, last + 1).filter((block) => block.type === 'paragraph');
}

/** Where a range starts in the new text, if it lies within words that are unchanged. */
function followWords(before: string, after: string, start: number, end: number): number | undefined {
  let [at, newAt] = [0, 0];
  for (const { kind, text } of diffWords(before, after)) {
    if (kind === 'same' && at <= start && end <= at + text.length) return newAt + start - at;
    if (kind !== 'added') at += text.length;
    if (kind !== 'removed') newAt += text.length;
  }
  return undefined;
}

/** The step with the reviewer's words for the agent's. Throws a refusal for text that no document can hold. */
export function rewordStep(step: Step, newText: string): Step {
  const text = checkText(newText, 'The text');
  const fits = ({ text: words, occurrence }: NonNullable<Step['spans']>[number]): boolean => {
    const count = findMatches(text, words).length;
    return occurrence ? count >= occurrence : count === 1;
  };
  return { ...step, new_text: text, ...(step.spans && { spans: step.spans.filter(fits) }) };
}
