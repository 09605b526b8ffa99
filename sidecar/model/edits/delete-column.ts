import { cellsWithin } from '../document/grid';
import type { Subject } from '../operations';
import { cellsText } from '../plan/basis';
import { checkRemovable, planDeleteBlock } from '../plan/deletion';
import type { DraftPlan } from '../plan/draft';
import type { Claim } from '../plan/footprint';
import { pinBlock } from '../plan/pin';
import { cellPlaceOf, checkRegularGrid, commentOnCells, gridClaims } from '../plan/tables';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const deleteColumn: EditDefinition = {
  help: 'a cell',
  takes: ['comment'],
  operations: ['delete_column'],
  pin: pinBlock,
  basis(document, step) {
    const { table, cell } = cellPlaceOf(document, step.element_id);
    return cellsText(cellsWithin(table, cell.column, cell.span));
  },
  plan: planDeleteColumn,
};

function planDeleteColumn(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const { table, cell } = cellPlaceOf(document, step.element_id);
  checkRegularGrid(table);
  const going = cellsWithin(table, cell.column, cell.span);
  if (table.rows.every(({ cells }) => cells.every((each) => going.includes(each)))) {
    return planDeleteBlock(subject, { ...step, element_id: table.id });
  }
  checkRemovable(
    document,
    going.flatMap(({ blocks }) => blocks),
  );
  const before = cellsText(going);
  const remark = commentOnCells(subject, going, step);
  return {
    operations: [
      { type: 'delete_column', block: table.id, column: cell.column, span: cell.span },
      ...remark.operations,
    ],
    block: cell.id,
    footprint: [
      ...gridClaims(document, table, 'own'),
      ...going.map(({ id }): Claim => ({ key: id, hold: 'own' })),
      ...remark.footprint,
    ],
    before,
    after: '',
    diff: `column [-${before}-]`,
  };
}
