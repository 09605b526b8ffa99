import { eastAsianWidth } from 'get-east-asian-width';
import type { TextStyle } from '../../model/document';
import type { BlockFormat, FormatChange } from '../../model/document/formatting';
import { paragraphOf, placesOf } from '../../model/document/places';
import { layoutOf } from '../../model/document/text';
import type { InsertParagraph, Piece, Splice } from '../../model/operations';
import { present } from '../../model/refusal';
import { typedMarker } from '../../model/wording/typed-marker';
import type { ReadFile } from './read';
import { roomBeside } from './room';

// In a Korean report, a line that opens with a typed marker and runs over goes on below its first word (Shift+Tab).
// Templates seldom show that, since their lines are short.

/** The first-line indent that a new paragraph needs, if any. */
export function hangingIndentFor(file: ReadFile, { block, like, pieces, format }: InsertParagraph): number | undefined {
  if (!like || format?.first_line_indent_pt !== undefined || format?.style !== undefined) return undefined;
  const model = paragraphOf(file.document, like.block);
  const style = (like.at === 'empty' ? undefined : layoutOf(model).slotAt(like.at)?.inline.style) ?? model.emptyStyle;
  return indentOf(file, block, textOfPieces(pieces), { ...model.style.format, ...format }, style);
}

/** An edit of words changes no paragraph's formatting, so it only says what a line of the body has come to need. */
export function warnOfRunningOver(file: ReadFile, { block, removes, at, pieces, style }: Splice): string[] {
  if (placesOf(file.document).get(block)?.host) return [];
  const paragraph = paragraphOf(file.document, block);
  const { text, offsetOf } = layoutOf(paragraph);
  const [from, to] = [removes[0]?.from ?? at, removes.at(-1)?.to ?? at].map(offsetOf);
  const edited = text.slice(0, from) + textOfPieces(pieces) + text.slice(to);
  const [before, after] = [text, edited].map((each) => indentOf(file, block, each, paragraph.style.format, style));
  if (before !== undefined || after === undefined) return [];
  return [
    `The line now runs over, and goes on at the margin. To hang it below its first word, format it with first_line_indent_pt ${after}.`,
  ];
}

function indentOf(
  file: ReadFile,
  block: string,
  text: string,
  format: FormatChange<BlockFormat>,
  { look }: TextStyle,
): number | undefined {
  const { first_line_indent_pt, left_indent_pt, right_indent_pt, alignment } = format;
  const marker = typedMarker(text);
  if (!marker || first_line_indent_pt !== 0 || alignment === 'center' || alignment === 'right') return undefined;
  const opening = text.slice(0, marker.end) + /^ */.exec(text.slice(marker.end))?.[0];
  // Articles (제1조) are set as running text.
  if (/^\s*제|\t/.test(opening)) return undefined;
  const place = present(placesOf(file.document).get(block), block);
  const room = roomBeside(file, place) - (left_indent_pt ?? 0) - (right_indent_pt ?? 0);
  const { size_pt = 10 } = look;
  return text.includes('\n') || emsOf(text) * size_pt > room ? -emsOf(opening) * size_pt : undefined;
}

function textOfPieces(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}

/** Korean fonts draw signs such as □ and ○ as wide as a syllable, and a space half as wide. */
function emsOf(text: string): number {
  const halves = Array.from(text, (character) =>
    eastAsianWidth(character.codePointAt(0) ?? 0, { ambiguousAsWide: true }),
  );
  return halves.reduce((total, width) => total + width, 0) / 2;
}
