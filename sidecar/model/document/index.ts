import type { BlockFormat, TextFormat } from './formatting';

/**
 * A document as every format reads it: plain data, with the file's own tracked changes still in place.
 * Nodes are never changed once they have ids, so documents share them freely.
 */
export interface Document {
  stories: Story[];
  comments: Comment[];
  /** What the file holds that is neither shown nor editable, by plain name, with counts. */
  unmodeled: Record<string, number>;
  /** The file asks for changes to be tracked. */
  tracksChanges: boolean;
  protection?: Protection;
  page?: Page;
  pageCount?: number;
  paragraphStyles?: NamedStyle[];
}

export interface Protection {
  allows: 'nothing' | 'comments' | 'tracked' | 'forms';
  /** Completes "The document is …". */
  reason: string;
}

/** Lengths in the model are in points. */
export interface Page {
  width: number;
  height: number;
  margins: Sides<number>;
}

export interface Sides<T> {
  top?: T;
  right?: T;
  bottom?: T;
  left?: T;
}

export interface NamedStyle {
  id: string;
  name: string;
  look?: ParagraphLook;
  /** Where formatting is not inherited: what applying the style copies onto a paragraph and all its text. */
  copies?: { paragraph: ParagraphStyle; text: TextStyle };
}

/** `table` holds a table that sits inside a line of text, as in HWPX. */
export type StoryKind = 'body' | 'header' | 'footer' | 'footnote' | 'endnote' | 'textbox' | 'notes' | 'table';

export interface Story {
  kind: StoryKind;
  /** What `read_document` takes as `story`: body, header1, footnotes, slide3. */
  name: string;
  title?: string;
  blocks: Block[];
  /** The pages that show a header or footer, in the first section that has it. `none`: it is switched off. */
  pages?: 'all' | 'first' | 'even' | 'odd' | 'none';
  /** The colour behind the text of a text box. */
  fill?: string;
  /** What a slide shows that is no block, such as a chart. */
  placeholders?: Placeholder[];
  /** Of the element around the blocks, where it goes when its mark in the text goes. */
  source?: Source;
}

export interface Placeholder {
  /** A plain name, as an object's. */
  kind: string;
  caption?: string;
}

/** UTF-16 offsets into the decoded text of a part. */
export interface Source {
  part: string;
  start: number;
  end: number;
}

export type Block = Paragraph | Table;

interface Located {
  /** Absent on a predicted node. */
  source?: Source;
  /** The second copy that the file keeps of this node, as in a Word text box. */
  twin?: Source;
}

interface Revisable {
  inserted?: RevisionMark;
  deleted?: RevisionMark;
  /** Tracked changes to things inside this node that the model does not look into. */
  innerRevisions?: RevisionMark[];
}

/** One element of tracked-change markup. `listRevisions` groups them as a reader sees them. */
export interface RevisionMark {
  id: string;
  author: string;
  date?: string;
  /** Shared by both halves of a move. */
  move?: string;
  source?: Source;
}

/**
 * Formatting. `format` and `rest` say all that is set on the node itself, and the gate compares them.
 * `look` is what a reader sees once styles are resolved, and is only shown.
 */
export interface Style<Format, Look> {
  format: Format;
  /** A fingerprint of the properties that `format` has no key for. */
  rest: string;
  /** What the file says of a key beyond its value, such as the kind of underline. Setting the key drops it. */
  details?: Partial<Record<keyof Format, string>>;
  look: Look;
  /** Of text, where the format marks it. A prediction leaves it out for new words. */
  direction?: 'ltr' | 'rtl';
  /** A tracked change of this formatting. */
  change?: { mark: RevisionMark; before: Style<Format, Look> };
}

/** The `rest` of formatting that a prediction leaves to the writer. */
export const ANY = '*';

export interface TextLook extends TextFormat {
  font?: string;
  /** The font draws signs in place of letters. The text is what it shows, and new words must not take it. */
  symbolFont?: boolean;
  hidden?: boolean;
  /** In the style that the file keeps for the prompts of its controls. */
  prompt?: boolean;
  caps?: boolean;
  smallCaps?: boolean;
  code?: boolean;
  /** Added after each character; negative for condensed text. */
  spacing?: number;
  shading?: string;
}

export interface ParagraphLook extends BlockFormat {
  /** From 1. */
  headingLevel?: number;
  numbering?: Numbering;
  spaceBefore?: number;
  spaceAfter?: number;
  /** A multiple of the font size. */
  lineHeight?: number;
  rightToLeft?: boolean;
  pageBreakBefore?: boolean;
  role?: 'code' | 'quote';
  /** In order of position. */
  tabs?: TabStop[];
  /** The text formatting that an empty paragraph and its number show. */
  text?: TextLook;
}

export interface TabStop {
  /** From the margin at which lines start. */
  position: number;
  alignment: 'left' | 'center' | 'right' | 'decimal';
  leader?: 'dot' | 'hyphen' | 'underscore';
}

export interface Border {
  width: number;
  color: string;
  style: 'solid' | 'dashed' | 'dotted' | 'double' | 'none';
}

export interface BoxLook extends BlockFormat {
  edges?: Sides<Border>;
  padding?: Sides<number>;
  /** On a cell's formatting before a tracked change: how the cell was merged then. */
  merge?: { span: number; covered: boolean };
}

export type TextStyle = Style<TextFormat, TextLook>;
export type ParagraphStyle = Style<BlockFormat, ParagraphLook>;
export type BoxStyle = Style<BlockFormat, BoxLook>;

export interface Numbering {
  /** Paragraphs with the same counter count together. */
  counter: string;
  /** From 0. */
  level: number;
  levels: ListLevel[];
  /** The first paragraph of this key at its level starts the count afresh. */
  restartKey?: string;
}

