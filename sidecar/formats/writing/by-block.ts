import { cached } from '../../model/cached';
import type { Authored, Operation } from '../../model/operations';
import { takenAway } from '../../model/predict/arrange';

/** A save's operations by the block that they are on, each in the order of its arrival. */
export class OperationsByBlock<Op extends Operation = Authored> {
  private readonly operations = new Map<string, Op[]>();

  /** A move is on the block that it goes beside, and on the one that it takes away. */
  add(operation: Op & { block: string }): void {
    for (const id of new Set([operation.block, takenAway(operation) ?? operation.block])) {
      cached(this.operations, id, () => []).push(operation);
    }
  }

  readonly on = (id: string): readonly Op[] => this.operations.get(id) ?? [];

  ids(): string[] {
    return [...this.operations.keys()];
  }
}
