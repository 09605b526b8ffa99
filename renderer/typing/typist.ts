import type { EditorView } from '@tiptap/pm/view';
import { createStore } from 'zustand';
import { cached } from '../../sidecar/model/cached';
import { Refusal } from '../../sidecar/model/refusal';
import { failureOf } from '../host';
import { useApp } from '../state/app';
import type { Session } from '../state/session';
import { tellRefusal } from './refusal';
import { stage } from './staging';
import { CannotType } from './typed-amendment';
import type { TypedPassage } from './typed-passage';

/** Typing is staged at most this often. */
const STAGING_GAP_MS = 300;
/** The page is drawn afresh from the staged changes after a pause this long. */
const PAUSE_MS = 700;
/** After a pause this long, typing is undone apart from what came before. */
const RUN_MS = 2000;
const RETRY_MS = 1000;
/** Tries in a row that fail although the sidecar answers. */
const MOST_FAILURES = 10;

interface TypingState {
  /** The caret is in the page. */
  isTyping: boolean;
  /** Some passage holds typing, so the sheet stays as it is drawn. */
  isBusy: boolean;
}

const typists = new WeakMap<Session, Typist>();

export function typistOf(session: Session): Typist {
  return cached(typists, session, () => new Typist(session));
}

/** Stages what is typed in one document. It outlives the sheet, so that nothing is lost with a tab. */
export class Typist {
  readonly store = createStore<TypingState>(() => ({ isTyping: false, isBusy: false }));
  private readonly passages = new Set<TypedPassage>();
  private sending?: Promise<void>;
  private isSendDue = false;
  private pauseTimer?: number;
  private run = { count: 0, at: 0 };
  private isForced = false;
  private isPressed = false;
  private failures = 0;

  constructor(readonly session: Session) {
    session.commitTyping = () => this.commit();
  }

  noteTyping(passage: TypedPassage): void {
    const now = performance.now();
    this.run = { count: this.run.count + Number(now - this.run.at > RUN_MS), at: now };
    passage.hasTyping = true;
    this.passages.add(passage);
    this.isForced = false;
    this.store.setState({ isBusy: true });
    this.sendAfter(STAGING_GAP_MS);
    window.clearTimeout(this.pauseTimer);
    this.pauseTimer = window.setTimeout(() => this.pause(), PAUSE_MS);
  }

  /** The page stays as it is under a pressed button, or the browser would lose the place that was pressed. */
  notePress(isPressed: boolean): void {
    this.isPressed = isPressed;
    if (isPressed) return;
    this.sendAfter(0);
    this.redraw();
  }

  /** What she types next is undone apart from what she has typed. */
  endRun(): void {
    this.run.at = Number.NEGATIVE_INFINITY;
  }

  /** Stages all that is typed, and lets the page be drawn afresh. Rejects if the sidecar cannot be reached. */
  async commit(): Promise<void> {
    this.endRun();
    this.isForced = true;
    this.pause();
    await this.send();
    this.redraw();
  }

  /** Commits where nobody waits for it. What cannot be sent now is tried again. */
  commitUnawaited(): void {
    this.commit().catch(() => undefined);
  }

  /** To be called once the sheet has offered its passages their latest drawings. */
  redraw(): void {
    if (this.store.getState().isBusy || this.isPressed) return;
    for (const passage of this.passages) {
      passage.redraw(this.isForced);
      if (!passage.hasTyping || passage.view.isDestroyed) this.passages.delete(passage);
    }
  }

  private pause(): void {
    window.clearTimeout(this.pauseTimer);
    this.pauseTimer = undefined;
    this.sendAfter(0);
  }

  /** A composition that ends may change nothing, so its end has to be told. */
  noteCompositionEnd(): void {
    this.pauseTimer ??= window.setTimeout(() => this.pause(), PAUSE_MS);
  }

  private sendAfter(delay: number): void {
    if (this.isSendDue) return;
    this.isSendDue = true;
    window.setTimeout(() => {
      this.isSendDue = false;
      // The typing stays in its passage until a later try gets through.
      this.send().catch(() => this.sendAfter(RETRY_MS));
    }, delay);
  }

  private async send(): Promise<void> {
    while (this.sending) await this.sending;
    this.sending = this.sendAll().finally(() => {
      this.sending = undefined;
    });
    await this.sending;
  }

  private async sendAll(): Promise<void> {
    for (const passage of this.passages) {
      const unstaged = passage.unstaged();
      if (!unstaged) continue;
      try {
        await stage(this.session, unstaged.parcel, `typing ${this.run.count}`);
        passage.settle(unstaged.typed);
      } catch (error) {
        this.failures += Number(useApp.getState().isConnected);
        if (!isRefusal(error) && this.failures < MOST_FAILURES) throw error;
        tellRefusal(this.session, error, passage.unstaged()?.parcel.drafts ?? []);
        this.discard(passage);
      }
      this.failures = 0;
    }
    const isSettled = (passage: TypedPassage): boolean => !isComposing(passage.view) && !passage.hasUnstaged;
    const isAtRest = this.pauseTimer === undefined && !this.isPressed;
    if (isAtRest && [...this.passages].every(isSettled)) this.store.setState({ isBusy: false });
  }

  /** What could not be staged goes with the next drawing. */
  private discard(passage: TypedPassage): void {
    passage.settle(passage.view.state.doc);
    this.isForced = true;
    window.clearTimeout(this.pauseTimer);
    this.pauseTimer = undefined;
  }
}

function isComposing(view: EditorView): boolean {
  return !view.isDestroyed && view.composing && view.hasFocus();
}

/** A refusal would only come again. Anything else may be a sidecar that is starting afresh. */
function isRefusal(error: unknown): boolean {
  return error instanceof CannotType || error instanceof Refusal || failureOf(error).code !== 'internal_error';
}
