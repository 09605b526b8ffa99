import { cellAt } from '../document/grid';
import type { InsertColumn, Subject } from '../operations';
import { commentBeside } from '../plan/blocks';
import { type DraftPlan, invalid } from '../plan/draft';
import { pinBlock } from '../plan/pin';
import { cellPlaceOf, checkRegularGrid, gridClaims, MOST_COLUMNS, shareOut, showInserted } from '../plan/tables';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const insertColumn: EditDefinition = {
  help: 'a cell, position, values?',
  takes: ['position', 'values', 'comment'],
  operations: ['insert_column'],
  pin: pinBlock,
  plan: planInsertColumn,
};

function planInsertColumn({ document }: Subject, step: Step): DraftPlan {
  const { table, cell } = cellPlaceOf(document, step.element_id);
  checkRegularGrid(table);
  if (table.columnWidths.length >= MOST_COLUMNS) throw invalid(`A table has at most ${MOST_COLUMNS} columns.`);
  const isBefore = step.position === 'before';
  const column = isBefore ? cell.column : cell.column + cell.span;
  const changes = table.rows.map((row): InsertColumn['rows'][number] => {
    const [left, right] = [cellAt(row, column - 1), cellAt(row, column)];
    if (left && left === right) return { widens: row.cells.indexOf(left) };
    const like = isBefore ? (right ?? left) : (left ?? right);
    if (!like) return null;
    return { index: row.cells.indexOf(like) + (like === left ? 1 : 0), like: row.cells.indexOf(like), text: '' };
  });
  const texts = shareOut(
    step.values ?? [],
    changes.map((change) => change !== null && 'index' in change),
    'column',
  );
  const rows = changes.map((change, index) =>
    change && 'index' in change ? { ...change, text: texts[index] ?? '' } : change,
  );
  const operation: InsertColumn = {
    type: 'insert_column',
    block: table.id,
    column,
    like: isBefore ? column : column - 1,
    rows,
  };
  const operations = [operation, ...commentBeside(document, cell.blocks, step)];
  return {
    operations,
    block: cell.id,
    footprint: gridClaims(document, table, 'own'),
    ...showInserted('column', texts),
  };
}
