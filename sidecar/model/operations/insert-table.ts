import { ANY, type Cell, type Inline, type Table } from '../document';
import type { BlockFormat } from '../document/formatting';
import { type CellRange, holdsPlace } from '../document/grid';
import { withLooseWidths } from '../equivalence/open';
import { cellBlocks, emptyParagraph } from '../predict/new-blocks';
import type { Prediction } from '../predict/prediction';
import { anyStyle } from '../predict/styles';
import { itsBlockAndNeighbours, type OperationDefinition } from './definition';
import type { Side } from './pieces';

export interface InsertTable {
  type: 'insert_table';
  block: string;
  side: Side;
  /** Equally long, with a text for each place of the grid. `\n` in a cell starts a paragraph. */
  rows: string[][];
  /** They do not overlap, and only the first place of each has text. */
  merges: CellRange[];
  /** Each column's share of the table's width. They add up to 1. */
  shares: number[];
  /** How many rows, from the top, are the header. */
  headerRows: number;
  /** A table to take the looks from. */
  like?: string;
  /** For each column, the ids of the cells of that table which its header and its other cells look like. */
  cellsLike?: { header: string; data: string }[];
  /** For each column whose data is not aligned as its model is, such as one of figures. */
  alignments: (BlockFormat['alignment'] | null)[];
}

const USUAL_WIDTH = 450;

export const insertTable: OperationDefinition<InsertTable> = {
  nature: 'content',
  touches: itsBlockAndNeighbours,
  effects: ({ rows }) => ({ writes: rows.flat().map((text) => ({ text })) }),
  predict(operation, prediction) {
    prediction.addBlock(operation, () => {
      const table = newTable(operation, prediction);
      if (!prediction.traits.inlineTables) return table;
      const stories = [{ kind: 'table' as const, name: 'table', blocks: [table] }];
      const holder: Inline = { type: 'object', kind: 'table', content: ANY, style: anyStyle({}), stories };
      return { ...emptyParagraph(prediction), inlines: [holder] };
    });
  },
};

function newTable({ rows: texts, merges, shares }: InsertTable, prediction: Prediction): Table {
  const id = prediction.newId('t');
  const cellAtPlace = (text: string, row: number, column: number): Cell[] => {
    const merge = merges.find((range) => holdsPlace(range, row, column));
    if (merge && merge.column !== column) return [];
    const covered = merge !== undefined && merge.row !== row;
    const place = { type: 'cell', id: prediction.newId('c'), column, span: merge?.columns ?? 1, covered } as const;
    const blocks = covered && prediction.traits.inlineTables ? [] : cellBlocks(text, undefined, prediction);
    return [{ ...place, blocks, style: anyStyle({}) }];
  };
  const rows = texts.map((line, row) => ({
    cells: line.flatMap((text, column) => cellAtPlace(text, row, column)),
    style: anyStyle({}),
  }));
  const columnWidths = shares.map((share) => share * USUAL_WIDTH);
  return withLooseWidths({ type: 'table', id, rows, columnWidths, style: anyStyle({}) });
}
