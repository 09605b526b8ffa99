import { basename } from 'node:path';
import type { Batch, ChangeRecord, Entry, Request } from '../../ledger/journal/events';
import { journalFolder } from '../../ledger/journal/journal';
import { EMPTY_STATE, reduce } from '../../ledger/journal/state';
import { present, Refusal } from '../../model/refusal';
import { ChangeSet, bareEntry, type ChangeEntry } from '../changes/change-set';
import type { OpenDocument } from '../document';
import type { Current } from '../snapshot';
import { POLL_MS, watchFolder } from '../disk/watch';

export function parseCursor(cursor: string): number {
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  throw new Refusal('validation_error', 'That cursor is not one that wait_for_review gave.', {
    hint: 'Pass the cursor of its last result, or none.',
  });
}

/** What was decided, reworded, saved, suggested or put in conflict after the clock read `since`. */
export function updatedSince(document: OpenDocument, current: Current, since: number | undefined): ChangeEntry[] {
  const isUpdated = ({ record }: ChangeEntry): boolean => record.newsAt > (since ?? 0);
  const lostToUpdate = (item: ChangeEntry): boolean =>
    item.status === 'conflict' && item.group.some((member) => isUpdated(member) || member.overlaps.some(isUpdated));
  const changeSet = ChangeSet.of(current);
  const updates = changeSet.items.filter((item) => isUpdated(item) || lostToUpdate(item));
  if (since === undefined || since >= current.state.prunedAt) return updates;
  const past = closedChanges(document.journal.entries()).filter((item) => !changeSet.find(item.record.id));
  return [...past.filter(isUpdated), ...updates];
}

/** Every change that a save has closed, from the whole journal. */
export function closedChanges(entries: Entry[]): ChangeEntry[] {
  const closed = new Map<string, { record: ChangeRecord; batch: Batch }>();
  let state = EMPTY_STATE;
  for (const entry of entries) {
    state = reduce(state, entry);
    if (entry.event.type === 'opened') closed.clear();
    if (entry.event.type !== 'saved') continue;
    const batches = new Map(state.batches.map((batch) => [batch.id, batch]));
    for (const record of state.changes.filter((change) => change.closed)) {
      closed.set(record.id, { record, batch: present(batches.get(record.batch), 'batch') });
    }
  }
  return [...closed.values()].map(({ record, batch }) => bareEntry(record, batch));
}

/** Lets the window show that an agent has these requests. */
export async function deliver(document: OpenDocument, current: Current, requests: Request[]): Promise<Current> {
  const ids = requests.filter((request) => !request.delivered).map(({ id }) => id);
  if (ids.length === 0) return current;
  return document.change(() => document.record({ type: 'requests_delivered', ids }));
}

/** Wakes a waiter when a journal may have grown. An append between two waits is not missed. */
export class JournalAlarm {
  private hasRung = false;
  private wake: (() => void) | undefined;
  readonly stop: () => void;

  constructor({ home, journal }: OpenDocument) {
    this.stop = watchFolder(journalFolder(home), (name) => {
      if (name !== undefined && name !== basename(journal.file)) return;
      this.hasRung = true;
      this.wake?.();
    });
  }

  async wait(longestMs: number, signal?: AbortSignal): Promise<void> {
    if (!this.hasRung && !signal?.aborted) {
      await new Promise<void>((resolve) => {
        const wake = (): void => {
          clearTimeout(timer);
          signal?.removeEventListener('abort', wake);
          resolve();
        };
        const timer = setTimeout(wake, Math.min(longestMs, POLL_MS));
        signal?.addEventListener('abort', wake);
        this.wake = wake;
      });
    }
    this.hasRung = false;
  }
}
