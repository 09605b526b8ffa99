import type { Document, TextStyle } from '../document';
import type { EditOp } from '../edits';
import type { BlockFormat, FormatChange, TextFormat } from '../document/formatting';
import type { Refusal } from '../refusal';

/**
 * What a step comes down to. The model applies operations to blocks to predict the result,
 * and a format writes the same operations into the file. All of them address the saved document:
 * `from`, `to` and `at` are positions (see Inline), and none shifts another.
 */
export type Operation =
  | Splice
  | FormatText
  | SetField
  | AddComment
  | InsertParagraph
  | InsertTable
  | DeleteBlock
  | FormatBlock
  | ResizeImage
  | InsertRow
  | DeleteRow
  | InsertColumn
  | DeleteColumn
  | ReplyComment
  | ResolveComment
  | ResolveRevisions;

export type Authored<T = Operation> = T & { author: string };

/** New text, with the formatting to lay over that which it inherits. */
export interface Piece {
  text: string;
  format?: TextFormat;
}

/** Removes what `removes` lists, and puts the pieces at `at`, after those of any earlier splice there. */
export interface Splice {
  type: 'splice';
  block: string;
  /** Ranges of text, objects and markers, none of them deleted already. */
  removes: Range[];
  at: number;
  pieces: Piece[];
  /** The position of the inline whose formatting the pieces take, or where else to take it from. */
  like: number | 'empty' | 'field';
  /** That formatting, as the model knows it. */
  style: TextStyle;
}

export interface Range {
  from: number;
  to: number;
}

/** Covers the text and objects in the range that are not deleted, by the file or by a splice. */
export interface FormatText extends Range {
  type: 'format_text';
  block: string;
  format: FormatChange<TextFormat>;
}

/** Brings a field's state in line with its new text: no longer a prompt, checked or not, the bound value. */
export interface SetField {
  type: 'set_field';
  block: string;
  /** Of the field's start or object; absent for the control around the paragraph. */
  at?: number;
  value: string;
  checked?: boolean;
}

/**
 * The comment's start goes before any new text at `from`; its end, and whatever else the format
 * anchors a comment with, goes after any new text at `to`.
 */
export interface AddComment extends Range {
  type: 'add_comment';
  block: string;
  text: string;
}

export type Side = 'before' | 'after';

export interface InsertParagraph {
  type: 'insert_paragraph';
  /** A block that stands in a story or a cell; never a table inside a line. */
  block: string;
  side: Side;
  kind: 'paragraph' | 'heading' | 'list_item';
  /** From 1, for a heading or a list item. */
  level: number;
  /** The paragraph whose formatting it copies, and the position there of the text formatting. Without one the format chooses. */
  like?: { block: string; at: number | 'empty' };
  /** Where there is no paragraph to copy: text nearby, whose formatting the format may give the new words. */
  textLike?: { block: string; at: number | 'empty' };
  pieces: Piece[];
  comment?: string;
}

export interface InsertTable {
  type: 'insert_table';
  block: string;
  side: Side;
  /** Equally long. `\n` in a cell starts a paragraph. */
  rows: string[][];
  /** A table to take the looks from. */
  like?: string;
}

/** A paragraph, or a table that stands in a story or a cell. `predict/arrange.ts` has the rules. */
export interface DeleteBlock {
  type: 'delete_block';
  block: string;
}

/** Of a paragraph, a cell or a table. A `style` is an id from `Document.paragraphStyles`. */
export interface FormatBlock {
  type: 'format_block';
  block: string;
  format: FormatChange<BlockFormat>;
}

export interface ResizeImage {
  type: 'resize_image';
  block: string;
  at: number;
  width: number;
  height: number;
}

/** The new row has the cells of row `like`, each with the formatting of its first paragraph. */
export interface InsertRow {
  type: 'insert_row';
  block: string;
  /** The index of the row that it goes before, or the number of rows. */
  index: number;
  like: number;
  cells: { text: string; covered: boolean }[];
}

export interface DeleteRow {
  type: 'delete_row';
  block: string;
  index: number;
}

export interface InsertColumn {
  type: 'insert_column';
  block: string;
  /** The grid column that it goes before, and the one that it is as wide as. */
  column: number;
  like: number;
  /** For each row: a new cell at `index`, formatted as the cell `like`; a cell that grows; or nothing. */
  rows: ({ index: number; like: number; text: string } | { widens: number } | null)[];
}

/** Cells inside the grid columns go, those that reach into them narrow, and a row with no cell left goes. */
export interface DeleteColumn {
  type: 'delete_column';
  block: string;
  column: number;
  span: number;
}

export interface ReplyComment {
  type: 'reply_comment';
  comment: string;
  text: string;
}

export interface ResolveComment {
  type: 'resolve_comment';
  comment: string;
}

export interface ResolveRevisions {
  type: 'resolve_revisions';
  /** Ids of revision marks. */
  marks: string[];
  accept: boolean;
}

/** What a format can do, and the few ways in which its documents behave differently. */
export interface Capabilities {
  edits: readonly EditOp[];
  tracking: boolean;
  /** `journal`: comments are kept beside the file, and no operation for them reaches the writer. */
  comments: 'native' | 'journal' | 'none';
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
