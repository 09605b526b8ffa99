import type { Table } from '../../../model/document';
import { cellAt, mergeHead } from '../../../model/document/grid';
import type { SIDES } from '../read/box-style';
import type { DocumentDraft } from './document-draft';
import { withBorderOf } from './entries';

/** The id of the frame that is `frame` with the line that a saved table has on this side of a place. */
export function withBorderAt(
  { saved, header }: DocumentDraft,
  frame: string,
  side: (typeof SIDES)[number],
  table: Table,
  row: number,
  column: number,
): string {
  const cell = cellAt(table.rows[row], column);
  const model = cell && saved.frameOf(mergeHead(table, row, cell).cell);
  return model === undefined ? frame : withBorderOf(header, frame, side, model);
}
