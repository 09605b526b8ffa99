import { eastAsianWidth } from 'get-east-asian-width';
import { type Cell, type Document, OBJECT, type Paragraph, type TextLook } from '../document';
import type { CellPlace, Place } from '../document/places';
import { textOf } from '../document/text';

const ASCII = /^[ -~]*$/;
const DEFAULT_FONT_SIZE = 10;
const DEFAULT_LINE_HEIGHT = 1.2;
const FULL_SHARE = 0.8;
const DEFAULT_PADDING = 5.4;

/** A box of text, in lines and in width units to a line. */
export interface Room {
  columns: number;
  lines: number;
  /** The lines that the present text takes. */
  used: number;
}

const cellRooms = new WeakMap<Cell, Room | undefined>();

/** East Asian wide characters count 2, and combining marks and line breaks nothing. */
export function displayWidth(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text.normalize('NFC').replace(/[\p{Mn}\p{Cf}\n]/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** The whole text of a paragraph or a cell, with a line for each paragraph. */
export function textAt({ node }: Place): string {
  if (node.type === 'paragraph') return textOf(node);
  return node.type === 'cell' ? cellText(node) : '';
}

export function cellText(cell: Cell): string {
  return ownParagraphs(cell)
    .map((paragraph) => textOf(paragraph))
    .join('\n');
}

/**
 * How wide the text of a paragraph or a cell may be before the layout moves. A cell or a shape has the room that
 * its size and its font give it; any other paragraph may grow by a fifth, and by at least 10.
 */
export function maxWidth(_document: Document, place: Place): number {
  const text = textAt(place);
  const room = roomAt(place);
  if (room) return Math.max(room.columns * room.lines, widthTaken(text, room));
  const width = displayWidth(text);
  return Math.max(Math.floor(width * 1.2), width + 10);
}

/** `newText` is the whole text that the paragraph or cell would have. Text that no box bounds may simply grow. */
export function overflowWarning(document: Document, place: Place, newText: string): string | undefined {
  const room = roomAt(place);
  if (!room || growsFreely(place)) return undefined;
  const limit = maxWidth(document, place);
  const width = widthTaken(newText.trimEnd(), room);
  if (width <= limit) return undefined;
  const excess = width - limit;
  return place.cell
    ? `The text overflows its cell by ${excess}: it is ${width} wide, and ${limit} fit (a wide character counts 2). The layout may move.`
    : `The text overflows its paragraph by ${excess}: it is ${width} wide, and ${limit} fit (a wide character counts 2). The layout may move.`;
}

/** Whether a paragraph's last line reaches about to the edge of its cell. */
export function isLineFull(place: Place<Paragraph>): boolean {
  const columns = roomAt(place)?.columns;
  if (columns === undefined) return false;
  const width = displayWidth(textOf(place.node).trimEnd().split('\n').at(-1) ?? '');
  return width >= columns * FULL_SHARE;
}

/** A row with no height of its own is meant to be as high as its text. */
function growsFreely({ node, cell }: Place): boolean {
  if (!cell || (node.type === 'paragraph' && node.room)) return false;
  return !cell.cell.style.look.height_pt && !cell.table.rows[cell.row]?.style.look.height_pt;
}

/** Whether the text leaves its box, or makes a form's single line run on to a second. */
export function overfillsLine(document: Document, place: Place<Paragraph>, newText: string): boolean {
  if (overflowWarning(document, place, newText)) return true;
  const columns = roomAt(place)?.columns ?? columnsOfPage(document, place.node);
  if (columns === undefined || growsFreely(place)) return false;
  return linesTaken(textOf(place.node).trimEnd(), columns) === 1 && displayWidth(newText.trimEnd()) > columns;
}

function columnsOfPage({ page }: Document, paragraph: Paragraph): number | undefined {
  if (!page) return undefined;
  const { left = 0, right = 0 } = page.margins;
  return roomIn(page.width - left - right, 0, paragraph, []).columns;
}

/** Undefined where no box bounds the text. A paragraph gets what the others in its cell leave. */
function roomAt(place: Place): Room | undefined {
  const { node } = place;
  if (node.type === 'paragraph' && node.room) return roomIn(node.room.width, node.room.height, node, [node]);
  if (!place.cell) return undefined;
  const { cell } = place.cell;
  const room = cellRoom(place.cell);
  if (!room || node.type !== 'paragraph') return room;
  if (place.siblings !== cell.blocks) return undefined;
  const takenByOthers = room.used - linesTaken(textOf(node), room.columns);
  return { ...room, lines: Math.max(1, room.lines - takenByOthers) };
}

export function cellRoom(place: CellPlace): Room | undefined {
  if (!cellRooms.has(place.cell)) cellRooms.set(place.cell, measureCell(place));
  return cellRooms.get(place.cell);
}

function measureCell({ table, row, cell }: CellPlace): Room | undefined {
  const { look } = cell.style;
  const gridWidth = table.columnWidths.slice(cell.column, cell.column + cell.span).reduce((sum, each) => sum + each, 0);
  const width = look.width_pt ?? gridWidth;
  const paragraphs = ownParagraphs(cell);
  const [first] = paragraphs;
  if (!first || width <= 0) return undefined;
  const { left = DEFAULT_PADDING, right = DEFAULT_PADDING, top = 0, bottom = 0 } = look.padding ?? {};
  const height = Math.max(look.height_pt ?? 0, table.rows[row]?.style.look.height_pt ?? 0);
  return roomIn(width - left - right, height - top - bottom, first, paragraphs);
}

export function fontSizeOf(paragraph: Paragraph): number {
  return textLookOf(paragraph).size_pt ?? DEFAULT_FONT_SIZE;
}

function textLookOf({ inlines, emptyStyle }: Paragraph): TextLook {
  return (inlines.find((inline) => inline.type === 'text')?.style ?? emptyStyle).look;
}

/** A stored height is a minimum, so the lines that are there already always fit. */
function roomIn(width: number, height: number, like: Paragraph, present: Paragraph[]): Room {
  const { size_pt: size = DEFAULT_FONT_SIZE, spacing = 0 } = textLookOf(like);
  const { left_indent_pt = 0, right_indent_pt = 0, lineHeight = DEFAULT_LINE_HEIGHT } = like.style.look;
  const columns = Math.max(
    1,
    Math.floor((width - left_indent_pt - right_indent_pt) / (Math.max(size + spacing, size / 4) / 2)),
  );
  // The last line needs no leading below it.
  const fitting = 1 + Math.floor((height - size) / (size * Math.max(lineHeight, 1)));
  const used = present.reduce((sum, paragraph) => sum + linesTaken(textOf(paragraph), columns), 0);
  return { columns, lines: Math.max(1, fitting, used), used };
}

/** A line that is ended takes its full width. */
function widthTaken(text: string, { columns }: Room): number {
  const lastBreak = text.lastIndexOf('\n');
  const endedLines = lastBreak < 0 ? 0 : linesTaken(text.slice(0, lastBreak), columns);
  return endedLines * columns + displayWidth(text.slice(lastBreak + 1).replaceAll(OBJECT, ''));
}

function linesTaken(text: string, columns: number): number {
  const lines = text.replaceAll(OBJECT, '').split('\n');
  return lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(displayWidth(line) / columns)), 0);
}

function ownParagraphs(cell: Cell): Paragraph[] {
  return cell.blocks.filter((block) => block.type === 'paragraph');
}
