import { paragraphOf } from '../document/places';
import { isClause } from '../numbering/is-clause';
import { piecesToInlines } from '../predict/inlines';
import { itsBlock, type OperationDefinition } from './definition';
import type { Splice } from './splice';

/**
 * Ends the paragraph at `at`, after any new text there and outside every link and field. Both halves have its
 * formatting. The first keeps its id, and the last its end mark, with any section break.
 */
export interface SplitParagraph {
  type: 'split_paragraph';
  block: string;
  at: number;
  /** New words that begin the second half. Several splits at one position keep their order. */
  opening?: Pick<Splice, 'pieces' | 'like' | 'style'>;
}

export const splitParagraph: OperationDefinition<SplitParagraph> = {
  nature: 'content',
  touches: itsBlock,
  effects: ({ block, opening }, document) => ({
    alters: block,
    writes: opening?.pieces,
    renumbers: isClause(paragraphOf(document, block)),
  }),
  predict({ block, at, opening }, prediction) {
    prediction.split(block, at);
    if (opening)
      prediction
        .paragraph(block)
        .insert(at, 'split', (copied) => piecesToInlines(opening.pieces, opening.style, prediction, copied));
  },
};
