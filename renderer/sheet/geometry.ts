import type { Page } from '../../sidecar/model/document';

const LETTER: Page = { width: 612, height: 792, margins: { left: 72, right: 72 } };
const PIXELS_PER_POINT = 4 / 3;
const LARGEST_FIT = 1.15;
/** At this, 10 pt is still over 11 px. A page that would have to be smaller is narrowed instead. */
const SMALLEST_FIT = 0.85;
/** Room for the marks in the gutter. */
const SMALLEST_MARGIN_PT = 30;
const SHORTEST_LINE_PT = 144;

/** Lengths are in points, and `zoom` is what a point is drawn as. */
export interface Geometry {
  zoom: number;
  width: number;
  height: number;
  left: number;
  right: number;
}

/** To fit the room, in pixels, the page shrinks, then gives up its margins, and then shortens its lines. */
export function geometryOf(page: Page = LETTER, zoom: number | 'fit', room: number): Geometry {
  const { left: ownLeft = 72, right: ownRight = 72 } = page.margins;
  const line = Math.max(page.width - ownLeft - ownRight, SHORTEST_LINE_PT);
  const [left, right] = [Math.max(ownLeft, SMALLEST_MARGIN_PT), Math.max(ownRight, SMALLEST_MARGIN_PT)];
  const whole = { width: line + left + right, height: page.height, left, right };
  if (zoom !== 'fit') return { ...whole, zoom };
  const fit = Math.min(LARGEST_FIT, room / (whole.width * PIXELS_PER_POINT));
  if (fit >= SMALLEST_FIT) return { ...whole, zoom: fit };
  const width = Math.max(room / (SMALLEST_FIT * PIXELS_PER_POINT), SHORTEST_LINE_PT + 2 * SMALLEST_MARGIN_PT);
  const margin = Math.max(SMALLEST_MARGIN_PT, (width - line) / 2);
  return { zoom: SMALLEST_FIT, width, height: page.height, left: margin, right: margin };
}
