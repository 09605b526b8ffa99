import { createContext, useContext } from 'react';
import { createStore, useStore } from 'zustand';
import type { Document } from '../../sidecar/model/document';
import { present } from '../../sidecar/model/refusal';
import type { Comparison, Content, Failure, Review, SavedFile } from '../../sidecar/review/api';
import { call, callInTurn, failureOf } from '../host';
import { useApp } from './app';
import type { Draft } from './drafts';
import type { Decision, Entry } from './entries';
import { type Filter, filterEntries } from './filter';
import { History } from './history';
import { keepUnchanged, listEntries, unfold } from './listing';

export type ViewName = 'markup' | 'original' | 'result';
export type PanelName = 'proposals' | 'comments' | 'history';

/** One of them is the session's document. */
export interface ComparedFiles {
  older: string;
  newer: string;
}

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
  /** Decisions on tracked changes that are still on their way. */
  answering: ReadonlyMap<string, Decision>;
  /** The cards that pass the filter, in the list's order. */
  entries: Entry[];
  unfiltered: Entry[];
  /** The tracked changes under the reviewer's own name, which are listed only if she asks. */
  ownTracked: Entry[];
  showsOwnTracked: boolean;
  openFolds: ReadonlySet<string>;
  filter: Filter;
  byBatch: boolean;
  /** The change or the tracked change that the sheet singles out. */
  selected?: string;
  chosenCard?: string;
  /** The card to scroll to. Each new object scrolls the list once. */
  cardTarget?: { id: string; takesFocus: boolean };
  target?: Target;
  /** By the id of a card or a comment. */
  drafts: ReadonlyMap<string, Draft>;
  /** The labels of the acts that are next to be undone and redone. */
  next: { undo?: string; redo?: string };
  view: ViewName;
  resultHasPending: boolean;
  panel: PanelName;
  isPanelFolded: boolean;
  activeComment?: string;
  /** Each new object gives the focus to the active comment's thread, once. */
  threadFocus?: { isWanted: boolean };
  /** Present while the find bar is open. Each new object focuses it. */
  finding?: object;
  excerpt?: Excerpt;
  /** The first block in sight. */
  topBlock?: string;
  /** Shown in place of the review. Without `files`, it is the outside change. */
  comparison?: { result: Comparison; files?: ComparedFiles };
  isSaving: boolean;
  saved?: SavedFile[];
}

/** What the reviewer just did, before the sidecar has confirmed it. `changes` lists only those that it concerns. */
type Guess = Partial<Pick<Review, 'changes' | 'mode' | 'shared'>> & { answers?: [string, Decision][] };

/** What the cards are worked out from. */
const LISTING_INPUTS = ['review', 'filter', 'byBatch', 'openFolds', 'showsOwnTracked'] as const;

function cardsOf(state: SessionState): Partial<SessionState> {
  const { review, content, filter, openFolds, showsOwnTracked } = state;
  if (!review || !content) return {};
  const reviewer = useApp.getState().home?.settings.reviewerName;
  const isOwn = (entry: Entry): boolean =>
    entry.type === 'tracked' && entry.revision.author === reviewer && entry.changes.length === 0;
  const all = listEntries(review, content.document, state);
  const unfiltered = showsOwnTracked ? all : all.filter((entry) => !isOwn(entry));
  const shown = unfold(filterEntries(unfiltered, filter, content.document), openFolds);
  return { unfiltered, ownTracked: all.filter(isOwn), entries: keepUnchanged(shown, state.entries) };
}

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
  readonly history = new History(
    (reversals) => this.reverse(reversals),
    (next) => this.set({ next }),
  );
  /** Set while there is typing in the page. It sends what is typed and not sent yet. */
  commitTyping?: () => Promise<void>;
  private confirmed?: Review;
  private cursor?: string;
  private readonly guesses = new Set<Guess>();
  private running?: Promise<void>;
  private queued?: Promise<void>;

  constructor(path: string) {
    this.store = createStore<SessionState>(() => ({
      path,
      answering: new Map(),
      entries: [],
      unfiltered: [],
      ownTracked: [],
      showsOwnTracked: false,
      openFolds: new Set(),
      drafts: new Map(),
      next: {},
      isPanelFolded: false,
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
    // What is put into the panel is meant to be seen.
    const unfolds = changes.panel !== undefined || changes.saved !== undefined;
    const next = { ...this.state, ...(unfolds && { isPanelFolded: false }), ...changes };
    const isNewRound = changes.saved !== undefined || next.review?.version !== this.state.review?.version;
    this.store.setState(LISTING_INPUTS.some((key) => key in changes) ? { ...next, ...cardsOf(next) } : next);
    if (isNewRound) this.history.clear();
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
    await this.showing(
      guess,
      action.finally(() => this.refresh()),
    );
  }

  /** Shows the guess until `action` is done, which refreshes by itself. */
  async showing<T>(guess: Guess, action: Promise<T>): Promise<T> {
    this.guesses.add(guess);
    this.publish();
    try {
      return await action;
    } finally {
      this.guesses.delete(guess);
      this.publish();
    }
  }

  private async reverse(reversals: string[]): Promise<string | undefined> {
    try {
      return (await callInTurn('reverse', { path: this.path, reversals })).reversal;
    } catch (error) {
      if (failureOf(error).code === 'stale_document') this.history.clear();
      throw error;
    } finally {
      await this.refresh();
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
    const answering = new Map(guesses.flatMap(({ answers = [] }) => answers));
    const { answers: _, ...review } = Object.assign({}, this.confirmed, ...guesses, { changes });
    this.set({ ...others, answering, review });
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
