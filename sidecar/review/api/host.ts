import type { Reply, Results } from './index';
import type { Args, Method, Settings } from './methods';
import type { ReviewEvent } from './types';

export type Language = 'en' | 'ko';

/** What a menu can ask of the window. */
export type Command =
  | 'open'
  | 'home'
  | 'close'
  | 'save'
  | 'saveCopy'
  | 'send'
  | 'compare'
  | 'history'
  | 'find'
  | 'outline'
  | 'markup'
  | 'original'
  | 'result'
  | 'next'
  | 'previous'
  | 'accept'
  | 'reject'
  | 'rejectWithNote'
  | 'reword'
  | 'suggest'
  | 'takeBack'
  | 'redo'
  | 'comment'
  | 'panel'
  | 'ask'
  | 'connect'
  | 'settings'
  | 'keys';

export type HostEvent =
  | ReviewEvent
  | { type: 'open'; paths: string[] }
  | { type: 'command'; command: Command }
  /** Events may have been missed while the sidecar was away, so the window asks for everything again. */
  | { type: 'connection'; isUp: boolean };

export interface FileChoice {
  purpose: 'open' | 'save' | 'folder';
  title: string;
  /** With the dot. */
  extensions: string[];
  /** A file beside which to start; for `save`, the name to offer. */
  suggestion?: string;
}

/** What the frame around the window mirrors of it. */
export interface FrameState {
  language: Language;
  theme: Settings['theme'];
  /** Proposals that wait, in all documents. */
  waiting: number;
  /** The frontmost document. */
  path?: string;
  hasUnsaved: boolean;
}

export interface Notice {
  title: string;
  body: string;
  /** What a click opens. */
  path: string;
}

/** All that the window knows of where it runs. The optional members need a desktop app. */
export interface Host {
  call<M extends Method>(method: M, args: Args<M>): Promise<Reply<Results[M]>>;
  /** There is one listener, for the life of the page. */
  listen(listener: (event: HostEvent) => void): void;
  openLink(url: string): void;
  notify(notice: Notice): void;
  showState?(state: FrameState): void;
  chooseFile?(choice: FileChoice): Promise<string | null>;
  /** Empty for a file that is not on a disk. */
  pathOf?(file: File): string;
}

/** Between Electron's main process and its sidecar. A reply is JSON text, which main passes on unread. */
export type ParentRequest = { id: number; method: string; args: unknown };
export type ParentMessage = { id: number; reply: string } | { event: ReviewEvent };

/** What the preload gives the page. Text crosses into the page's world far faster than a large object does. */
export interface Bridge extends Required<Omit<Host, 'call'>> {
  callForJson(method: string, args: unknown): Promise<string>;
}
