import type { OpenedFile } from '../../formats/format';
import type { ReceiptLink } from '../../ledger/receipts/schema';
import type { Thread } from '../../model/document/comments';
import type { Comparison } from '../../model/compare';
import type { Edit, SaveMode } from '../../model/edits';
import type { Copy } from '../changes/copies';
import type { Change, DocumentStatus, Request, SavedFile } from '../types';
import type { WorkspaceOptions } from '../workspace';
import type { OnDenied } from './listing';

export interface AgentOptions extends WorkspaceOptions {
  /** As typed. With none, the working folder is one, unless it is the home folder or above. */
  roots: readonly string[];
  readOnly?: boolean;
  autoAccept?: boolean;
  importMaxBytes?: number;
  /** The client's own name, asked at each call. It says whose a change is. */
  client?: () => string | undefined;
}

/**
 * What an agent may do. Paths are as typed, and bound by the roots; each method throws a `Refusal`.
 * Calls about changes follow a review that has moved to a new file, and any call follows that file's `docHash`.
 * Nothing here accepts another's change or undoes a person's decision.
 */
export interface AgentApi {
  /** Real paths. */
  readonly roots: readonly string[];
  readonly home: string;
  readonly importMaxBytes: number;
  readonly signal?: AbortSignal;

  /** The same agent, for one call. The signal stops reading and waiting, and whatever has written nothing yet. */
  heeding(signal: AbortSignal): AgentApi;

  /** The real path of an existing file within reach. */
  resolve(path: string): string;
  /** Checks the name of a file to be made: under a root, in no dot-folder, not there yet, with one of the extensions. */
  resolveNew(path: string, extensions: readonly string[]): string;
  /**
   * Checks as `resolveNew` does, then makes the file whole or not at all. Returns its real path.
   * One that is made from a document keeps that `source`'s mark of origin and access rights.
   */
  writeNew(path: string, extensions: readonly string[], content: Buffer | string, source?: string): Promise<string>;

  /** Those shared or staged; with `query`, documents under the roots whose names hold it. */
  list(query?: string, onDenied?: OnDenied): Promise<ListedDocument[]>;
  /** The saved document, with ids. A `docHash` is checked. */
  read(path: string, docHash?: string): Promise<Reading>;
  /**
   * For a file that is only verified or handed back: finishes an interrupted save.
   * `status` is absent if the file does not open as a document.
   */
  inspect(path: string): Promise<{ path: string; status?: DocumentStatus; lastReceipt?: ReceiptLink }>;
  /** From `path` to `otherPath`, which counts as the newer. */
  compare(path: string, otherPath: string): Promise<{ status: DocumentStatus; comparison: Comparison }>;

  /** As if the changes that wait were saved directly. Nothing is written. */
  preview(path: string, docHash?: string): Promise<{ status: DocumentStatus; file: OpenedFile }>;

  propose(path: string, proposal: Proposal): Promise<Proposed>;
  /** Stages a batch for each copy, all or none. */
  proposeCopies(path: string, proposal: CopiesProposal): Promise<ProposedCopies>;
  /** Those staged, and those applied or rejected at the last save. */
  changes(path: string, docHash?: string): Promise<{ status: DocumentStatus; changes: Change[]; requests: Request[] }>;
  /** Returns as soon as there are updates. Without a cursor, those are the updates that this session has not had. */
  waitForReview(path: string, options: { cursor?: string; timeoutMs: number }): Promise<Updates>;
  /** `kept` were accepted by a person. To name one of those, or another client's, is an error. */
  discard(path: string, changeIds?: string[]): Promise<{ status: DocumentStatus; discarded: string[]; kept: string[] }>;
  /** Writes the accepted changes, a file for each destination. `status` is of the document to go on with. */
  apply(path: string, options: ApplyOptions): Promise<{ status: DocumentStatus; files: SavedFile[]; pending: number }>;

  importDocument(chunk: ImportChunk): Promise<{ status: DocumentStatus } | { uploadId: string; received: number }>;
  close(path: string): Promise<{ path: string; deleted: boolean }>;
  /** Ends watching, and withdraws this agent's presence. */
  dispose(): void;
}

export interface Reading {
  status: DocumentStatus;
  /** Its `document` has ids, and the comments that the journal keeps. */
  file: OpenedFile;
  /** Use this and not `listComments`: it knows where the journal's comments are anchored. */
  threads(): Thread[];
}

export interface ListedDocument {
  path: string;
  shared: boolean;
  frontmost: boolean;
  pending: number;
  accepted: number;
}

export interface Proposal {
  docHash: string;
  edits: Edit[];
  title?: string;
  author?: string;
  outputPath?: string;
  dryRun?: boolean;
}

export interface Proposed {
  status: DocumentStatus;
  /** In a dry run their ids are empty. */
  changes: Change[];
  /** The same batch was staged before, and these are its changes. */
  isRetry: boolean;
}

export interface CopiesProposal extends Pick<Proposal, 'docHash' | 'title' | 'author'> {
  elementIds: string[];
  copies: Copy[];
}

export interface ProposedCopies extends Omit<Proposed, 'changes'> {
  /** The changes of each copy. */
  copies: Change[][];
}

export interface Updates {
  status: DocumentStatus;
  cursor: string;
  /** Decided, reworded, saved, put in conflict or suggested by the reviewer since the cursor. */
  changes: Change[];
  requests: Request[];
  /** Changes that still wait for a decision, and accepted ones that are not saved yet. */
  pending: number;
  accepted: number;
  timedOut: boolean;
}

export interface ApplyOptions {
  docHash?: string;
  changeIds?: string[];
  mode?: SaveMode;
  outputPath?: string;
}

export interface ImportChunk {
  name: string;
  contentBase64: string;
  uploadId?: string;
  offset?: number;
  /** True unless said otherwise. */
  final?: boolean;
  /** Of the whole file, in hex. The last of several chunks needs it. */
  sha256?: string;
}
