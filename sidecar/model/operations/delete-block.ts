import { blockOf } from '../document/places';
import { itsBlockAndNeighbours, type OperationDefinition } from './definition';

/** A paragraph, or a table that stands in a story or a cell. `predict/arrange.ts` has the rules. */
export interface DeleteBlock {
  type: 'delete_block';
  block: string;
}

export const deleteBlock: OperationDefinition<DeleteBlock> = {
  nature: 'content',
  touches: itsBlockAndNeighbours,
  effects: ({ block }, document) => ({ alters: block, removes: [blockOf(document, block)] }),
  predict: ({ block }, prediction) => prediction.removeBlock(block),
};
