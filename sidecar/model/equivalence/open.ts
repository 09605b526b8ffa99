import type { Table, TextLook } from '../document';

/** A table of a prediction whose column widths are only roughly known. */
interface LooseTable extends Table {
  hasLooseWidths: true;
}

export function withLooseWidths(table: Table): LooseTable {
  return { ...table, hasLooseWidths: true };
}

function hasLooseWidths(table: Table): boolean {
  return 'hasLooseWidths' in table;
}

/** The `content` of a predicted note's mark. The format puts its own number and spacing before the note's words. */
export const NEW_NOTE = 'a new note';

/** Files store widths in twentieths of a point or finer. */
const WIDTH_TOLERANCE = 0.06;
/** Where the writer shares out the widths, no column or table may end up a mere sliver of what was expected. */
const LEAST_SHARE = 0.2;
const NARROWEST_TABLE = 36;

export function areWidthsAsExpected(expected: Table, { columnWidths: found }: Table): boolean {
  const wanted = expected.columnWidths;
  if (!hasLooseWidths(expected))
    return wanted.every((width, column) => Math.abs(width - (found[column] ?? 0)) <= WIDTH_TOLERANCE);
  const [wantedTotal = 0, total = 0] = [wanted, found].map((widths) => widths.reduce((sum, width) => sum + width, 0));
  // Some formats have no widths.
  if (wantedTotal === 0 || total === 0) return true;
  if (total < Math.min(NARROWEST_TABLE, wantedTotal * LEAST_SHARE)) return false;
  return wanted.every((width, column) => (found[column] ?? 0) / total >= (LEAST_SHARE * width) / wantedTotal);
}

const SMALLEST_LEGIBLE_PT = 4;
const LEAST_CONTRAST = 48;

/** Hidden, tiny, or nearly the colour of what lies behind it. Without a `background`, colours do not count. */
export function isUnreadable(
  { hidden, size_pt: size = Infinity, color, shading }: TextLook,
  background: string | undefined,
): boolean {
  if (hidden || size < SMALLEST_LEGIBLE_PT) return true;
  const behind = shading ?? background;
  return (
    color !== undefined && behind !== undefined && Math.abs(brightnessOf(color) - brightnessOf(behind)) < LEAST_CONTRAST
  );
}

function brightnessOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}
