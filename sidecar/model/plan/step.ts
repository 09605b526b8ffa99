import type { Document } from '../document';
import type { Step } from '../edits';
import { EDITS } from '../edits/table';
import { staleReferences } from '../numbering/references';
import { partedSubClauses } from '../numbering/renumbering';
import { isCommenting, type Operation, type Subject } from '../operations';
import { orThrow, Refusal } from '../refusal';
import { showDiff } from '../wording/word-diff';
import { fingerprintOfBasis } from './basis';
import { attempt, type DraftPlan, notEditable } from './draft';
import { type Claim, clash } from './footprint';
import { checkProtection } from './protection';

/** A step, worked out against one version of a document. */
export interface Plan extends DraftPlan {
  step: Step;
  diff: string;
  warnings: string[];
  /** Why some of it is written untracked in a tracked save. Comments never count as that. */
  untracked?: string;
}

export function checkCapable(
  { capabilities, readOnlyHint }: Subject,
  { op, comment }: Pick<Step, 'op' | 'comment'>,
): void {
  if (comment !== undefined && capabilities.comments === 'none') throw notEditable('This format has no comments.');
  if (capabilities.edits.includes(op)) return;
  const hint = capabilities.edits.length > 0 ? `It takes: ${capabilities.edits.join(', ')}.` : undefined;
  throw notEditable(`This format takes no ${hint ? op : 'edits'}.`, hint ?? readOnlyHint);
}

export function basisOf(document: Document, step: Omit<Step, 'basis'>): string {
  return fingerprintOfBasis(EDITS[step.op].basis?.(document, step) ?? '');
}

export function planStep(subject: Subject, step: Step): Plan | Refusal {
  return attempt(() => {
    checkCapable(subject, step);
    const definition = EDITS[step.op];
    const draft = definition.plan(subject, step);
    if (definition.basis && basisOf(subject.document, step) !== step.basis) {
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
    const diff = draft.diff ?? showDiff(draft.before, draft.after, draft.hunks);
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
  if (buildsOnAccepted(a, b) || buildsOnAccepted(b, a)) return true;
  const ignored = a.step.typed || b.step.typed ? 'asked' : 'written';
  const heeded = (plan: Plan, other: Plan): Claim[] =>
    plan.footprint.filter(
      ({ revision, extent }) => extent !== ignored && !(revision && other.step.rejecting?.includes(revision)),
    );
  const others = heeded(b, a);
  return heeded(a, b).some((claim) => others.some((other) => clash(claim, other)));
}

/** The plan counts on the rejection of a revision that the other accepts. */
function buildsOnAccepted({ step: { rejecting } }: Plan, { operations }: Plan): boolean {
  const accepts = (id: string): boolean =>
    operations.some((each) => each.type === 'resolve_revisions' && each.accept && each.marks.includes(id));
  return rejecting?.some(accepts) ?? false;
}
