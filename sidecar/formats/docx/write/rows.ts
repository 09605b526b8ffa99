import type { Cell, Row, Table } from '../../../model/document';
import type { Authored, InsertRow } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { partsOf } from '../atoms';
import { TRANSPARENT } from '../vocabulary';
import { place, removeChildren } from './markup';
import { newCell, newRow } from './new-blocks';
import { changeProperties } from './properties';
import type { Copy, Session } from './session';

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
    place(session.markup(element).ensure(element, 'trPr'), session.revision(element, 'del', operation));
  }
}

/** Inserts rows, and hands a merged cell whose first row is deleted to the next row that stays. */
export function writeRows(session: Session, table: Table, copy: Copy, operations: readonly Authored[]): void {
  const elementOf = (node: Row | Cell | undefined): XmlNode => session.element(present(node?.[copy], copy));
  const orphaned = new Map<number, Authored>();
  let last: XmlNode | undefined;
  for (let index = 0; index <= table.rows.length; index++) {
    const row = table.rows[index];
    for (const operation of operations) {
      if (operation.type !== 'insert_row' || operation.index !== index) continue;
      const element = buildRow(session, table, operation, orphaned);
      orphaned.clear();
      if (row) withItsControls(elementOf(row), 'tr').before(element);
      else (last ?? withItsControls(elementOf(table.rows.at(-1)), 'tr')).after(element);
      if (!row) last = element;
    }
    const deletion = operations.find((operation) => operation.type === 'delete_row' && operation.index === index);
    for (const cell of row?.cells ?? []) {
      const cause = orphaned.get(cell.column);
      if (deletion && !cell.covered) orphaned.set(cell.column, deletion);
      if (deletion || !cell.covered || !cause) continue;
      changeProperties(session, elementOf(cell), 'tcPr', cause, (properties, markup) =>
        markup.put(properties, 'vMerge', { val: 'restart' }),
      );
    }
    if (!deletion) orphaned.clear();
  }
}

function buildRow(
  session: Session,
  table: Table,
  operation: Authored<InsertRow>,
  orphaned: ReadonlyMap<number, Authored>,
): XmlNode {
  const model = present(table.rows[operation.like], 'row');
  const like = session.original(model.source);
  const markup = session.markup(like);
  const cells = operation.cells.map(({ text, covered }, index) => {
    const modelCell = present(model.cells[index], 'cell');
    const cell = newCell(session, like, modelCell, text, operation);
    const properties = markup.ensure(cell, 'tcPr');
    if (covered) markup.put(properties, 'vMerge');
    const cause = covered ? orphaned.get(modelCell.column) : undefined;
    if (cause)
      changeProperties(session, cell, 'tcPr', cause, () => markup.put(properties, 'vMerge', { val: 'restart' }));
    return cell;
  });
  const row = newRow(session, like, like, cells, operation);
  if (!table.rows[operation.index]?.isHeader) removeChildren(row.child('trPr'), 'tblHeader');
  return row;
}
