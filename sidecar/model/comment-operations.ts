import type { Operation } from './operation';

export function involvesComment(operation: Operation): boolean {
  if (operation.type === 'insert_paragraph') return operation.comment !== undefined;
  return ['add_comment', 'reply_comment', 'resolve_comment'].includes(operation.type);
}

/** What is left for the writer. */
export function withoutComments(operations: readonly Operation[]): Operation[] {
  return operations.flatMap((operation): Operation[] => {
    if (operation.type === 'insert_paragraph') return [{ ...operation, comment: undefined }];
    return involvesComment(operation) ? [] : [operation];
  });
}
