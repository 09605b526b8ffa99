import type { Cell, Table } from '../../../model/document';
import { cellsKept } from '../../../model/operations/merge-cells';
import { arrangeRows } from '../../writing/merged-cells';
import { cellAt, coveredBelow, mergeHead } from '../../../model/document/grid';
import type { FormatBlock, InsertColumn, InsertRow, MergeCells, Operation } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { SIDES, VERTICAL_ALIGNMENTS } from '../read/box-style';
import { ALIGNMENTS } from '../read/paragraph-style';
import { toUnits } from '../units';
import { withBorderAt } from './borders';
import type { DocumentDraft } from './document-draft';
import { withFrame } from './entries';
import { linesMarkup, nodesLike } from './markup';
import { dropLineCaches, type GridCell, type GridRow, resize, TableGrid } from './table-grid';

/** Writes the operations on a table and on its cells. */
export function editTable(
  draft: DocumentDraft,
  table: Table,
  operationsOn: (id: string) => readonly Operation[],
): void {
  const operations = operationsOn(table.id);
  const formats = [table, ...table.rows.flatMap((row) => row.cells)].flatMap((box) =>
    operationsOn(box.id).flatMap((operation) => (operation.type === 'format_block' ? [{ box, ...operation }] : [])),
  );
  const isResized = formats.some(({ format }) => format.width_pt ?? format.height_pt);
  if (isResized || operations.some(({ type }) => type !== 'format_block')) {
    const grid = new TableGrid(draft.elementOf(table));
    for (const { box, format } of formats) resizeBox(draft, grid, box, format);
    for (const operation of operations) if (operation.type === 'merge_cells') mergeCells(draft, table, grid, operation);
    editColumns(draft, table, grid, operations);
    editRows(draft, table, grid, operations);
    grid.print();
  }
  for (const { box, format } of formats) {
    if (box.type === 'cell') formatCell(draft, draft.elementOf(box), format);
    else if (format.alignment) alignTable(draft.elementOf(box), ALIGNMENTS[format.alignment]);
  }
}

function alignTable(table: XmlNode, alignment: string): void {
  table.child('pos')?.setAttribute('horzAlign', alignment).setAttribute('horzOffset', 0);
}

/** A cell's width is that of its column, and its height that of its row. */
function resizeBox(draft: DocumentDraft, grid: TableGrid, box: Table | Cell, format: FormatBlock['format']): void {
  const columns = box.type === 'cell' ? grid.columns.slice(box.column, box.column + box.span) : grid.columns;
  if (format.width_pt) resize(columns, toUnits(format.width_pt));
  if (!format.height_pt || box.type === 'table') return;
  const { table, row } = present(draft.place(box.id).cell, 'place of a cell');
  const rows = grid.rows.slice(row, row + 1 + coveredBelow(table, row, box).length);
  resize(rows, toUnits(format.height_pt));
  for (const each of rows) grid.resized.add(each);
}

function formatCell(draft: DocumentDraft, cell: XmlNode, format: FormatBlock['format']): void {
  cell.setAttribute('borderFillIDRef', withFrame(draft.header, frameOf(cell), format));
  if (format.vertical_alignment) {
    cell.child('subList')?.setAttribute('vertAlign', VERTICAL_ALIGNMENTS[format.vertical_alignment]);
  }
  const padding = format.padding_pt;
  if (padding === undefined) return;
  cell.setAttribute('hasMargin', Number(padding !== null));
  for (const side of padding === null ? [] : SIDES) cell.child('cellMargin')?.setAttribute(side, toUnits(padding ?? 0));
  dropLineCaches(cell);
}

function frameOf(cell: XmlNode): string {
  return cell.attribute('borderFillIDRef') ?? '0';
}

function takeBorder(
  draft: DocumentDraft,
  table: Table,
  cell: XmlNode,
  side: 'right' | 'bottom',
  row: number,
  column: number,
): void {
  cell.setAttribute('borderFillIDRef', withBorderAt(draft, frameOf(cell), side, table, row, column));
}

