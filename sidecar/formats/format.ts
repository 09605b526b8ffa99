import type { Block, Document } from '../model/document';
import type { SaveMode } from '../model/edits';
import type { Assessment, Authored, Capabilities, Operation, Subject } from '../model/operations';
import type { Refusal } from '../model/refusal';
import type { Cleaner } from './clean/types';
import type { Archive } from './zip/archive';

/** All that the rest of the product knows of a file format. Each is listed in `registry.ts`. */
export interface Format {
  /** Lower case, as in `server_info`. */
  name: string;
  /** For people: "Word". */
  label: string;
  /** With the dot, the usual one first. */
  extensions: readonly string[];
  mediaType: string;
  capabilities: Capabilities;
  /** What to do instead, where the format takes no edits. */
  readOnlyHint?: string;
  /** Its files have a digest and can be verified, but do not open. */
  verifyOnly?: boolean;
  /** Judges by content. It may throw the refusal for a file that is of this format but cannot be opened. */
  recognizes(file: RawFile): boolean;
  /** Ids are left empty, for `assignIds`. Throws a refusal for a damaged or protected file. */
  open(file: RawFile, signal?: AbortSignal): Promise<OpenedFile>;
  /**
   * The parts that make up the file's digest, each hashed once the churn of a save is taken out. An `earlier` version
   * only makes it quicker.
   */
  manifest(file: RawFile, earlier?: RawFile): Promise<Manifest>;
}

export interface RawFile {
  bytes: Buffer;
  /** Lower case, with the dot. Only a hint, for formats that have no signature. */
  extension: string;
  /** Present if the file is a zip. */
  archive?: Archive;
}

export interface Manifest {
  /** The name of the digest, such as `ooxml-canon/1`. */
  canon: string;
  /** From part name to `sha256:HEX`. */
  parts: Record<string, string>;
}

export interface OpenedFile {
  format: Format;
  raw: RawFile;
  document: Document;
  parts: Parts;
  /** Set where the file was converted in order to open it: the first save makes a new file of `format`. */
  converted?: { from: string; original: Buffer; losses: string[] };

  /** What this file makes of an operation, before review. */
  assess(operation: Operation): Assessment | Refusal;
  /** The whole new file. Operations that `assess` calls untracked are written directly in either mode. */
  write(operations: readonly Authored[], options: WriteOptions): Promise<Buffer>;
  /**
   * Gives what `format.open` would, sooner, for a file that has much of this one's markup. Blocks that it finds
   * unchanged are copied with their ids, and put in `kept`.
   */
  openResult?(result: RawFile, kept: KeptBlocks, signal?: AbortSignal): Promise<OpenedFile>;
  /** What the operations may change outside their blocks. A fixed list: it never asks the writer. */
  bookkeeping(operations: readonly Operation[], mode: SaveMode): Allowance[];
  /** Faults of structure in a part, one string for each occurrence. Throws if it is not well-formed. */
  faults(part: string): string[];
  media(name: string): Media | undefined;
  /** Those of the changed parts, or of their relationships, that lead nowhere: one string for each occurrence. */
  danglingReferences?(changedParts: readonly string[]): string[];
  /** This file, with what differs from an older one of its format as tracked changes. Neither has any of its own. */
  redlineFrom?(older: RawFile, options: RedlineOptions): Promise<WrittenRedline>;
  /** Finds and removes what a copy to send must not hold. */
  cleaner?: Cleaner;
}

/** From a top-level block of one version to its copy in the next, which has the same markup and reads the same. */
export type KeptBlocks = Map<Block, Block>;

/** For a reader: the file that the one at hand was made from. */
export interface Earlier<File> {
  file: File;
  kept: KeptBlocks;
}

/** A file that is no package is one part. */
export interface Parts {
  names(): string[];
  /** What `Source` offsets count in. */
  text(name: string): string;
  /** Equal for equal content; it may also differ for equal content that is stored another way. */
  stored(name: string): Buffer;
}

export interface WriteOptions {
  mode: SaveMode;
  /** For revisions and comments. No revision in the file bears it yet, so the gate knows this save's by it. */
  date: string;
  /** The bytes of each new picture, by its `sha256`. */
  pictures?: ReadonlyMap<string, Buffer>;
}

export interface RedlineOptions {
  author: string;
  date: string;
}

export interface WrittenRedline {
  bytes: Buffer;
  /** Differences that have no mark, a sentence each. */
  unmarked: string[];
}

/**
 * - `grow`: the part may be new, and keeps every tag and text that it had, in order.
 * - `remove`: the part may be gone, and is else unchanged.
 * - `rewrite`: anything goes.
 * - `same`: nothing changes outside the touched blocks.
 *
 * Matches of `ignoring`, a global pattern, are left out of the comparison on both sides.
 */
export interface Allowance {
  part: string | RegExp;
  change: 'grow' | 'remove' | 'rewrite' | 'same';
  ignoring?: RegExp;
  /** With `grow`, a global pattern: all that the part gains lies in its matches. */
  adding?: RegExp;
}

export interface Media {
  bytes: Buffer;
  mediaType: string;
}

/** What the edit core needs to know of a file. */
export function subjectOf(file: OpenedFile): Subject {
  return {
    document: file.document,
    capabilities: file.format.capabilities,
    readOnlyHint: file.format.readOnlyHint,
    assess: (operation) => file.assess(operation),
  };
}
