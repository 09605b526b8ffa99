import type { Cell, Document, Table } from '../document';
import { dominantStyle } from '../document/dominant-text';
import { type CellRange, holdsPlace } from '../document/grid';
import type { Place } from '../document/places';
import { paragraphsIn } from '../document/text';
import type { Step } from '../edits';
import type { InsertTable, Subject } from '../operations';
import { present } from '../refusal';
import { displayWidth } from '../targets/width';
import { cellsText } from './basis';
import { anchorOf, commentBeside, gapAt, tableClaims } from './blocks';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { nearest } from './looks';
import { markupSlips } from './slips';
import { MOST_COLUMNS } from './tables';

const FIGURE = /^[\s(△▲+−-]*[\p{Sc}]?\s?\d{1,3}(?:,\d{3})+(?:\.\d+)?\)?\s?[%원]?$|^\p{Sc}\s?\d+(?:\.\d+)?$/u;
const SMALLEST_DATA_PT = 7;
/** In width units: a column is never narrower than a few letters, and long text may wrap. */
const [NARROWEST, WIDEST] = [6, 40];

export function planNewTable(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const gap = gapAt(document, anchorOf(document, placeOf(document, step.element_id)), step.position, step.rejecting);
  const { node } = gap.place;
  const rows = filledRows(step);
  const merges = mergesOf(subject, rows, step.merges ?? []);
  const model = modelTable(document, gap.place, step.like);
  const headerRows = rows.length > 1 ? Math.max(1, ...merges.map((range) => (range.row === 0 ? range.rows : 0))) : 0;
  const table: InsertTable = {
    type: 'insert_table',
    block: node.id,
    side: gap.side,
    rows,
    merges,
    shares: sharesOf(rows, merges),
    headerRows: headerRows < rows.length ? headerRows : 0,
    like: model?.id,
    cellsLike: model && cellsLike(model, rows[0]?.length ?? 0),
    alignments: columnsOf(rows.slice(headerRows)).map((texts) => (holdsFigures(texts) ? 'right' : null)),
  };
  return {
    operations: [table, ...commentBeside(document, node.type === 'cell' || node.type === 'image' ? [] : [node], step)],
    block: node.id,
    footprint: [...gap.footprint, ...tableClaims(gap)],
    before: '',
    after: rows.map((row) => row.join(' | ')).join('\n'),
    warnings: [...new Set(rows.flat().flatMap(markupSlips))],
  };
}

function filledRows({ rows, new_text, spans, format }: Step): string[][] {
  const width = Math.max(0, ...(rows ?? []).map((row) => row.length));
  if (!rows || width === 0 || new_text !== undefined || spans)
    throw invalid('A new table takes rows of text, and no new_text or spans.');
  if (format)
    throw invalid(
      'A new table takes no format.',
      'Give like, the id of a table to look like, or format it once it is saved.',
    );
  if (width > MOST_COLUMNS) throw invalid(`A table has at most ${MOST_COLUMNS} columns.`);
  return rows.map((row) => Array.from({ length: width }, (_, index) => row[index] ?? ''));
}

function columnsOf(rows: readonly string[][]): string[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ''));
}

function holdsFigures(texts: readonly string[]): boolean {
  const filled = texts.filter((text) => /[\p{L}\d]/u.test(text));
  return filled.some((text) => FIGURE.test(text)) && filled.every((text) => FIGURE.test(text) || /^[\d.]+$/.test(text));
}

/** Columns are as wide as their texts ask, within bounds. Text across several columns asks nothing. */
function sharesOf(rows: readonly string[][], merges: readonly CellRange[]): number[] {
  const isSpanning = (row: number, column: number): boolean =>
    merges.some((range) => range.columns > 1 && holdsPlace(range, row, column));
  const widths = columnsOf(rows).map((texts, column) => {
    const lines = texts.flatMap((text, row) => (isSpanning(row, column) ? [] : text.split('\n')));
    const longest = lines.reduce((most, line) => Math.max(most, displayWidth(line)), 0);
    return NARROWEST + Math.min(longest, WIDEST);
  });
  const total = widths.reduce((sum, width) => sum + width, 0);
  return widths.map((width) => width / total);
}

function mergesOf({ capabilities }: Subject, rows: readonly string[][], names: readonly string[]): CellRange[] {
  if (names.length > 0 && !capabilities.edits.includes('merge_cells'))
    throw notEditable('This format has no merged cells.');
  const taken = new Set<string>();
  const ranges = names.map((name) => {
    const range = parseRange(name);
    if (range.row + range.rows > rows.length || range.column + range.columns > (rows[0]?.length ?? 0)) {
      throw invalid(`The merge ${name} reaches outside the table.`);
    }
    for (let row = range.row; row < range.row + range.rows; row++) {
      for (let column = range.column; column < range.column + range.columns; column++) {
        if (taken.size === taken.add(`${row} ${column}`).size) throw invalid(`The merge ${name} overlaps another.`);
        const isFirst = row === range.row && column === range.column;
        if (!isFirst && rows[row]?.[column])
          throw invalid(
            `The merge ${name} covers "${rows[row]?.[column]}".`,
            'Only its first cell has text: give "" for the others.',
          );
      }
    }
    return range;
  });
  const isCovered = (row: number, column: number): boolean =>
    ranges.some((range) => range.row < row && holdsPlace(range, row, column));
  if (rows.some((texts, row) => texts.every((_, column) => isCovered(row, column)))) {
    throw invalid('The merges cover a whole row from above.', 'Leave that row out.');
  }
  return ranges.filter((range) => range.rows * range.columns > 1);
}

