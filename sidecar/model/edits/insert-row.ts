import type { Row, Table } from '../document';
import { cellAt, coveredBelow } from '../document/grid';
import type { InsertRow, Subject } from '../operations';
import { commentBeside } from '../plan/blocks';
import type { DraftPlan } from '../plan/draft';
import { pinBlock } from '../plan/pin';
import { cellPlaceOf, rowClaims, shareOut, showInserted } from '../plan/tables';
import { present } from '../refusal';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const insertRow: EditDefinition = {
  help: 'a cell, position, values?',
  takes: ['position', 'values', 'comment'],
  operations: ['insert_row'],
  pin: pinBlock,
  plan: planInsertRow,
};

function planInsertRow({ document }: Subject, step: Step): DraftPlan {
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
  const innerBorderLike = index === table.rows.length ? rowWithInnerBorder(table) : undefined;
  const operation: InsertRow = { type: 'insert_row', block: table.id, index, like, cells, innerBorderLike };
  const operations = [operation, ...commentBeside(document, cell.blocks, step)];
  return { operations, block: cell.id, footprint: rowClaims(document, table), ...showInserted('row', texts) };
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

/** The row above the last, if the last is closed by another border than the rows of the body have between them. */
function rowWithInnerBorder({ rows }: Table): number | undefined {
  const [above, last] = [rows.at(-2), rows.at(-1)];
  const bottomOf = (row: Row | undefined): string => JSON.stringify(row?.cells.at(-1)?.style.look.edges?.bottom);
  const isRevised = last?.cells.some(({ style }) => style.change);
  return rows.length > 2 && !isRevised && bottomOf(above) !== bottomOf(last) ? rows.length - 2 : undefined;
}
