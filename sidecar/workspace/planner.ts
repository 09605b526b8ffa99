import type { ChangeRecord, Shown } from '../ledger/journal/events';
import type { Step } from '../model/edit';
import type { Subject } from '../model/operation';
import { intersects, type Plan, planStep, rewordStep } from '../model/plan';
import { Refusal } from '../model/refusal';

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
  private overlaps = new Map<Plan, Plan[]>();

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

  /**
   * For each plan, those that it overlaps. `mayClash` must give the same answer for the same plans every time,
   * since only the plans that are new since the last call are compared.
   */
  overlapsAmong(plans: Plan[], mayClash: (a: Plan, b: Plan) => boolean): ReadonlyMap<Plan, Plan[]> {
    const present = new Set(plans);
    const overlaps = new Map<Plan, Plan[]>();
    for (const [plan, others] of this.overlaps) {
      const remaining = others.filter((other) => present.has(other));
      if (present.has(plan)) overlaps.set(plan, remaining);
    }
    for (const plan of plans.filter((candidate) => !overlaps.has(candidate))) {
      const own: Plan[] = [];
      for (const [other, theirs] of overlaps) {
        if (!mayClash(plan, other) || !intersects(plan, other)) continue;
        own.push(other);
        theirs.push(plan);
      }
      overlaps.set(plan, own);
    }
    this.overlaps = overlaps;
    return overlaps;
  }
}
