import type { Cell, Paragraph, Table } from '../../../model/document';
import type { Authored, InsertParagraph, InsertTable } from '../../../model/operations';
import type { Place } from '../../../model/document/places';
import { shareOut, sum } from '../grid';
import { toUnits } from '../units';
import type { DocumentDraft } from './document-draft';
import { DEEPEST_LEVEL, plainBullet, thinFrame, withHeading, withParagraphFormat, withTextFormat } from './entries';
import { LineDraft } from './line-draft';
import {
  type CellMarkup,
  type Formatting,
  LINE_HEIGHT,
  linesMarkup,
  paragraphMarkup,
  runMarkup,
  TABLE_MARGIN,
  tableMarkup,
  textRunMarkup,
} from './markup';

const LIST_INDENT = 14;
const A4_TEXT_WIDTH = 425;
const NARROWEST_COLUMN = 1200;

export function newParagraph(draft: DocumentDraft, operation: Authored<InsertParagraph>): string {
  const formatting = formattingFor(draft, operation);
  const { charPr } = formatting;
  const pieces = operation.pieces.filter(({ text }) => text !== '');
  const runs = pieces
    .map(({ text, format }) => textRunMarkup(withTextFormat(draft.header, charPr, format), text))
    .join('');
  if (operation.comment === undefined) return paragraphMarkup(formatting, runs);
  const { begin, end } = draft.newMemo(operation.comment, operation.author);
  return paragraphMarkup(formatting, runMarkup(charPr, begin) + runs + runMarkup(charPr, `${end}<hp:t/>`));
}

function formattingFor(draft: DocumentDraft, { like, kind, level }: InsertParagraph): Formatting {
  const { header } = draft;
  const depth = Math.min(level, DEEPEST_LEVEL) - 1;
  if (like) {
    const model = draft.paragraph(like.block);
    const formatting = formattingAt(draft, model, like.at);
    const { numbering } = model.style.look;
    if (kind !== 'list_item' || !numbering || numbering.level === depth) return formatting;
    const [heading] =
      draft.file.reading.header.entry('paraProperties', formatting.paraPr)?.descendants('heading') ?? [];
    const type = heading?.attribute('type') === 'BULLET' ? 'BULLET' : 'NUMBER';
    const id = type === 'BULLET' ? (heading?.attribute('idRef') ?? '1') : numbering.counter;
    const indent = Math.max(0, (model.style.format.left_indent_pt ?? 0) + (depth - numbering.level) * LIST_INDENT);
    const indented = withParagraphFormat(header, formatting.paraPr, { left_indent_pt: indent });
    return { ...formatting, paraPr: withHeading(header, indented, { type, id, level: depth }) };
  }
  const plain = draft.formattingOf();
  if (kind === 'paragraph') return plain;
  if (kind === 'list_item') {
    const indented = withParagraphFormat(header, plain.paraPr, { left_indent_pt: depth * LIST_INDENT });
    return {
      ...plain,
      paraPr: withHeading(header, indented, { type: 'BULLET', id: plainBullet(header), level: depth }),
    };
  }
  const style = draft.file.reading.header.styleNamed(`개요 ${level}`, `Outline ${level}`);
  const base = style
    ? draft.formattingOf(style)
    : { ...plain, charPr: withTextFormat(header, plain.charPr, { bold: true }) };
  return { ...base, paraPr: withHeading(header, base.paraPr, { type: 'OUTLINE', id: '0', level: depth }) };
}

/** Of the saved paragraph, and of its text at a position. */
function formattingAt(draft: DocumentDraft, paragraph: Paragraph, at: number | 'empty' | 'first text'): Formatting {
  const node = draft.elementOf(paragraph);
  const line = new LineDraft(node, paragraph);
  const entry =
    at === 'first text'
      ? line.entries.find(({ kind, inline }) => kind === 'text' && !inline?.deleted)
      : line.at(at === 'empty' ? -1 : at);
  return {
    paraPr: node.attribute('paraPrIDRef') ?? '0',
    style: node.attribute('styleIDRef') ?? '0',
    charPr: entry && entry.kind !== 'marker' ? entry.charPr : line.empty.charPr,
  };
}

export function cellFormatting(draft: DocumentDraft, cell: Cell | undefined): Formatting {
  const first = cell?.blocks.find((block) => block.type === 'paragraph');
  return first ? formattingAt(draft, first, 'first text') : draft.formattingOf();
}

/** A paragraph that holds the new table. */
export function newTable(draft: DocumentDraft, { block, rows, like }: InsertTable): string {
  const model = like === undefined ? undefined : draft.place(like).node;
  const columns = rows[0]?.length ?? 0;
  const room = Math.max(toUnits(roomBeside(draft, draft.place(block))) - 2 * TABLE_MARGIN, columns * NARROWEST_COLUMN);
  const widths = shareOut(
    room,
    Array.from({ length: columns }, () => 1),
  );
  const looks = [0, 1].map((row) => {
    const cell = model?.type === 'table' ? typicalCell(model, row) : undefined;
    const frame = cell && draft.elementOf(cell).attribute('borderFillIDRef');
    return { frame: frame ?? thinFrame(draft.header), formatting: cellFormatting(draft, cell) };
  });
  const cells = rows.map((texts, row) =>
    texts.map((text, column): CellMarkup => {
      const { frame = '', formatting = draft.formattingOf() } = looks[Math.min(row, 1)] ?? {};
      const size = { span: 1, rowSpan: 1, width: widths[column] ?? 0, height: LINE_HEIGHT };
      return { row, column, ...size, frame, isHeader: false, paragraphs: linesMarkup(formatting, text) };
    }),
  );
  const table = tableMarkup({
    id: draft.nextObjectId(),
    zOrder: draft.nextZOrder(),
    frame: thinFrame(draft.header),
    columns,
    width: sum(widths),
    height: LINE_HEIGHT * rows.length,
    rows: cells,
  });
  const plain = draft.formattingOf();
  return paragraphMarkup(plain, runMarkup(plain.charPr, `${table}<hp:t/>`));
}

/** Tables of one row or one column are mostly titles and boxes, whose looks suit no table of data. */
function typicalCell({ rows }: Table, row: number): Cell | undefined {
  const cells = rows[row]?.cells.filter(({ covered }) => !covered) ?? [];
  const cell = rows.length > 1 && cells.length > 1 ? cells[1] : undefined;
  return cell?.style.format.borders === 'none' ? undefined : cell;
}

/** In points. */
function roomBeside(draft: DocumentDraft, { node, cell }: Place): number {
  const part = node.type === 'paragraph' ? node.source?.part : undefined;
  const page = draft.file.reading.pages.get(part ?? '') ?? draft.file.document.page;
  const box = cell ? { width: cell.cell.style.look.width_pt, margins: cell.cell.style.look.padding } : page;
  return box?.width ? box.width - (box.margins?.left ?? 0) - (box.margins?.right ?? 0) : A4_TEXT_WIDTH;
}
