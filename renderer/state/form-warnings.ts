import type { Document } from '../../sidecar/model/document';
import type { Step } from '../../sidecar/model/edits';
import { formWarnings } from '../../sidecar/model/targets/warnings';
import type { Batch, Change } from '../../sidecar/review/api';

const known = new WeakMap<Batch, { steps: Step[]; warnings: Map<number, string> }>();

export function fillsForm({ plan }: Change): boolean {
  return plan?.step.op === 'set_text' || plan?.step.op === 'set_checked';
}

/** By change id: what a batch's values do wrong only together. Rejecting one of them may lift it. */
export function jointWarnings(batch: Batch, changes: readonly Change[], document: Document): Map<string, string> {
  const fills = changes.filter((change) => fillsForm(change) && change.status !== 'rejected');
  const steps = fills.flatMap(({ plan }) => plan?.step ?? []);
  const last = known.get(batch);
  const isSame = last?.steps.length === steps.length && steps.every((step, index) => step === last.steps[index]);
  const warnings = isSame ? last.warnings : formWarnings(document, steps);
  known.set(batch, { steps, warnings });
  return new Map([...warnings].map(([index, warning]) => [fills[index]?.id ?? '', warning]));
}
