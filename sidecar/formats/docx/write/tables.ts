import type { Table } from '../../../model/document';
import type { Authored, DeleteColumn, DeleteRow, InsertColumn, InsertRow, MergeCells } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { OperationsByBlock } from '../../writing/by-block';
import { deleteColumn, insertColumn, setWidth } from './columns';
import { mergeCells } from './merges';
import { changeProperties, setBoxFormat } from './properties';
import { openLastRow, writeRows } from './rows';
import type { Copy, Session } from './session';

/** All that a save does to one table, and to its cells' formatting. */
export class TableWork {
  readonly rowChanges: Authored<InsertRow | DeleteRow>[] = [];
  readonly merges: MergeCells[] = [];
  readonly formats = new OperationsByBlock();
  private readonly columnChanges: ((copy: Copy) => void)[] = [];
  private readonly copies: Copy[];

  constructor(
    private readonly session: Session,
    private readonly table: Table,
  ) {
    this.copies = table.twin ? ['source', 'twin'] : ['source'];
  }

  insertColumn(operation: Authored<InsertColumn>): void {
    this.columnChanges.push((copy) => insertColumn(this.session, this.table, copy, operation));
  }

  deleteColumn(operation: DeleteColumn): void {
    this.columnChanges.push((copy) => deleteColumn(this.session, this.table, copy, operation));
  }

  apply(): void {
    const { session, table } = this;
    for (const copy of this.copies) {
      writeRows(session, table, copy, this.rowChanges);
      for (const change of this.columnChanges) change(copy);
      // A tracked change records a cell's span and width too, so it must see them as the columns leave them.
      this.formatBoxes(copy);
      const below = this.rowChanges
        .filter((each) => each.type === 'insert_row')
        .find(({ innerBorderLike }) => innerBorderLike !== undefined);
      if (below) openLastRow(session, table, copy, below);
    }
  }

  /** Last of all, once each cell holds what the other edits leave in it. */
  mergeCells(): void {
    for (const copy of this.copies) for (const range of this.merges) mergeCells(this.session, this.table, copy, range);
  }

  private formatBoxes(copy: Copy): void {
    const { session, table } = this;
    const tableElement = session.element(present(table[copy], copy));
    const widths = [...table.columnWidths];
    const boxes = [
      { node: table, row: undefined },
      ...table.rows.flatMap((row) => row.cells.map((node) => ({ node, row }))),
    ];
    for (const { node, row } of boxes) {
      for (const operation of this.formats.on(node.id).filter((each) => each.type === 'format_block')) {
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
}
