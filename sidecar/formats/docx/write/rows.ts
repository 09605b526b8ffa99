import type { Cell, Row, Table } from '../../../model/document';
import { cellAt } from '../../../model/document/grid';
import type { Authored, InsertRow } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { arrangeRows, type Orphan } from '../../writing/merged-cells';
import type { XmlNode } from '../../xml/node';
import { partsOf } from '../atoms';
import { TRANSPARENT } from '../vocabulary';
import { copyBorder } from './borders';
import { removeChildren } from './markup';
import { modelOfCell, newCell, newRow } from './new-cells';
import { changeProperties } from './properties';
import type { Copy, Session } from './session';
import { trackRow } from './tracking';

/** A row or a cell, or the outermost control that holds nothing else. */
export function withItsControls(element: XmlNode, name: 'tr' | 'tc'): XmlNode {
  let outer = element;
  for (
    let parent = element.parent;
    parent && TRANSPARENT.has(parent.name) && partsOf(parent, name).length === 1;
    parent = parent.parent
  ) {
    if (parent.name !== 'sdtContent') outer = parent;
  }
  return outer;
}

export function trackRowDeletion(session: Session, row: Row, operation: Authored): void {
  for (const element of row.deleted ? [] : session.elements(row)) {
    trackRow(session, element, 'del', operation);
  }
}

/** Inserts rows, and hands a merged cell whose first row is deleted to the next row that stays. */
export function writeRows(session: Session, table: Table, copy: Copy, operations: readonly Authored[]): void {
  const elementOf = (node: Row | Cell | undefined): XmlNode => session.element(present(node?.[copy], copy));
  const rows = arrangeRows(table.rows, operations);
  let last: XmlNode | undefined;
  for (const row of rows) {
    const saved = table.rows[row.index];
    if (!row.insertion) {
      for (const cell of saved?.cells ?? []) takeOver(session, elementOf(cell), row.takesOver.get(cell.column));
      continue;
    }
    const element = buildRow(session, table, row.insertion, row.takesOver, row !== rows.at(-1));
    if (saved) withItsControls(elementOf(saved), 'tr').before(element);
    else (last ?? withItsControls(elementOf(table.rows.at(-1)), 'tr')).after(element);
    if (!saved) last = element;
  }
}

function takeOver(session: Session, cell: XmlNode, orphan: Orphan<Cell, Authored> | undefined): void {
  if (!orphan) return;
  changeProperties(session, cell, 'tcPr', orphan.deletion, (properties, markup) =>
    markup.put(properties, 'vMerge', { val: 'restart' }),
  );
}

/** The last row passes its closing border on to the row that is added below it. */
export function openLastRow(session: Session, table: Table, copy: Copy, below: Authored<InsertRow>): void {
  for (const cell of table.rows[below.index - 1]?.cells ?? []) {
    const open = (properties: XmlNode): void => setInnerBorder(session, table, properties, cell, below);
    changeProperties(session, session.element(present(cell[copy], copy)), 'tcPr', below, open);
  }
}

function setInnerBorder(
  session: Session,
  table: Table,
  properties: XmlNode,
  { column }: Cell,
  { innerBorderLike }: InsertRow,
): void {
  if (innerBorderLike === undefined) return;
  const model = cellAt(table.rows[innerBorderLike], column);
  copyBorder(session.markup(properties), properties, 'bottom', model && session.original(model.source));
}

function buildRow(
  session: Session,
  table: Table,
  operation: Authored<InsertRow>,
  orphans: ReadonlyMap<number, Orphan<Cell, Authored>>,
  hasRowBelow: boolean,
): XmlNode {
  const model = present(table.rows[operation.like], 'row');
  const like = session.original(model.source);
  const markup = session.markup(like);
  const cells = operation.cells.map(({ text, covered }, index) => {
    const modelCell = present(model.cells[index], 'cell');
    const cell = newCell(session, like, modelOfCell(session, modelCell), text, operation);
    const properties = markup.ensure(cell, 'tcPr');
    if (covered) markup.put(properties, 'vMerge');
    if (hasRowBelow) setInnerBorder(session, table, properties, modelCell, operation);
    takeOver(session, cell, orphans.get(modelCell.column));
    return cell;
  });
  const row = newRow(session, like, like, cells, operation);
  if (!table.rows[operation.index]?.isHeader) removeChildren(row.child('trPr'), 'tblHeader');
  return row;
}
