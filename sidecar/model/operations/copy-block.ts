import type { Block, Inline, Paragraph } from '../document';
import { isEnclosing } from '../document/enclosures';
import { blockOf } from '../document/places';
import { paragraphsIn } from '../document/text';
import { rewriteBlock } from '../document/tree';
import { isClause } from '../numbering/is-clause';
import { relocated } from '../predict/new-blocks';
import type { Prediction } from '../predict/prediction';
import { mapCells } from '../predict/tables';
import { itsBlockAndNeighbours, type OperationDefinition } from './definition';
import type { Side } from './pieces';
import type { Splice } from './splice';

/**
 * Puts a copy of a block that has no tracked changes beside another. The copy has fresh ids of every kind and notes of
 * its own, and no section break, comment, bookmark or other anchor.
 */
export interface CopyBlock {
  type: 'copy_block';
  block: string;
  side: Side;
  source: string;
  sourceType: Block['type'];
  /** They address paragraphs of the source, and are made in the copy alone, leaving no revisions of their own. */
  splices: Splice[];
}

export const copyBlock: OperationDefinition<CopyBlock> = {
  nature: 'content',
  touches: itsBlockAndNeighbours,
  effects: ({ source, splices }, document) => ({
    writes: splices.flatMap(({ pieces }) => pieces),
    respellsLinks: true,
    renumbers: paragraphsIn([blockOf(document, source)]).some(isClause),
  }),
  predict(operation, prediction) {
    prediction.addBlock(operation, () => {
      const filled = prediction.editedAlone(operation.source, operation.splices);
      const copy = rewriteBlock(relocated(filled), { paragraph: withoutAnchors });
      return withNewIds(copy, prediction);
    });
  },
};

function withoutAnchors(paragraph: Paragraph): Paragraph {
  return {
    ...paragraph,
    inlines: paragraph.inlines.filter((inline) => inline.type !== 'marker' || isEnclosing(inline)),
  };
}

function withNewIds(block: Block, prediction: Prediction): Block {
  const renamed = (inline: Inline): Inline =>
    inline.type === 'object' && inline.image
      ? { ...inline, image: { ...inline.image, id: prediction.newId('i') } }
      : inline;
  return rewriteBlock(block, {
    paragraph: (paragraph) => ({ ...paragraph, id: prediction.newId('p'), inlines: paragraph.inlines.map(renamed) }),
    table: (table) => ({
      ...mapCells(table, (cell) => ({ ...cell, id: prediction.newId('c') })),
      id: prediction.newId('t'),
    }),
  });
}
