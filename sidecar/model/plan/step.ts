import type { EditOp, Step } from '../edits';
import type { Operation, Subject } from '../operations';
import { orThrow, Refusal } from '../refusal';
import { showDiff } from '../wording/word-diff';
import { basisOf } from './basis';
import { planDeleteBlock, planInsertBlock } from './blocks';
import { planCellText } from './cell-text';
import { attempt, type DraftPlan, notEditable, type Planner, placeOf } from './draft';
import { clash } from './footprint';
import { planFormat } from './format';
import { checkProtection, isCommenting } from './protection';
import { staleReferences } from '../numbering/references';
import { partedSubClauses } from '../numbering/renumbering';
import { planAddComment, planAnswerComment } from './review';
import { planRevision } from './revisions';
import { planDeleteColumn, planDeleteRow, planInsertColumn, planInsertRow } from './tables';
import { planText } from './text';

/** A step, worked out against one version of a document. */
export interface Plan extends Required<DraftPlan> {
  step: Step;
  /** Why some of it is written untracked in a tracked save. Comments never count as that. */
  untracked?: string;
}

const PLANNERS: Record<EditOp, Planner> = {
  replace_text: planText,
  set_text: (subject, step) => {
    const place = placeOf(subject.document, step.element_id);
    return place.node.type === 'cell' ? planCellText(subject, step, place, place.node) : planText(subject, step);
  },
  set_checked: planText,
  insert_block: planInsertBlock,
  delete_block: planDeleteBlock,
  insert_row: planInsertRow,
  insert_column: planInsertColumn,
  delete_row: planDeleteRow,
  delete_column: planDeleteColumn,
  format: planFormat,
  add_comment: planAddComment,
  reply_comment: planAnswerComment,
  resolve_comment: planAnswerComment,
  accept_revision: planRevision,
  reject_revision: planRevision,
};

export function checkCapable(
  { capabilities, readOnlyHint }: Subject,
  { op, comment }: Pick<Step, 'op' | 'comment'>,
): void {
  if (comment !== undefined && capabilities.comments === 'none') throw notEditable('This format has no comments.');
  if (capabilities.edits.includes(op)) return;
  const hint = capabilities.edits.length > 0 ? `It takes: ${capabilities.edits.join(', ')}.` : undefined;
  throw notEditable(`This format takes no ${hint ? op : 'edits'}.`, hint ?? readOnlyHint);
}

export function planStep(subject: Subject, step: Step): Plan | Refusal {
  return attempt(() => {
    checkCapable(subject, step);
    const draft = PLANNERS[step.op](subject, step);
    if (step.op !== 'format' && basisOf(subject.document, step) !== step.basis) {
      throw new Refusal('stale_document', `The text of ${step.element_id} has changed.`, {
        hint: 'Call read_document again.',
      });
    }
    const assessed = draft.operations.map((operation) => assess(subject, operation));
    const operations = assessed.map(({ operation }) => operation);
    const warnings = [
      ...(draft.warnings ?? []),
      ...assessed.flatMap((each) => each.warnings),
      ...staleReferences(subject, operations),
      ...operations.flatMap((operation) => partedSubClauses(subject.document, operation)),
      ...(operations.length === 0 ? ['This changes nothing.'] : []),
    ];
    const untracked = assessed.find((each) => each.untracked)?.untracked;
    const diff = draft.diff ?? showDiff(draft.before, draft.after);
    return { ...draft, step, operations, diff, warnings: [...new Set(warnings)], untracked };
  });
}

function assess(
  subject: Subject,
  operation: Operation,
): { operation: Operation; warnings: string[]; untracked?: string } {
  if (isCommenting(operation) && subject.capabilities.comments === 'journal') return { operation, warnings: [] };
  const { instead = operation, warnings = [], untracked } = orThrow(subject.assess?.(operation) ?? {});
  checkProtection(subject.document, instead, untracked === undefined);
  return { operation: instead, warnings, untracked: isCommenting(instead) ? undefined : untracked };
}

/** Whether two steps cannot both be saved. */
export function intersects(a: Plan, b: Plan): boolean {
  const heeded = (plan: Plan, other: Plan): Plan['footprint'] =>
    plan.footprint.filter(({ revision }) => !revision || !other.step.rejecting?.includes(revision));
  const buildsOn = (plan: Plan, other: Plan): boolean =>
    other.step.op === 'accept_revision' && Boolean(plan.step.rejecting?.includes(other.step.element_id));
  if (buildsOn(a, b) || buildsOn(b, a)) return true;
  const others = heeded(b, a);
  return heeded(a, b).some((claim) => others.some((other) => clash(claim, other)));
}
