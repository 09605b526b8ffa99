import type { Cell, Document, ObjectInline, Paragraph, Table } from '../document';
import { labelAt, labelsOf } from '../numbering/labels';
import type { ImageNode, Place } from '../document/places';
import { viewOf } from '../revisions/resolve';
import { textOf, type View } from '../document/text';
import { clip } from './excerpt';
import { blockTraits, type Formatting, formattingOf } from './spans';

/** A paragraph, table or image as an agent reads it. */
export interface BlockView extends Partial<Formatting> {
  id: string;
  /** Absent for a plain paragraph. */
  kind?: 'heading' | 'list_item' | 'code' | 'quote' | 'table' | 'image';
  level?: number;
  label?: string;
  /** Absent in the body. */
  story?: string;
  textbox?: boolean;
  cell?: CellView;
  /** In the markup view: the block itself, or its row, is a tracked change. */
  tracked?: 'inserted' | 'deleted';
  /** Some of the text is hidden. */
  hidden?: boolean;
  /** What Word shows in place of the text of the paragraph's bound controls, where that differs. */
  stored_values?: string[];
  /** What each U+FFFC of the text stands for. */
  objects?: string[];
  rows?: number;
  columns?: number;
  alt?: string;
  /** Where `text` starts, if a paragraph is too long for one reply. */
  offset?: number;
  text?: string;
}

export interface CellView {
  id: string;
  table: string;
  /** From 1. */
  row: number;
  column: number;
  row_span?: number;
  column_span?: number;
  /** Only with the cell's first block. */
  format?: Formatting['format'];
}

const CAPTION_LENGTH = 80;
const STORED_LENGTH = 200;

/** One view of a document. */
export class Reader {
  readonly document: Document;

  constructor(
    saved: Document,
    private readonly view: View,
    private readonly withFormatting = false,
  ) {
    this.document = viewOf(saved, view);
  }

  /** A cell is no block of its own: it is named by each block in it. */
  block(place: Place): BlockView | undefined {
    const { node } = place;
    if (node.type === 'cell') return undefined;
    // The empty paragraph of a cell that is merged away shows nowhere.
    if (isMergedAway(place) && node.type === 'paragraph' && textOf(node, 'markup') === '') return undefined;
    const where = {
      story: place.story.name === 'body' ? undefined : place.story.name,
      textbox: place.inTextBox || undefined,
      cell: this.cell(place),
      tracked: this.view === 'markup' ? trackedState(place) : undefined,
    };
    if (node.type === 'table') return { id: node.id, kind: 'table', ...where, ...this.table(node) };
    if (node.type === 'image') return { id: node.id, kind: 'image', ...where, ...this.image(node) };
    const label = this.view === 'markup' ? labelsOf(this.document).get(node.id) : labelAt(this.document, place);
    return { id: node.id, ...kindOf(node), label, ...where, ...this.paragraph(node, isUnseen(place)) };
  }

  private paragraph(paragraph: Paragraph, isOutOfSight: boolean): Partial<BlockView> {
    const objects = paragraph.inlines.filter((inline) => inline.type === 'object').map(describeObject);
    const hidden = paragraph.inlines.some(
      (inline) => inline.type !== 'marker' && (isOutOfSight || inline.style.look.hidden),
    );
    const fields = [
      paragraph.field,
      ...paragraph.inlines.map((inline) => (inline.type === 'marker' ? inline.field : undefined)),
    ];
    const stored = fields.flatMap((field) => (field?.stored ? [clip(field.stored, STORED_LENGTH)] : []));
    return {
      hidden: hidden || undefined,
      stored_values: stored.length > 0 ? stored : undefined,
      objects: objects.length > 0 ? objects : undefined,
      text: textOf(paragraph, this.view === 'markup' ? 'markup' : 'final'),
      ...(this.withFormatting && formattingOf(paragraph, this.document.paragraphStyles)),
    };
  }

  private table(table: Table): Partial<BlockView> {
    const ends = table.rows.map(({ cells }) => (cells.at(-1)?.column ?? 0) + (cells.at(-1)?.span ?? 0));
    return {
      rows: table.rows.length,
      columns: ends.reduce((a, b) => Math.max(a, b), 0),
      format: this.withFormatting ? blockTraits(table.style.look) : undefined,
    };
  }

  private image({ image, paragraph }: ImageNode): Partial<BlockView> {
    const holder = paragraph.inlines.find((inline) => inline.type === 'object' && inline.image === image);
    const alt = holder?.type === 'object' ? holder.caption : undefined;
    return {
      alt: alt ? clip(alt, CAPTION_LENGTH) : undefined,
      format: this.withFormatting ? blockTraits(image.format) : undefined,
    };
  }

  private cell({ node, cell: within }: Place): CellView | undefined {
    if (!within) return undefined;
    const { cell, table, row } = within;
    let rowSpan = 1;
    while (table.rows[row + rowSpan]?.cells.some((below) => below.covered && below.column === cell.column)) rowSpan++;
    const span = mergedSpan(table.rows[row]?.cells ?? [], cell);
    return {
      id: cell.id,
      table: table.id,
      row: row + 1,
      column: cell.column + 1,
      row_span: rowSpan > 1 ? rowSpan : undefined,
      column_span: span > 1 ? span : undefined,
      format: this.withFormatting && cell.blocks[0] === node ? blockTraits(cell.style.look) : undefined,
    };
  }
}

function isMergedAway({ cell }: Place): boolean {
  return Boolean(cell?.cell.covered || cell?.cell.coveredFromLeft);
}

function isUnseen(place: Place): boolean {
  const { node, story } = place;
  return isMergedAway(place) || story.pages === 'none' || (node.type === 'paragraph' && node.hidden === true);
}

/** The columns of a cell, and of those that continue it to the right. */
function mergedSpan(cells: readonly Cell[], cell: Cell): number {
  let { span } = cell;
  for (let next = cells.indexOf(cell) + 1; cells[next]?.coveredFromLeft; next++) span += cells[next]?.span ?? 0;
  return span;
}

function kindOf({ style: { look } }: Paragraph): Pick<BlockView, 'kind' | 'level'> {
  if (look.headingLevel !== undefined) return { kind: 'heading', level: look.headingLevel };
  if (look.numbering) return { kind: 'list_item', level: look.numbering.level + 1 };
  return { kind: look.role };
}

function trackedState({ node, cell }: Place): BlockView['tracked'] {
  const holders = [node.type === 'image' ? undefined : node, cell?.cell, cell?.table.rows[cell.row]];
  if (holders.some((holder) => holder?.deleted)) return 'deleted';
  return holders.some((holder) => holder?.inserted) ? 'inserted' : undefined;
}

function describeObject({ kind, caption, image, field }: ObjectInline): string {
  if (image) return `image ${image.id}`;
  if (field?.kind === 'checkbox') return field.checked ? 'checked box' : 'unchecked box';
  return caption ? `${kind} ${clip(caption, CAPTION_LENGTH)}` : kind;
}
