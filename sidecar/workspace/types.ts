import type { Batch, Request } from '../ledger/journal/events';
import type { Disclosure, ReceiptLink } from '../ledger/receipts/schema';
import type { StoredStep } from '../ledger/stored-step';
import type { SaveMode } from '../model/edits';
import type { Plan } from '../model/plan';

export type { Batch, Request };

/** What every answer about a document can say of it. */
export interface DocumentStatus {
  /** The real path. It differs from the one asked for where a call has followed the review to a new file. */
  path: string;
  docHash: string;
  /** Requests from the reviewer that no agent has fetched. */
  waitingRequests: number;
  /** Saving waits until a person keeps or undoes an outside change. */
  isHeld: boolean;
}

export type ChangeStatus = 'pending' | 'accepted' | 'rejected' | 'conflict' | 'applied' | 'discarded';

export interface Change {
  id: string;
  batch: Batch;
  status: ChangeStatus;
  /** With any rewording. */
  step: StoredStep;
  /** Absent once the change is closed, or fits no more. */
  plan?: Plan;
  /** The id to show it at. */
  block: string;
  /** With [-old-]{+new+}. */
  diff: string;
  /** Whole texts. */
  before: string;
  after: string;
  /** With why it cannot be tracked, what a conversion loses, and that a comment stays out of the file. */
  warnings: string[];
  reason?: string;
  group?: string;
  /** Who decided it. Absent while it is pending, and where it was accepted automatically. */
  reviewer?: string;
  note?: string;
  /** The agent's own text, once the reviewer has reworded it. Theirs is `step.new_text`. */
  proposedText?: string;
  /** Ids of the staged changes that it overlaps. */
  alternatives: string[];
  /** Why it is a conflict, as a sentence. */
  conflict?: string;
  /** Why it is pending again, though it was accepted. */
  waitsAgain?: string;
  /** The new file that it was written to, or moved on to. */
  savedTo?: string;
}

export interface SavedFile {
  path: string;
  docHash: string;
  changeIds: string[];
  /** The one that was really used. */
  mode: SaveMode;
  /** How many of the changes a tracked save could not track, wholly or in part. */
  untracked?: number;
  /** How many of the changes accept or reject tracked changes. They do not count as untracked. */
  settled?: number;
  /** The name that was asked for, if another file had taken it. */
  inPlaceOf?: string;
  receipt: ReceiptLink;
  disclosures: Disclosure[];
}