function parseRange(name: string): CellRange {
  const corners = /^([A-Z]{1,2})([1-9]\d{0,3}):([A-Z]{1,2})([1-9]\d{0,3})$/.exec(
    name.replaceAll(' ', '').toUpperCase(),
  );
  if (!corners) throw invalid(`"${name}" is no range of cells.`, 'Write a merge as in a spreadsheet: A1:B1.');
  const columnOf = (letters = ''): number =>
    Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  const [left, right] = [columnOf(corners[1]), columnOf(corners[3])];
  const [top, bottom] = [Number(corners[2]) - 1, Number(corners[4]) - 1];
  return {
    row: Math.min(top, bottom),
    column: Math.min(left, right),
    rows: Math.abs(bottom - top) + 1,
    columns: Math.abs(right - left) + 1,
  };
}

/** Tables of one row or one column are mostly titles and boxes, and those without lines are layout. */
function modelTable(document: Document, place: Place, like: string | undefined): Table | undefined {
  if (like !== undefined) {
    const { node, cell } = placeOf(document, like);
    const table = node.type === 'table' ? node : cell?.table;
    if (table) return table;
    throw invalid(`${like} is no table, and lies in none.`, 'A new table can look like a table.');
  }
  const holdsData = ({ node, story }: Place): boolean => {
    if (node.type !== 'table' || story !== place.story || node.rows.length < 2) return false;
    const cells = node.rows[dataRowOf(node)]?.cells ?? [];
    const header = node.rows[0]?.cells ?? [];
    const isLegible = ({ blocks }: Cell): boolean =>
      paragraphsIn(blocks).every(
        (paragraph) => (dominantStyle(paragraph).look.size_pt ?? Infinity) >= SMALLEST_DATA_PT,
      );
    const isRuled = !cells.every(({ style }) => style.format.borders === 'none');
    return cells.length > 1 && isRuled && cellsText(header, '').trim() !== '' && [...header, ...cells].every(isLegible);
  };
  return nearest(document, place, holdsData)?.node as Table | undefined;
}

function lookOfCell({ style, blocks }: Cell): string {
  const [paragraph] = paragraphsIn(blocks);
  const { bold = false } = (paragraph && dominantStyle(paragraph).look) ?? {};
  return `${style.look.shading?.replace('#FFFFFF', '') || ''} ${bold}`;
}

/** The first row below the top with the look that most of those have, among the rows that are no header. */
function dataRowOf({ rows }: Table): number {
  const looks = rows.map(({ cells, isHeader }, index) => {
    const last = cells.findLast(({ covered }) => !covered);
    const continuesHeader = cells.some(({ covered }) => covered) && index === 1;
    return index === 0 || isHeader || continuesHeader || !last ? undefined : lookOfCell(last);
  });
  const counts = new Map<string, number>();
  for (const look of looks) if (look !== undefined) counts.set(look, (counts.get(look) ?? 0) + 1);
  // Of two that are as frequent, the plainer is the data.
  const [usual] = [...counts].sort(([a, countA], [b, countB]) => countB - countA || a.length - b.length)[0] ?? [];
  return usual === undefined ? rows.length - 1 : looks.indexOf(usual);
}

/** The outer columns follow the model's outer ones, whose borders may differ. */
function cellsLike(model: Table, columns: number): InsertTable['cellsLike'] {
  const ownCells = (index: number): Cell[] =>
    model.rows[index]?.cells.filter(({ covered, blocks }) => !covered && blocks.length > 0) ?? [];
  const [header, data] = [ownCells(0), ownCells(dataRowOf(model))];
  const last = data.at(-1);
  if (!last || header.length === 0) return undefined;
  // A first column of captions looks like a header, which a table of other columns may not have.
  const plain =
    data.length === columns && header.length === columns
      ? data
      : data.filter((cell) => lookOfCell(cell) === lookOfCell(last));
  const idAt = (cells: readonly Cell[], column: number): string => {
    const inner = Math.min(column, Math.max(0, cells.length - 2));
    return present(cells[column === columns - 1 ? cells.length - 1 : inner], 'cell').id;
  };
  return Array.from({ length: columns }, (_, column) => ({ header: idAt(header, column), data: idAt(plain, column) }));
}
