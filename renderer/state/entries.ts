import { cached } from '../../sidecar/model/cached';
import type { Document } from '../../sidecar/model/document';
import type { Plan } from '../../sidecar/model/plan';
import type { Revision } from '../../sidecar/model/revisions/list';
import { type Flag, flagsOf } from '../../sidecar/model/wording/flags';
import type { Batch, Change, ChangeStatus, Review } from '../../sidecar/review/api';
import { groupBy } from './group-by';
import { flagsOfRevision } from './revision-context';
import type { Response } from './tracked';

export { headingAbove, headingsOf } from './outline';

export type Decision = 'pending' | 'accepted' | 'rejected';

interface EntryBase {
  id: string;
  status: ChangeStatus;
  /** All that the card shows and decides. */
  changes: Change[];
  /** What they do wrong only together with others of their batch. */
  jointWarnings?: string[];
}

export interface ProposalEntry extends EntryBase {
  type: 'proposal';
  changes: [Change];
  batch: Batch;
  /** It is listed under the card of its like changes, which is open. */
  isFolded?: boolean;
}

/** The same replacement in many places. */
export interface FoldEntry extends EntryBase {
  type: 'fold';
  changes: [Change, ...Change[]];
  batch: Batch;
  isOpen?: boolean;
}

/** One of many copies of a form: a row of their table. */
export interface CopyEntry extends EntryBase {
  type: 'copy';
  batch: Batch;
}

/** A tracked change of the file. Its status is that of their text, whatever became of the advice on it. */
export interface TrackedEntry extends EntryBase {
  type: 'tracked';
  revision: Revision;
  responses: Response[];
  /** That of the agent who advises on it. */
  batch?: Batch;
}

/** One thing to decide, as the list shows it. */
export type Entry = ProposalEntry | FoldEntry | CopyEntry | TrackedEntry;

const flagsByPlan = new WeakMap<Plan, Flag[]>();
const flagsByRevision = new WeakMap<Revision, Flag[]>();

export function flagsOfChange({ plan }: Change, document: Document): Flag[] {
  return plan ? cached(flagsByPlan, plan, () => flagsOf(plan, document)) : [];
}

/** Of a tracked change, what its author did; of others, what any of the changes does. */
export function flagsOfEntry(entry: Entry, document: Document): Flag[] {
  if (entry.type === 'tracked') {
    const { revision } = entry;
    return cached(flagsByRevision, revision, () => flagsOfRevision(revision, document));
  }
  const flags = entry.changes.flatMap((change) => flagsOfChange(change, document));
  return [...new Map(flags.map((flag) => [JSON.stringify(flag), flag])).values()];
}

export function warningsOf({ changes, jointWarnings = [] }: Pick<Entry, 'changes' | 'jointWarnings'>): string[] {
  const own = ({ plan, status, waitsAgain }: Change): string[] => [
    ...(waitsAgain && status === 'pending' ? [waitsAgain] : []),
    ...(plan?.warnings ?? []),
  ];
  return [...new Set([...changes.flatMap(own), ...jointWarnings])];
}

/** Nobody expects a mark for settling a tracked change, so that goes without saying. */
export function whyUntracked({ plan }: Change): string | undefined {
  return plan?.operations.some(({ type }) => type === 'resolve_revisions') ? undefined : plan?.untracked;
}

const untrackedByBatch = new WeakMap<Review, Map<string, string | undefined>>();

/** Why none of a batch of several can be tracked. That is said once, over the batch. */
export function untrackedBatch(review: Review, batch: string): string | undefined {
  return cached(untrackedByBatch, review, () => {
    const common = ([first, ...others]: [Change, ...Change[]]): string | undefined =>
      others.length > 0 && others.every((other) => whyUntracked(other) === whyUntracked(first))
        ? whyUntracked(first)
        : undefined;
    return new Map([...groupBy(review.changes, (change) => change.batch)].map(([id, own]) => [id, common(own)]));
  }).get(batch);
}

export function blockOf(entry: Entry): string | undefined {
  return entry.type === 'tracked' ? entry.revision.block : entry.changes[0]?.plan?.block;
}

export function proposalOf(change: Change, batch: Batch): ProposalEntry {
  return { type: 'proposal', id: change.id, status: change.status, changes: [change], batch };
}

/** Several changes are decided once none waits, and accepted if any is. */
export function statusOfAll(changes: readonly Change[]): ChangeStatus {
  const precedence: ChangeStatus[] = ['pending', 'accepted', 'conflict'];
  return precedence.find((status) => changes.some((change) => change.status === status)) ?? 'rejected';
}

/** The same for changes that are decided together. */
export function groupKeyOf({ id, batch, group }: Change): string {
  return group === undefined ? id : `${batch}\n${group}`;
}

/** The changes, and those that are decided together with them. */
export function withGroups(chosen: readonly Change[], all: readonly Change[]): Change[] {
  const keys = new Set(chosen.map(groupKeyOf));
  return all.filter((change) => keys.has(groupKeyOf(change)));
}

export function countOf(review: Review | undefined, status: ChangeStatus): number {
  return review?.changes.filter((change) => change.status === status).length ?? 0;
}

/** How many decisions the entries stand for. A fold counts each of its changes, and counts them once if it is open. */
export function tally(entries: readonly Entry[]): { total: number; left: number } {
  const statuses = entries.flatMap((entry) => {
    if (entry.type === 'fold') return entry.changes.map(({ status }) => status);
    return entry.type === 'proposal' && entry.isFolded ? [] : [entry.status];
  });
  return { total: statuses.length, left: statuses.filter((status) => status === 'pending').length };
}
