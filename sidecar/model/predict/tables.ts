import type { BoxStyle, Cell, Row, Table } from '../document';
import { cellAt, overlap } from '../document/grid';
import type { DeleteColumn, FormatBlock, InsertColumn, InsertRow, Operation } from '../operations';
import { present } from '../refusal';
import type { Context } from './inlines';
import { cellBlocks } from './new-blocks';
import { anyStyle, inherited, restyle } from './styles';

/** `saved` is the table as the file has it, which new rows and cells copy; `edited` has its cells' content edited. */
export function editTable(
  saved: Table,
  edited: Table,
  operationsOn: (id: string) => readonly Operation[],
  context: Context,
): Table {
  const operations = operationsOn(saved.id);
  let table = formatBoxes(edited, operationsOn, context);
  for (const operation of operations) {
    if (operation.type === 'insert_column') table = insertColumn(saved, table, operation, context);
    if (operation.type === 'delete_column') table = deleteColumn(table, operation);
  }
  const changesRows = operations.some(({ type }) => type === 'insert_row' || type === 'delete_row');
  // Where a merged cell is one element, its height follows its rows.
  if (changesRows && context.capabilities.inlineTables) table = unsizeAll(table);
  if (changesRows) table = editRows(saved, table, operations, context);
  if (operations.length === 0 || !context.capabilities.inlineTables) return table;
  // Where a covered cell has no element, a row of nothing else has none either.
  return { ...table, rows: table.rows.filter(({ cells }) => cells.some(({ covered }) => !covered)) };
}

/** A width or height that a prediction lacks is left to the writer. */
function unsized(style: BoxStyle): BoxStyle {
  return { ...restyle(style, { width_pt: null, height_pt: null }), look: style.look };
}

function mapCells(table: Table, change: (cell: Cell) => Cell): Table {
  return { ...table, rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(change) })) };
}

/** A change of one size or of the grid may change the size of every box. */
function unsizeAll(table: Table): Table {
  const rows = mapCells(table, (cell) => ({ ...cell, style: unsized(cell.style) })).rows;
  return { ...table, style: unsized(table.style), rows: rows.map((row) => ({ ...row, style: unsized(row.style) })) };
}

function formatBoxes(table: Table, operationsOn: (id: string) => readonly Operation[], context: Context): Table {
  const formatsOf = ({ id }: Cell | Table): FormatBlock[] =>
    operationsOn(id).filter((operation) => operation.type === 'format_block');
  const formats = [table, ...table.rows.flatMap((row) => row.cells)].flatMap(formatsOf);
  if (formats.length === 0) return table;
  const resizes = formats.filter(({ format }) => 'width_pt' in format || 'height_pt' in format).length;
  const formatted = <T extends Cell | Table>(node: T): T => {
    const style = formatsOf(node).reduce((sofar, { format }) => restyle(sofar, format), node.style);
    return style === node.style ? node : { ...node, style };
  };
  const result = formatted(mapCells(resizes > 0 ? unsizeAll(table) : table, formatted));
  if (resizes === 0) return result;
  // Where a merged cell is one element, each cell keeps a height of its own.
  const rows = context.capabilities.inlineTables ? result.rows : result.rows.map(withHeightOfCells);
  return { ...result, rows, columnWidths: widthsOf(result) };
}

/** A height that is set on a cell is its row's. */
function withHeightOfCells(row: Row): Row {
  const height = row.cells.map(({ style }) => style.format.height_pt).find((each) => each !== undefined);
  if (height === undefined) return row;
  const cells = row.cells.map((cell) => ({ ...cell, style: restyle(cell.style, { height_pt: null }) }));
  return { ...row, cells, style: restyle(row.style, { height_pt: height }) };
}

