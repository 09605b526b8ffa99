import type { Block, Document, TextStyle } from '../document';
import { placesOf } from '../document/places';
import { hasObjects, layoutOf } from '../document/text';
import { piecesToInlines } from '../predict/inlines';
import { itsBlock, type OperationDefinition } from './definition';
import { covers, type Piece, type Range } from './pieces';

/** Removes what `removes` lists, and puts the pieces at `at`, after those of any earlier splice there. */
export interface Splice {
  type: 'splice';
  block: string;
  /** Ranges of text, objects and markers, none of them deleted already. */
  removes: Range[];
  at: number;
  pieces: Piece[];
  /** The position of the inline whose formatting the pieces take, or where else to take it from. */
  like: number | 'empty' | 'field';
  /** That formatting, as the model knows it. */
  style: TextStyle;
}

export const splice: OperationDefinition<Splice> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block, removes, pieces }, document) => ({
    alters: block,
    removes: blocksHeldIn(document, block, removes),
    writes: pieces,
  }),
  predict({ block, removes, at, pieces, style }, prediction) {
    const paragraph = prediction.paragraph(block);
    for (const range of removes) paragraph.remove(range);
    paragraph.insert(at, 'text', (copied) => piecesToInlines(pieces, style, prediction, copied));
  },
};

/** The blocks of the notes, text boxes and tables that stand in these ranges of a paragraph. */
function blocksHeldIn(document: Document, id: string, ranges: readonly Range[]): Block[] {
  const node = placesOf(document).get(id)?.node;
  if (node?.type !== 'paragraph' || !hasObjects(node)) return [];
  return layoutOf(node).slots.flatMap(({ inline, position }) => {
    const goes = inline.type === 'object' && ranges.some((range) => covers(range, position));
    return goes ? (inline.stories ?? []).flatMap(({ blocks }) => blocks) : [];
  });
}
