import type { Document } from '../../model/document';
import type { SaveMode } from '../../model/edits';
import type { Capabilities } from '../../model/operations';
import type { Plan } from '../../model/plan';
import type { ErrorCode } from '../../model/refusal';
import type { Settings } from './methods';

/** A refusal as it crosses a transport. `internal_error` is any other exception, or a sidecar that died. */
export interface Failure {
  code: ErrorCode | 'internal_error';
  message: string;
  hint?: string;
  details?: Record<string, unknown>;
}

export interface Home {
  settings: Settings;
  /** Opened in the window, the latest first. */
  recent: DocumentSummary[];
  /** Every document with pending or unsaved accepted changes, from any agent, the latest first. */
  inbox: DocumentSummary[];
  /** The formats that open. */
  formats: { label: string; extensions: readonly string[] }[];
}

/** Times here are ISO 8601. */
export interface DocumentSummary {
  path: string;
  pending: number;
  accepted: number;
  /** Who proposed the pending changes. */
  agents: string[];
  updatedAt: string;
  missing?: boolean;
}

export interface Content {
  version: string;
  document: Document;
}

/** All that the window shows of a document but its content. */
export interface Review {
  /** The real path. Every later call and event names the document by it. */
  path: string;
  /** Changes whenever the document or its ids do. Plans address the `Content` of the same version. */
  version: string;
  format: FormatSummary;
  /** Agents may reach the document from outside their roots. */
  shared: boolean;
  /** How the next save writes: the reviewer's choice, else the default. */
  mode: SaveMode;
  /** Those staged and those rejected since the last save, in the order of their arrival. */
  changes: Change[];
  batches: Batch[];
  /** What the reviewer asked of the agent, until it is withdrawn or the document is saved. */
  requests: AgentRequest[];
  /** An agent is in `wait_for_review` now. */
  agentWaiting: boolean;
  /** The file no longer is the baseline, which the window goes on showing. Saving waits for a decision. */
  changedOutside: boolean;
  /** Why the file cannot be read at present: it was deleted, say. */
  problem?: Failure;
  /** The file was converted in order to open it, and the first save makes a new file. */
  converted?: { from: string; losses: string[] };
  /** The document goes on under another path, after a rename or the first save of a converted file. */
  movedTo?: string;
}

export interface FormatSummary {
  /** For people: "Word". */
  label: string;
  /** Of a file that is saved, with the dot. */
  extension: string;
  capabilities: Capabilities;
  /** `pages` works. */
  drawsPages: boolean;
}

export type ChangeStatus = 'pending' | 'accepted' | 'rejected' | 'conflict';

export interface Change {
  id: string;
  batch: string;
  status: ChangeStatus;
  /** With any rewording. The same object for as long as it holds, so that it is sent once. Absent if it fits no more. */
  plan?: Plan;
  /** The diff as it was staged, to show where there is no plan. */
  diff: string;
  reason?: string;
  /** Changes of one batch with the same group are decided together. */
  group?: string;
  /** The reviewer's note. */
  note?: string;
  /** The agent's own `new_text`, once the reviewer has reworded it. */
  proposedText?: string;
  /** Ids of staged changes that this one overlaps. */
  alternatives?: string[];
  /** Why it is a conflict, as a sentence. */
  conflict?: string;
  /** Accepted by a server with `--auto-accept`, and by no person. */
  unreviewed?: boolean;
}

export interface Batch {
  id: string;
  /** The batch's author, or else the client's name. */
  agent: string;
  title?: string;
  stagedAt: string;
  /** Its changes are saved to this new file, and the original stays as it is. */
  outputPath?: string;
  /** The reviewer's own suggestion. */
  byReviewer?: boolean;
}

export interface AgentRequest {
  id: string;
  text: string;
  block?: string;
  quote?: string;
  /** An agent has fetched it. */
  delivered: boolean;
}

export interface SavedFile {
  path: string;
  changes: number;
  /** The mode that was really used. */
  mode: SaveMode;
}

export interface Comparison {
  /** The newer version, which `Difference.block` addresses. */
  document: Document;
  /** In reading order. */
  differences: Difference[];
  /** Parts that changed with no visible text to show for it. */
  parts: string[];
}

export interface Difference {
  kind: 'changed' | 'inserted' | 'deleted' | 'formatted';
  /** The paragraph in the newer version. For a deleted one, that which it followed; absent at the very start. */
  block?: string;
  /** Whole texts, in the final view. */
  before: string;
  after: string;
  /** No tracked change in the newer version accounts for it. */
  untracked: boolean;
}

export type Verdict = 'verified' | 'unknown' | 'failed';

export interface History {
  /** Of the file as it is now. */
  verdict: Verdict;
  reasons: string[];
  /** The latest first. */
  saves: SaveRecord[];
}

export interface SaveRecord {
  /** The receipt's id. */
  id: string;
  savedAt: string;
  reviewer?: string;
  mode: SaveMode;
  /** The file that was written. */
  path: string;
  /** Of the receipt itself: its signature and its place in the chain. */
  verdict: Verdict;
  /** Sentences. */
  disclosures: string[];
  changes: { agent: string; diff: string; reason?: string }[];
  canUndo: boolean;
  /** This save undid an earlier one. */
  isUndo?: boolean;
}

/** A `Review` with only the changes that differ from those at the cursor. */
export interface ReviewUpdate extends Omit<Review, 'changes'> {
  cursor: string;
  /** Of all changes, in order. */
  changeIds: string[];
  changed: Change[];
}

export interface Folder {
  path: string;
  parent?: string;
  entries: { name: string; path: string; isFolder: boolean }[];
}

/** Events only say what to ask for again. A burst of changes may raise just one. */
export type ReviewEvent =
  /** The `Review` of an open document changed, by this process, another or the file itself. */
  | { type: 'review'; path: string }
  /** The inbox, the recent files or the settings changed. */
  | { type: 'home' };
