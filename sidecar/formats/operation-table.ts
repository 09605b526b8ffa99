import { EDIT_OPS, type EditOp, type SaveMode } from '../model/edits';
import { EDITS } from '../model/edits/table';
import type { Assessment, Authored, Operation, OperationOf, OperationType } from '../model/operations';
import { present, Refusal } from '../model/refusal';
import type { Allowance } from './format';

/** What one format does about one type of operation. */
export interface OperationSupport<Op, File, Writer> {
  /** Runs when an edit is proposed. Refuses what the file cannot hold, warns, or restates the operation. */
  assess(file: File, operation: Op): Assessment | Refusal;
  /** What may change outside the blocks that the operation touches. It never asks the writer. */
  allowances(file: File, operation: Op, mode: SaveMode): Allowance[];
  /** Hands the operation to the part of the writer that makes it. */
  write(writer: Writer, operation: Authored<Op>): void;
}

/** Every format has one, with no default: an operation that is left out does not compile. */
export type OperationTable<File, Writer> = {
  [Type in OperationType]: OperationSupport<OperationOf<Type>, File, Writer> | 'unsupported';
};

/** A format's table, for callers that hold any operation. */
export class Operations<File, Writer> {
  constructor(
    private readonly table: OperationTable<File, Writer>,
    private readonly label: string,
  ) {}

  /** The edits whose operations are all supported. */
  edits(): EditOp[] {
    return EDIT_OPS.filter((op) => EDITS[op].operations.every((type) => this.table[type] !== 'unsupported'));
  }

  assess(file: File, operation: Operation): Assessment | Refusal {
    const refusal = (): Refusal =>
      new Refusal('not_editable', `A ${this.label} file cannot hold this edit: ${operation.type}.`);
    return this.supportFor(operation)?.assess(file, operation) ?? refusal();
  }

  allowances(file: File, operations: readonly Operation[], mode: SaveMode): Allowance[] {
    return operations.flatMap((operation) => this.supportFor(operation)?.allowances(file, operation, mode) ?? []);
  }

  write(writer: Writer, operations: readonly Authored[]): void {
    for (const operation of operations)
      present(this.supportFor(operation), `support for ${operation.type}`).write(writer, operation);
  }

  private supportFor({ type }: Operation): OperationSupport<Operation, File, Writer> | undefined {
    const support = this.table[type];
    return support === 'unsupported' ? undefined : support;
  }
}

/** For an operation that the file always takes as it is. */
export function asItIs(): Assessment {
  return {};
}

export function noAllowances(): Allowance[] {
  return [];
}
