import type { Cell, Table } from '../../model/document';
import type { Operation } from '../../model/operations';
import { present } from '../../model/refusal';
import { compose, type Manuscript, notEditable } from './compose';
import type { Grid, GridLine, GridRow } from './grid';
import { type Container, indentOf } from './leaves';
import { newUnits, revise, type Unit } from './revise';
import type { Mark, Passage } from './tokens';
import { isInsertion } from '../../model/predict/arrange';

export interface TableEdit {
  manuscript: Manuscript;
  table: Table;
  grid: Grid;
  path: readonly Container[];
  operationsOn: (id: string) => readonly Operation[];
}

/** A line being rebuilt. Its cells are source, padding included. */
interface TableLine {
  prefix: string;
  like: GridLine;
  cells: string[];
  isReshaped?: boolean;
}

const LINE_BREAK = '<br>';

/** The table's source, from after its first line's prefix. Lines that no operation touches stay as they are. */
export function editedTable(edit: TableEdit): string {
  const { manuscript, table, grid, path, operationsOn } = edit;
  const operations = operationsOn(table.id);
  const lineOf = (like: GridLine): TableLine => ({
    prefix: like === grid.rows[0] ? indentOf(path) : like.prefix,
    like,
    cells: like.cells.map(({ start, end }) => manuscript.parsed.text.slice(start, end)),
  });

  const rule = lineOf(grid.rule);
  const rows = grid.rows.map((row, index) => editCells(lineOf(row), row, table.rows[index]?.cells ?? [], edit));
  const lines: TableLine[] = [];
  for (let index = 0; index <= rows.length; index++) {
    for (const operation of operations) {
      if (operation.type !== 'insert_row' || operation.index !== index) continue;
      const like = present(grid.rows[operation.like], 'row');
      const cells = operation.cells.map(({ text }, column) => newCell(text, like.passages[column], manuscript));
      lines.push({ prefix: indentOf(path), like, cells, isReshaped: true });
    }
    const row = rows[index];
    if (row && !operations.some((operation) => operation.type === 'delete_row' && operation.index === index)) {
      lines.push(row);
    }
  }
  lines.splice(1, 0, rule);
  if (operations.some(({ type }) => type === 'insert_column' || type === 'delete_column')) {
    for (const line of lines) editColumns(line, line === rule, rows.indexOf(line), edit);
  }
  return lines.map((line, index) => (index === 0 ? '' : line.prefix) + spellLine(line)).join(manuscript.eol);
}

export function newTable(rows: readonly string[][], path: readonly Container[], manuscript: Manuscript): string {
  const lines = rows.map((row) => row.map((text) => newCell(text, undefined, manuscript)));
  lines.splice(
    1,
    0,
    (rows[0] ?? []).map(() => ' --- '),
  );
  return lines.map((cells) => `|${cells.join('|')}|`).join(manuscript.eol + indentOf(path));
}

function editCells(line: TableLine, row: GridRow, cells: readonly Cell[], edit: TableEdit): TableLine {
  cells.forEach((cell, column) => {
    if (!cell.blocks.some(({ id }) => edit.operationsOn(id).length > 0)) return;
    const passages = present(row.passages[column], 'cell');
    const content = cellContent(cell, passages, edit);
    const old = line.cells[column] ?? '';
    while (line.cells.length < column) line.cells.push(' ');
    const isBlank = old.trim() === '';
    line.cells[column] = isBlank ? ` ${content} ` : /^[ \t]*/.exec(old)?.[0] + content + /[ \t]*$/.exec(old)?.[0];
    const isAtEdge = column === 0 || column >= row.cells.length - 1;
    if (isAtEdge && (isBlank || !/^[\p{L}*_`[]/u.test(content))) line.isReshaped = true;
  });
  return line;
}

function cellContent(cell: Cell, passages: readonly Passage[], edit: TableEdit): string {
  const { manuscript } = edit;
  const { text } = manuscript.parsed;
  const pieces: { separator: string; content: string | Unit[] }[] = [];
  passages.forEach((passage, index) => {
    const operations = edit.operationsOn(cell.blocks[index]?.id ?? '');
    const insert = (side: 'before' | 'after'): void => {
      for (const operation of operations) {
        if (!('side' in operation) || operation.side !== side) continue;
        if (operation.type !== 'insert_paragraph' || operation.kind !== 'paragraph') {
          throw notEditable('A Markdown cell holds only lines of text: no heading, list or table.');
        }
        pieces.push({ separator: LINE_BREAK, content: newUnits(operation.pieces) });
      }
    };
    insert('before');
    if (!operations.some(({ type }) => type === 'delete_block')) {
      const changes = operations.filter((operation) => !isInsertion(operation));
      const previous = passages[index - 1];
      pieces.push({
        separator: previous ? text.slice(previous.end, passage.start) : LINE_BREAK,
        content: changes.length > 0 ? revise(passage.tokens, changes).flat() : text.slice(passage.start, passage.end),
      });
    }
    insert('after');
  });
  return joinLines(pieces, manuscript);
}

function joinLines(pieces: readonly { separator: string; content: string | Unit[] }[], manuscript: Manuscript): string {
  const sources = pieces.map(({ separator, content }, index) => {
    const before = index > 0 ? separator : '';
    const after = pieces[index + 1]?.separator ?? '';
    const frame = { kind: 'cell', path: [], before, after } as const;
    return before + (typeof content === 'string' ? content : compose(content, frame, manuscript));
  });
  return sources.join('');
}

/** Its text has the marks of the first text in the cell that it is like. */
function newCell(text: string, like: readonly Passage[] | undefined, manuscript: Manuscript): string {
  const marks: readonly Mark[] = like?.[0]?.tokens.find(({ kind }) => kind !== 'inline')?.marks ?? [];
  const pieces = text
    .split('\n')
    .map((line) => ({ separator: LINE_BREAK, content: newUnits([{ text: line }], () => marks) }));
  return ` ${joinLines(pieces, manuscript)} `;
}

function editColumns(line: TableLine, isRule: boolean, row: number, edit: TableEdit): void {
  const { manuscript, grid, table } = edit;
  const operations = edit.operationsOn(table.id);
  const count = table.columnWidths.length;
  const cells: string[] = [];
  for (let column = 0; column <= count; column++) {
    for (const operation of operations) {
      if (operation.type !== 'insert_column' || operation.column !== column) continue;
      const change = operation.rows[row];
      if (isRule) cells.push(line.cells[operation.like] ?? '---');
      else if (change && 'text' in change)
        cells.push(newCell(change.text, grid.rows[row]?.passages[change.like], manuscript));
      else cells.push(' ');
    }
    const isDeleted = operations.some(
      (operation) =>
        operation.type === 'delete_column' && column >= operation.column && column < operation.column + operation.span,
    );
    if (column < count && !isDeleted) cells.push(line.cells[column] ?? ' ');
  }
  if (cells.length === 0) throw notEditable('A Markdown table needs a column.', 'Use delete_block on the table.');
  line.cells = [...cells, ...line.cells.slice(count)];
  line.isReshaped = true;
}

/** A line may leave out its outer pipes only while its outer cells cannot be mistaken. */
function spellLine({ like, cells, isReshaped }: TableLine): string {
  if (!isReshaped || (like.opening && like.closing)) return like.opening + cells.join('|') + like.closing;
  return `| ${cells.map((cell) => cell.replace(/^[ \t]+|[ \t]+$/g, '')).join(' | ')} |`;
}
