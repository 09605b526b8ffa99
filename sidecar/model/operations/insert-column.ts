import type { Table } from '../document';
import { withLooseWidths } from '../equivalence/open';
import { newCell } from '../predict/new-blocks';
import type { Prediction } from '../predict/prediction';
import { unsizeAll } from '../predict/tables';
import { present } from '../refusal';
import { itsBlock, type OperationDefinition } from './definition';

export interface InsertColumn {
  type: 'insert_column';
  block: string;
  /** The grid column that it goes before, and the one that it is as wide as. */
  column: number;
  like: number;
  /** For each row: a new cell at `index`, formatted as the cell `like`; a cell that grows; or nothing. */
  rows: ({ index: number; like: number; text: string } | { widens: number } | null)[];
}

export const insertColumn: OperationDefinition<InsertColumn> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block, rows }) => ({
    alters: block,
    writes: rows.flatMap((change) => (change && 'text' in change ? [{ text: change.text }] : [])),
  }),
  predict(operation, prediction) {
    const edit = prediction.table(operation.block);
    edit.reshape((table) => withLooseWidths(withColumn(edit.saved, table, operation, prediction)));
  },
};

function withColumn(saved: Table, table: Table, operation: InsertColumn, prediction: Prediction): Table {
  const { column } = operation;
  const sized = unsizeAll(table);
  const rows = sized.rows.map((row, rowIndex) => {
    const change = operation.rows[rowIndex];
    const cells = row.cells.map((cell, index) => {
      if (change && 'widens' in change && change.widens === index) return { ...cell, span: cell.span + 1 };
      return cell.column >= column ? { ...cell, column: cell.column + 1 } : cell;
    });
    if (change && 'index' in change) {
      const like = present(saved.rows[rowIndex]?.cells[change.like], 'cell');
      cells.splice(change.index, 0, { ...newCell(like, change.text, false, prediction), column, span: 1 });
    }
    return { ...row, cells };
  });
  const widths = table.columnWidths;
  return {
    ...sized,
    rows,
    columnWidths: [...widths.slice(0, column), widths[operation.like] ?? 0, ...widths.slice(column)],
  };
}
