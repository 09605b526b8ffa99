import { type CellRange, holdsPlace } from '../../../model/document/grid';
import { narrowed } from '../../writing/merged-cells';
import type { DeleteColumn } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { areasOf, columnWidths, coverRows, rowHeights, shareOut, sum } from '../grid';

/** A row's part of a cell. Without a node it continues the cell above. */
export interface GridCell {
  node?: XmlNode;
  column: number;
  span: number;
}

/** A row or a column. `origin` is the index in the saved table of itself, or of the one that it copies. */
export interface Track {
  origin: number;
  size: number;
}

export interface GridRow extends Track {
  node: XmlNode;
  cells: GridCell[];
}

/** A table's structure being edited. `print` works out every address, span and size anew. */
export class TableGrid {
  rows: GridRow[];
  columns: Track[];
  /** Rows that were given a height, which all their cells take. */
  readonly resized = new Set<GridRow>();
  /** Cells that took in others, and so have another size. */
  private readonly merged = new Set<XmlNode>();
  private readonly saved: { height: number; widths: string; rowSpans: Map<XmlNode, number> };

  constructor(private readonly table: XmlNode) {
    const starts = areasOf(table);
    const covered = coverRows(starts);
    const heights = rowHeights(starts.flat());
    this.columns = columnWidths(covered).map((size, origin) => ({ origin, size }));
    this.rows = table.elements('tr').map((node, origin) => {
      const cells = (covered[origin] ?? []).map(({ node: cell, row, column, span }) => {
        return { node: row === origin ? cell : undefined, column, span };
      });
      return { node, origin, size: heights[origin] ?? 0, cells };
    });
    const rowSpans = new Map(starts.flat().map(({ node, rowSpan }) => [node, rowSpan]));
    this.saved = { height: sum(heights), widths: JSON.stringify(this.columns), rowSpans };
  }

  get width(): number {
    return sizeOf(this.columns);
  }

  deleteColumn(deletion: DeleteColumn): void {
    for (const row of this.rows) {
      row.cells = row.cells.map((cell) => ({ ...cell, ...narrowed(cell, deletion) })).filter(({ span }) => span > 0);
    }
    this.columns.splice(deletion.column, deletion.span);
  }

  /** The first cell of the range takes the place of all the others. */
  merge(range: CellRange): void {
    for (const [index, row] of this.rows.entries()) {
      row.cells = row.cells.flatMap((cell): GridCell[] => {
        if (!holdsPlace(range, index, cell.column)) return [cell];
        if (cell.column !== range.column) return [];
        return [{ node: index === range.row ? cell.node : undefined, column: cell.column, span: range.columns }];
      });
    }
    const head = this.rows[range.row]?.cells.find(({ column }) => column === range.column)?.node;
    if (head) this.merged.add(head);
  }

  print(): void {
    const { table } = this;
    this.dropEmptyRows();
    const isRewidened = JSON.stringify(this.columns) !== this.saved.widths;
    for (const [index, row] of this.rows.entries()) {
      for (const cell of row.cells) this.printCell(cell, index, isRewidened);
      row.node.setChildren(row.cells.flatMap(({ node }) => node ?? []));
    }
    const first = table.children.findIndex(({ name }) => name === 'tr');
    const after = table.children.slice(first).filter(({ name }) => name !== 'tr');
    table.setChildren([...table.children.slice(0, first), ...this.rows.map(({ node }) => node), ...after]);
    table.setAttribute('rowCnt', this.rows.length).setAttribute('colCnt', this.columns.length);

    const size = table.child('sz');
    const height = sizeOf(this.rows);
    size?.setAttribute('height', Math.max(height, (size.number('height') ?? 0) + height - this.saved.height));
    if (isRewidened) size?.setAttribute('width', this.width);
    this.moveZones();
  }

  /** Hancom has no row in which no cell starts. A merge leaves the table as tall as it was. */
  private dropEmptyRows(): void {
    const rows: GridRow[] = [];
    for (const row of this.rows) {
      const above = rows.at(-1);
      if (row.cells.some(({ node }) => node)) rows.push(row);
      else if (above && this.merged.size > 0) {
        above.size += row.size;
        this.resized.add(above);
      }
    }
    this.rows = rows;
  }

  private printCell({ node, column, span }: GridCell, row: number, isRewidened: boolean): void {
    if (!node) return;
    let rowSpan = 1;
    while (this.rows[row + rowSpan]?.cells.some((below) => below.column === column && !below.node)) rowSpan++;
    const rows = this.rows.slice(row, row + rowSpan);
    node.child('cellAddr')?.setAttribute('colAddr', column).setAttribute('rowAddr', row);
    node.child('cellSpan')?.setAttribute('colSpan', span).setAttribute('rowSpan', rowSpan);
    const size = node.child('cellSz');
    const isMerged = this.merged.has(node);
    if (isMerged || rowSpan !== this.saved.rowSpans.get(node) || rows.some((each) => this.resized.has(each))) {
      size?.setAttribute('height', sizeOf(rows));
    }
    const width = sizeOf(this.columns.slice(column, column + span));
    if (!(isRewidened || isMerged) || size?.number('width') === width) return;
    size?.setAttribute('width', width);
    // The lines of a cell break elsewhere once its width is another.
    dropLineCaches(node);
  }

  /** A zone gives one border and fill to a block of cells. */
  private moveZones(): void {
    const zones = this.table.child('cellzoneList');
    for (const zone of zones?.elements() ?? []) {
      for (const [axis, tracks] of [
        ['Row', this.rows],
        ['Col', this.columns],
      ] as const) {
        const [from = 0, to = 0] = [zone.number(`start${axis}Addr`), zone.number(`end${axis}Addr`)];
        const isInside = ({ origin }: Track): boolean => from <= origin && origin <= to;
        if (!tracks.some(isInside)) zone.remove();
        zone.setAttribute(`start${axis}Addr`, tracks.findIndex(isInside));
        zone.setAttribute(`end${axis}Addr`, tracks.findLastIndex(isInside));
      }
    }
    if (zones?.elements().length === 0) zones.remove();
  }
}

export function dropLineCaches(cell: XmlNode): void {
  for (const paragraph of cell.child('subList')?.elements('p') ?? []) paragraph.child('linesegarray')?.remove();
}

export function sizeOf(tracks: readonly Track[]): number {
  return sum(tracks.map(({ size }) => size));
}

/** Scales the tracks so that they add up to `total`. */
export function resize(tracks: readonly Track[], total: number): void {
  const sizes = shareOut(
    total,
    tracks.map(({ size }) => size),
  );
  for (const [index, track] of tracks.entries()) track.size = sizes[index] ?? 0;
}
