import type { Step } from '../edits';
import { EDITS } from '../edits/table';
import type { Splice, Subject } from '../operations';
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
    const moved = step.start === undefined ? carried : moveRange(carried, step, before, after, applied);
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
