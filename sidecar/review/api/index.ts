import type { ComparingResults, Comparison } from './comparing';
import type { DecidingResults } from './deciding';
import type { MachineResults } from './machine';
import type { SendingResults } from './sending';
import type { Args, MachineMethod, Method, ServiceMethod, Settings } from './methods';
import type { Content, Failure, History, Home, Review, ReviewEvent, SavedFile } from './types';

export type * from '../../connect/types';
export type * from './comparing';
export type * from './deciding';
export type * from './host';
export type * from './machine';
export type * from './sending';
export type * from './methods';
export type * from './types';

/** A method that cannot do its job throws a refusal. One that changes a `Review` also raises its event. */
export interface ServiceResults extends DecidingResults, ComparingResults, SendingResults {
  home: Home;
  updateSettings: Settings;
  /** Reads the file, watches it and its journal, and lists it as recent. Opening it twice is harmless. */
  open: { path: string };
  close: void;
  /** Names the frontmost document, for `list_documents`. */
  focus: void;
  /** This and the methods below open the document if need be, as after a restart of the sidecar. */
  content: Content;
  review: Review;
  media: { base64: string; mediaType: string } | null;
  share: void;
  /** Kept through a restart, and binding on an agent's `apply_changes`. */
  setMode: void;
  /**
   * Writes the accepted changes, a file for each destination; with `copyTo`, to that new file instead, where the
   * review then goes on. That works even if the file is gone.
   */
  save: { files: SavedFile[] };
  /** From the baseline to the file on disk. */
  outsideChange: Comparison & { version: string };
  /**
   * `copy` is where the outside version was kept, on `restore`. Refused as stale if the file is no longer the `version`
   * given, or else the one that `outsideChange` last showed.
   */
  resolveOutsideChange: { copy?: string };
  history: History;
  undoSave: void;
  exportReceipt: { path: string };
  /** A readable DOCX of the review. */
  exportReport: { path: string };
  /** Removes all that the home store holds of the document, and closes it. */
  forget: void;
  /** Takes a file off the list of recent ones. */
  removeRecent: void;
  /** Says where a file that is gone is now. Its review goes on there. */
  relocate: { path: string };
  /** Goes on from the last good line of a damaged journal. `kept` is where the damaged one lies. */
  repairJournal: { kept?: string };
}

export type Results = ServiceResults & MachineResults;

export type Handlers<Names extends Method> = { [M in Names]: (args: Args<M>) => Promise<Results[M]> };

export type MachineHandlers = Handlers<MachineMethod>;

export interface ReviewService extends Handlers<ServiceMethod> {
  /** Returns what ends the subscription. */
  subscribe(listener: (event: ReviewEvent) => void): () => void;
  dispose(): Promise<void>;
}

export type Reply<Result = unknown> = { result: Result } | { failure: Failure };
