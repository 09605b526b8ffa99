import type { OpenedFile } from '../../formats/format';
import { subjectOf } from '../../formats/format';
import { openFile } from '../../formats/registry';
import { withoutComments } from '../../model/comment-operations';
import { firstDifference } from '../../model/difference';
import type { Step } from '../../model/edit';
import { assignIds } from '../../model/ids';
import type { Authored, Operation, Subject } from '../../model/operation';
import { planStep } from '../../model/plan';
import { applyOperations } from '../../model/predict';
import { orThrow, Refusal } from '../../model/refusal';
import { resolveRevisions } from '../../model/revisions';
import type { Receipt } from '../receipts/schema';
import type { NamedBytes } from './types';

/**
 * Applies the recorded steps to the baseline's blocks, and compares the outcome with the file's.
 * No writer takes part. Returns the fault, if there is one.
 */
export async function replay(receipt: Receipt, baseline: NamedBytes, file: NamedBytes): Promise<string | undefined> {
  try {
    const before = await openFile(baseline.bytes, baseline.path);
    const after = await openFile(file.bytes, file.path);
    assignIds(before.document, receipt.block_ids);
    assignIds(after.document);
    const expected = applyOperations(before.document, operationsOf(receipt, before), before.format.capabilities);
    const actual = resolveRevisions(after.document, (mark) => (mark.date === receipt.created ? 'accept' : undefined));
    const difference = firstDifference(expected, actual);
    return difference && `Replaying the recorded edits does not give this file: ${difference}`;
  } catch (error) {
    if (error instanceof Refusal) return `The recorded edits cannot be replayed. ${error.message}`;
    throw error;
  }
}

function operationsOf(receipt: Receipt, baseline: OpenedFile): Authored[] {
  const subject = subjectOf(baseline);
  return receipt.changes.flatMap(({ step, reviewer, agent }) => {
    const written =
      subject.capabilities.comments === 'journal'
        ? writtenWithoutComments(subject, step)
        : orThrow(planStep(subject, step)).operations;
    return written.map((operation) => ({ ...operation, author: reviewer ?? agent }));
  });
}

/** A thread that only the journal knows is not in the baseline, so a step about it cannot be planned. */
function writtenWithoutComments(subject: Subject, step: Step): Operation[] {
  if (step.op === 'reply_comment' || step.op === 'resolve_comment') return [];
  return withoutComments(orThrow(planStep(subject, step)).operations);
}
