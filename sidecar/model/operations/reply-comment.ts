import { anchorsOfThread } from '../document/comments';
import type { OperationDefinition } from './definition';

export interface ReplyComment {
  type: 'reply_comment';
  comment: string;
  text: string;
}

export const replyComment: OperationDefinition<ReplyComment> = {
  nature: 'comment',
  touches: ({ comment }, document) => anchorsOfThread(document, comment).map((block) => ({ block })),
  effects: () => ({}),
  predict: (operation, prediction) => void prediction.addComment(operation, operation.text, operation.comment),
};
