import type { Table } from '../document';
import { cellsWithin, overlap } from '../document/grid';
import { tableOf } from '../document/places';
import { withLooseWidths } from '../equivalence/open';
import { mapCells, unsizeAll } from '../predict/tables';
import { itsBlock, type OperationDefinition } from './definition';

/** Cells inside the grid columns go, those that reach into them narrow, and a row with no cell left goes. */
export interface DeleteColumn {
  type: 'delete_column';
  block: string;
  column: number;
  span: number;
}

export const deleteColumn: OperationDefinition<DeleteColumn> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block, column, span }, document) => ({
    alters: block,
    removes: cellsWithin(tableOf(document, block), column, span).flatMap(({ blocks }) => blocks),
  }),
  predict(operation, prediction) {
    prediction.table(operation.block).reshape((table) => withLooseWidths(withoutColumns(table, operation)));
  },
};

function withoutColumns(table: Table, { column, span }: DeleteColumn): Table {
  const sized = unsizeAll(table);
  const narrowed = mapCells(sized, (cell) => ({
    ...cell,
    span: cell.span - overlap(cell, column, span),
    column: cell.column - overlap({ column: 0, span: cell.column }, column, span),
  }));
  const rows = narrowed.rows.map((row) => ({ ...row, cells: row.cells.filter((cell) => cell.span > 0) }));
  const columnWidths = table.columnWidths.filter((_, index) => index < column || index >= column + span);
  return { ...sized, rows: rows.filter((row) => row.cells.length > 0), columnWidths };
}
