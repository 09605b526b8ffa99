import { createContext, useContext } from 'react';
import { createStore, useStore } from 'zustand';
import type { Document } from '../../sidecar/model/document';
import { present } from '../../sidecar/model/refusal';
import type { Change, Comparison, Content, Failure, Review, SavedFile } from '../../sidecar/review/api';
import { call, failureOf } from '../host';
import { type Entry, type Filter, listEntries } from './entries';

export type ViewName = 'markup' | 'original' | 'result';
export type PanelName = 'proposals' | 'comments' | 'history';

/** Where the sheet is to scroll. Each new object scrolls it once. */
export interface Target {
  block: string;
  /** An annotation's owner, to scroll to rather than to the whole block. */
  owner?: string;
  align?: 'start';
  /** The block is outlined for a moment. */
  flash?: boolean;
}

/** Words of the document, as offsets into a paragraph of the saved text if they lie within one. */
export interface Excerpt {
  block: string;
  quote: string;
  range?: { start: number; end: number };
}

export interface SessionState {
  path: string;
  /** Why the document did not open. */
  failure?: Failure;
  content?: Content;
  /** Of the same version as `content`, with decisions that are still on their way. */
  review?: Review;
  /** What passes the filter, in the list's order. */
  entries: Entry[];
  filter: Filter;
  byBatch: boolean;
  selected?: string;
  /** The card to scroll to. Each new object scrolls the list once. */
  cardTarget?: { id: string; takesFocus: boolean };
  target?: Target;
  editing?: { id: string; what: 'wording' | 'note' };
  view: ViewName;
  resultHasPending: boolean;
  panel: PanelName;
  activeComment?: string;
  /** Present while the find bar is open. Each new object focuses it. */
  finding?: object;
  excerpt?: Excerpt;
  /** The first block in sight. */
  topBlock?: string;
  /** Shown in place of the review. Without `otherPath`, it is the outside change. */
  comparison?: { result: Comparison; otherPath?: string };
  isSaving: boolean;
  saved?: SavedFile[];
}

/** What the reviewer just did, before the sidecar has confirmed it. `changes` lists only those that it concerns. */
type Guess = Partial<Pick<Review, 'changes' | 'mode' | 'shared'>>;

/** A hidden window paints nothing, so this does not wait long. */
function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}

let sessionCount = 0;

/** One open document: what the sidecar says of it, and how the reviewer is looking at it. */
export class Session {
  readonly key = ++sessionCount;
  readonly store;
  /** What each decision replaced, the latest last. */
  readonly undoStack: Change[][] = [];
  private confirmed?: Review;
  private cursor?: string;
  private readonly guesses = new Set<Guess>();
  private running?: Promise<void>;
  private queued?: Promise<void>;

  constructor(path: string) {
    this.store = createStore<SessionState>(() => ({
      path,
      entries: [],
      filter: {},
      byBatch: true,
      view: 'markup',
      resultHasPending: false,
      panel: 'proposals',
      isSaving: false,
    }));
  }

  get state(): SessionState {
    return this.store.getState();
  }

  get path(): string {
    return this.state.path;
  }

  set(changes: Partial<SessionState>): void {
    const next = { ...this.state, ...changes };
    if (next.review && next.content && ('review' in changes || 'filter' in changes || 'byBatch' in changes)) {
      next.entries = listEntries(next.review, next.content.document, next.filter, next.byBatch);
    }
    this.store.setState(next);
  }

  /** Resolves once the state is at least as new as the sidecar's was at the call. A burst of calls asks twice. */
  refresh(): Promise<void> {
    if (this.running) {
      this.queued ??= this.running.then(() => {
        this.queued = undefined;
        return this.refresh();
      });
      return this.queued;
    }
    this.running = this.load()
      .catch((error: unknown) => {
        if (!this.state.review) this.set({ failure: failureOf(error) });
      })
      .finally(() => {
        this.running = undefined;
      });
    return this.running;
  }

  /** Shows the guess until `action` is done and the sidecar has said what came of it. */
  async assume(guess: Guess, action: Promise<unknown>): Promise<void> {
    this.guesses.add(guess);
    this.publish();
    try {
      await action;
    } finally {
      await this.refresh();
      this.guesses.delete(guess);
      this.publish();
    }
  }

  private async load(): Promise<void> {
    const { path } = this;
    // The first page need not wait for the last, nor the text for a thousand proposals.
    if (!this.state.content) this.set({ content: await call('glimpse', { path }), failure: undefined });
    if (this.state.content?.version === '') {
      await nextPaint();
      this.set({ content: await call('content', { path }) });
    }
    let { content } = this.state;
    let review = this.confirmed;
    let { cursor } = this;
    // A batch never changes, and cards are redrawn only for new objects.
    const knownBatches = new Map(review?.batches.map((batch) => [batch.id, batch]));
    do {
      const { cursor: next, changeIds, changed, ...rest } = await call('sync', { path, cursor });
      const byId = new Map([...(review?.changes ?? []), ...changed].map((change) => [change.id, change]));
      const batches = rest.batches.map((batch) => knownBatches.get(batch.id) ?? batch);
      review = { ...rest, batches, changes: changeIds.flatMap((id) => byId.get(id) ?? []) };
      cursor = next;
      if (review.version !== content?.version) content = await call('content', { path });
    } while (review.version !== content.version);
    this.confirmed = review;
    this.cursor = cursor;
    this.publish({ content, failure: undefined });
  }

  private publish(others: Partial<SessionState> = {}): void {
    if (!this.confirmed) return;
    const guesses = [...this.guesses];
    const guessed = new Map(guesses.flatMap(({ changes = [] }) => changes).map((change) => [change.id, change]));
    const changes = this.confirmed.changes.map((change) => guessed.get(change.id) ?? change);
    this.set({ ...others, review: Object.assign({}, this.confirmed, ...guesses, { changes }) });
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return present(useContext(SessionContext), 'session');
}

export function useSessionState<T>(select: (state: SessionState) => T): T {
  return useStore(useSession().store, select);
}

/** Only below a component that has waited for the content. */
export function useDocument(): Document {
  return useSessionState((state) => present(state.content, 'content').document);
}

/** Only below a component that has waited for the review. */
export function useReview<T>(select: (review: Review) => T): T {
  return useSessionState((state) => select(present(state.review, 'review')));
}
