import { hexOf, sha256 } from '../../ledger/digest';
import type { Batch, ChangeRecord } from '../../ledger/journal/events';
import { isStaged } from '../../ledger/journal/state';
import type { Edit } from '../../model/edits';
import { EDITS } from '../../model/edits/table';
import { type Pinned, pinEdits } from '../../model/plan';
import { orThrow, Refusal } from '../../model/refusal';
import type { Stepwise } from '../../model/stepwise';
import { ChangeSet, type ChangeEntry } from './change-set';
import type { OpenDocument } from '../document';
import { blocksReadBy, changedSince, stale } from './lineage';
import { shownOf } from './shown';
import type { Current } from '../snapshot';

export interface Staging {
  docHash: string;
  edits: Edit[];
  origin: Pick<Batch, 'client' | 'agent' | 'title' | 'outputPath' | 'byReviewer'>;
  /** Staged as accepted: by this person, or with null automatically. */
  acceptedBy?: string | null;
}

/** Checks a batch against the document, whole. */
export function* pinning(current: Current, { docHash, edits }: Pick<Staging, 'docHash' | 'edits'>): Stepwise<Pinned[]> {
  const changed = changedSince(current, docHash);
  const isOlder = docHash !== current.version.hash;
  for (const { op, element_id: id = '' } of edits) {
    // A save may number the file's revisions afresh.
    const namesRevision = EDITS[op].names === 'revision';
    if (changed.has(id) || (isOlder && namesRevision)) throw stale(current, `A save since then changed ${id}.`);
  }
  const pinned = orThrow(yield* pinEdits(current.subject, edits));
  const block = pinned.flatMap(({ plan }) => blocksReadBy(plan)).find((id) => changed.has(id));
  if (block) throw stale(current, `A save since then changed ${block}.`);
  return pinned;
}

/** The changes of the same batch, if it was staged before. */
export function findRetry(current: Current, staging: Staging): ChangeEntry[] | undefined {
  const key = keyOf(staging);
  for (const { id, asked } of [...current.state.batches].reverse()) {
    if (asked?.key !== key) continue;
    const items = ChangeSet.of(current).items.filter(({ record }) => record.batch === id);
    const isStillStaged = items.every(({ record }) => isStaged(record) && !record.lost);
    const wasSavedAsCopy =
      staging.origin.outputPath === undefined && items.some(({ record }) => record.closed?.savedTo);
    const isSameCall = asked.docHash === staging.docHash && !wasSavedAsCopy;
    if (items.length === asked.size && (isSameCall || isStillStaged)) return items;
  }
  return undefined;
}

/** What `stage` would journal. */
export function draftBatch(
  { state }: Current,
  staging: Staging,
  pinned: Pinned[],
): { batch: Batch; changes: ChangeRecord[] } {
  const { origin, docHash, acceptedBy } = staging;
  const at = new Date().toISOString();
  const clock = state.clock + 1;
  const asked = { key: keyOf(staging), docHash, size: pinned.length };
  const batch = { id: `b${state.issued.batches + 1}`, ...origin, stagedAt: at, asked };
  const decision = { status: 'accepted' as const, reviewer: acceptedBy ?? undefined, at, clock };
  const changes = pinned.map(
    ({ edit, plan }, index): ChangeRecord => ({
      id: `e${state.issued.changes + index + 1}`,
      batch: batch.id,
      step: plan.step,
      shown: shownOf(plan),
      reason: edit.reason,
      group: edit.group,
      decision: acceptedBy === undefined ? undefined : decision,
      newsAt: origin.byReviewer ? clock : 0,
    }),
  );
  return { batch, changes };
}

/** Only under the lock. */
export function stage(document: OpenDocument, staging: Staging, pinned: Pinned[]): ChangeEntry[] {
  const { batch, changes } = draftBatch(document.current, staging, pinned);
  const current = document.record({ type: 'staged', batch, changes });
  changes.forEach((change, index) => {
    const plan = pinned[index]?.plan;
    if (plan) current.planner.remember(change, plan);
  });
  const changeSet = ChangeSet.of(current);
  return changes.map(({ id }) => changeSet.get(id));
}

/** Drops a client's changes, each with its group, but none that a person has decided. */
export function discard(
  document: OpenDocument,
  client: string,
  ids?: string[],
): { discarded: string[]; kept: string[] } {
  const changeSet = ChangeSet.of(document.current);
  const isOwn = ({ batch }: ChangeEntry): boolean => batch.client === client;
  const chosen = ids?.map((id) => changeSet.get(id)) ?? changeSet.open().filter(isOwn);
  for (const item of ids ? chosen : []) {
    const obstacle = isOwn(item) ? whyKept(item) : 'belongs to someone else';
    if (obstacle) {
      throw new Refusal('validation_error', `Change ${item.record.id} ${obstacle}, so it cannot be discarded.`, {
        hint: 'Only the reviewer can take a decision back, in the window.',
      });
    }
  }
  const items = [...new Set(chosen.flatMap((item) => item.group))];
  const discarded = items.filter((item) => !whyKept(item)).map(({ record }) => record.id);
  const kept = items.filter((item) => whyKept(item) && isStaged(item.record)).map(({ record }) => record.id);
  if (discarded.length > 0) document.record({ type: 'discarded', ids: discarded });
  return { discarded, kept };
}

function whyKept({ record: { closed, decision } }: ChangeEntry): string | undefined {
  if (closed) return `was ${closed.as} at a save`;
  return decision?.reviewer === undefined ? undefined : `was ${decision.status} by ${decision.reviewer}`;
}

function keyOf({ edits, origin, acceptedBy }: Staging): string {
  return hexOf(sha256(JSON.stringify([edits, origin, acceptedBy === null]))).slice(0, 24);
}
