import type { Inline } from '../document';
import type { Place } from '../document/places';
import { inlineText } from '../document/text';

/** What can stand for a plain letter or inside a word, once it is composed, folded or ignored. */
const DISGUISES = String.raw`[\u00ad\u0130\u1100-\u11ff\u212a\ufffc]`;

/** The paragraphs that may hold a word of plain letters, digits and hyphens, in either case. */
export function sift(places: readonly Place[], word: string): Place[] {
  const letters = Array.from(word, (letter) => (letter === '-' ? '[-\u2011]' : letter));
  const whole = new RegExp(`${letters.join('')}|${DISGUISES}`, 'i');
  // Joining every paragraph's text would cost most, so some inline must first hold the word or end in its start.
  const opening = letters.reduceRight((rest, letter) => `${letter}(?:$|${rest})`);
  const begun = new RegExp(`${opening}|${DISGUISES}`, 'i');
  const begins = (inline: Inline): boolean => begun.test(inlineText(inline));
  return places.filter(
    ({ node }) =>
      node.type === 'paragraph' && node.inlines.some(begins) && whole.test(node.inlines.map(inlineText).join('')),
  );
}
