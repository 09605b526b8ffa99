import type { Connections, Preview, Written } from '../../connect/types';
import type { Args, MachineMethod, Method, ServiceMethod, Settings } from './methods';
import type {
  Comparison,
  Content,
  Failure,
  Folder,
  History,
  Home,
  Review,
  ReviewEvent,
  ReviewUpdate,
  SavedFile,
} from './types';

export type * from '../../connect/types';
export type * from './host';
export type * from './methods';
export type * from './types';

/** A method that cannot do its job throws a refusal. One that changes a `Review` also raises its event. */
export interface ServiceResults {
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
  /**
   * In order, and with each change its group. `pending` takes a decision back. A change that overlaps one
   * accepted earlier, even in the same call, stays a conflict and is no error.
   */
  decide: void;
  /** Replaces a change's `new_text`, and leaves its status. Null brings back the agent's words. */
  reword: void;
  /** Stages the reviewer's own edit, as accepted. Refused as stale unless `version` is current. */
  suggest: { ids: string[] };
  request: void;
  withdrawRequest: void;
  share: void;
  /** Kept through a restart, and binding on an agent's `apply_changes`. */
  setMode: void;
  /** Writes the accepted changes, a file for each destination; with `copyTo`, to that new file instead. */
  save: { files: SavedFile[] };
  /** From the baseline to the file on disk. */
  outsideChange: Comparison;
  /** `copy` is where the outside version was kept, on `restore`. */
  resolveOutsideChange: { copy?: string };
  /** From this document to the other, which counts as the newer. */
  compare: Comparison;
  history: History;
  undoSave: void;
  exportReceipt: { path: string };
  /** A readable DOCX of the review. */
  exportReport: { path: string };
  /** Removes all that the home store holds of the document, and closes it. */
  forget: void;
  /** Real pages as SVG, as saved and with the given changes written directly. */
  pages: { before: string[]; after: string[] };
}

export interface MachineResults {
  /** `review`, less what the window has already. */
  sync: ReviewUpdate;
  /** Enough of `content` for the first page. Its version is empty unless it is all of it. */
  glimpse: Content;
  samples: { id: string; title: { en: string; ko: string } }[];
  /** Copies a sample to the user's documents, and has an agent propose edits to it. */
  openSample: { path: string };
  /** Keeps a file that was dropped on a browser, which does not tell where it came from. */
  receiveFile: { path: string };
  /** Lists a folder, for a browser, which has no dialog for this machine's files. */
  browse: Folder;
  /** Hands a document, or its folder, to the system. */
  reveal: void;
  /** Which agents have this sidecar in their configuration, and which run it now. */
  connections: Connections;
  previewConnection: Preview;
  /** Starts the command of the preview, and names its tools. */
  testConnection: string[];
  /** Writes the preview into the agent's configuration. */
  connect: Written;
  disconnect: Written;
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
