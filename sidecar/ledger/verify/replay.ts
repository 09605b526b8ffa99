import { type OpenedFile, subjectOf } from '../../formats/format';
import { openFile } from '../../formats/registry';
import type { EditOp } from '../../model/edits';
import { assignIds, eachIdentified } from '../../model/document/ids';
import type { Authored } from '../../model/operations';
import { planStep } from '../../model/plan';
import { orThrow, Refusal } from '../../model/refusal';
import { contentFault } from '../gate';
import type { Receipt } from '../receipts/schema';
import type { NamedBytes } from './types';

const THREAD_OPS: readonly EditOp[] = ['reply_comment', 'resolve_comment'];

/**
 * Applies the recorded steps to the baseline's blocks, and compares the outcome with the file's.
 * No writer takes part. Returns the fault, if there is one.
 */
export async function replay(receipt: Receipt, baseline: NamedBytes, file: NamedBytes): Promise<string | undefined> {
  try {
    const before = await openFile(baseline.bytes, baseline.path);
    const after = await openFile(file.bytes, file.path);
    if (!idsFit(receipt, before)) return 'The ids that the receipt records do not fit the baseline.';
    assignIds(before.document, receipt.block_ids);
    assignIds(after.document);
    const fault = contentFault(before, after, operationsOf(receipt, before), {
      mode: receipt.mode,
      date: receipt.created,
    });
    return fault && `Replaying the recorded edits does not give this file: ${fault}.`;
  } catch (error) {
    if (error instanceof Refusal) return `The recorded edits cannot be replayed. ${error.message}`;
    throw error;
  }
}

function idsFit({ block_ids }: Receipt, { document }: OpenedFile): boolean {
  let unnamed = 0;
  for (const story of document.stories) eachIdentified(story.blocks, () => unnamed++);
  for (const [index, count] of block_ids.ids.entries()) if (index % 2 === 1) unnamed -= count;
  return unnamed === 0;
}

function operationsOf(receipt: Receipt, baseline: OpenedFile): Authored[] {
  const subject = subjectOf(baseline);
  // A thread that only the journal keeps is in neither file.
  const isInFile = (op: EditOp): boolean => subject.capabilities.comments === 'native' || !THREAD_OPS.includes(op);
  return receipt.changes
    .filter(({ step }) => isInFile(step.op))
    .flatMap(({ step, reviewer, agent }) =>
      orThrow(planStep(subject, step)).operations.map((operation) => ({ ...operation, author: reviewer ?? agent })),
    );
}
