import { blocksOfRow } from '../document/places';
import { itsBlockAndNeighbours, type OperationDefinition } from './definition';

export interface DeleteRow {
  type: 'delete_row';
  block: string;
  index: number;
}

export const deleteRow: OperationDefinition<DeleteRow> = {
  nature: 'content',
  touches: itsBlockAndNeighbours,
  effects: ({ block, index }, document) => ({ alters: block, removes: blocksOfRow(document, block, index) }),
  predict: ({ block, index }, prediction) => prediction.table(block).deleteRow(index),
};
