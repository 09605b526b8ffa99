import { type CellRange, holdsPlace } from '../document/grid';
import type { Step } from '../edits';
import type { InsertTable, Subject } from '../operations';
import { displayWidth } from '../targets/width';
import { anchorOf, commentBeside, gapAt, tableClaims } from './blocks';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { cellsLike, modelTable } from './model-table';
import { markupSlips } from './slips';
import { MOST_COLUMNS } from './tables';

const FIGURE = /^[\s(△▲+−-]*[\p{Sc}]?\s?\d{1,3}(?:,\d{3})+(?:\.\d+)?\)?\s?[%원]?$|^\p{Sc}\s?\d+(?:\.\d+)?$/u;
/** In width units: a column is never narrower than a few letters, and long text may wrap. */
const [NARROWEST, WIDEST] = [6, 40];

export function planNewTable(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const gap = gapAt(document, anchorOf(document, placeOf(document, step.element_id)), step.position, step.rejecting);
  const { node } = gap.place;
  const rows = filledRows(step);
  const merges = mergesOf(subject, rows, step.merges ?? []);
  const model = modelTable(document, gap.place, step.like);
  const headerRows = headerRowsOf(rows, merges);
  const table: InsertTable = {
    type: 'insert_table',
    block: node.id,
    side: gap.side,
    rows,
    merges,
    shares: sharesOf(rows, merges),
    headerRows,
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

/** A caption over several columns has their own captions below it, unless the figures start there. */
function headerRowsOf(rows: readonly string[][], merges: readonly CellRange[]): number {
  const atTop = merges.filter(({ row }) => row === 0);
  const hasCaptions =
    rows.length > 2 && atTop.some(({ columns }) => columns > 1) && !rows[1]?.some((text) => /\d/.test(text));
  const count = Math.max(hasCaptions ? 2 : 1, ...atTop.map((range) => range.rows));
  return count < rows.length ? count : 0;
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
