import type { Decision, JournalEvent } from '../../ledger/journal/events';
import { reduce } from '../../ledger/journal/state';
import type { Edit } from '../../model/edits';
import { attempt } from '../../model/plan/draft';
import { Refusal } from '../../model/refusal';
import { atOnce } from '../../model/stepwise';
import type { Current } from '../snapshot';
import { ChangeSet, type ChangeEntry } from './change-set';
import {
  decide,
  openEntry,
  type OtherTexts,
  overlapsAccepted,
  type Recorder,
  reword,
  rewordOtherTexts,
} from './decisions';
import { stale } from './lineage';
import { differenceOf, reversalOf } from './reversals';
import { draftBatch, pinning, type Staging } from './staging';

// Like decisions.ts, this is for a person alone, and runs under the document's lock.

/** One act of the reviewer. Its parts are carried out in this order. */
export interface Amendment {
  version: string;
  withdraw?: string[];
  rewordings?: ({ id: string; text?: string | null } & OtherTexts)[];
  decisions?: Decision[];
  edits?: Edit[];
  outputPath?: string;
  skipsUnfit?: boolean;
}

/** Takes events as the journal would, so that an act is checked whole before any of it is recorded. */
class Rehearsal implements Recorder {
  readonly events: JournalEvent[] = [];

  constructor(public current: Current) {}

  record(event: JournalEvent): Current {
    const { state } = this.current;
    this.events.push(event);
    // They become one entry, and so take one tick of the clock.
    const next = { ...reduce(state, { event, at: new Date().toISOString() }), clock: state.clock };
    this.current = { ...this.current, state: next };
    return this.current;
  }
}

/** All of it happens, in one entry of the journal, or none. */
export function amend(
  document: Recorder,
  reviewer: string,
  { version, withdraw = [], rewordings = [], decisions = [], edits = [], outputPath, skipsUnfit }: Amendment,
): { ids: string[]; skipped: number; reversal?: string } {
  const before = document.current;
  if (edits.length > 0 && version !== before.version.hash) {
    throw stale(before, 'The document changed while you were typing.');
  }
  if (
    outputPath !== undefined &&
    !ChangeSet.of(before)
      .open()
      .some(({ batch }) => batch.outputPath === outputPath)
  ) {
    throw new Refusal('validation_error', 'No staged change goes to that new file any more.');
  }
  const origin = { agent: reviewer, byReviewer: true, outputPath };
  const rehearsal = new Rehearsal(before);
  withdrawOwn(rehearsal, withdraw);
  for (const { id, text, ...others } of rewordings) {
    if (text !== undefined) reword(rehearsal, id, text);
    if (others.values || others.rows || others.comment !== undefined) rewordOtherTexts(rehearsal, id, others);
  }
  const blocked = decide(rehearsal, reviewer, decisions);
  if (blocked[0] && !skipsUnfit) throw whyUnfit(rehearsal.current, blocked[0].record.id);
  const { ids, skipped } = (skipsUnfit ? stageThoseThatFit : stageAll)(rehearsal, origin, edits);

  const [first, second] = rehearsal.events;
  if (first) document.record(second ? differenceOf(before.state, rehearsal.current.state) : first);
  return { ids, skipped: skipped + blocked.length, reversal: reversalOf(before.state, rehearsal.current.state) };
}

/** With each change its group. */
function withdrawOwn(rehearsal: Rehearsal, ids: string[]): void {
  if (ids.length === 0) return;
  const changeSet = ChangeSet.of(rehearsal.current);
  const items = ids.flatMap((id) => openEntry(changeSet, id).group);
  if (items.some(({ batch }) => !batch.byReviewer)) {
    throw new Refusal('validation_error', 'Only your own changes can be removed.', { hint: 'Reject it instead.' });
  }
  rehearsal.record({ type: 'discarded', ids: items.map(({ record }) => record.id) });
}

interface Staged {
  ids: string[];
  skipped: number;
}

function stageAll(rehearsal: Rehearsal, origin: Staging['origin'], edits: Edit[]): Staged {
  const ids = edits.length > 0 ? stageOwn(rehearsal, origin, edits) : [];
  const [unfit] = conflictsAmong(rehearsal.current, ids);
  if (unfit) throw whyUnfit(rehearsal.current, unfit);
  return { ids, skipped: 0 };
}

/** A batch each, since the changes of one batch are taken not to overlap. */
function stageThoseThatFit(rehearsal: Rehearsal, origin: Staging['origin'], edits: Edit[]): Staged {
  const batches = edits.map((edit) => attempt(() => stageOwn(rehearsal, origin, [edit])));
  const ids = batches.flatMap((batch) => (batch instanceof Refusal ? [] : batch));
  const unfit = new Set(conflictsAmong(rehearsal.current, ids));
  if (unfit.size > 0) rehearsal.record({ type: 'discarded', ids: [...unfit] });
  const refused = batches.filter((batch) => batch instanceof Refusal);
  return { ids: ids.filter((id) => !unfit.has(id)), skipped: refused.length + unfit.size };
}

function stageOwn(rehearsal: Rehearsal, origin: Staging['origin'], edits: Edit[]): string[] {
  const { current } = rehearsal;
  const staging = { docHash: current.version.hash, edits, origin, acceptedBy: origin.agent };
  const pinned = atOnce(pinning(current, staging));
  const { batch, changes } = draftBatch(current, staging, pinned);
  changes.forEach((change, index) => {
    const plan = pinned[index]?.plan;
    if (plan) current.planner.remember(change, plan);
  });
  rehearsal.record({ type: 'staged', batch, changes });
  return changes.map(({ id }) => id);
}

function conflictsAmong(current: Current, ids: string[]): string[] {
  return ids.filter((id) => ChangeSet.of(current).get(id).status === 'conflict');
}

function whyUnfit(current: Current, id: string): Refusal {
  const { group } = ChangeSet.of(current).get(id);
  const isInTheWay = (other: ChangeEntry): boolean => other.status === 'accepted' && other.group !== group;
  const rival = group.flatMap(({ overlaps }) => overlaps).find(isInTheWay);
  if (rival) return overlapsAccepted(rival);
  return new Refusal('not_editable', 'This change fits the document no more.', { hint: 'Reject it.' });
}
