import { anchorsOfThread, withReplies } from '../document/comments';
import type { OperationDefinition } from './definition';

/** Removes a comment and its markers. A thread goes with its first comment. */
export interface DeleteComment {
  type: 'delete_comment';
  comment: string;
}

export const deleteComment: OperationDefinition<DeleteComment> = {
  nature: 'comment',
  touches: ({ comment }, document) => anchorsOfThread(document, comment).map((block) => ({ block })),
  effects: () => ({}),
  predict({ comment }, prediction) {
    for (const id of withReplies(prediction.document, comment)) prediction.deletedComments.add(id);
  },
};
