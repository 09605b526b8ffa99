import { type Cell, type Document, OBJECT, type Row, type Table } from '../document';
import type { Step } from '../edits';
import { cellAt, coveredBelow, overlap } from '../document/grid';
import type { InsertColumn, InsertRow, Subject } from '../operations';
import { ancestry, type CellPlace, type Place } from '../document/places';
import { present } from '../refusal';
import { textOfBlocks } from '../document/text';
import { checkRemovable, commentBeside, MOST_COLUMNS, planDeleteBlock } from './blocks';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { type Claim, rowKey, standing } from './footprint';
import { commentNear, type Remark } from './remarks';

export function cellPlaceOf(document: Document, id: string): CellPlace {
  const { cell } = placeOf(document, id);
  if (cell) return cell;
  throw invalid(`${id} is not in a cell.`, 'Give the id of a cell, or of a paragraph in one.');
}

function gridClaims(document: Document, table: Table, hold: 'own' | 'use'): Claim[] {
  return [{ key: `grid ${table.id}`, hold }, ...standing(document, placeOf(document, table.id))];
}

export function cellsText(cells: readonly Cell[], separator = ' | '): string {
  return cells.map((cell) => textOfBlocks(cell.blocks)).join(separator);
}

/** Values go to the cells that can take one, unless there is one for every cell. */
function shareOut(values: readonly string[], takesValue: readonly boolean[], what: string): string[] {
  const open = takesValue.filter(Boolean).length;
  const isOneEach =
    values.length === takesValue.length && values.every((value, index) => value === '' || takesValue[index]);
  if (values.some((value) => value.includes(OBJECT)))
    throw invalid('values has U+FFFC, but an edit cannot make an inline object.');
  if (isOneEach) return [...values];
  if (values.length > open)
    throw invalid(`The new ${what} has ${open} cells to fill, but there are ${values.length} values.`);
  let next = 0;
  return takesValue.map((takes) => (takes ? (values[next++] ?? '') : ''));
}

export function planInsertRow({ document }: Subject, step: Step): DraftPlan {
  const { table, row, cell } = cellPlaceOf(document, step.element_id);
  const isBefore = step.position === 'before';
  const index = isBefore ? row : row + 1 + coveredBelow(table, row, cell).length;
  const beside = isBefore ? row : index - 1;
  // A row below the header looks like the rows of the body.
  const isBelowHeader =
    !isBefore && table.rows[index] && (table.rows[beside]?.isHeader || (beside === 0 && standsOut(table)));
  const crossesMerge = table.rows[index]?.cells.some(({ covered }) => covered) && index > 0;
  const like = isBelowHeader || crossesMerge ? index : beside;
  const model = present(table.rows[like], 'row');
  const covered = model.cells.map(({ column }) => Boolean(crossesMerge && cellAt(table.rows[index], column)?.covered));
  const texts = shareOut(
    step.values ?? [],
    covered.map((isCovered) => !isCovered),
    'row',
  );
  const cells = texts.map((text, at) => ({ text, covered: covered[at] ?? false }));
  const operation: InsertRow = { type: 'insert_row', block: table.id, index, like, cells };
  const operations = [operation, ...commentBeside(document, cell.blocks, step)];
  return { operations, block: cell.id, footprint: gridClaims(document, table, 'use'), ...showInserted('row', texts) };
}

function showInserted(kind: 'row' | 'column', texts: readonly string[]): Pick<DraftPlan, 'before' | 'after' | 'diff'> {
  const after = texts.join(' | ');
  return { before: '', after, diff: `${kind} {+${after}+}` };
}

function standsOut({ rows: [first, second] }: Table): boolean {
  const lookOf = (row?: Row): string => {
    const [cell] = row?.cells ?? [];
    const [paragraph] = cell?.blocks ?? [];
    const text =
      paragraph?.type === 'paragraph' ? paragraph.inlines.find((inline) => inline.type === 'text') : undefined;
    return `${cell?.style.look.shading} ${Boolean(text?.style.look.bold)}`;
  };
  return first?.cells.length === second?.cells.length && lookOf(first) !== lookOf(second);
}

