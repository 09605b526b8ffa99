import { type OpenedFile, subjectOf } from '../../formats/format';
import { openFile } from '../../formats/registry';
import { assignIds, eachIdentified } from '../../model/document/ids';
import { EDITS } from '../../model/edits/table';
import { planStep } from '../../model/plan';
import { orThrow, Refusal } from '../../model/refusal';
import { contentFault } from '../gate';
import type { Receipt } from '../receipts/schema';
import { knownStep } from '../stored-step';
import { RELEASE } from '../version';
import type { NamedBytes } from './types';
import { type PlannedStep, wordingFault } from './wording';

export interface Replayed {
  fault?: string;
  /** It passed only with the marks and the formatting of new text left out. */
  isByText?: boolean;
}

/**
 * Applies the recorded steps to the baseline's blocks, and compares the outcome with the file's. No writer takes part.
 * A save by this release must come out exactly. Another release may have planned the same steps its own way.
 */
export async function replay(receipt: Receipt, baseline: NamedBytes, file: NamedBytes): Promise<Replayed> {
  try {
    const before = await openFile(baseline.bytes, baseline.path);
    const after = await openFile(file.bytes, file.path);
    if (!idsFit(receipt, before)) return { fault: 'The ids that the receipt records do not fit the baseline.' };
    assignIds(before.document, receipt.block_ids);
    assignIds(after.document);
    const changes = plansOf(receipt, before);
    const operations = changes.flatMap((change) => change.operations);
    const exact = contentFault(before, after, operations, { mode: receipt.mode, date: receipt.created });
    const isByText = exact !== undefined && receipt.tool !== RELEASE;
    const fault = isByText ? wordingFault(before, after, changes, receipt) : exact;
    return fault ? { fault: `Replaying the recorded edits does not give this file: ${fault}.` } : { isByText };
  } catch (error) {
    if (error instanceof Refusal) return { fault: `The recorded edits cannot be replayed. ${error.message}` };
    throw error;
  }
}

function idsFit({ block_ids }: Receipt, { document }: OpenedFile): boolean {
  let unnamed = 0;
  for (const story of document.stories) eachIdentified(story.blocks, () => unnamed++);
  for (const [index, count] of block_ids.ids.entries()) if (index % 2 === 1) unnamed -= count;
  return unnamed === 0;
}

function plansOf(receipt: Receipt, baseline: OpenedFile): PlannedStep[] {
  const subject = subjectOf(baseline);
  return receipt.changes.flatMap(({ step: stored, reviewer, agent }) => {
    const step = orThrow(knownStep(stored));
    // A thread that only the journal keeps is in neither file.
    if (EDITS[step.op].names === 'comment' && subject.capabilities.comments !== 'native') return [];
    const { operations } = orThrow(planStep(subject, step));
    return [{ step, operations: operations.map((operation) => ({ ...operation, author: reviewer ?? agent })) }];
  });
}