/** The merged cell is framed as the whole range was. */
function mergeCells(draft: DocumentDraft, table: Table, grid: TableGrid, range: MergeCells): void {
  const { row, column, rows, columns } = range;
  const head = draft.elementOf(present(cellAt(table.rows[row], column), 'cell'));
  const paragraphs = cellsKept(table, range).flatMap(
    (cell) => draft.elementOf(cell).child('subList')?.takeChildren() ?? [],
  );
  head.child('subList')?.setChildren(paragraphs);
  dropLineCaches(head);
  takeBorder(draft, table, head, 'right', row, column + columns - 1);
  takeBorder(draft, table, head, 'bottom', row + rows - 1, column);
  grid.merge(range);
}

/** The table keeps its width, so that it stays on the page. */
function editColumns(draft: DocumentDraft, table: Table, grid: TableGrid, operations: readonly Operation[]): void {
  const { width } = grid;
  for (const operation of operations) {
    if (operation.type === 'insert_column') insertColumn(draft, table, grid, operation);
    if (operation.type === 'delete_column') grid.deleteColumn(operation);
  }
  resize(grid.columns, width);
}

function insertColumn(draft: DocumentDraft, table: Table, grid: TableGrid, { column, like, rows }: InsertColumn): void {
  for (const [rowIndex, row] of grid.rows.entries()) {
    const change = rows[rowIndex];
    for (const [index, cell] of row.cells.entries()) {
      if (change && 'widens' in change && change.widens === index) cell.span++;
      else if (cell.column >= column) cell.column++;
    }
    if (change && 'index' in change) {
      row.cells.splice(change.index, 0, {
        node: newCell(draft, table, rowIndex, change.like, change.text),
        column,
        span: 1,
      });
    }
  }
  grid.columns.splice(column, 0, { ...present(grid.columns[like], 'column') });
}

function editRows(draft: DocumentDraft, table: Table, grid: TableGrid, operations: readonly Operation[]): void {
  const saved = grid.rows;
  const placed = saved.map(({ cells }) => ({ cells: cells.map((cell) => ({ ...cell, covered: !cell.node })) }));
  const arranged = arrangeRows(placed, operations);
  grid.rows = arranged.map(({ index, insertion, takesOver }) => {
    const row = insertion ? newRow(draft, table, saved, insertion) : present(saved[index], 'row');
    for (const cell of row.cells) cell.node ??= takesOver.get(cell.column)?.cell.node;
    return row;
  });
  for (const [at, { index, insertion }] of arranged.entries()) {
    const inner = insertion?.innerBorderLike;
    const above = arranged[at - 1];
    if (inner === undefined || !above || (!above.insertion && above.index !== index - 1)) continue;
    // The closing border passes to the new last row.
    for (const { node, column } of grid.rows[at - 1]?.cells ?? []) {
      if (node) takeBorder(draft, table, node, 'bottom', inner, column);
    }
  }
}

function newRow(draft: DocumentDraft, table: Table, saved: readonly GridRow[], { like, cells }: InsertRow): GridRow {
  const model = present(saved[like], 'row');
  return {
    ...model,
    node: model.node.emptyCopy(),
    cells: cells.map(({ text, covered }, index): GridCell => {
      const { column, span } = present(table.rows[like]?.cells[index], 'cell');
      const node = covered ? undefined : newCell(draft, table, like, index, text).setAttribute('header', 0);
      return { column, span, node };
    }),
  };
}

/** A copy of a cell's tags with new text. It does not take its model's name as a form field. */
function newCell(draft: DocumentDraft, table: Table, row: number, index: number, text: string): XmlNode {
  const { cell } = mergeHead(table, row, present(table.rows[row]?.cells[index], 'cell'));
  const model = draft.elementOf(cell);
  const paragraphs = nodesLike(model, linesMarkup(draft.saved.formattingOfCell(cell), text));
  const children = model.children.map((child) =>
    child.name === 'subList' ? child.emptyCopy().setChildren(paragraphs) : child.copy(),
  );
  return model.emptyCopy().setAttribute('name', '').setChildren(children);
}
