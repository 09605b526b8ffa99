import { cached } from '../cached';
import type { Cell, Row, Table } from '../document';
import type { BlockFormat, FormatChange } from '../document/formatting';
import { cellAt } from '../document/grid';
import { withLooseWidths } from '../equivalence/open';
import type { Traits } from '../operations';
import { restyle, unsized } from './styles';

type BoxChange = FormatChange<BlockFormat>;

/** All that a save does to one table. */
export class TableEdit {
  private readonly formats = new Map<string, BoxChange[]>();
  private readonly reshapes: ((table: Table) => Table)[] = [];
  private readonly newRows = new Map<number, (() => Row)[]>();
  private readonly deletedRows = new Set<number>();

  /** `saved` is the table as the file has it, which new rows and cells copy. */
  constructor(
    readonly saved: Table,
    private readonly traits: Traits,
  ) {}

  /** Of the table or of one of its cells. */
  formatBox(id: string, format: BoxChange): void {
    cached(this.formats, id, () => []).push(format);
  }

  /** Runs once the boxes are formatted, and before rows come or go. */
  reshape(change: (table: Table) => Table): void {
    this.reshapes.push(change);
  }

  insertRow(index: number, build: () => Row): void {
    cached(this.newRows, index, () => []).push(build);
  }

  deleteRow(index: number): void {
    this.deletedRows.add(index);
  }

  /** `edited` is the table with the content of its cells edited. */
  apply(edited: Table): Table {
    const { inlineTables } = this.traits;
    const changesRows = this.newRows.size + this.deletedRows.size > 0;
    let table = this.reshapes.reduce((sofar, change) => change(sofar), this.withFormats(edited));
    // Where a merged cell is one element, its height follows its rows, and the grid follows the cells that are left.
    if (changesRows && inlineTables) table = withLooseWidths(unsizeAll(table));
    if (changesRows) table = this.withRows(table);
    if (!inlineTables || (!changesRows && this.reshapes.length === 0)) return table;
    // Where a covered cell has no element, a row of nothing else has none either.
    return { ...table, rows: table.rows.filter(({ cells }) => cells.some(({ covered }) => !covered)) };
  }

  private withFormats(table: Table): Table {
    if (this.formats.size === 0) return table;
    const resizes = [...this.formats.values()].flat().some((format) => 'width_pt' in format || 'height_pt' in format);
    const formatted = <T extends Cell | Table>(node: T): T => {
      const style = (this.formats.get(node.id) ?? []).reduce((sofar, format) => restyle(sofar, format), node.style);
      return style === node.style ? node : { ...node, style };
    };
    const result = formatted(mapCells(resizes ? unsizeAll(table) : table, formatted));
    if (!resizes) return result;
    // Where a merged cell is one element, each cell keeps a height of its own.
    const rows = this.traits.inlineTables ? result.rows : result.rows.map(withHeightOfCells);
    return withLooseWidths({ ...result, rows, columnWidths: widthsOf(result) });
  }

  private withRows(table: Table): Table {
    const rows: Row[] = [];
    /** Merged cells whose first row is deleted, by column: the next covered cell takes over. */
    const orphaned = new Map<number, Cell>();
    const keep = (row: Row): void => {
      const cells = row.cells.map((cell) => {
        const head = cell.covered ? orphaned.get(cell.column) : undefined;
        if (!head) return cell;
        return cell.blocks.length > 0 ? { ...cell, covered: false } : { ...head, style: unsized(head.style) };
      });
      orphaned.clear();
      rows.push({ ...row, cells });
    };
    for (let index = 0; index <= table.rows.length; index++) {
      for (const build of this.newRows.get(index) ?? []) keep(build());
      const row = table.rows[index];
      if (row && !this.deletedRows.has(index)) keep(row);
      else for (const cell of row?.cells.filter(({ covered }) => !covered) ?? []) orphaned.set(cell.column, cell);
    }
    return { ...table, rows };
  }
}

export function mapCells(table: Table, change: (cell: Cell) => Cell): Table {
  return { ...table, rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(change) })) };
}

/** A change of one size or of the grid may change the size of every box. */
export function unsizeAll(table: Table): Table {
  const rows = mapCells(table, (cell) => ({ ...cell, style: unsized(cell.style) })).rows;
  return { ...table, style: unsized(table.style), rows: rows.map((row) => ({ ...row, style: unsized(row.style) })) };
}

/** A height that is set on a cell is its row's. */
function withHeightOfCells(row: Row): Row {
  const height = row.cells.map(({ style }) => style.format.height_pt).find((each) => each !== undefined);
  if (height === undefined) return row;
  const cells = row.cells.map((cell) => ({ ...cell, style: restyle(cell.style, { height_pt: null }) }));
  return { ...row, cells, style: restyle(row.style, { height_pt: height }) };
}

/** Roughly: the gate reads exact widths from the cells. */
function widthsOf(table: Table): number[] {
  const total = table.columnWidths.reduce((sum, width) => sum + width, 0);
  const scale = total > 0 ? (table.style.format.width_pt ?? total) / total : 1;
  return table.columnWidths.map((width, column) => {
    const sized = table.rows
      .map((row) => cellAt(row, column))
      .find((cell) => cell?.style.format.width_pt !== undefined);
    return sized ? (sized.style.format.width_pt ?? 0) / sized.span : width * scale;
  });
}
