import type { Cell, Table } from '../../../model/document';
import { type CellRange, holdsPlace } from '../../../model/document/grid';
import { cellsKept } from '../../../model/operations/merge-cells';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { isRangeEnd } from '../ranges';
import { copyBorder } from './borders';
import { fitToGrid, setMerge } from './columns';
import { removeChildren } from './markup';
import { inheritedProperties, unlessEmpty } from './properties';
import type { Copy, Session } from './session';

/** Each row keeps its first cell of the range, as wide as all of it. The topmost holds the content, and covers the others. */
export function mergeCells(session: Session, table: Table, copy: Copy, range: CellRange): void {
  const covered = table.rows
    .map(({ cells }, row) => cells.filter(({ column }) => holdsPlace(range, row, column)))
    .filter((cells) => cells.length > 0);
  const elementOf = (cell: Cell): XmlNode => session.element(present(cell[copy], copy));
  const rows = covered.map((cells) => cells.map(elementOf));
  const head = present(rows[0]?.[0], 'cell');
  const markup = session.markup(head);
  const emptyLike = inheritedProperties(markup, 'pPr', head.descendants('p')[0]?.child('pPr'));
  removeChildren(emptyLike, 'numPr');
  head.append(...takeContent(rows.flat(), new Set(cellsKept(table, range).map(elementOf))));

  copyBorder(markup, markup.ensure(head, 'tcPr'), 'bottom', rows.at(-1)?.[0]);
  for (const [index, cells] of rows.entries()) {
    const first = present(cells[0], 'cell');
    const properties = markup.ensure(first, 'tcPr');
    copyBorder(markup, properties, 'right', cells.at(-1));
    setMerge(markup, properties, range.columns, rows.length > 1 ? index : undefined);
    fitToGrid(
      markup,
      properties.child('tcW'),
      table.columnWidths.slice(range.column, range.column + range.columns),
      table.columnWidths,
    );
    if (first !== head) first.append(markup.element('p', {}, unlessEmpty(emptyLike.copy())));
    for (const cell of cells.slice(1)) cell.remove();
  }
}

/** Empties the cells. Of those that are not kept, only the ends of ranges are taken. */
function takeContent(cells: readonly XmlNode[], kept: ReadonlySet<XmlNode>): XmlNode[] {
  return cells.flatMap((cell) => {
    const content = cell.elements().filter(({ name }) => name !== 'tcPr');
    const taken = kept.has(cell) ? content : cell.descendants().filter(isRangeEnd);
    for (const node of [...taken, ...content]) node.remove();
    return taken;
  });
}
