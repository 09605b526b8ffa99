import type { Cell } from '../../../model/document';
import { holdsPlace } from '../../../model/document/grid';
import { dominantStyle } from '../../../model/document/dominant-text';
import { paragraphOf } from '../../../model/document/places';
import type { InsertTable } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { shareOut, sum } from '../grid';
import { roomBeside } from '../room';
import { toUnits } from '../units';
import { withBorderAt } from './borders';
import type { DocumentDraft } from './document-draft';
import { thinFrame, unsqueezed, withBorderOf, withFrame, withParagraphFormat, withTextFormat } from './entries';
import type { LineDraft } from './line-draft';
import {
  type CellMarkup,
  type Formatting,
  linesMarkup,
  paragraphMarkup,
  runMarkup,
  TABLE_MARGIN,
  tableMarkup,
} from './markup';
import { lineBeside } from './new-paragraph';

const NARROWEST_COLUMN = 1200;
/** A line keeps its spacing below itself, so without this the next one would touch the table. */
const SPACE_AFTER = 1417;
const HEADER_SHADING = '#E7E6E6';
/** A row's least height, in multiples of the size of its text. */
const ROW_HEIGHT = 2;
/** In points: a table's text is as large as that beside it, within these bounds. */
const [SMALLEST_TEXT, LARGEST_TEXT] = [10, 12];
const FLUSH = { left_indent_pt: 0, right_indent_pt: 0, first_line_indent_pt: 0, numbered: false };

interface CellLook {
  frame: string;
  formatting: Formatting;
}

/** A paragraph that holds the new table. */
export function newTable(draft: DocumentDraft, operation: InsertTable): LineDraft {
  const { block, rows, merges, shares, headerRows } = operation;
  const { header, additions } = draft;
  const room = toUnits(roomBeside(draft.file, draft.place(block))) - 2 * TABLE_MARGIN;
  const widths = shareOut(Math.max(room, shares.length * NARROWEST_COLUMN), shares);
  const looks = rows.map((texts, row) => texts.map((_, column) => lookAt(draft, operation, row, column)));
  const heights = looks.map(
    (own) => ROW_HEIGHT * Math.max(...own.map(({ formatting }) => textSizeOf(draft, formatting))),
  );
  const lookOf = (row: number, column: number): CellLook => present(looks[row]?.[column], 'look of a cell');

  const cellsAt = (text: string, row: number, column: number): CellMarkup[] => {
    const area = merges.find((range) => holdsPlace(range, row, column)) ?? { row, column, rows: 1, columns: 1 };
    if (area.row !== row || area.column !== column) return [];
    const { frame, formatting } = lookOf(row, column);
    const last = lookOf(row + area.rows - 1, column + area.columns - 1).frame;
    const size = {
      width: sum(widths.slice(column, column + area.columns)),
      height: sum(heights.slice(row, row + area.rows)),
    };
    const framed = withBorderOf(header, withBorderOf(header, frame, 'right', last), 'bottom', last);
    const place = { row, column, span: area.columns, rowSpan: area.rows };
    return [
      { ...place, ...size, frame: framed, isHeader: row < headerRows, paragraphs: linesMarkup(formatting, text) },
    ];
  };
  const cells = rows.map((texts, row) => texts.flatMap((text, column) => cellsAt(text, row, column)));
  const table = tableMarkup({
    id: additions.nextObjectId(),
    zOrder: additions.nextZOrder(),
    frame: thinFrame(header),
    columns: shares.length,
    width: sum(widths),
    height: sum(heights),
    rows: cells,
    spaceAfter: SPACE_AFTER,
  });
  const host = flushFormatting(draft);
  return lineBeside(draft, block, paragraphMarkup(host, runMarkup(host.charPr, `${table}<hp:t/>`)));
}

function lookAt(draft: DocumentDraft, operation: InsertTable, row: number, column: number): CellLook {
  const isHeader = row < operation.headerRows;
  const like = operation.cellsLike?.[column]?.[isHeader ? 'header' : 'data'];
  const place = like === undefined ? undefined : draft.place(like).cell;
  const look = place ? lookOfModel(draft, place.cell) : plainLook(draft, operation, isHeader);
  if (place) {
    const { table } = place;
    const [lastRow, lastColumn] = [table.rows.length - 1, table.columnWidths.length - 1];
    // The outer lines are those of the model table, wherever in it the model cell stands.
    if (column === 0) look.frame = withBorderAt(draft, look.frame, 'left', table, place.row, 0);
    if (column === operation.shares.length - 1)
      look.frame = withBorderAt(draft, look.frame, 'right', table, place.row, lastColumn);
    if (row === operation.rows.length - 1)
      look.frame = withBorderAt(draft, look.frame, 'bottom', table, lastRow, place.cell.column);
  }
  const alignment = isHeader ? 'center' : (operation.alignments[column] ?? undefined);
  const paraPr = withParagraphFormat(draft.header, look.formatting.paraPr, { alignment });
  return { frame: look.frame, formatting: { ...look.formatting, paraPr } };
}

function lookOfModel({ saved, header }: DocumentDraft, cell: Cell): CellLook {
  const formatting = saved.formattingOfCell(cell);
  return {
    frame: saved.frameOf(cell) ?? thinFrame(header),
    formatting: { ...formatting, charPr: unsqueezed(header, formatting.charPr) },
  };
}

/** Where the file has no table to copy: thin lines, and a bold, shaded and centred header. */
function plainLook(draft: DocumentDraft, { block }: InsertTable, isHeader: boolean): CellLook {
  const { header } = draft;
  const plain = flushFormatting(draft);
  const beside = dominantStyle(paragraphOf(draft.file.document, block)).look.size_pt ?? SMALLEST_TEXT;
  const size_pt = Math.max(SMALLEST_TEXT, Math.min(beside, LARGEST_TEXT));
  const paraPr = withParagraphFormat(header, plain.paraPr, {
    alignment: 'left',
    line_spacing: 1.3,
  });
  return {
    frame: withFrame(header, thinFrame(header), { shading: isHeader ? HEADER_SHADING : undefined }),
    formatting: { ...plain, paraPr, charPr: withTextFormat(header, plain.charPr, { bold: isHeader, size_pt }) },
  };
}

function flushFormatting({ saved, header }: DocumentDraft): Formatting {
  const plain = saved.formattingOfStyle();
  return { ...plain, paraPr: withParagraphFormat(header, plain.paraPr, FLUSH) };
}

function textSizeOf({ header }: DocumentDraft, { charPr }: Formatting): number {
  return header.entry('charProperties', charPr)?.number('height') ?? 1000;
}
