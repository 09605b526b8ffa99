import type { Document } from '../document';
import { withReplies } from '../document/comments';
import { aboutComment, commentOf, pinComment, threadOf } from '../plan/threads';
import type { EditDefinition } from './definition';

export const deleteComment: EditDefinition = {
  help: "a comment's id. A thread goes with its first comment",
  takes: [],
  names: 'comment',
  operations: ['delete_comment'],
  pin: pinComment,
  basis: (document, step) => textsOf(document, step.element_id),
  plan({ document }, { element_id: id }) {
    const about = aboutComment(document, id);
    const before = textsOf(document, id);
    const isThread = threadOf(document, id).id === id;
    return {
      ...about,
      operations: [{ type: 'delete_comment', comment: id }],
      footprint: [...about.footprint, { key: isThread ? `thread ${id}` : `words ${id}`, hold: 'own' }],
      before,
      after: '',
      diff: `comment [-${before}-]`,
    };
  },
};

/** All that goes, a line for each comment. */
function textsOf(document: Document, id: string): string {
  return withReplies(document, id)
    .map((each) => commentOf(document, each).text)
    .join('\n');
}
