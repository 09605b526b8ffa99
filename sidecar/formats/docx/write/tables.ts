import type { Table } from '../../../model/document';
import type { Authored } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { deleteColumn, insertColumn, setWidth } from './columns';
import { changeProperties, setBoxFormat } from './properties';
import { writeRows } from './rows';
import type { Copy, Session } from './session';

/** Writes the operations on a table and on its cells' formatting. */
export function editTable(session: Session, table: Table, operationsOn: (id: string) => readonly Authored[]): void {
  for (const copy of table.twin ? (['source', 'twin'] as const) : (['source'] as const)) {
    const operations = operationsOn(table.id);
    writeRows(session, table, copy, operations);
    for (const operation of operations) {
      if (operation.type === 'insert_column') insertColumn(session, table, copy, operation);
      if (operation.type === 'delete_column') deleteColumn(session, table, copy, operation);
    }
    // A tracked change records a cell's span and width too, so it must see them as the columns leave them.
    formatBoxes(session, table, copy, operationsOn);
  }
}

function formatBoxes(
  session: Session,
  table: Table,
  copy: Copy,
  operationsOn: (id: string) => readonly Authored[],
): void {
  const tableElement = session.element(present(table[copy], copy));
  const widths = [...table.columnWidths];
  const boxes = [
    { node: table, row: undefined },
    ...table.rows.flatMap((row) => row.cells.map((node) => ({ node, row }))),
  ];
  for (const { node, row } of boxes) {
    for (const operation of operationsOn(node.id).filter((each) => each.type === 'format_block')) {
      const { height_pt, width_pt, ...own } = operation.format;
      const element = session.element(present(node[copy], copy));
      changeProperties(session, element, row ? 'tcPr' : 'tblPr', operation, (properties, markup) =>
        setBoxFormat(properties, markup, own),
      );
      if (row && height_pt !== undefined) {
        const rowElement = session.element(present(row[copy], copy));
        changeProperties(session, rowElement, 'trPr', operation, (properties, markup) =>
          setBoxFormat(properties, markup, { height_pt }),
        );
      }
      const target = node.type === 'cell' ? { cell: node, element } : undefined;
      if (width_pt !== undefined) setWidth(session.markup(element), tableElement, target, width_pt, widths);
    }
  }
}
