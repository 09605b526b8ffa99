import { type ErrorCode, Refusal } from '../model/refusal';
import { explain } from '../workspace/disk/system-errors';
import type { JsonObject } from './json';

/** For a refusal that brings no hint of its own. */
export const HINTS: Record<ErrorCode | 'internal_error', string> = {
  document_not_found: 'Call list_documents with a query to find the file.',
  element_not_found: 'Call read_document or find_text for the current ids.',
  change_not_found: 'Call get_changes for the current ids.',
  outside_roots: 'Call server_info for the roots, or ask the user to share the file in the Countersign window.',
  unsupported_format: 'Call server_info for the formats that work.',
  damaged_document: 'Ask the user for a sound copy of the file.',
  protected_document: 'Ask the user to remove the protection.',
  match_not_found: 'Copy old_text from read_document or find_text.',
  ambiguous_match: 'Give occurrence, or a longer old_text.',
  validation_error: 'Correct the arguments and call again.',
  conflicting_edits: 'Merge the edits that overlap into one.',
  not_editable: 'Call server_info for the edits that each format takes, or leave a comment instead.',
  stale_document: 'Call read_document again, and use its doc_hash.',
  review_required: 'Call wait_for_review until a person has accepted a change.',
  gate_refused: 'Nothing was written. Call get_changes, and tell the user.',
  file_locked: 'Ask the user to close the file in the other program, then call again.',
  file_error: 'Tell the user what the system said.',
  export_error: 'Call server_info for the conversions that exist.',
  limit_exceeded: 'Call server_info for the limits.',
  internal_error: 'This is a fault in Countersign. Tell the user; the log of the server has the details.',
};

/** The text of an error result. A stack trace goes to the log, and never to the agent. */
export function describeFailure(thrown: unknown): JsonObject {
  const error = explain(thrown);
  if (error instanceof Refusal) {
    const { code, message, hint = HINTS[code], details } = error;
    return { code, message, hint, details };
  }
  console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  return { code: 'internal_error', message, hint: HINTS.internal_error };
}
