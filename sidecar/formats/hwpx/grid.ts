import type { XmlNode } from '../xml/node';

/** A cell's place in its table. Covered positions have no element of their own. */
export interface Area {
  node: XmlNode;
  row: number;
  column: number;
  rowSpan: number;
  span: number;
  /** In HWPUNIT. */
  width: number;
  height: number;
}

/** Hancom's own limit is far lower. It keeps a false number from becoming a huge grid. */
const MOST_COLUMNS = 1024;

/** The cells that start in each row, from the left. */
export function areasOf(table: XmlNode): Area[][] {
  const rows = table.elements('tr');
  return rows.map((rowNode, row) => {
    let next = 0;
    return rowNode.elements('tc').map((node) => {
      const [spans, size] = [node.child('cellSpan'), node.child('cellSz')];
      const column = within(numberIn(node.child('cellAddr'), COLUMN) ?? next, next, Math.max(next, MOST_COLUMNS));
      const span = within(numberIn(spans, COLUMN_SPAN) ?? 1, 1, Math.max(1, MOST_COLUMNS - column));
      const rowSpan = within(numberIn(spans, ROW_SPAN) ?? 1, 1, rows.length - row);
      next = column + span;
      return {
        node,
        row,
        column,
        rowSpan,
        span,
        width: numberIn(size, WIDTH) ?? 0,
        height: numberIn(size, HEIGHT) ?? 0,
      };
    });
  });
}

/** For each row, the cells that start in it or reach down into it, from the left. */
export function coverRows(rows: readonly Area[][]): Area[][] {
  let above: Area[] = [];
  return rows.map((own, row) => {
    const reaching = above.filter((area) => area.row + area.rowSpan > row);
    above = reaching.length === 0 ? own : [...reaching, ...own].sort((a, b) => a.column - b.column);
    return above;
  });
}

/** Whether the cells cover the grid that the table declares, with no gap and no overlap. */
export function isTiled(table: XmlNode): boolean {
  const rows = areasOf(table);
  const isAsStated = ({ node, row, column, rowSpan }: Area): boolean =>
    numberIn(node.child('cellAddr'), ROW) === row &&
    numberIn(node.child('cellAddr'), COLUMN) === column &&
    numberIn(node.child('cellSpan'), ROW_SPAN) === rowSpan;
  const endOf = (areas: Area[]): number =>
    areas.reduce((at, area) => (area.column === at ? at + area.span : Number.NaN), 0);
  const columns = table.number('colCnt');
  return (
    rows.length === table.number('rowCnt') &&
    rows.every((own) => own.length > 0 && own.every(isAsStated)) &&
    coverRows(rows).every((areas) => endOf(areas) === columns)
  );
}

/** The file has no grid of widths. Each line between columns is found from a cell that ends or starts at it. */
export function columnWidths(areas: readonly Area[]): number[] {
  const extents = areas.map(({ column, span, width }) => ({ from: column, count: span, size: width }));
  return sizesOf(extents);
}

export function rowHeights(areas: readonly Area[]): number[] {
  return sizesOf(areas.map(({ row, rowSpan, height }) => ({ from: row, count: rowSpan, size: height })));
}

function sizesOf(extents: readonly { from: number; count: number; size: number }[]): number[] {
  const total = extents.reduce((most, { from, count }) => Math.max(most, from + count), 0);
  const sizes = Array.from<number | undefined>({ length: total });
  for (const { from, count, size } of extents) {
    if (count === 1) sizes[from] = Math.max(sizes[from] ?? 0, size);
  }
  let open = extents.filter(({ count }) => count > 1);
  const unknownIn = ({ from, count }: (typeof open)[number]): number =>
    sizes.slice(from, from + count).filter((size) => size === undefined).length;
  while ((open = open.filter((extent) => unknownIn(extent) > 0)).length > 0) {
    const extent = open.reduce((best, each) => (unknownIn(each) < unknownIn(best) ? each : best));
    const { from, count, size } = extent;
    const known = sizes.slice(from, from + count).reduce<number>((sum, each) => sum + (each ?? 0), 0);
    const share = Math.max(0, Math.round((size - known) / unknownIn(extent)));
    for (let index = from; index < from + count; index++) sizes[index] ??= share;
  }
  return sizes.map((size) => size ?? 0);
}

// A large form has tens of thousands of these numbers, so each has a pattern ready.
const [COLUMN, ROW, COLUMN_SPAN, ROW_SPAN, WIDTH, HEIGHT] = [
  /\scolAddr\s*=\s*["'](\d+)/,
  /\srowAddr\s*=\s*["'](\d+)/,
  /\scolSpan\s*=\s*["'](\d+)/,
  /\srowSpan\s*=\s*["'](\d+)/,
  /\swidth\s*=\s*["'](\d+)/,
  /\sheight\s*=\s*["'](\d+)/,
] as const;

function numberIn(node: XmlNode | undefined, attribute: RegExp): number | undefined {
  const digits = node && attribute.exec(node.open)?.[1];
  return digits === undefined ? undefined : Math.max(0, Number(digits) | 0);
}

function within(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
