import type { Document } from '../../model/document';
import type { SaveMode } from '../../model/edits';
import type { Capabilities } from '../../model/operations';
import type { ErrorCode } from '../../model/refusal';
import type { AgentRequest, Batch, Change } from './deciding';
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
  /** How the next save writes: the reviewer's choice, else tracked unless the changes only fill blanks. */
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
  /** The document goes on under another path, after a rename, a Save As or the first save of a converted file. */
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

export interface SavedFile {
  path: string;
  changes: number;
  /** The mode that was really used. */
  mode: SaveMode;
  /** How many of the changes a tracked save could not track, wholly or in part. */
  untracked?: number;
  /** How many of the changes accept or reject tracked changes. They do not count as untracked. */
  settled?: number;
  /** The name that was asked for, if another file had taken it. */
  inPlaceOf?: string;
}

export type Verdict = 'verified' | 'unknown' | 'failed';

export interface History {
  /** Of the file as it is now. */
  verdict: Verdict;
  reasons: string[];
  /** The file is what an earlier save made it, and not the last: another program has put that back. */
  isSuperseded?: boolean;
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
  /** Its changes are no longer in the file: the reviewer undid it, or another program put back what was before. */
  takenBack?: 'undone' | 'overwritten';
  /** How many of the changes a tracked save could not track. */
  untracked?: number;
  /** How many of the changes accept or reject tracked changes. They do not count as untracked. */
  settled?: number;
}

/** A `Review` with only the changes that differ from those at the cursor. */
export interface ReviewUpdate extends Omit<Review, 'changes'> {
  cursor: string;
  /** Of all changes, in order. */
  changeIds: string[];
  changed: Change[];
}

/** Events only say what to ask for again. A burst of changes may raise just one. */
export type ReviewEvent =
  /** The `Review` of an open document changed, by this process, another or the file itself. */
  | { type: 'review'; path: string }
  /** The inbox, the recent files or the settings changed. */
  | { type: 'home' };
