import type { Edit } from '../../sidecar/model/edits';

/** What stages some typing, in one act. */
export interface TypedAmendment {
  withdraw: string[];
  rewordings: { id: string; text: string }[];
  decisions: { id: string; status: 'rejected' }[];
  edits: Edit[];
}

export function isEmpty(amendment: TypedAmendment): boolean {
  return Object.values(amendment).every((list) => list.length === 0);
}

/** Typing that no edit can express. Its message is for the reviewer. */
export class CannotType extends Error {}
