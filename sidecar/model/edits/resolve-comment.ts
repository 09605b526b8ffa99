import { excerpt } from '../plan/draft';
import { aboutComment, pinComment, threadOf } from '../plan/threads';
import type { EditDefinition } from './definition';

export const resolveComment: EditDefinition = {
  help: "a comment's id",
  takes: [],
  names: 'comment',
  operations: ['resolve_comment'],
  pin: pinComment,
  plan({ document }, step) {
    const { id, text, resolved } = threadOf(document, step.element_id);
    const about = aboutComment(document, id);
    return {
      ...about,
      operations: resolved ? [] : [{ type: 'resolve_comment', comment: id }],
      footprint: [...about.footprint, { key: `comment ${id}`, hold: 'own' }],
      diff: `${excerpt(text)} {+resolved+}`,
    };
  },
};
