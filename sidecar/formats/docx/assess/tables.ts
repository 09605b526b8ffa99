import { coveredBelow, holdsPlace } from '../../../model/document/grid';
import { tableOf } from '../../../model/document/places';
import type { DeleteRow, InsertRow, MergeCells } from '../../../model/operations';
import { Refusal } from '../../../model/refusal';
import type { WordFile } from '../read';
import { savedElement } from '../saved';
import { type Outcome, SECOND_CHANGE } from './outcomes';

/** A row whose cells cannot take another tracked change keeps its closing border. */
export function insertRow({ document }: WordFile, operation: InsertRow): Outcome {
  const above = tableOf(document, operation.block).rows[operation.index - 1];
  const isChanged = operation.innerBorderLike !== undefined && above?.cells.some(({ style }) => style.change);
  return isChanged ? { instead: { ...operation, innerBorderLike: undefined } } : {};
}

export function deleteRow({ document }: WordFile, { block, index }: DeleteRow): Outcome {
  const table = tableOf(document, block);
  const merged = table.rows[index]?.cells.flatMap((cell) => coveredBelow(table, index, cell));
  return merged?.some(({ cell }) => cell.style.change) ? SECOND_CHANGE : {};
}

export function mergeCells(file: WordFile, operation: MergeCells): Outcome {
  const { rows } = tableOf(file.document, operation.block);
  const cells = rows.flatMap((row, index) => row.cells.filter(({ column }) => holdsPlace(operation, index, column)));
  const elements = cells.map(({ source }) => savedElement(file, source));
  if (elements.some(({ parent }) => parent?.name !== 'tr'))
    return new Refusal('not_editable', 'A cell that is a content control cannot be merged with others.');
  if (elements.some((element) => element.child('tcPr', 'hMerge')))
    return new Refusal('not_editable', 'Some of the cells are merged in an older way, which cannot be added to.');
  return { untracked: 'Word does not track the merging of cells.' };
}
