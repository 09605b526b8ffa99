import type { Cell, Table } from '../document';
import { type CellRange, holdsPlace } from '../document/grid';
import { withLooseWidths } from '../equivalence/open';
import { emptyParagraph } from '../predict/new-blocks';
import type { Prediction } from '../predict/prediction';
import { anyStyle, opened, restyle } from '../predict/styles';
import { unsizeAll } from '../predict/tables';
import { itsBlock, type OperationDefinition } from './definition';

/**
 * Makes one cell of a rectangle that cuts no merged cell and holds no tracked change. The first cell takes the blocks of
 * those that have any content, in reading order. Where a covered cell has an element, it keeps one empty paragraph.
 */
export interface MergeCells extends CellRange {
  type: 'merge_cells';
  block: string;
}

export const mergeCells: OperationDefinition<MergeCells> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block }) => ({ alters: block, removesUnlisted: true }),
  predict(operation, prediction) {
    const edit = prediction.table(operation.block);
    const kept = new Set(cellsKept(edit.saved, operation).map(({ id }) => id));
    edit.reshape((table) => merged(unsizeAll(table), operation, kept, prediction));
  },
};

export function cellsIn(table: Table, range: CellRange): Cell[] {
  return table.rows.flatMap(({ cells }, row) => cells.filter((cell) => holdsPlace(range, row, cell.column)));
}

/** Of the saved table, the cells whose blocks the merged cell has: those with any content, or else the first. */
export function cellsKept(table: Table, range: CellRange): Cell[] {
  const cells = cellsIn(table, range);
  const filled = cells.filter(({ blocks }) =>
    blocks.some((block) => block.type === 'table' || block.inlines.length > 0),
  );
  return filled.length > 0 ? filled : cells.slice(0, 1);
}

function merged(table: Table, range: CellRange, kept: ReadonlySet<string>, prediction: Prediction): Table {
  const { inlineTables } = prediction.traits;
  const blocks = cellsIn(table, range).flatMap((cell) => (kept.has(cell.id) ? cell.blocks : []));
  const rows = table.rows.map((row, index) => {
    const cells = row.cells.flatMap((cell): Cell[] => {
      if (!holdsPlace(range, index, cell.column)) return [cell];
      if (cell.column !== range.column) return [];
      const wide = { ...cell, span: range.columns };
      if (index === range.row) return [{ ...wide, blocks, style: opened(restyle(cell.style, { borders: null })) }];
      return [
        { ...wide, covered: true, blocks: inlineTables ? [] : [emptyParagraph(prediction)], style: anyStyle({}) },
      ];
    });
    return { ...row, cells };
  });
  return inlineTables ? withLooseWidths({ ...table, rows }) : { ...table, rows };
}
