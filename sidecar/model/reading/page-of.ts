import type { Document } from '../document';
import { sightingsOf } from '../document/hidden';
import { type Place, placesOf } from '../document/places';
import { inlineText } from '../document/text';
import { lastIndexUpTo } from '../sorted';

/** How much of a paragraph is looked for, and how many paragraphs away words may stand in for a block that has none. */
const OPENING_LENGTH = 40;
const FARTHEST = 60;

/**
 * The page, from 1, on which a block begins, found by its words in the texts of the pages. Words that come several times
 * are told apart by counting. Undefined if neither its words nor those near it are on any page.
 */
export function pageOf(document: Document, target: Place, pageTexts: readonly string[]): number | undefined {
  const { kind } = target.story;
  const sightings = sightingsOf(document).filter(({ place }) =>
    kind === 'header' || kind === 'footer'
      ? place.story === target.story
      : !/^(head|foot)er$|^notes$/.test(place.story.kind),
  );
  const written = joined(
    sightings.map(({ seen }) => seen.flatMap((each) => (each.deleted ? [] : inlineText(each))).join('')),
  );
  const drawn = joined(pageTexts);

  const order = target.node.type === 'image' ? placesOf(document).get(target.node.paragraph.id)?.order : target.order;
  const at = sightings.findIndex(({ place }) => place.order >= (order ?? 0));
  const nearest = [at];
  for (let distance = 1; distance <= FARTHEST; distance++) nearest.push(at - distance, at + distance);

  let guess: number | undefined;
  for (const index of nearest) {
    const opening = written.pieces[index]?.slice(0, OPENING_LENGTH);
    if (!opening) continue;
    const [inDocument, onPages] = [offsetsOf(opening, written.text), offsetsOf(opening, drawn.text)];
    const offset = onPages[inDocument.indexOf(written.starts[index] ?? 0)] ?? onPages.at(-1);
    if (offset === undefined) continue;
    const page = lastIndexUpTo(drawn.starts, offset, (start) => start) + 1;
    // Where the counts differ, as with a header on every page, a neighbour is the better witness.
    if (inDocument.length === onPages.length) return page;
    guess ??= page;
  }
  return guess;
}

/** Only letters and digits count, since lines break anywhere and capitals may be a matter of formatting. */
function joined(texts: readonly string[]): { pieces: string[]; starts: number[]; text: string } {
  const pieces = texts.map((text) =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, ''),
  );
  let length = 0;
  const starts = pieces.map((piece) => (length += piece.length) - piece.length);
  return { pieces, starts, text: pieces.join('') };
}

function offsetsOf(words: string, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) offsets.push(at);
  return offsets;
}
