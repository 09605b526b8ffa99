import type { Batch, ChangeRecord, State } from '../../ledger/journal/events';
import { isHeld } from '../../ledger/journal/state';
import { NEEDS_NEWER } from '../../ledger/stored-step';
import { involvesComment } from '../../model/operations';
import { intersects, type Plan } from '../../model/plan';
import { present, Refusal } from '../../model/refusal';
import { offeredMode } from './mode';
import { departureFrom } from './shown';
import type { Current } from '../snapshot';
import type { Change, ChangeStatus, DocumentStatus } from '../types';

/** A change of the journal, with what the document and the other changes make of it. */
export interface ChangeEntry {
  record: ChangeRecord;
  batch: Batch;
  status: ChangeStatus;
  plan?: Plan;
  /** The open changes of its group, itself included. */
  group: ChangeEntry[];
  /** The open changes for the same file that it overlaps, rejected ones included. */
  overlaps: ChangeEntry[];
  conflict?: string;
  /** Why it is pending again, though it was accepted. */
  waitsAgain?: string;
}

/**
 * The journal records proposals and decisions. Which changes are alternatives or conflicts is worked out here,
 * so that it follows every decision that is taken back.
 */
export class ChangeSet {
  /** In the order of their arrival, closed ones included. */
  readonly items: ChangeEntry[];
  private readonly byId: Map<string, ChangeEntry>;
  private static readonly known = new WeakMap<State, ChangeSet>();

  static of(current: Current): ChangeSet {
    const known = ChangeSet.known.get(current.state);
    if (known?.current.planner === current.planner) return known;
    const changeSet = new ChangeSet(current);
    ChangeSet.known.set(current.state, changeSet);
    return changeSet;
  }

  private constructor(private readonly current: Current) {
    const batches = new Map(current.state.batches.map((batch) => [batch.id, batch]));
    this.items = current.state.changes.map((record) => {
      const item = bareEntry(record, present(batches.get(record.batch), 'batch'));
      if (record.closed) return item;
      if (current.state.needsNewer?.includes(record.id)) return { ...item, conflict: NEEDS_NEWER };
      const plan = record.lost ?? current.planner.planOf(record);
      if (typeof plan === 'string') return { ...item, conflict: plan };
      return plan instanceof Refusal
        ? { ...item, conflict: plan.message }
        : { ...item, plan, conflict: record.refused };
    });
    this.byId = new Map(this.items.map((item) => [item.record.id, item]));
    const groups = gatherGroups(this.open());
    for (const group of groups) findLapsed(group);
    for (const items of byDestination(this.items).values()) findOverlaps(items);
    findConflicts(groups);
  }

  open(): ChangeEntry[] {
    return this.items.filter(({ record }) => !record.closed);
  }

  withStatus(status: ChangeStatus): ChangeEntry[] {
    return this.open().filter((item) => item.status === status);
  }

  find(id: string): ChangeEntry | undefined {
    return this.byId.get(id);
  }

  get(id: string): ChangeEntry {
    const item = this.byId.get(id);
    if (item) return item;
    throw new Refusal('change_not_found', `There is no change ${id} in this document.`, {
      hint: 'Call get_changes for the ids.',
    });
  }

  /** Those of the changes that can be written together, for a preview: of two that overlap, the one named first. */
  compatible(ids: string[]): { plan: Plan; author: string }[] {
    const chosen = new Set<ChangeEntry>();
    for (const item of ids.flatMap((id) => this.find(id) ?? [])) {
      const [first = item] = chosen;
      const fits = item.batch.outputPath === first.batch.outputPath && !item.overlaps.some((one) => chosen.has(one));
      if (item.plan && fits) chosen.add(item);
    }
    return this.items.flatMap((item) =>
      item.plan && chosen.has(item) ? [{ plan: item.plan, author: item.batch.agent }] : [],
    );
  }

  /**
   * For agents. What a conversion loses is said once in a list, and why a change cannot be tracked once in a batch,
   * unless the save is to be direct.
   */
  describe(items: ChangeEntry[]): Change[] {
    const { file } = this.current;
    const mayTrack =
      items.some(({ plan }) => plan?.untracked) && offeredMode(this.current, [...this.items, ...items]) === 'tracked';
    const told = new Set<string>();
    const keepsComments = file.format.capabilities.comments === 'journal';
    const firstOpen = items.find((item) => item.plan);
    return items.map((item) => {
      const change = describeEntry(item);
      const untracked = mayTrack ? item.plan?.untracked : undefined;
      if (untracked && !told.has(item.batch.id + untracked)) {
        told.add(item.batch.id + untracked);
        change.warnings.push(untracked);
      }
      if (keepsComments && item.plan?.operations.some(involvesComment)) {
        change.warnings.push(`The comment is kept by Countersign, and is not in the ${file.format.label} file.`);
      }
      if (item === firstOpen && file.converted && file.converted.losses.length > 0) {
        change.warnings.push(`Saving converts the file, which loses: ${file.converted.losses.join('; ')}`);
      }
      return change;
    });
  }
}

