import type { Document, ParagraphLook } from '../document';
import type { BlockFormat, FormatChange } from '../document/formatting';
import { placesOf } from '../document/places';
import { layoutOf } from '../document/text';
import { isClause } from '../numbering/is-clause';
import { commentMarker } from '../predict/inlines';
import { newParagraph, OPEN_STYLES, type ParagraphStyles } from '../predict/new-blocks';
import { anyStyle, restyleParagraph } from '../predict/styles';
import { itsBlockAndNeighbours, type OperationDefinition } from './definition';
import type { Piece, Side, TextModel } from './pieces';

export interface InsertParagraph {
  type: 'insert_paragraph';
  /** A block that stands in a story or a cell; never a table inside a line. */
  block: string;
  side: Side;
  kind: 'paragraph' | 'heading' | 'list_item';
  /** From 1, for a heading or a list item. */
  level: number;
  /** The paragraph whose formatting it copies, and the position there of the text formatting. Without one the format chooses. */
  like?: TextModel;
  /** Where there is no paragraph to copy: text nearby, whose formatting the format may give the new words. */
  textLike?: TextModel;
  pieces: Piece[];
  /** To lay over the formatting that it copies. A `style` is an id from `Document.paragraphStyles`. */
  format?: FormatChange<BlockFormat>;
  comment?: string;
}

export const insertParagraph: OperationDefinition<InsertParagraph> = {
  nature: 'content',
  touches: itsBlockAndNeighbours,
  effects: (operation, document) => ({
    writes: operation.pieces,
    renumbers: isClause(stylesFor(document, operation)),
  }),
  predict(operation, prediction) {
    prediction.addBlock(operation, () => {
      const paragraph = newParagraph(operation.pieces, stylesFor(prediction.document, operation), prediction);
      if (operation.comment === undefined) return paragraph;
      const id = prediction.addComment(operation, operation.comment);
      return { ...paragraph, inlines: [commentMarker(id, 'start'), ...paragraph.inlines, commentMarker(id, 'end')] };
    });
  },
};

/** The formatting of the new paragraph, as far as the model can tell. */
export function stylesFor(document: Document, operation: InsertParagraph): ParagraphStyles {
  const { format } = operation;
  const copied = copiedStyles(document, operation);
  if (!format) return copied;
  const named = document.paragraphStyles?.find(({ id }) => id === format.style);
  const styles =
    format.style === undefined
      ? copied
      : { ...OPEN_STYLES, style: anyStyle<BlockFormat, ParagraphLook>(named?.look ?? {}) };
  return { ...styles, style: restyleParagraph(styles.style, format) };
}

function copiedStyles(document: Document, { like, kind, level }: InsertParagraph): ParagraphStyles {
  const model = like && placesOf(document).get(like.block)?.node;
  if (!like || model?.type !== 'paragraph') return { ...OPEN_STYLES, style: anyStyle(defaultLook(kind, level)) };
  const text = (like.at === 'empty' ? undefined : layoutOf(model).slotAt(like.at)?.inline.style) ?? model.emptyStyle;
  const { numbering } = model.style.look;
  if (kind !== 'list_item' || !numbering || numbering.level === level - 1) return { ...model, text };
  const look = { ...model.style.look, headingLevel: undefined, numbering: { ...numbering, level: level - 1 } };
  return { ...model, text, style: anyStyle(look) };
}

function defaultLook(kind: InsertParagraph['kind'], level: number): ParagraphLook {
  if (kind === 'paragraph') return {};
  if (kind === 'heading') return { headingLevel: level };
  const levels = Array.from({ length: level }, () => ({ start: 1, format: 'bullet', pattern: '•' }));
  return { numbering: { counter: '+', level: level - 1, levels } };
}
