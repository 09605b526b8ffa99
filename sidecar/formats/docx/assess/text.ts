import type { Inline, Paragraph } from '../../../model/document';
import { enclosuresOf } from '../../../model/document/enclosures';
import { paragraphOf } from '../../../model/document/places';
import { inlineLength, layoutOf } from '../../../model/document/text';
import type {
  FormatText,
  InsertNote,
  JoinParagraphs,
  Piece,
  Range,
  RemoveLink,
  SetLink,
  Splice,
  SplitParagraph,
} from '../../../model/operations';
import { Refusal } from '../../../model/refusal';
import { isSymbolFont } from '../../symbols';
import type { WordFile } from '../read';
import { placeOf } from '../saved';
import { tick } from './fields';
import { type Outcome, SECOND_CHANGE } from './outcomes';

/** A field's code gives these a meaning of their own. */
const FIELD_SYNTAX = /["\\]/;

function inlinesIn(paragraph: Paragraph, { from, to }: Range): Inline[] {
  const slots = layoutOf(paragraph).slots.filter(
    ({ inline, position, isLive }) => isLive && position < to && from < position + inlineLength(inline),
  );
  return slots.map(({ inline }) => inline).filter(({ type }) => type !== 'marker');
}

function restyling(paragraph: Paragraph, range: Range): Outcome {
  return inlinesIn(paragraph, range).some(({ style }) => style?.change) ? SECOND_CHANGE : {};
}

function addressRefusal(url: string): Refusal | undefined {
  if (!FIELD_SYNTAX.test(url)) return undefined;
  return new Refusal('not_editable', 'A link in Word cannot have a quotation mark or a backslash in its address.', {
    hint: 'Write them as %22 and %5C.',
  });
}

function symbolFontRefusal(): Refusal {
  return new Refusal(
    'not_editable',
    'Changing text to or from a symbol font would change the characters that it shows.',
  );
}

export function piecesRefusal(pieces: readonly Piece[]): Refusal | undefined {
  if (pieces.some(({ format }) => isSymbolFont(format?.font ?? undefined))) return symbolFontRefusal();
  return addressRefusal(pieces.map(({ link }) => link ?? '').join(''));
}

/** LibreOffice 7.4 cannot open a file that has a tracked picture in such a place. */
export function pictureRefusal(
  file: WordFile,
  { block, pieces }: { block: string; pieces: readonly Piece[] },
): Refusal | undefined {
  if (!pieces.some(({ picture }) => picture) || placeOf(file, block).story.pages !== 'none') return undefined;
  return new Refusal('not_editable', 'No page shows this header or footer, so it takes no picture.');
}

export function splice(file: WordFile, operation: Splice): Outcome {
  return piecesRefusal(operation.pieces) ?? pictureRefusal(file, operation) ?? tick(file, operation) ?? {};
}

export function formatText({ document }: WordFile, operation: FormatText): Outcome {
  const paragraph = paragraphOf(document, operation.block);
  const { font } = operation.format;
  const hasSymbols = (): boolean => inlinesIn(paragraph, operation).some(({ style }) => style?.look.symbolFont);
  if (font !== undefined && (isSymbolFont(font ?? undefined) || hasSymbols())) return symbolFontRefusal();
  return restyling(paragraph, operation);
}

export function setLink({ document }: WordFile, operation: SetLink): Outcome {
  return addressRefusal(operation.url) ?? restyling(paragraphOf(document, operation.block), operation);
}

export function removeLink({ document }: WordFile, { block, start, end }: RemoveLink): Outcome {
  const paragraph = paragraphOf(document, block);
  const marker = layoutOf(paragraph).slotAt(start)?.inline;
  if (marker?.type === 'marker' && marker.kind === 'link' && FIELD_SYNTAX.test(marker.content))
    return { untracked: 'Word cannot track the removal of a link with this address.' };
  return restyling(paragraph, { from: start, to: end });
}

export function insertNote(file: WordFile, { block, pieces }: InsertNote): Outcome {
  const { story, inTextBox } = placeOf(file, block);
  if (story.kind !== 'body' || inTextBox)
    return new Refusal('not_editable', 'Word allows no footnotes in headers, footers, text boxes or other notes.');
  if (pieces.some(({ picture }) => picture)) return new Refusal('not_editable', 'A new footnote takes no picture.');
  return piecesRefusal(pieces) ?? {};
}

export function splitParagraph({ document }: WordFile, { block, at, opening }: SplitParagraph): Outcome {
  const paragraph = paragraphOf(document, block);
  const { field } = paragraph;
  if (field && (field.binding || field.singleLine || field.choices || field.isDate || field.glyphs))
    return new Refusal('not_editable', 'The paragraph is the value of a content control, which holds just one.');
  const isEnclosed = enclosuresOf(paragraph).some(
    ({ start, end }) => start >= 0 && start < at && at <= end && end < Infinity,
  );
  if (isEnclosed)
    return new Refusal('not_editable', 'A paragraph cannot be split inside a link, a field or a content control.');
  return piecesRefusal(opening?.pieces ?? []) ?? {};
}

export function joinParagraphs({ document }: WordFile, { block, next }: JoinParagraphs): Outcome {
  const [first, second] = [paragraphOf(document, block), paragraphOf(document, next)];
  if (first.sectionBreak) return new Refusal('not_editable', 'A section ends between the two paragraphs.');
  if (first.deleted) return new Refusal('not_editable', 'A tracked change joins the two paragraphs already.');
  if (first.wrapper !== second.wrapper)
    return new Refusal('not_editable', 'A content control begins or ends between the two paragraphs.');
  return {};
}
