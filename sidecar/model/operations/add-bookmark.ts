import { ANY } from '../document';
import { paragraphOf } from '../document/places';
import { layoutOf } from '../document/text';
import { itsBlock, type OperationDefinition } from './definition';

/** Puts a bookmark around all that a paragraph holds, for a cross-reference to point at. */
export interface AddBookmark {
  type: 'add_bookmark';
  block: string;
  name: string;
}

export const addBookmark: OperationDefinition<AddBookmark> = {
  nature: 'immediate',
  touches: itsBlock,
  effects: () => ({}),
  predict({ block, name }, prediction) {
    const paragraph = prediction.paragraph(block);
    const marker = { type: 'marker', kind: 'anchor', content: ANY } as const;
    if (prediction.traits.pointBookmarks) {
      paragraph.insert(0, 'bookmarkStart', () => [{ ...marker, edge: 'point', bookmark: name }]);
      return;
    }
    const { length } = layoutOf(paragraphOf(prediction.document, block));
    paragraph.insert(0, 'bookmarkStart', () => [{ ...marker, edge: 'start', bookmark: name }]);
    paragraph.insert(length, 'bookmarkEnd', () => [{ ...marker, edge: 'end' }]);
  },
};
