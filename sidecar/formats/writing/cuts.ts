import type { Operation } from '../../model/operations';

/** The positions at which a paragraph's runs must part before these operations are written, from the first. */
export function cutsOf(operations: readonly Operation[]): number[] {
  return [...new Set(operations.flatMap(positionsOf))].sort((a, b) => a - b);
}

function positionsOf(operation: Operation): number[] {
  if (operation.type === 'splice') return [operation.at, ...operation.removes.flatMap(({ from, to }) => [from, to])];
  if (operation.type === 'remove_link')
    return [operation.start, ...operation.code, operation.end].flatMap((at) => [at, at + 1]);
  if (operation.type === 'insert_note' || operation.type === 'split_paragraph') return [operation.at];
  return 'from' in operation ? [operation.from, operation.to] : [];
}
