import { Refusal } from '../../model/refusal';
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

/** These keep a false number from becoming a huge grid. */
const MOST_COLUMNS = 1024;
const MOST_COVERED_CELLS = 100_000;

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
  if (sum(rows.flat().map(({ rowSpan }) => rowSpan - 1)) > MOST_COVERED_CELLS) {
    throw new Refusal('limit_exceeded', `The merged cells of a table cover more than ${MOST_COVERED_CELLS} places.`);
  }
  let above: Area[] = [];
  return rows.map((own, row) => {
    const reaching = above.filter((area) => area.row + area.rowSpan > row);
    above = reaching.length === 0 ? own : [...reaching, ...own].sort((a, b) => a.column - b.column);
    return above;
  });
}

/** Whether the cells cover the grid that the table declares, with no gap and no overlap. */
export function isTiled(table: XmlNode, rows: readonly Area[][]): boolean {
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

/** The file has no grid of widths. A line between columns lies where the cells to its left end. */
export function columnWidths(covered: readonly Area[][]): number[] {
  const edges: (number | undefined)[] = [0];
  for (const areas of covered) {
    let x = 0;
    for (const { column, span, width } of areas) {
      x += width;
      edges[column + span] ??= x;
    }
  }
  const widths: number[] = [];
  let left = 0;
  for (const [index, edge] of edges.entries()) {
    if (edge === undefined || index === 0) continue;
    widths.push(
      ...shareOut(
        Math.max(0, edge - left),
        Array.from({ length: index - widths.length }, () => 1),
      ),
    );
    left = edge;
  }
  return widths;
}

/** A row that only merged cells pass through gets its share of what they have to spare. */
export function rowHeights(areas: readonly Area[]): number[] {
  const heights: (number | undefined)[] = [];
  for (const { row, rowSpan, height } of areas) {
    if (rowSpan === 1) heights[row] = Math.max(heights[row] ?? 0, height);
  }
  const merged = areas.filter(({ rowSpan }) => rowSpan > 1).sort((a, b) => a.rowSpan - b.rowSpan);
  for (const { row, rowSpan, height } of merged) {
    const known = heights.slice(row, row + rowSpan).filter((each) => each !== undefined);
    const share = Math.max(0, Math.round((height - sum(known)) / (rowSpan - known.length)));
    for (let index = row; index < row + rowSpan; index++) heights[index] ??= share;
  }
  return Array.from(heights, (height) => height ?? 0);
}

/** Whole numbers in the given proportions that add up to `total`. */
export function shareOut(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight, index) => {
    weighed += weight;
    const share = Math.round(total * (whole > 0 ? weighed / whole : (index + 1) / weights.length)) - given;
    given += share;
    return share;
  });
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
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
