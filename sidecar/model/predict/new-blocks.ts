import {
  ANY,
  type Block,
  type Cell,
  type Document,
  type Paragraph,
  type ParagraphLook,
  type ParagraphStyle,
  type Table,
  type TextStyle,
} from '../document';
import { dominantStyle } from '../document/dominant-text';
import type { InsertParagraph, InsertTable, Piece } from '../operations';
import { placesOf } from '../document/places';
import { layoutOf } from '../document/text';
import { type Context, commentMarker, piecesToInlines } from './inlines';
import { anyStyle, inherited } from './styles';

interface Styles {
  style: ParagraphStyle;
  emptyStyle: TextStyle;
  text: TextStyle;
}

const UNKNOWN: Styles = { style: anyStyle({}), emptyStyle: anyStyle({}), text: anyStyle({}) };
const DEFAULT_TABLE_WIDTH = 450;

function paragraphOf(pieces: readonly Piece[], { style, emptyStyle, text }: Styles, context: Context): Paragraph {
  const inlines = piecesToInlines(pieces, text, context.capabilities);
  return {
    type: 'paragraph',
    id: context.newId('p'),
    inlines,
    style: inherited(style),
    emptyStyle: inherited(emptyStyle),
  };
}

export function emptyParagraph(context: Context): Paragraph {
  return paragraphOf([], UNKNOWN, context);
}

export function newParagraph(document: Document, operation: InsertParagraph, context: Context): Paragraph {
  const paragraph = paragraphOf(operation.pieces, stylesFor(document, operation), context);
  if (operation.comment === undefined) return paragraph;
  const id = context.comment(operation, operation.comment);
  return { ...paragraph, inlines: [commentMarker(id, 'start'), ...paragraph.inlines, commentMarker(id, 'end')] };
}

export function stylesFor(document: Document, { like, kind, level }: InsertParagraph): Styles {
  const model = like && placesOf(document).get(like.block)?.node;
  if (!like || model?.type !== 'paragraph') return { ...UNKNOWN, style: anyStyle(defaultLook(kind, level)) };
  const text = (like.at === 'empty' ? undefined : layoutOf(model).slotAt(like.at)?.inline.style) ?? model.emptyStyle;
  const { numbering } = model.style.look;
  if (kind !== 'list_item' || !numbering || numbering.level === level - 1) return { ...model, text };
  const look = { ...model.style.look, headingLevel: undefined, numbering: { ...numbering, level: level - 1 } };
  return { ...model, text, style: anyStyle(look) };
}

function defaultLook(kind: InsertParagraph['kind'], level: number): ParagraphLook {
  if (kind === 'paragraph') return {};
  if (kind === 'heading') return { headingLevel: level };
  const levels = Array.from({ length: level }, () => ({ start: 1, format: 'bullet', pattern: '•' }));
  return { numbering: { counter: '+', level: level - 1, levels } };
}

/** The text formatting that new text in a copy of this cell gets, from its first paragraph. */
function stylesOfCell(cell: Cell | undefined, { capabilities }: Context): Styles {
  const model = cell?.blocks.find((block) => block.type === 'paragraph');
  if (!model) return UNKNOWN;
  if (capabilities.copiesDominantText) return { ...model, text: dominantStyle(model) };
  const text = model.inlines.find((inline) => inline.type === 'text' && !inline.deleted)?.style;
  return { ...model, text: text ?? model.emptyStyle };
}

export function cellBlocks(text: string, like: Cell | undefined, context: Context): Block[] {
  const styles = stylesOfCell(like, context);
  return text.split('\n').map((line) => paragraphOf([{ text: line }], styles, context));
}

export function newTable(operation: InsertTable, context: Context): Block {
  const id = context.newId('t');
  const rows = operation.rows.map((texts) => {
    const cells = texts.map((text, column): Cell => {
      const blocks = cellBlocks(text, undefined, context);
      return { type: 'cell', id: context.newId('c'), column, span: 1, blocks, style: anyStyle({}) };
    });
    return { cells, style: anyStyle({}) };
  });
  const columnWidths = (operation.rows[0] ?? []).map((_, __, all) => DEFAULT_TABLE_WIDTH / all.length);
  const table: Table = { type: 'table', id, rows, columnWidths, style: anyStyle({}) };
  if (!context.capabilities.inlineTables) return table;
  const stories = [{ kind: 'table' as const, name: 'table', blocks: [table] }];
  return {
    ...emptyParagraph(context),
    inlines: [{ type: 'object', kind: 'table', content: ANY, style: anyStyle({}), stories }],
  };
}
