import type { Paragraph } from '../document';
import type { Place } from '../document/places';
import { textOf } from '../document/text';
import { isPromptCell } from './cells';
import { fillablesAt } from './line';

/** The stretches of a paragraph's text that only say what to write there. A value replaces one whole, in another look. */
export function promptRanges(place: Place<Paragraph>): { start: number; end: number }[] {
  if (place.cell && isPromptCell(place.cell)) return [{ start: 0, end: textOf(place.node).length }];
  return fillablesAt(place).filter(({ isPrompt }) => isPrompt);
}
