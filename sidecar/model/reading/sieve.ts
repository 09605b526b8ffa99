import { cached } from '../cached';
import type { Document, Inline } from '../document';
import { type Place, placesOf } from '../document/places';
import { lastIndexUpTo } from '../sorted';
import { inlineText } from '../document/text';

/** The text of all paragraphs in one string, and where each starts. */
interface WholeText {
  text: string;
  starts: number[];
}

const known = new WeakMap<Document, WholeText>();

/** The paragraphs of a view in whose text a global pattern matches. It must not match a line break. */
export function sift(view: Document, pattern: RegExp): Set<Place> {
  const { paragraphs } = placesOf(view);
  const { text, starts } = cached(known, view, () => wholeTextOf(view));
  const found = new Set<Place>();
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const index = lastIndexUpTo(starts, match.index, Number);
    const place = paragraphs[index];
    if (place) found.add(place);
    pattern.lastIndex = starts[index + 1] ?? text.length + 1;
  }
  return found;
}

function wholeTextOf(view: Document): WholeText {
  const pieces: string[] = [];
  const starts: number[] = [];
  let length = 0;
  const add = (inline: Inline): void => {
    const piece = inlineText(inline);
    pieces.push(piece);
    length += piece.length;
  };
  placesOf(view).paragraphs.forEach(({ node }) => {
    pieces.push('\n');
    starts.push(++length);
    node.inlines.forEach(add);
  });
  return { text: pieces.join(''), starts };
}
