import type { Cell } from '../document';
import { coveredBelow } from '../document/grid';
import type { Subject } from '../operations';
import { cellsText } from '../plan/basis';
import { checkRemovable, planDeleteBlock } from '../plan/deletion';
import { type DraftPlan, notEditable } from '../plan/draft';
import { rowKey } from '../plan/footprint';
import { pinBlock } from '../plan/pin';
import { cellPlaceOf, commentOnCells, rowClaims } from '../plan/tables';
import { present } from '../refusal';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const deleteRow: EditDefinition = {
  help: 'a cell',
  takes: ['comment'],
  operations: ['delete_row'],
  pin: pinBlock,
  basis(document, step) {
    const { table, row } = cellPlaceOf(document, step.element_id);
    return cellsText(table.rows[row]?.cells ?? []);
  },
  plan: planDeleteRow,
};

function planDeleteRow(subject: Subject, step: Step): DraftPlan {
  const { document, capabilities } = subject;
  const place = cellPlaceOf(document, step.element_id);
  const { table, row, cell } = place;
  const { cells, deleted } = present(table.rows[row], 'row');
  if (deleted) throw notEditable('The row is deleted already, by a tracked change.');
  if (table.rows.length === 1) return planDeleteBlock(subject, { ...step, element_id: table.id });
  checkRemovable(
    document,
    cells.flatMap(({ blocks }) => blocks),
  );
  const losesMergedText = (each: Cell): boolean =>
    !each.covered && coveredBelow(table, row, each).length > 0 && cellsText([each]) !== '';
  const lost = capabilities.inlineTables ? [] : cells.filter(losesMergedText);
  const before = cellsText(cells);
  const remark = commentOnCells(subject, cells, step);
  return {
    operations: [{ type: 'delete_row', block: table.id, index: row }, ...remark.operations],
    block: cell.id,
    footprint: [{ key: rowKey({ cell: place }), hold: 'own' }, ...rowClaims(document, table), ...remark.footprint],
    before,
    after: '',
    diff: `row [-${before}-]`,
    warnings: lost.map(
      (each) => `"${cellsText([each])}" is the text of a cell merged with the rows below, and goes with this row.`,
    ),
  };
}
