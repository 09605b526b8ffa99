import { commentMarker } from '../predict/inlines';
import { itsBlock, type OperationDefinition } from './definition';
import type { Range } from './pieces';

/**
 * The comment's start goes before any new text at `from`; its end, and whatever else the format
 * anchors a comment with, goes after any new text at `to`.
 */
export interface AddComment extends Range {
  type: 'add_comment';
  block: string;
  text: string;
}

export const addComment: OperationDefinition<AddComment> = {
  nature: 'comment',
  touches: itsBlock,
  effects: () => ({}),
  predict(operation, prediction) {
    const id = prediction.addComment(operation, operation.text);
    const paragraph = prediction.paragraph(operation.block);
    paragraph.insert(operation.from, 'commentStart', () => [commentMarker(id, 'start')]);
    paragraph.insert(operation.to, 'commentEnd', () => [commentMarker(id, 'end')]);
  },
};
