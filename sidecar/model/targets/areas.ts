import type { Cell, Table } from '../document';
import { captionOf } from './cell-roles';

/** A cell with the rows that it spans, `bottom` excluded. */
export interface Area {
  cell: Cell;
  top: number;
  bottom: number;
  /** Empty unless the cell's text can name another cell. */
  caption: string;
}

/** Where the cells of a table lie, merges resolved. */
export class Areas {
  readonly byCell = new Map<Cell, Area>();
  /** For each row, the areas that reach into it, from the left. */
  readonly rows: Area[][] = [];

  constructor(table: Table) {
    for (const [top, row] of table.rows.entries()) {
      const areas = row.cells
        .filter((cell) => !cell.coveredFromLeft)
        .map((cell) => {
          const above = cell.covered ? this.at(top - 1, cell.column) : undefined;
          const area = above ?? { cell, top, bottom: top, caption: captionOf(cell) };
          area.bottom = top + 1;
          this.byCell.set(cell, area);
          return area;
        });
      this.rows.push(areas);
    }
  }

  at(row: number, column: number): Area | undefined {
    return this.rows[row]?.find(({ cell }) => cell.column <= column && column < cell.column + cell.span);
  }

  leftOf(area: Area): Area | undefined {
    const row = this.rows[area.top] ?? [];
    return row[row.indexOf(area) - 1];
  }

  rightOf(area: Area): Area | undefined {
    const row = this.rows[area.top] ?? [];
    return row[row.indexOf(area) + 1];
  }

  above({ top, cell }: Area): Area | undefined {
    return this.at(top - 1, cell.column);
  }

  below({ bottom, cell }: Area): Area | undefined {
    return this.at(bottom, cell.column);
  }

  isAloneInRow({ top }: Area): boolean {
    return this.rows[top]?.length === 1;
  }
}

export function heightOf({ top, bottom }: Area): number {
  return bottom - top;
}

export function isSameColumn(cell: Cell, other: Cell | undefined): boolean {
  return cell.column === other?.column && cell.span === other.span;
}
