import { aboutComment, commentOf, commentText, pinComment } from '../plan/threads';
import type { EditDefinition } from './definition';

export const editComment: EditDefinition = {
  help: "a comment's id, new_text",
  takes: ['new_text'],
  needs: ['new_text'],
  names: 'comment',
  operations: ['edit_comment'],
  pin: pinComment,
  basis: (document, step) => commentOf(document, step.element_id).text,
  plan({ document }, step) {
    const { id, author, text: old } = commentOf(document, step.element_id);
    const text = commentText(step);
    const about = aboutComment(document, id);
    return {
      ...about,
      operations: text === old ? [] : [{ type: 'edit_comment', comment: id, text }],
      footprint: [...about.footprint, { key: `words ${id}`, hold: 'own' }],
      after: text,
      warnings: author ? [`The comment goes on bearing the name of ${author}.`] : [],
    };
  },
};
