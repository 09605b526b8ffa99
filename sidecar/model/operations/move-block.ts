import type { Block } from '../document';
import { allParagraphsIn, blockOf } from '../document/places';
import { layoutOf, paragraphsIn } from '../document/text';
import { isClause } from '../numbering/is-clause';
import { relocated } from '../predict/new-blocks';
import type { OperationDefinition } from './definition';
import type { Side } from './pieces';

/**
 * Takes a block that has no tracked changes from its place, as `delete_block` does, and puts it beside another in the
 * same story. It keeps its ids, notes, comments and bookmarks. A section break stays behind.
 */
export interface MoveBlock {
  type: 'move_block';
  block: string;
  side: Side;
  source: string;
  sourceType: Block['type'];
  /** The same for all the blocks of one move: the id of its first. */
  move: string;
  /** The id of the move's last block. */
  last: string;
  /** The positions of the source's own markers that stay behind, such as one end of a range that reaches further. */
  stays: number[];
}

export const moveBlock: OperationDefinition<MoveBlock> = {
  nature: 'content',
  touches: ({ block, source }, document) => [
    { block, withNeighbours: true },
    { block: source, withNeighbours: true },
    ...allParagraphsIn([blockOf(document, source)]).map(({ id }) => ({ block: id })),
  ],
  effects: ({ source }, document) => ({
    respellsLinks: true,
    renumbers: paragraphsIn([blockOf(document, source)]).some(isClause),
  }),
  predict(operation, prediction) {
    prediction.removeBlock(operation.source);
    prediction.addBlock(operation, () => {
      const block = blockOf(prediction.document, operation.source);
      if (block.type === 'table') return relocated(block);
      const going = layoutOf(block).slots.filter(({ position }) => !operation.stays.includes(position));
      return relocated({ ...block, inlines: going.map(({ inline }) => inline) });
    });
  },
};
