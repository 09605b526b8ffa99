import type { Change, Request } from '../../workspace/types';
import { type JsonObject, unlessEmpty } from '../json';

/** What the reviewer made of a change. */
export function showDecision(change: Change): JsonObject {
  return {
    id: unlessEmpty(change.id),
    status: change.status,
    note: change.note,
    reworded_to: change.proposedText === undefined ? undefined : change.step.new_text,
    conflict: change.conflict,
    waits_again: change.waitsAgain,
    saved_to: change.savedTo,
    // The agent has never seen an edit that the reviewer made.
    ...(change.batch.byReviewer && { by_reviewer: true, element_id: change.step.element_id, diff: change.diff }),
  };
}

export function showProposed(change: Change, diff = change.diff): JsonObject {
  return {
    ...showDecision(change),
    element_id: change.step.element_id,
    diff,
    warnings: unlessEmpty(change.warnings),
    alternatives: unlessEmpty(change.alternatives),
  };
}

export function showChange(change: Change, style: 'words' | 'unified'): JsonObject {
  return {
    ...showProposed(change, style === 'unified' ? unifiedDiff(change) : change.diff),
    op: change.step.op,
    author: change.batch.agent,
    reason: change.reason,
    group: change.group,
    reviewer: change.reviewer,
    output_path: change.savedTo ? undefined : change.batch.outputPath,
  };
}

/** A change that alters no text, such as a comment, is described as in the word diff. */
function unifiedDiff({ block, before, after, diff }: Change): string {
  if (before === after) return diff;
  const marked = (sign: string, text: string): string[] => (text ? text.split('\n').map((line) => sign + line) : []);
  return [`@@ ${block} @@`, ...marked('-', before), ...marked('+', after)].join('\n');
}

export function showRequest(request: Request): JsonObject {
  return { id: request.id, text: request.text, element_id: request.block, quote: request.quote };
}
