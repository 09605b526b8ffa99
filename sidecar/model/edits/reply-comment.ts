import { excerpt } from '../plan/draft';
import { aboutComment, commentText, pinComment, threadOf } from '../plan/threads';
import type { EditDefinition } from './definition';

export const replyComment: EditDefinition = {
  help: "a comment's id, new_text",
  takes: ['new_text'],
  needs: ['new_text'],
  names: 'comment',
  operations: ['reply_comment'],
  pin: pinComment,
  plan({ document }, step) {
    const thread = threadOf(document, step.element_id);
    const text = commentText(step);
    return {
      ...aboutComment(document, thread.id),
      operations: [{ type: 'reply_comment', comment: thread.id, text }],
      diff: `${excerpt(thread.text)} {+reply: ${text}+}`,
    };
  },
};
