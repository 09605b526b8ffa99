import type { Cell, Row, Table } from './index';

/** The cell of a row that takes up this grid column. */
export function cellAt(row: Row | undefined, column: number): Cell | undefined {
  return row?.cells.find((cell) => cell.column <= column && column < cell.column + cell.span);
}

/** The cell that shows the content of a covered one, with its row; any other cell is its own. */
export function mergeHead(table: Table, row: number, cell: Cell): { cell: Cell; row: number } {
  const above = cell.covered ? cellAt(table.rows[row - 1], cell.column) : undefined;
  return above ? mergeHead(table, row - 1, above) : { cell, row };
}

/** The covered cells below this one, each with its row. */
export function coveredBelow(table: Table, row: number, cell: Cell): { cell: Cell; row: number }[] {
  const found: { cell: Cell; row: number }[] = [];
  for (let below = row + 1; below < table.rows.length; below++) {
    const next = cellAt(table.rows[below], cell.column);
    if (!next?.covered) break;
    found.push({ cell: next, row: below });
  }
  return found;
}

/** How many of the cell's columns lie among `span` columns from `column`. */
export function overlap(cell: Pick<Cell, 'column' | 'span'>, column: number, span: number): number {
  return Math.max(0, Math.min(cell.column + cell.span, column + span) - Math.max(cell.column, column));
}

/** A rectangle of a table's grid, from 0. */
export interface CellRange {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export function holdsPlace(range: CellRange, row: number, column: number): boolean {
  return (
    range.row <= row && row < range.row + range.rows && range.column <= column && column < range.column + range.columns
  );
}

/** The cells that lie wholly among `span` columns from `column`. */
export function cellsWithin(table: Table, column: number, span: number): Cell[] {
  return table.rows.flatMap(({ cells }) => cells).filter((cell) => overlap(cell, column, span) === cell.span);
}
