import type { Paragraph } from '../document';
import type { Place } from '../document/places';
import { fillablesAt } from './line';

/** The stretches of a paragraph's text that only say what to write there. A value replaces one whole, in another look. */
export function promptRanges(place: Place<Paragraph>): { start: number; end: number }[] {
  return fillablesAt(place).filter(({ isPrompt }) => isPrompt);
}