export function statusOf({ path, version, state }: Current): DocumentStatus {
  const waitingRequests = state.requests.filter((request) => !request.delivered).length;
  return { path, docHash: version.hash, waitingRequests, isHeld: isHeld(state) };
}

/** With no plan, as a closed change stays. */
export function bareEntry(record: ChangeRecord, batch: Batch): ChangeEntry {
  const status = record.closed?.as === 'applied' ? 'applied' : (record.decision?.status ?? 'pending');
  return { record, batch, status, group: [], overlaps: [] };
}

export function describeEntry({ record, batch, status, plan, overlaps, conflict, waitsAgain }: ChangeEntry): Change {
  const { block, diff, before, after } = plan ?? record.shown;
  return {
    id: record.id,
    batch,
    status,
    step: plan?.step ?? { ...record.step, new_text: record.rewording ?? record.step.new_text },
    plan,
    block,
    diff,
    before,
    after,
    warnings: plan ? [...plan.warnings] : [],
    reason: record.reason,
    group: record.group,
    reviewer: record.decision?.reviewer,
    note: record.note,
    proposedText: record.rewording === undefined ? undefined : record.step.new_text,
    alternatives: overlaps.filter((other) => other.status !== 'rejected').map((other) => other.record.id),
    conflict: status === 'conflict' ? conflict : undefined,
    waitsAgain: status === 'pending' ? waitsAgain : undefined,
    savedTo: record.closed?.savedTo,
  };
}

function gatherGroups(items: ChangeEntry[]): ChangeEntry[][] {
  const groups = new Map<string, ChangeEntry[]>();
  for (const item of items) {
    const { id, batch, group } = item.record;
    const key = group === undefined ? id : `${batch} ${group}`;
    item.group = groups.get(key) ?? [];
    item.group.push(item);
    groups.set(key, item.group);
  }
  return [...groups.values()];
}

/** An acceptance lapses when the plan is no longer the one that was shown, and those of its group lapse with it. */
function findLapsed(group: ChangeEntry[]): void {
  for (const item of group) {
    const { record, plan, status } = item;
    if (status === 'pending') item.waitsAgain = record.suspended?.why;
    else if (status === 'accepted' && plan) item.waitsAgain = departureFrom(record, plan);
  }
  const cause = group.find((item) => item.waitsAgain !== undefined);
  for (const item of cause ? group : []) {
    if (item.status !== 'accepted') continue;
    item.status = 'pending';
    item.waitsAgain ??= `It belongs with ${cause?.record.id}, which waits for a decision again.`;
  }
}

/** The key for the document itself is undefined. */
export function byDestination(items: ChangeEntry[]): Map<string | undefined, ChangeEntry[]> {
  const sorted = new Map<string | undefined, ChangeEntry[]>();
  for (const item of items) {
    const others = sorted.get(item.batch.outputPath) ?? [];
    others.push(item);
    sorted.set(item.batch.outputPath, others);
  }
  return sorted;
}

/** Only changes that claim the same thing are compared, and one of them must want it for itself. */
function findOverlaps(items: ChangeEntry[]): void {
  const owners = new Map<string, ChangeEntry[]>();
  for (const item of items) {
    for (const { key, hold } of item.plan?.footprint ?? []) {
      if (hold !== 'own' && hold !== 'review') continue;
      const others = owners.get(key);
      if (!others) owners.set(key, [item]);
      else if (others.at(-1) !== item) others.push(item);
    }
  }
  for (const item of items) {
    for (const { key } of item.plan?.footprint ?? []) {
      for (const owner of owners.get(key) ?? []) {
        if (item.overlaps.includes(owner) || !overlap(item, owner)) continue;
        item.overlaps.push(owner);
        owner.overlaps.push(item);
      }
    }
  }
}

function overlap(a: ChangeEntry, b: ChangeEntry): boolean {
  // A batch was checked when it was staged, and only a rewording can make it overlap itself.
  const isChecked = a.batch === b.batch && a.record.rewording === undefined && b.record.rewording === undefined;
  if (a === b || isChecked) return false;
  return a.plan !== undefined && b.plan !== undefined && intersects(a.plan, b.plan);
}

/** Of accepted groups that overlap, the one accepted first stands. So whatever is `accepted` can be saved together. */
function findConflicts(groups: ChangeEntry[][]): void {
  const acceptedAt = ([first]: ChangeEntry[]): number => first?.record.decision?.clock ?? Number.MAX_SAFE_INTEGER;
  const standing = new Set<ChangeEntry>();
  for (const group of groups.sort((a, b) => acceptedAt(a) - acceptedAt(b))) {
    if (group.some((item) => item.status === 'rejected')) continue;
    for (const item of group) {
      const winner = item.overlaps.find((other) => standing.has(other));
      if (winner) item.conflict ??= `It overlaps ${winner.record.id}, which is accepted.`;
    }
    const cause = group.find((item) => item.conflict !== undefined);
    for (const item of group) {
      if (cause) {
        item.status = 'conflict';
        item.conflict ??= `It belongs with ${cause.record.id}, which is a conflict.`;
      } else if (item.status === 'accepted') {
        standing.add(item);
      }
    }
  }
}