export interface ListLevel {
  start: number;
  /** A name from OOXML's ST_NumberFormat, such as decimal, lowerRoman, ganada or bullet; or `001, 002, 003, ...`. */
  format: string;
  /** `%1` to `%9` stand for the counters. */
  pattern: string;
  /** Restart only after this level (from 1) or a shallower one; 0 is never. */
  restartAfter?: number;
  allDecimal?: boolean;
  /** The level counts, but its number is hidden text. */
  hidden?: boolean;
}

/** `inserted` and `deleted` are about the paragraph's end mark; its text is tracked on its own. */
export interface Paragraph extends Located, Revisable {
  type: 'paragraph';
  id: string;
  inlines: Inline[];
  style: ParagraphStyle;
  /** What text typed into the empty paragraph would get. */
  emptyStyle: TextStyle;
  /** A fingerprint of the section break that the end mark carries. */
  sectionBreak?: string;
  /** Paragraphs in different wrappers cannot be joined. Unique within a story; not stable across saves. */
  wrapper?: number;
  /** The control that holds the whole paragraph. */
  field?: Field;
  /** It lies in a shape or on a slide that is hidden. */
  hidden?: boolean;
  /** Why the paragraph cannot be edited. */
  locked?: string;
  /** Exempt from the document's protection. */
  unprotected?: boolean;
  /** Room for text, where the paragraph's shape fixes it. */
  room?: { width: number; height: number };
}

export interface Table extends Located, Revisable {
  type: 'table';
  id: string;
  rows: Row[];
  /** Empty in a prediction that leaves the grid to the writer. */
  columnWidths: number[];
  style: BoxStyle;
  wrapper?: number;
}

export interface Row extends Located, Revisable {
  cells: Cell[];
  style: BoxStyle;
  isHeader?: boolean;
}

export interface Cell extends Located, Revisable {
  type: 'cell';
  id: string;
  /** The first grid column, from 0, and how many the cell spans. */
  column: number;
  span: number;
  /** Continues the merged cell above. It has no blocks where the file has no element for it. */
  covered?: boolean;
  /** Continues the merged cell to its left, where the file keeps an element for each column of a merge. */
  coveredFromLeft?: boolean;
  blocks: Block[];
  style: BoxStyle;
  name?: string;
}

/**
 * A paragraph is a flat row of inlines. A *position* counts through all of them: each UTF-16 unit of text,
 * deleted or not, each object and each marker. An *offset* counts only the text that a view shows.
 */
export type Inline = TextInline | ObjectInline | MarkerInline;

export interface TextInline extends Revisable {
  type: 'text';
  /** Tabs and line breaks included. */
  text: string;
  style: TextStyle;
}

/** Shows as U+FFFC. */
export interface ObjectInline extends Revisable {
  type: 'object';
  /** A plain name: image, footnote, textbox, table, chart, equation, page break, checkbox, dropdown. */
  kind: string;
  /** A fingerprint of all that the object holds but for `stories`, `image.format`, `field.checked` and `field.chosen`. */
  content: string;
  style: TextStyle;
  /** What to show in its place: a note's number, an equation's letters, a symbol, alternative text. */
  caption?: string;
  image?: Image;
  /** A check box or a drop-down list that is one object. */
  field?: Field;
  stories?: Story[];
}

export interface Image {
  id: string;
  /** What `OpenedFile.media` takes. Absent for a picture that lies outside the file. */
  media?: string;
  /** Lies under the text, like a watermark, and takes no room. */
  behindText?: boolean;
  format: BlockFormat;
}

/**
 * Takes no room in the text.
 * - `link`, `field` and `wrapper` come as a `start` and an `end`; a field's code lies between as `point`s.
 * - `comment` and `anchor` (a bookmark or any other range) outlive the text around them.
 */
export interface MarkerInline extends Revisable {
  type: 'marker';
  kind: 'link' | 'field' | 'wrapper' | 'comment' | 'anchor';
  edge: 'start' | 'end' | 'point';
  /** A link's target, a comment's id, or a fingerprint. */
  content: string;
  /** On a bookmark's start: its name. */
  bookmark?: string;
  /** On a field's start. */
  field?: Field;
  /** The formatting of the run that holds the marker, if one does. */
  style?: TextStyle;
}

export interface Field {
  /** `computed` is refreshed by the word processor; `input` is for a person to fill. */
  kind: 'computed' | 'input' | 'checkbox';
  name?: string;
  /** The target, if the field is a link. */
  link?: string;
  /** The bookmark that a cross-reference points at. */
  refersTo?: string;
  /** The headings that a table of contents lists. */
  headingLevels?: { from: number; to: number };
  /** The content is a prompt, and no value yet. */
  showsPrompt?: boolean;
  /** What a value gets in place of the prompt's formatting. */
  valueStyle?: TextStyle;
  checked?: boolean;
  /** The text of a check box that shows its state as a character. */
  glyphs?: { checked: string; unchecked: string };
  /** Fields with the same binding show one stored value. */
  binding?: string;
  /** The stored value, where the text differs from it. Word shows this one. */
  stored?: string;
  choices?: string[];
  /** The entry that a drop-down list shows, where the list is one object. */
  chosen?: string;
  isDate?: boolean;
  singleLine?: boolean;
  contentLocked?: boolean;
  removalLocked?: boolean;
}

export interface Comment {
  id: string;
  author: string;
  date?: string;
  text: string;
  /** The id of the thread's first comment, on a reply. */
  parent?: string;
  resolved?: boolean;
}

export const OBJECT = '\ufffc';

export const PLAIN_TEXT: TextStyle = { format: {}, rest: '', look: {} };
