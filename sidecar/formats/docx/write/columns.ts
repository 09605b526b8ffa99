import type { Cell, Table } from '../../../model/document';
import type { Authored, DeleteColumn, InsertColumn } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { narrowed } from '../../writing/merged-cells';
import type { XmlNode } from '../../xml/node';
import { partsOf } from '../atoms';
import { mergeOf } from '../read/formatting';
import { type Markup, removeChildren, twips } from './markup';
import { modelOfCell, newCell } from './new-cells';
import { removeContainer } from './removal';
import { withItsControls } from './rows';
import type { Copy, Session } from './session';

const FULL_WIDTH_PERCENT = 5000;

export function sum(widths: readonly number[]): number {
  return widths.reduce((total, width) => total + width, 0);
}

/** Sets a count of grid columns: a cell's `gridSpan`, or a row's `gridBefore` or `gridAfter`. */
function setCount(markup: Markup, properties: XmlNode, name: string, count: number): void {
  if (count > (name === 'gridSpan' ? 1 : 0)) markup.put(properties, name, { val: count });
  else removeChildren(properties, name, name.replace('grid', 'w'));
}

/** `rowInMerge` counts from 0, and is undefined for a cell that is one row high. */
export function setMerge(markup: Markup, properties: XmlNode, span: number, rowInMerge: number | undefined): void {
  setCount(markup, properties, 'gridSpan', span);
  if (rowInMerge !== undefined) markup.put(properties, 'vMerge', { val: rowInMerge === 0 ? 'restart' : undefined });
}

/** Brings a width that is set, in points or as a share of the grid, in line with the columns that it takes. */
export function fitToGrid(
  markup: Markup,
  width: XmlNode | undefined,
  columns: readonly number[],
  grid: readonly number[],
): void {
  const points = sum(columns);
  if (!width || points === 0) return;
  const type = width.attribute('type') ?? 'dxa';
  const share = Math.round((FULL_WIDTH_PERCENT * points) / sum(grid));
  if (type === 'dxa' && Number.parseFloat(width.attribute('w') ?? '') > 0) markup.set(width, markup.width(points));
  else if (type === 'pct' && width.name !== 'tblW')
    markup.set(width, { w: markup.hasUnits ? `${share / 50}%` : share });
}

function countOf(row: XmlNode, name: 'gridBefore' | 'gridAfter'): number {
  return row.child('trPr', name)?.number('val') ?? 0;
}

/** The table stays as wide as it was, so that it still fits the page. */
export function insertColumn(session: Session, table: Table, copy: Copy, operation: Authored<InsertColumn>): void {
  const { column } = operation;
  const elementOf = (node: Partial<Record<Copy, Cell['source']>> | undefined): XmlNode =>
    session.element(present(node?.[copy], copy));
  const markup = session.markup(elementOf(table));
  table.rows.forEach((row, index) => {
    const change = operation.rows[index];
    if (!change) {
      const side = column <= (row.cells[0]?.column ?? 0) ? 'gridBefore' : 'gridAfter';
      setCount(markup, markup.ensure(elementOf(row), 'trPr'), side, countOf(elementOf(row), side) + 1);
    } else if ('widens' in change) {
      const cell = present(row.cells[change.widens], 'cell');
      setCount(markup, markup.ensure(elementOf(cell), 'tcPr'), 'gridSpan', cell.span + 1);
    } else {
      const like = row.cells[change.like];
      const cell = newCell(session, elementOf(table), modelOfCell(session, like), change.text, operation);
      removeChildren(cell.child('tcPr'), 'gridSpan');
      withItsControls(elementOf(like), 'tc')[change.index > change.like ? 'after' : 'before'](cell);
    }
  });
  const old = table.columnWidths;
  const widths = [...old.slice(0, column), old[operation.like] ?? 0, ...old.slice(column)];
  setGrid(
    markup,
    elementOf(table),
    widths.map((width) => (width * sum(old)) / (sum(widths) || 1)),
  );
}

export function deleteColumn(session: Session, table: Table, copy: Copy, operation: DeleteColumn): void {
  const { column, span } = operation;
  const { part } = present(table.source, 'source');
  const element = session.element(present(table[copy], copy));
  const markup = session.markup(element);
  for (const row of table.rows) {
    const rowElement = session.element(present(row[copy], copy));
    const end = (row.cells.at(-1)?.column ?? 0) + (row.cells.at(-1)?.span ?? 0);
    for (const [side, start] of [
      ['gridBefore', 0],
      ['gridAfter', end],
    ] as const) {
      const count = countOf(rowElement, side);
      const left = narrowed({ column: start, span: count }, operation).span;
      if (left < count) setCount(markup, markup.ensure(rowElement, 'trPr'), side, left);
    }
    for (const cell of row.cells) {
      const [cellElement, left] = [session.element(present(cell[copy], copy)), narrowed(cell, operation).span];
      if (left === cell.span) continue;
      if (left > 0) setCount(markup, markup.ensure(cellElement, 'tcPr'), 'gridSpan', left);
      else removeContainer(session, part, cellElement);
    }
  }
  setGrid(
    markup,
    element,
    table.columnWidths.filter((_, index) => index < column || index >= column + span),
  );
}

/** Sets the width of a table, or of the columns of one of its cells; null leaves it to Word. */
export function setWidth(
  markup: Markup,
  table: XmlNode,
  target: { cell: Cell; element: XmlNode } | undefined,
  points: number | null,
  old: number[],
): void {
  const [owner, name] = target
    ? [markup.ensure(target.element, 'tcPr'), 'tcW']
    : [markup.ensure(table, 'tblPr'), 'tblW'];
  if (points === null) return void markup.put(owner, name, { w: markup.hasUnits ? '0pt' : 0, type: 'auto' });
  const { column = 0, span = old.length } = target?.cell ?? {};
  const own = old.slice(column, column + span);
  old.splice(column, span, ...own.map((width) => (sum(own) > 0 ? (width * points) / sum(own) : points / span)));
  markup.put(owner, name, markup.width(points));
  setGrid(markup, table, old, owner);
}

/** Writes the grid, and brings each width that is set in line with it, but for that in `settled`. */
function setGrid(markup: Markup, table: XmlNode, widths: readonly number[], settled?: XmlNode): void {
  const grid = markup.ensure(table, 'tblGrid');
  removeChildren(grid, 'gridCol');
  grid.prepend(...widths.map((width) => markup.element('gridCol', { w: twips(width) })));
  const resize = (width: XmlNode | undefined, from: number, to?: number): void => {
    if (width?.parent !== settled) fitToGrid(markup, width, widths.slice(from, to), widths);
  };
  resize(table.child('tblPr', 'tblW'), 0);
  for (const row of partsOf(table, 'tr')) {
    let column = countOf(row, 'gridBefore');
    resize(row.child('trPr', 'wBefore'), 0, column);
    for (const cell of partsOf(row, 'tc')) {
      const { span } = mergeOf(cell.child('tcPr'));
      resize(cell.child('tcPr', 'tcW'), column, column + span);
      column += span;
    }
    resize(row.child('trPr', 'wAfter'), column);
  }
}
