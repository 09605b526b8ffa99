import type { ChangeRecord } from '../../ledger/journal/events';
import { knownStep, type StoredStep } from '../../ledger/stored-step';
import type { Step } from '../../model/edits';
import type { Subject } from '../../model/operations';
import { type Plan, planStep, rewordStep } from '../../model/plan';
import { orThrow, Refusal } from '../../model/refusal';

type Worded = Pick<ChangeRecord, 'step' | 'rewording'>;

/** The step as it would be written. Throws a refusal for one that needs a newer release. */
export function stepOf({ step: stored, rewording }: Worded): Step {
  const step = orThrow(knownStep(stored));
  return rewording === undefined ? step : rewordStep(step, rewording);
}

export function planChange(subject: Subject, change: Worded): Plan | Refusal {
  const known = knownStep(change.step);
  return known instanceof Refusal ? known : planStep(subject, stepOf(change));
}

/** The plans of the staged changes in one version of a document, each worked out once. */
export class Planner {
  private readonly plans = new WeakMap<StoredStep, { rewording?: string; plan: Plan | Refusal }>();

  constructor(private readonly subject: Subject) {}

  planOf(change: ChangeRecord): Plan | Refusal {
    const known = this.plans.get(change.step);
    if (known && known.rewording === change.rewording) return known.plan;
    const plan = planChange(this.subject, change);
    this.remember(change, plan);
    return plan;
  }

  remember({ step, rewording }: ChangeRecord, plan: Plan | Refusal): void {
    this.plans.set(step, { rewording, plan });
  }
}
