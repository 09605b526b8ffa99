import { anchorsOfThread } from '../document/comments';
import type { OperationDefinition } from './definition';

/** Gives a comment or a reply other words. Its author and its date stay. */
export interface EditComment {
  type: 'edit_comment';
  comment: string;
  text: string;
}

export const editComment: OperationDefinition<EditComment> = {
  nature: 'comment',
  // Some formats keep a comment's words where it starts.
  touches: ({ comment }, document) => anchorsOfThread(document, comment).map((block) => ({ block })),
  effects: () => ({}),
  predict: ({ comment, text }, prediction) => prediction.changeComment(comment, { text }),
};
