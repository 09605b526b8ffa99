import type { Cell, Document, Table } from '../document';
import { type CellRange, coveredBelow, mergeHead, overlap } from '../document/grid';
import { paragraphsIn } from '../document/text';
import type { Subject } from '../operations';
import { cellsIn, cellsKept } from '../operations/merge-cells';
import { cellsText } from '../plan/basis';
import { type DraftPlan, excerpt, invalid, notEditable } from '../plan/draft';
import type { Claim } from '../plan/footprint';
import { pinBlock } from '../plan/pin';
import { cellPlaceOf, checkRegularGrid, gridClaims } from '../plan/tables';
import { present } from '../refusal';
import { revisedBlocks } from '../revisions/revised-blocks';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const mergeCells: EditDefinition = {
  help: 'a cell, through (the opposite corner)',
  takes: ['through'],
  needs: ['through'],
  operations: ['merge_cells'],
  pin: pinBlock,
  basis(document, step) {
    const { table, range } = rectangleOf(document, step);
    return cellsText(cellsIn(table, range));
  },
  plan: planMerge,
};

function rectangleOf(
  document: Document,
  step: Pick<Step, 'element_id' | 'through'>,
): { table: Table; range: CellRange } {
  const corners = [step.element_id, step.through ?? ''].map((id) => cellPlaceOf(document, id));
  const { table } = present(corners[0], 'corner');
  if (corners.some((corner) => corner.table !== table)) throw invalid('The two cells are in different tables.');
  const row = Math.min(...corners.map((corner) => mergeHead(table, corner.row, corner.cell).row));
  const bottom = Math.max(...corners.map((corner) => corner.row + coveredBelow(table, corner.row, corner.cell).length));
  const column = Math.min(...corners.map(({ cell }) => cell.column));
  const right = Math.max(...corners.map(({ cell }) => cell.column + cell.span));
  return { table, range: { row, column, rows: bottom + 1 - row, columns: right - column } };
}

function planMerge({ document }: Subject, step: Step): DraftPlan {
  const { table, range } = rectangleOf(document, step);
  const cells = cellsIn(table, range);
  const head = present(cells[0], 'cell');
  checkRegularGrid(table);
  checkRectangle(table, range);
  if (cells.filter(({ covered }) => !covered).length < 2) throw invalid('That is one cell already.');
  const rows = table.rows.slice(range.row, range.row + range.rows);
  const isRevised = [...rows, ...cells].some(
    (box) => box.inserted ?? box.deleted ?? box.innerRevisions ?? box.style.change,
  );
  if (isRevised || cells.some(({ blocks }) => blocks.some((block) => revisedBlocks(document).has(block)))) {
    throw notEditable(
      'The cells hold tracked changes, and cannot be merged.',
      'Accept or reject them first, and save.',
    );
  }
  const locked = paragraphsIn(cells.flatMap(({ blocks }) => blocks)).find(
    (paragraph) => paragraph.locked ?? paragraph.field,
  );
  if (locked) throw notEditable(`${locked.id} is locked or the content of a control, so its cell cannot be merged.`);

  const kept = cellsKept(table, range);
  const before = cellsText(cells.filter(({ covered }) => !covered));
  // The text of the first cell may be edited in the same save, if it stays.
  const claims = cells.map(
    ({ id }): Claim => ({ key: id === head.id && kept.includes(head) ? `format ${id}` : id, hold: 'own' }),
  );
  return {
    operations: [{ type: 'merge_cells', block: table.id, ...range }],
    block: head.id,
    footprint: [
      ...claims,
      { key: head.id, hold: 'use' },
      { key: `rows ${table.id}`, hold: 'review' },
      ...gridClaims(document, table, 'use'),
    ],
    before,
    after: cellsText(kept, '\n'),
    diff: `merge cells: ${excerpt(before)}`,
  };
}

function checkRectangle({ rows }: Table, { row, column, rows: height, columns }: CellRange): void {
  const inside = (index: number): Cell[] =>
    rows[index]?.cells.filter((cell) => overlap(cell, column, columns) > 0) ?? [];
  const isFilled = (index: number): boolean =>
    inside(index).every((cell) => overlap(cell, column, columns) === cell.span) &&
    inside(index).reduce((sum, { span }) => sum + span, 0) === columns;
  const isWhole = Array.from({ length: height }, (_, offset) => row + offset).every(isFilled);
  if (isWhole && ![...inside(row), ...inside(row + height)].some(({ covered }) => covered)) return;
  throw notEditable('The range cuts a merged cell.', 'Take in all of that cell, or none of it.');
}
