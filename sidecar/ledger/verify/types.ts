import type { Fingerprint } from '../digest';
import type { Disclosure, Provenance, ReceiptLink } from '../receipts/schema';

export type Verdict = 'verified' | 'unknown' | 'failed';

export interface NamedBytes {
  path: string;
  bytes: Buffer;
}

export interface VerifyOptions {
  home: string;
  /** The last receipt that the file's journal knows. With it, an altered file is failed rather than unknown. */
  lastReceipt?: ReceiptLink;
  /** A receipt to use in place of the stored ones. */
  receipt?: NamedBytes;
  /** The file as it was before the last save, or before an earlier one. */
  original?: NamedBytes;
  /** Public keys, one of which must have signed. */
  trust?: readonly string[];
  replay?: boolean;
}

export type Check = 'digest' | 'signature' | 'chain' | 'signer' | 'original' | 'replay';

export interface ReceiptSummary {
  schema: string;
  /** Absent on a receipt of another tool, as is `signer`. */
  hash?: string;
  signer?: string;
  created: string;
  saved_by: string;
  changes: number;
  /** How many receipts before it were checked. */
  earlier?: number;
}

export interface Finding {
  verdict: Verdict;
  /** Why it is not verified. */
  reasons: string[];
  /** Those that ran and passed. */
  checks: Check[];
  /** They never alter the verdict. */
  disclosures: (
    | Disclosure
    | { kind: 'earlier_save' | 'chain_incomplete' | 'superseded' | 'replayed_by_text' | 'unsigned'; message: string }
  )[];
  provenance: Provenance[];
  /** The one that was judged, with the text of its file. */
  receipt?: { path: string; summary: ReceiptSummary; text: string };
}

export interface Verification extends Finding, Pick<Fingerprint, 'canon' | 'digest'> {
  path: string;
}
