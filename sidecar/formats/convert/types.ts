import type { OpenedFile } from '../format';

export interface ConvertOptions {
  /** For the new file's properties. */
  title?: string;
  /** Without it, no picture that lies outside the document is read. */
  images?: ImageAccess;
  /** With it a long document is converted in a thread, which can be stopped and has limits. */
  signal?: AbortSignal;
}

export interface ImageAccess {
  /** Where relative paths start: the document's own folder. */
  folder: string;
  /** Takes an absolute path and returns the path to read, or throws a refusal if it is out of bounds. */
  resolve?(path: string): string;
}

export interface Output {
  bytes: Buffer;
  /** What the source held and the result lacks, a short phrase each. */
  dropped: string[];
}

export type Converter = (source: OpenedFile, options: ConvertOptions) => Promise<Output>;

/** One save of a document, for people to read. Every string is shown as it is. */
export interface ReviewReport {
  documentName: string;
  /** Such as the date, the reviewer, the verdict and the digests. */
  facts: { label: string; value: string }[];
  disclosures: string[];
  changes: ReportedChange[];
}

export interface ReportedChange {
  /** Where and what: "2.2 · Replace text". */
  heading: string;
  /** Shown as a redline. */
  before: string;
  after: string;
  /** Such as the agent, the reason, the reviewer and the time. */
  facts: { label: string; value: string }[];
}
