import { cached } from '../../../model/cached';
import type { BoxStyle, Cell, Comment, Page, ParagraphStyle, Source, Story, TextStyle } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { sourceOf } from '../../xml/source';
import { type Area, areasOf } from '../grid';
import type { Package } from '../package';
import { type Frame, readFrame } from './box-style';
import type { Header } from './header';
import { readParagraphStyle } from './paragraph-style';
import { readTextStyle } from './text-style';

const PARAGRAPH_ID = / id="\d*"/;

/** What the start of a field tells its end. */
export interface OpenField {
  kind: 'link' | 'field' | 'comment';
  content: string;
}

/** Where one tracked change begins and ends, as offsets of its two marks. */
export interface TrackedRange {
  part: string;
  isInsertion: boolean;
  begin: number;
  end?: number;
  /** It takes in the end of a paragraph. */
  joinsParagraphs?: boolean;
}

/** What reading gathers beside the body, and the styles that it has resolved so far. */
export class Reading {
  part = '';
  /** The id of the numbering of the section's outline. */
  outline = '1';
  readonly stories: Story[] = [];
  readonly comments: Comment[] = [];
  /** By the id that a memo's field states. */
  readonly memos = new Map<string | undefined, Comment>();
  readonly unmodeled: Record<string, number> = {};
  readonly openFields = new Map<string, OpenField>();
  /** By the id of the revision mark. */
  readonly trackedRanges = new Map<string, TrackedRange>();
  /** By the markup that decides them. */
  readonly cellStyles = new Map<string, BoxStyle>();
  /** Tables that are set as a character, by part and offset. */
  readonly characterTables = new Set<string>();
  readonly protectedCells = new Set<Cell>();
  /** The page of each section, by part. */
  readonly pages = new Map<string, Page>();
  lastMarkId = 0;
  lastMemoNumber = 0;
  topZOrder = -1;

  private last: { open: string; outline: string; style: ParagraphStyle } | undefined;
  private readonly textStyles = new Map<string, TextStyle>();
  private readonly paragraphStyles = new Map<string, ParagraphStyle>();
  private readonly frames = new Map<string | undefined, Frame>();

  private readonly areas = new WeakMap<XmlNode, Area[][]>();

  constructor(
    readonly files: Package,
    readonly header: Header,
  ) {}

  sourceOf(node: XmlNode): Source {
    return sourceOf(this.part, node);
  }

  count(feature: string, count = 1): void {
    if (count > 0) this.unmodeled[feature] = (this.unmodeled[feature] ?? 0) + count;
  }

  noteZOrder(zOrder = -1): void {
    this.topZOrder = Math.max(this.topZOrder, zOrder);
  }

  textStyle(run: XmlNode): TextStyle {
    return cached(this.textStyles, run.open, () => readTextStyle(this.header, run.attribute('charPrIDRef')));
  }

  paragraphStyle(paragraph: XmlNode): ParagraphStyle {
    // Nearly all paragraphs share two ids, and most follow one with the same start tag.
    const { open } = paragraph;
    if (this.last?.open === open && this.last.outline === this.outline) return this.last.style;
    const key = this.outline + open.replace(PARAGRAPH_ID, '');
    const style = cached(this.paragraphStyles, key, () => readParagraphStyle(this.header, paragraph, this.outline));
    this.last = { open, outline: this.outline, style };
    return style;
  }

  /** Only for a table that is being read: the writer changes its own. */
  areasOf(table: XmlNode): Area[][] {
    return cached(this.areas, table, () => areasOf(table));
  }

  frame(id: string | undefined): Frame {
    return cached(this.frames, id, () => readFrame(this.header, id));
  }
}
