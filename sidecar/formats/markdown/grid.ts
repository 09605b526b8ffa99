import type { Table } from 'mdast';
import type { Leaf } from './leaves';
import { lineEnd, lineStart, nextLine, type Parsed, startOf } from './parse';
import { passagesOfCell } from './passages';
import type { Passage } from './tokens';

/** One line of a table: `prefix`, the cells with pipes between, and the outer pipes where it has them. */
export interface GridLine {
  start: number;
  end: number;
  prefix: string;
  opening: '|' | '';
  /** Those beyond the header's count too, though they are not shown. */
  cells: { start: number; end: number }[];
  /** With any space after it. */
  closing: string;
}

export interface GridRow extends GridLine {
  /** By column. A cell that the line leaves out has one empty passage at its end. */
  passages: Passage[][];
}

export interface Grid {
  rows: GridRow[];
  /** The line of dashes under the header. */
  rule: GridLine;
}

export function gridOf(table: Table, leaf: Leaf, parsed: Parsed): Grid {
  const { text } = parsed;
  const columns = Array.from({ length: table.align?.length ?? 0 }, (_, column) => column);
  const rows = table.children.map((row): GridRow => {
    const line = splitLine(text, startOf(row));
    const passages = columns.map((column) => {
      const { start = line.end, end = line.end } = line.cells[column] ?? {};
      return passagesOfCell(row.children[column], parsed, Math.min(start + 1, end));
    });
    return { ...line, passages };
  });
  return { rows, rule: splitLine(text, parsed.skipLayout(nextLine(text, leaf.bodyStart))) };
}

function splitLine(text: string, bodyStart: number): GridLine {
  const start = lineStart(text, bodyStart);
  const end = lineEnd(text, bodyStart);
  const opening = text[bodyStart] === '|' ? '|' : '';
  const cells: GridLine['cells'] = [];
  let cellStart = bodyStart + opening.length;
  for (let at = cellStart; at < end; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '|') {
      cells.push({ start: cellStart, end: at });
      cellStart = at + 1;
    }
  }
  const isClosed = cells.length > 0 && /^[ \t]*$/.test(text.slice(cellStart, end));
  if (!isClosed) cells.push({ start: cellStart, end });
  const closing = isClosed ? text.slice(cellStart - 1, end) : '';
  return { start, end, prefix: text.slice(start, bodyStart), opening, cells, closing };
}
