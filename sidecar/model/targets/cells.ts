import type { Paragraph } from '../document';
import type { CellPlace, Place } from '../document/places';
import { isCornerCaption, isSeal, isUnit } from './cell-roles';
import { gridOf } from './grid';
import { siblingOf } from './siblings';
import { cellRoom, cellText, displayWidth, fontSizeOf } from './width';

/** Smaller than this, an empty cell is a rule or a margin of the form. */
const SMALLEST_FONT = 5;
const FEWEST_COLUMNS = 2;
const LEAST_ANSWER_WIDTH = 10;

/** Whether the cell's text, all of it, stands in for an answer. */
export function isPromptCell({ table, cell }: CellPlace): boolean {
  return gridOf(table).isPrompt(cell);
}

/** Whether an empty cell is there to be written in. `first` is its first paragraph. */
export function takesAnAnswer({ node, cell: holder }: Place): boolean {
  if (!holder || node.type !== 'paragraph' || fontSizeOf(node) < SMALLEST_FONT) return false;
  if (!holder.cell.name && gridOf(holder.table).isSpacer(holder.cell)) return false;
  const holdsMore = holder.cell.blocks.some(
    (block) =>
      block.type === 'table' || block.field || block.inlines.some((each) => each.type !== 'text' && each.field),
  );
  const room = cellRoom(holder);
  return !holdsMore && (room === undefined || room.columns >= FEWEST_COLUMNS);
}

/** Whether the paragraph is a caption with room for its answer after it, in the same cell. */
export function holdsItsOwnAnswer({ node, cell: holder }: Place<Paragraph>): boolean {
  if (!holder || holder.cell.blocks[0] !== node || node.style.look.alignment === 'center') return false;
  const { table, cell } = holder;
  // Statutory forms shade what the office fills in on receipt.
  const isHeading = cell.style.look.shading && !cellText(cell).trim().startsWith('접수');
  if (isHeading || !isCornerCaption(cell) || gridOf(table).hasAnswerCell(cell)) return false;
  const room = cellRoom(holder);
  return room !== undefined && room.columns * room.lines - displayWidth(cellText(cell)) >= LEAST_ANSWER_WIDTH;
}

/** Whether a caption's answer goes in the next cell or in a field on the next line, and not after it. */
export function isAnsweredElsewhere(place: Place): boolean {
  const { cell: holder } = place;
  const next = siblingOf(place, 1);
  if (next?.type === 'paragraph' && (next.field ?? (next.inlines[0]?.type === 'marker' && next.inlines[0].field)))
    return true;
  return holder !== undefined && gridOf(holder.table).isAnsweredBeside(holder.cell);
}

/** Whether the paragraph is a unit or a seal alone in its cell, with no other cell for the number or the name. */
export function awaitsItsValue({ node, cell: holder }: Place<Paragraph>): boolean {
  if (holder?.cell.blocks[0] !== node || !(isUnit(holder.cell) || isSeal(holder.cell))) return false;
  return gridOf(holder.table).lacksValue(holder.cell);
}
