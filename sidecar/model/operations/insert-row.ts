import type { Row, Table } from '../document';
import { blocksOfRow } from '../document/places';
import { paragraphsIn } from '../document/text';
import { isClause } from '../numbering/is-clause';
import { newCell } from '../predict/new-blocks';
import type { Prediction } from '../predict/prediction';
import { inherited, opened, restyle, unsized } from '../predict/styles';
import { present } from '../refusal';
import { itsBlock, type OperationDefinition } from './definition';

/** The new row has the cells of row `like`, each with the formatting of its first paragraph. */
export interface InsertRow {
  type: 'insert_row';
  block: string;
  /** The index of the row that it goes before, or the number of rows. */
  index: number;
  like: number;
  cells: { text: string; covered: boolean }[];
  /**
   * Set on a row below a last row that has a closing border. Only the table's new last row keeps that border: the old
   * one, and new rows above the new one, take the bottom border of the row with this index.
   */
  innerBorderLike?: number;
}

export const insertRow: OperationDefinition<InsertRow> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block, like, cells }, document) => ({
    alters: block,
    writes: cells.map(({ text }) => ({ text })),
    renumbers: paragraphsIn(blocksOfRow(document, block, like)).some(isClause),
  }),
  predict(operation, prediction) {
    const edit = prediction.table(operation.block);
    const passesBorderOn = operation.innerBorderLike !== undefined;
    if (passesBorderOn) edit.reshape((table) => withOpenBorders(table, operation.index - 1));
    edit.insertRow(operation.index, () => {
      const row = newRow(edit.saved, operation, prediction);
      return passesBorderOn ? openBorders(row) : row;
    });
  },
};

function newRow(saved: Table, { like, cells }: InsertRow, prediction: Prediction): Row {
  const model = present(saved.rows[like], 'row');
  return {
    style: unsized(inherited(model.style)),
    cells: cells.map(({ text, covered }, index) =>
      newCell(present(model.cells[index], 'cell'), text, covered, prediction),
    ),
  };
}

function withOpenBorders(table: Table, index: number): Table {
  return { ...table, rows: table.rows.map((row, at) => (at === index ? openBorders(row) : row)) };
}

function openBorders(row: Row): Row {
  const cells = row.cells.map((cell) => ({ ...cell, style: opened(restyle(cell.style, { borders: null })) }));
  return { ...row, cells };
}
