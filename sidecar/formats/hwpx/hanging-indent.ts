import { eastAsianWidth } from 'get-east-asian-width';
import { paragraphOf, placesOf } from '../../model/document/places';
import { layoutOf } from '../../model/document/text';
import type { InsertParagraph } from '../../model/operations';
import { present } from '../../model/refusal';
import { typedMarker } from '../../model/wording/typed-marker';
import type { ReadFile } from './read';
import { roomBeside } from './room';

/**
 * In a Korean report, a line that opens with a typed marker and runs over goes on below its first word (Shift+Tab).
 * Templates seldom show that, since their lines are short. Returns the first-line indent for such a new line.
 */
export function hangingIndentFor(file: ReadFile, { block, like, pieces, format }: InsertParagraph): number | undefined {
  const text = pieces.map((piece) => piece.text).join('');
  const marker = typedMarker(text);
  if (!like || !marker || format?.first_line_indent_pt !== undefined || format?.style !== undefined) return undefined;
  const model = paragraphOf(file.document, like.block);
  const {
    first_line_indent_pt,
    left_indent_pt = 0,
    right_indent_pt = 0,
    alignment,
  } = { ...model.style.format, ...format };
  const opening = text.slice(0, marker.end) + /^ */.exec(text.slice(marker.end))?.[0];
  // Articles (제1조) are set as running text.
  if (first_line_indent_pt !== 0 || alignment === 'center' || alignment === 'right' || /^\s*제|\t/.test(opening))
    return undefined;

  const style = (like.at === 'empty' ? undefined : layoutOf(model).slotAt(like.at)?.inline.style) ?? model.emptyStyle;
  const { size_pt = 10 } = style.look;
  const room =
    roomBeside(file, present(placesOf(file.document).get(block), block)) -
    (left_indent_pt ?? 0) -
    (right_indent_pt ?? 0);
  const runsOver = text.includes('\n') || emsOf(text) * size_pt > room;
  return runsOver ? -emsOf(opening) * size_pt : undefined;
}

/** Korean fonts draw signs such as □ and ○ as wide as a syllable, and a space half as wide. */
function emsOf(text: string): number {
  const halves = Array.from(text, (character) =>
    eastAsianWidth(character.codePointAt(0) ?? 0, { ambiguousAsWide: true }),
  );
  return halves.reduce((total, width) => total + width, 0) / 2;
}
