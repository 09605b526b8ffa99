import type { Document, Paragraph } from '../document';
import type { Identified } from '../document/ids';
import { alignDocuments, asParagraph } from './align';
import { TextLikeness } from './likeness';
import { SHORTEST_MOVED_TEXT } from './passages';
import { uniqueIndexes } from './sequence';

/** For `adoptIds`: the nodes of `after` that are beyond doubt nodes of `before`, with the ids that they had. */
export function inheritIds(before: Document, after: Document): Map<Identified, string> {
  const likeness = new TextLikeness();
  const matches = alignDocuments(before, after, likeness);
  const old = matches.flatMap((match) => asParagraph(match.before) ?? []);
  const fresh = matches.flatMap((match) => asParagraph(match.after) ?? []);
  const uniqueIn = (paragraphs: Paragraph[]): Map<string, number> =>
    uniqueIndexes(paragraphs.map((paragraph) => likeness.keyOf(paragraph)));

  const inherited = new Map<Identified, string>();
  const inAfter = uniqueIn(fresh);
  for (const [text, index] of uniqueIn(old)) {
    const [source, heir] = [old[index], fresh[inAfter.get(text) ?? -1]];
    if (source && heir && text.length >= SHORTEST_MOVED_TEXT) inherited.set(heir, source.id);
  }
  const given = new Set(inherited.values());
  for (const { before: source, after: heir, isSure } of matches) {
    if (isSure && source && heir && !inherited.has(heir) && !given.has(source.id)) inherited.set(heir, source.id);
  }
  return inherited;
}