function commentOnCells(subject: Subject, going: readonly Cell[], { element_id: id, comment }: Step): Remark {
  const { document } = subject;
  if (comment === undefined) return { operations: [], footprint: [] };
  const ids = new Set(going.map((cell) => cell.id));
  const goes = (place: Place): boolean => ancestry(document, place).some(({ node }) => ids.has(node.id));
  return commentNear(subject, placeOf(document, id), goes, comment);
}

export function planDeleteRow(subject: Subject, step: Step): DraftPlan {
  const { document, capabilities } = subject;
  const place = cellPlaceOf(document, step.element_id);
  const { table, row, cell } = place;
  const { cells, deleted } = present(table.rows[row], 'row');
  if (deleted) throw notEditable('The row is deleted already, by a tracked change.');
  if (table.rows.length === 1) return planDeleteBlock(subject, { ...step, element_id: table.id });
  checkRemovable(
    document,
    cells.flatMap(({ blocks }) => blocks),
  );
  const losesMergedText = (each: Cell): boolean =>
    !each.covered && coveredBelow(table, row, each).length > 0 && cellsText([each]) !== '';
  const lost = capabilities.inlineTables ? [] : cells.filter(losesMergedText);
  const before = cellsText(cells);
  const remark = commentOnCells(subject, cells, step);
  return {
    operations: [{ type: 'delete_row', block: table.id, index: row }, ...remark.operations],
    block: cell.id,
    footprint: [
      { key: rowKey({ cell: place }), hold: 'own' },
      ...gridClaims(document, table, 'use'),
      ...remark.footprint,
    ],
    before,
    after: '',
    diff: `row [-${before}-]`,
    warnings: lost.map(
      (each) => `"${cellsText([each])}" is the text of a cell merged with the rows below, and goes with this row.`,
    ),
  };
}

export function planInsertColumn({ document }: Subject, step: Step): DraftPlan {
  const { table, cell } = cellPlaceOf(document, step.element_id);
  if (table.columnWidths.length >= MOST_COLUMNS) throw invalid(`A table has at most ${MOST_COLUMNS} columns.`);
  const isBefore = step.position === 'before';
  const column = isBefore ? cell.column : cell.column + cell.span;
  const changes = table.rows.map((row): InsertColumn['rows'][number] => {
    const [left, right] = [cellAt(row, column - 1), cellAt(row, column)];
    if (left && left === right) return { widens: row.cells.indexOf(left) };
    const like = isBefore ? (right ?? left) : (left ?? right);
    if (!like) return null;
    return { index: row.cells.indexOf(like) + (like === left ? 1 : 0), like: row.cells.indexOf(like), text: '' };
  });
  const texts = shareOut(
    step.values ?? [],
    changes.map((change) => change !== null && 'index' in change),
    'column',
  );
  const rows = changes.map((change, index) =>
    change && 'index' in change ? { ...change, text: texts[index] ?? '' } : change,
  );
  const operation: InsertColumn = {
    type: 'insert_column',
    block: table.id,
    column,
    like: isBefore ? column : column - 1,
    rows,
  };
  const operations = [operation, ...commentBeside(document, cell.blocks, step)];
  return {
    operations,
    block: cell.id,
    footprint: gridClaims(document, table, 'own'),
    ...showInserted('column', texts),
  };
}

export function cellsOfColumn({ table, cell }: CellPlace): Cell[] {
  return table.rows.flatMap(({ cells }) => cells).filter((each) => overlap(each, cell.column, cell.span) === each.span);
}

export function planDeleteColumn(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const place = cellPlaceOf(document, step.element_id);
  const { table, cell } = place;
  const going = cellsOfColumn(place);
  if (table.rows.every(({ cells }) => cells.every((each) => going.includes(each)))) {
    return planDeleteBlock(subject, { ...step, element_id: table.id });
  }
  checkRemovable(
    document,
    going.flatMap(({ blocks }) => blocks),
  );
  const before = cellsText(going);
  const remark = commentOnCells(subject, going, step);
  return {
    operations: [
      { type: 'delete_column', block: table.id, column: cell.column, span: cell.span },
      ...remark.operations,
    ],
    block: cell.id,
    footprint: [
      ...gridClaims(document, table, 'own'),
      ...going.map(({ id }): Claim => ({ key: id, hold: 'own' })),
      ...remark.footprint,
    ],
    before,
    after: '',
    diff: `column [-${before}-]`,
  };
}
