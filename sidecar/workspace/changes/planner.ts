import type { ChangeRecord, Shown } from '../../ledger/journal/events';
import type { Step } from '../../model/edits';
import type { Subject } from '../../model/operations';
import { type Plan, planStep, rewordStep } from '../../model/plan';
import type { Refusal } from '../../model/refusal';

/** The step as it would be written. */
export function stepOf({ step, rewording }: Pick<ChangeRecord, 'step' | 'rewording'>): Step {
  return rewording === undefined ? step : rewordStep(step, rewording);
}

export function shownOf({ block, diff, before, after }: Plan): Shown {
  return { block, diff, before, after };
}

/** The plans of the staged changes in one version of a document, each worked out once. */
export class Planner {
  private readonly plans = new WeakMap<Step, { rewording?: string; plan: Plan | Refusal }>();

  constructor(private readonly subject: Subject) {}

  planOf(change: ChangeRecord): Plan | Refusal {
    const known = this.plans.get(change.step);
    if (known && known.rewording === change.rewording) return known.plan;
    const plan = planStep(this.subject, stepOf(change));
    this.remember(change, plan);
    return plan;
  }

  remember({ step, rewording }: ChangeRecord, plan: Plan | Refusal): void {
    this.plans.set(step, { rewording, plan });
  }
}
