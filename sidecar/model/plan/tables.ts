import { type Cell, type Document, OBJECT, type Table } from '../document';
import { ancestry, type CellPlace, type Place } from '../document/places';
import type { Step } from '../edits';
import type { Subject } from '../operations';
import { type DraftPlan, invalid, notEditable, placeOf } from './draft';
import { type Claim, standing } from './footprint';
import { commentNear, type Remark } from './remarks';

export function cellPlaceOf(document: Document, id: string): CellPlace {
  const { cell } = placeOf(document, id);
  if (cell) return cell;
  throw invalid(`${id} is not in a cell.`, 'Give the id of a cell, or of a paragraph in one.');
}

export function gridClaims(document: Document, table: Table, hold: 'own' | 'use'): Claim[] {
  return [{ key: `grid ${table.id}`, hold }, ...standing(document, placeOf(document, table.id))];
}

/** Values go to the cells that can take one, unless there is one for every cell. */
export function shareOut(values: readonly string[], takesValue: readonly boolean[], what: string): string[] {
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

export function showInserted(
  kind: 'row' | 'column',
  texts: readonly string[],
): Pick<DraftPlan, 'before' | 'after' | 'diff'> {
  const after = texts.join(' | ');
  return { before: '', after, diff: `${kind} {+${after}+}` };
}

export function commentOnCells(subject: Subject, going: readonly Cell[], { element_id: id, comment }: Step): Remark {
  const { document } = subject;
  if (comment === undefined) return { operations: [], footprint: [] };
  const ids = new Set(going.map((cell) => cell.id));
  const goes = (place: Place): boolean => ancestry(document, place).some(({ node }) => ids.has(node.id));
  return commentNear(subject, placeOf(document, id), goes, comment);
}

/** Word's limit. */
export const MOST_COLUMNS = 63;

/** For a step that adds or removes a row. Cells that are being merged need their rows as they are. */
export function rowClaims(document: Document, table: Table): Claim[] {
  return [{ key: `rows ${table.id}`, hold: 'use' }, ...gridClaims(document, table, 'use')];
}

/** Older files merge a row's cells without spanning the grid, and a change of the grid would tear those apart. */
export function checkRegularGrid(table: Table): void {
  if (!table.rows.some(({ cells }) => cells.some(({ coveredFromLeft }) => coveredFromLeft))) return;
  throw notEditable(
    `${table.id} has cells that are merged in an older way, so its columns cannot be changed here.`,
    'Edit its text or its rows.',
  );
}
