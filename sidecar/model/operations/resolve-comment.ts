import type { OperationDefinition } from './definition';

export interface ResolveComment {
  type: 'resolve_comment';
  comment: string;
}

export const resolveComment: OperationDefinition<ResolveComment> = {
  nature: 'comment',
  touches: () => [],
  effects: () => ({}),
  predict: ({ comment }, prediction) => prediction.changeComment(comment, { resolved: true }),
};
