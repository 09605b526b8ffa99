import type { Operation } from './operations';

export function involvesComment(operation: Operation): boolean {
  if (operation.type === 'insert_paragraph') return operation.comment !== undefined;
  return ['add_comment', 'reply_comment', 'resolve_comment'].includes(operation.type);
}
