import { ChangeSet, statusOf } from '../changes/change-set';
import { ifPossible } from '../disk/system-errors';
import type { Current } from '../snapshot';
import type { Updates } from './api';
import type { Opened } from './opening';
import { announceWaiting } from './presence';
import { deliver, JournalAlarm, parseCursor, updatedSince } from './updates';

export interface Wait {
  /** The real path that the agent gave, from which the review may have moved on. */
  path: string;
  open: () => Promise<Opened>;
  cursor?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Gives one session the reviewer's decisions and requests, each once. */
export class Waiter {
  /** By document: the clock up to which this session has had the updates. */
  private readonly cursors = new Map<string, number>();
  private readonly ending = new AbortController();

  /** What was decided before a session's first proposal is no news to it. */
  startAt({ path, state }: Current): void {
    if (!this.cursors.has(path)) this.cursors.set(path, state.clock);
  }

  async wait({ path, open, cursor, timeoutMs, signal }: Wait): Promise<Updates> {
    const deadline = performance.now() + timeoutMs;
    const { document } = await open();
    const had = this.cursors.get(document.path) ?? this.cursors.get(path);
    const since = cursor === undefined ? had : parseCursor(cursor);
    const alarm = new JournalAlarm(document);
    const presence = await ifPossible(() => announceWaiting(document.home, document.path));
    try {
      for (;;) {
        // A caller who has gone would never see the updates, so none is marked as delivered.
        signal?.throwIfAborted();
        const updates = await this.collect(await open(), since);
        const remaining = deadline - performance.now();
        if (!updates.timedOut || remaining <= 0 || this.ending.signal.aborted) return updates;
        await alarm.wait(remaining, signal ?? this.ending.signal);
      }
    } finally {
      alarm.stop();
      presence?.release();
    }
  }

  end(): void {
    this.ending.abort();
  }

  private async collect({ document, current }: Opened, cursor: number | undefined): Promise<Updates> {
    const { state } = current;
    // A cursor from the future is from before the document was forgotten.
    const since = cursor !== undefined && cursor <= state.clock ? cursor : undefined;
    const changeSet = ChangeSet.of(current);
    const changes = changeSet.describe(updatedSince(document, current, since));
    const requests = state.requests.filter((request) => !request.delivered || request.newsAt > (since ?? 0));
    this.cursors.set(current.path, state.clock);
    return {
      status: statusOf(await deliver(document, current, requests)),
      cursor: String(state.clock),
      changes,
      requests,
      pending: changeSet.withStatus('pending').length,
      accepted: changeSet.withStatus('accepted').length,
      timedOut: changes.length + requests.length === 0,
    };
  }
}
