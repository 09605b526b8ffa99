import type { Document } from '../document';
import type { EditOp } from '../edits';
import type { Refusal } from '../refusal';
import type { Operation } from './index';

/** What a format can do. `edits` follows from its table of operations. */
export interface Capabilities extends Traits {
  edits: readonly EditOp[];
}

/** The few ways in which a format's documents behave differently. */
export interface Traits {
  tracking: boolean;
  /** `journal`: comments are kept beside the file, and no operation for them reaches the writer. */
  comments: 'native' | 'journal' | 'none';
  /** New pictures can be stored in the file. */
  pictures?: boolean;
  /** A bookmark is one point, and no range. */
  pointBookmarks?: boolean;
  /** A comment is stored where it starts, and goes when that place goes. */
  inlineComments?: boolean;
  /** A new table sits inside a new paragraph of its own. */
  inlineTables?: boolean;
  /** Paragraphs cannot be empty, and none is needed between tables or at the end. */
  noEmptyParagraphs?: boolean;
  /** Tables may touch each other, and may come last. */
  bareTables?: boolean;
  /** Text inherits from styles, so `bold: false` differs from no `bold`. */
  inheritsFormatting?: boolean;
  /** A paragraph's end mark has formatting of its own, which is its `emptyStyle`. */
  formatsMarks?: boolean;
  /** A new cell takes the formatting of most of its model's text, and not that of the first words. */
  copiesDominantText?: boolean;
  /** Text that outgrows its paragraph is warned of, as in a form or on a slide. */
  guardsLength?: boolean;
  /** Typed markers such as `1.` give the outline where there are no headings. */
  typedOutline?: boolean;
}

export interface Assessment {
  /** Why the operation cannot be tracked, as a sentence. */
  untracked?: string;
  warnings?: string[];
  /** The same operation in the terms that the file can hold, such as lengths rounded to its unit. */
  instead?: Operation;
}

/** A document to edit, with the say of its format. */
export interface Subject {
  document: Document;
  capabilities: Capabilities;
  /** What to do instead, where the format takes no edits. */
  readOnlyHint?: string;
  assess?(operation: Operation): Assessment | Refusal;
}