/** For showing only: the gate counts the columns, and reads widths from the cells. */
function widthsOf(table: Table): number[] {
  const total = table.columnWidths.reduce((sum, width) => sum + width, 0);
  const scale = total > 0 ? (table.style.format.width_pt ?? total) / total : 1;
  return table.columnWidths.map((width, column) => {
    const sized = table.rows
      .map((row) => cellAt(row, column))
      .find((cell) => cell?.style.format.width_pt !== undefined);
    return sized ? (sized.style.format.width_pt ?? 0) / sized.span : width * scale;
  });
}

function newCell(like: Cell, text: string, covered: boolean, context: Context): Cell {
  const id = context.newId('c');
  const place = { type: 'cell', id, column: like.column, span: like.span, covered } as const;
  if (covered && context.capabilities.inlineTables) return { ...place, blocks: [], style: anyStyle({}) };
  const style = like.blocks.length > 0 ? unsized(inherited(like.style)) : anyStyle({});
  return { ...place, blocks: cellBlocks(text, like, context), style };
}

function newRow(saved: Table, { like, cells }: InsertRow, context: Context): Row {
  const model = present(saved.rows[like], 'row');
  return {
    style: unsized(inherited(model.style)),
    cells: cells.map(({ text, covered }, index) =>
      newCell(present(model.cells[index], 'cell'), text, covered, context),
    ),
  };
}

function editRows(saved: Table, table: Table, operations: readonly Operation[], context: Context): Table {
  const rows: Row[] = [];
  /** Merged cells whose first row is deleted, by column: the next covered cell takes over. */
  const orphaned = new Map<number, Cell>();
  const keep = (row: Row): void => {
    const cells = row.cells.map((cell) => {
      const head = cell.covered ? orphaned.get(cell.column) : undefined;
      if (!head) return cell;
      return cell.blocks.length > 0 ? { ...cell, covered: false } : { ...head, style: unsized(head.style) };
    });
    orphaned.clear();
    rows.push({ ...row, cells });
  };
  for (let index = 0; index <= table.rows.length; index++) {
    for (const operation of operations) {
      if (operation.type === 'insert_row' && operation.index === index) keep(newRow(saved, operation, context));
    }
    const row = table.rows[index];
    const isDeleted = operations.some((operation) => operation.type === 'delete_row' && operation.index === index);
    if (row && !isDeleted) keep(row);
    else for (const cell of row?.cells.filter(({ covered }) => !covered) ?? []) orphaned.set(cell.column, cell);
  }
  return { ...table, rows };
}

function insertColumn(saved: Table, table: Table, operation: InsertColumn, context: Context): Table {
  const { column } = operation;
  const sized = unsizeAll(table);
  const rows = sized.rows.map((row, rowIndex) => {
    const change = operation.rows[rowIndex];
    const cells = row.cells.map((cell, index) => {
      if (change && 'widens' in change && change.widens === index) return { ...cell, span: cell.span + 1 };
      return cell.column >= column ? { ...cell, column: cell.column + 1 } : cell;
    });
    if (change && 'index' in change) {
      const like = present(saved.rows[rowIndex]?.cells[change.like], 'cell');
      cells.splice(change.index, 0, { ...newCell(like, change.text, false, context), column, span: 1 });
    }
    return { ...row, cells };
  });
  const widths = table.columnWidths;
  return {
    ...sized,
    rows,
    columnWidths: [...widths.slice(0, column), widths[operation.like] ?? 0, ...widths.slice(column)],
  };
}

function deleteColumn(table: Table, { column, span }: DeleteColumn): Table {
  const sized = unsizeAll(table);
  const narrowed = mapCells(sized, (cell) => ({
    ...cell,
    span: cell.span - overlap(cell, column, span),
    column: cell.column - overlap({ column: 0, span: cell.column }, column, span),
  }));
  const rows = narrowed.rows.map((row) => ({ ...row, cells: row.cells.filter((cell) => cell.span > 0) }));
  const columnWidths = table.columnWidths.filter((_, index) => index < column || index >= column + span);
  return { ...sized, rows: rows.filter((row) => row.cells.length > 0), columnWidths };
}
