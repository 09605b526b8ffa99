import { cached } from '../../model/cached';
import type { Document, Inline, Paragraph } from '../../model/document';
import { enclosuresOf, isEnclosing, remnantsOf } from '../../model/document/enclosures';
import { allParagraphsIn, paragraphOf, placesOf } from '../../model/document/places';
import type { MoveBlock, Piece, SetField, Splice } from '../../model/operations';
import { layoutOf } from '../../model/document/text';
import { hasContent } from '../../model/revisions/resolve';
import { inlinesIn } from './inlines';

// Hancom's known marks take in a stretch of a line, and the paragraph's end. Nothing shows how it tracks anything else.

export const UNTRACKED = {
  formatting: 'HWPX tracks only changes to text here, not formatting.',
  table: 'HWPX tracks only changes to text here, not tables, rows or columns.',
  object: 'HWPX tracks only changes to text here, not a picture, a table or a shape that comes or goes.',
  link: 'HWPX tracks only changes to text here, not a link that is put on words or taken off them.',
  note: 'HWPX tracks only changes to text here, not a new footnote.',
  move: 'HWPX tracks only a move of text here, not one with a table, a picture, a shape or highlighting.',
  lastParagraph:
    'HWPX cannot track the deletion of a last paragraph that holds a memo or a bookmark, after an empty one.',
  checkBox: 'HWPX tracks only changes to text here, not the state of a check box.',
  prompt: 'HWPX tracks only changes to text here, not the first filling of a click-here field.',
} as const;

/** Each block of a move asks about all of them. */
const movesOfText = new WeakMap<Document, Map<string, boolean>>();

export function whySpliceUntracked(paragraph: Paragraph, { removes, at, pieces }: Splice): string | undefined {
  const touchesPrompt = enclosuresOf(paragraph).some(
    ({ field, start, end }) =>
      field?.showsPrompt && ((start < at && at <= end) || removes.some(({ from, to }) => from < end && start < to)),
  );
  if (touchesPrompt) return UNTRACKED.prompt;
  return inlinesIn(paragraph, removes).every(fitsBetweenMarks) ? whyPiecesUntracked(pieces) : UNTRACKED.object;
}

export function whyPiecesUntracked(pieces: readonly Piece[]): string | undefined {
  return pieces.some(({ picture }) => picture) ? UNTRACKED.object : undefined;
}

export function whyFieldUntracked(paragraph: Paragraph, { at }: SetField): string | undefined {
  const inline = layoutOf(paragraph).slotAt(at ?? -1)?.inline;
  const field = inline?.type === 'text' ? undefined : inline?.field;
  if (field?.kind === 'checkbox') return UNTRACKED.checkBox;
  return field?.showsPrompt ? UNTRACKED.prompt : undefined;
}

/** Of a paragraph that is deleted or copied. Its anchors neither go nor come with it. */
export function whyParagraphUntracked({ inlines }: Paragraph): string | undefined {
  return inlines.every((inline) => inline.type === 'marker' || fitsBetweenMarks(inline)) ? undefined : UNTRACKED.object;
}

/** Its anchors would stay in the empty paragraph before it, which would then take its formatting. */
export function whyLastUntracked(document: Document, paragraph: Paragraph): string | undefined {
  const [previous, last] = placesOf(document).get(paragraph.id)?.siblings.slice(-2) ?? [];
  const followsEmpty = last === paragraph && previous?.type === 'paragraph' && !hasContent(previous);
  return followsEmpty && remnantsOf(paragraph).includes(true) ? UNTRACKED.lastParagraph : undefined;
}

/** A move is tracked whole or not at all, since rejecting a part of it would scatter the text. */
export function whyMoveUntracked(document: Document, { move, last }: MoveBlock): string | undefined {
  const known = cached(movesOfText, document, () => new Map<string, boolean>());
  return cached(known, `${move} ${last}`, () => isAllText(document, move, last)) ? undefined : UNTRACKED.move;
}

function isAllText(document: Document, move: string, last: string): boolean {
  const siblings = placesOf(document).get(move)?.siblings ?? [];
  const [from, to] = [move, last].map((id) => siblings.indexOf(paragraphOf(document, id)));
  const moved = siblings.slice(from, (to ?? 0) + 1);
  const canMove = (inline: Inline): boolean =>
    inline.type === 'marker' ? !inline.content.startsWith('markpen') : fitsBetweenMarks(inline);
  return moved.every((block) => block.type === 'paragraph' && block.inlines.every(canMove));
}

/** Text, and what stands in a line as a character does: a field, a number, or the mark of a note of untracked text. */
function fitsBetweenMarks(inline: Inline): boolean {
  if (inline.type === 'text') return true;
  if (inline.type === 'marker') return isEnclosing(inline);
  if (!['footnote', 'endnote', 'number', 'page number'].includes(inline.kind)) return false;
  const held = allParagraphsIn((inline.stories ?? []).flatMap(({ blocks }) => blocks));
  return held.every(({ inlines }) =>
    inlines.every((each) => !each.inserted && !each.deleted && fitsBetweenMarks(each)),
  );
}
