import {
  ANY,
  type Block,
  type Cell,
  type Inline,
  type Paragraph,
  type ParagraphStyle,
  type TextStyle,
} from '../document';
import { dominantStyle } from '../document/dominant-text';
import { isEnclosing } from '../document/enclosures';
import { rewriteBlock } from '../document/tree';
import type { Piece, Traits } from '../operations';
import { piecesToInlines } from './inlines';
import type { Prediction } from './prediction';
import { anyStyle, inherited, opened, unsized } from './styles';

export interface ParagraphStyles {
  style: ParagraphStyle;
  emptyStyle: TextStyle;
  text: TextStyle;
}

/** All left to the writer. */
export const OPEN_STYLES: ParagraphStyles = { style: anyStyle({}), emptyStyle: anyStyle({}), text: anyStyle({}) };

export function newParagraph(
  pieces: readonly Piece[],
  { style, emptyStyle, text }: ParagraphStyles,
  prediction: Prediction,
): Paragraph {
  const id = prediction.newId('p');
  const inlines = piecesToInlines(pieces, text, prediction);
  return { type: 'paragraph', id, inlines, style: inherited(style), emptyStyle: inherited(emptyStyle) };
}

export function emptyParagraph(prediction: Prediction): Paragraph {
  return newParagraph([], OPEN_STYLES, prediction);
}

/** The text formatting that new text in a copy of this cell gets, from its first paragraph. */
function stylesOfCell(cell: Cell | undefined, traits: Traits): ParagraphStyles {
  const model = cell?.blocks.find((block) => block.type === 'paragraph');
  if (!model) return OPEN_STYLES;
  if (traits.copiesDominantText) return { ...model, text: dominantStyle(model) };
  const text = model.inlines.find((inline) => inline.type === 'text' && !inline.deleted)?.style;
  return { ...model, text: text ?? model.emptyStyle };
}

export function cellBlocks(text: string, like: Cell | undefined, prediction: Prediction): Block[] {
  const styles = stylesOfCell(like, prediction.traits);
  return text.split('\n').map((line) => newParagraph([{ text: line }], styles, prediction));
}

export function newCell(like: Cell, text: string, covered: boolean, prediction: Prediction): Cell {
  const place = { type: 'cell', id: prediction.newId('c'), column: like.column, span: like.span, covered } as const;
  if (covered && prediction.traits.inlineTables) return { ...place, blocks: [], style: anyStyle({}) };
  const style = like.blocks.length > 0 ? unsized(inherited(like.style)) : anyStyle({});
  return { ...place, blocks: cellBlocks(text, like, prediction), style };
}

/**
 * A block of the saved document as it is in another place: without its section break and the control around it.
 * Objects, fields and controls may get other ids in the file there, which their fingerprints take in.
 */
export function relocated(block: Block): Block {
  const reidentified = (inline: Inline): Inline => {
    const hasId =
      inline.type === 'object' || (isEnclosing(inline) && inline.kind !== 'link' && inline.edge !== 'point');
    return hasId ? { ...inline, content: ANY } : inline;
  };
  const unplaced = { source: undefined, twin: undefined };
  const moved = rewriteBlock(block, {
    paragraph: (paragraph) => ({ ...paragraph, ...unplaced, inlines: paragraph.inlines.map(reidentified) }),
    table: (table) => ({ ...table, ...unplaced, style: opened(table.style) }),
  });
  return moved.type === 'table' ? moved : { ...moved, sectionBreak: undefined, field: undefined };
}
