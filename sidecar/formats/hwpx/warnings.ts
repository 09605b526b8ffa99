import type { Block, Paragraph } from '../../model/document';
import { isCommentMarker } from '../../model/document/comments';
import { placesOf } from '../../model/document/places';
import { layoutOf } from '../../model/document/text';
import type { Piece, Range } from '../../model/operations';
import { allInlinesIn } from './inlines';
import type { ReadFile } from './read';

export function warnOfMemos(lost: readonly Block[]): string[] {
  return allInlinesIn(lost).some(isCommentMarker) ? ['The memos on what is deleted go with it.'] : [];
}

export function warnOfCell({ document, reading }: ReadFile, { block }: { block: string }): string[] {
  const cell = placesOf(document).get(block)?.cell?.cell;
  return cell && reading.protectedCells.has(cell) ? ["The form's author protected this cell against typing."] : [];
}

export function warnOfReferences(pieces: readonly Piece[]): string[] {
  const isTyped = pieces.some(({ reference }) => reference && reference.shows !== 'page');
  return isTyped
    ? ['In HWPX this reference is a link to its clause, and Hancom Office does not update its words.']
    : [];
}

export function warnOfTitle({ reading }: ReadFile, paragraph: Paragraph, removes: readonly Range[]): string[] {
  const { text, offsetOf } = layoutOf(paragraph);
  const removed = removes.map(({ from, to }) => text.slice(offsetOf(from), offsetOf(to)).trim());
  const title = reading.files.title.trim();
  const isTitle = title.length > 1 && (text.includes(title) || title.includes(text.trim()));
  const stays =
    isTitle && removed.some((words) => words.length > 1 && (title.includes(words) || words.includes(title)));
  return stays ? ["The old words stay in the title in the file's properties."] : [];
}
