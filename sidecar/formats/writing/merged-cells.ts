import { overlap } from '../../model/document/grid';
import type { DeleteColumn, DeleteRow, InsertRow, Operation } from '../../model/operations';

// What the writers work out about merged cells. The predictor has arithmetic of its own, since that is the proof.

interface PlacedCell {
  column: number;
  span: number;
  covered?: boolean;
}

/** A merged cell whose first row is deleted. */
export interface Orphan<Cell, Op> {
  cell: Cell;
  deletion: Op & DeleteRow;
}

/** A row that the table has once the operations are written. */
export interface ArrangedRow<Cell, Op> {
  /** Of the saved row, or of the one that a new row goes before. */
  index: number;
  insertion?: Op & InsertRow;
  /** By column: the row's covered cell there becomes the head of this merged cell. */
  takesOver: ReadonlyMap<number, Orphan<Cell, Op>>;
}

/** The old rows that stay and the new ones, from the top. Other operations than those on rows are passed over. */
export function arrangeRows<Cell extends PlacedCell, Op extends Operation>(
  rows: readonly { cells: readonly Cell[] }[],
  operations: readonly Op[],
): ArrangedRow<Cell, Op>[] {
  const insertions = operations.filter((operation): operation is Op & InsertRow => operation.type === 'insert_row');
  const deletions = operations.filter((operation): operation is Op & DeleteRow => operation.type === 'delete_row');
  const arranged: ArrangedRow<Cell, Op>[] = [];
  let orphans = new Map<number, Orphan<Cell, Op>>();
  const keep = (index: number, cells: readonly PlacedCell[], insertion?: Op & InsertRow): void => {
    const isCovered = (column: number): boolean => cells.some((cell) => cell.covered && cell.column === column);
    arranged.push({ index, insertion, takesOver: new Map([...orphans].filter(([column]) => isCovered(column))) });
    orphans = new Map();
  };
  for (let index = 0; index <= rows.length; index++) {
    for (const insertion of insertions.filter((each) => each.index === index)) {
      const model = rows[insertion.like]?.cells ?? [];
      const cells = model.map((cell, at) => ({ ...cell, covered: insertion.cells[at]?.covered }));
      keep(index, cells, insertion);
    }
    const row = rows[index];
    const deletion = deletions.find((each) => each.index === index);
    if (!row) continue;
    if (!deletion) keep(index, row.cells);
    else for (const cell of row.cells) if (!cell.covered) orphans.set(cell.column, { cell, deletion });
  }
  return arranged;
}

/** Where a stretch of grid columns lies once others are deleted. Its span is 0 if it goes with them. */
export function narrowed(cell: PlacedCell, { column, span }: DeleteColumn): { column: number; span: number } {
  return {
    column: cell.column - overlap({ column: 0, span: cell.column }, column, span),
    span: cell.span - overlap(cell, column, span),
  };
}
