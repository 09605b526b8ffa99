import * as z from 'zod';
import { editSchema } from '../../model/edits';
import type { Plan } from '../../model/plan';
import { about, id } from './arguments';

export const decidingSchemas = {
  decide: about.extend({
    decisions: z.array(
      z.strictObject({ id, status: z.enum(['pending', 'accepted', 'rejected']), note: z.string().optional() }),
    ),
  }),
  reword: about.extend({ id, text: z.string().nullable() }),
  suggest: about.extend({ version: id, edit: editSchema }),
  request: about.extend({ text: z.string().trim().min(1), block: id.optional(), quote: z.string().optional() }),
  withdrawRequest: about.extend({ id }),
};

export interface DecidingResults {
  /**
   * In order, and with each change its group. `pending` takes a decision back. A change that overlaps one
   * accepted earlier, even in the same call, stays a conflict and is no error.
   */
  decide: void;
  /** Replaces a change's `new_text`, and leaves its status. Null brings back the agent's words. */
  reword: void;
  /** Stages the reviewer's own edit, as accepted. Refused as stale unless `version` is current. */
  suggest: { ids: string[] };
  request: void;
  withdrawRequest: void;
}

export type ChangeStatus = 'pending' | 'accepted' | 'rejected' | 'conflict';

export interface Change {
  id: string;
  batch: string;
  status: ChangeStatus;
  /** With any rewording. The same object for as long as it holds, so that it is sent once. Absent if it fits no more. */
  plan?: Plan;
  /** The diff as it was staged, to show where there is no plan. */
  diff: string;
  reason?: string;
  /** Changes of one batch with the same group are decided together. */
  group?: string;
  /** The reviewer's note. */
  note?: string;
  /** The agent's own `new_text`, once the reviewer has reworded it. */
  proposedText?: string;
  /** Ids of staged changes that this one overlaps. */
  alternatives?: string[];
  /** Why it is a conflict, as a sentence. */
  conflict?: string;
  /** Accepted by a server with `--auto-accept`, and by no person. */
  unreviewed?: boolean;
}

export interface Batch {
  id: string;
  /** The batch's author, or else the client's name. */
  agent: string;
  title?: string;
  stagedAt: string;
  /** Its changes are saved to this new file, and the original stays as it is. */
  outputPath?: string;
  /** The reviewer's own suggestion. */
  byReviewer?: boolean;
}

export interface AgentRequest {
  id: string;
  text: string;
  block?: string;
  quote?: string;
  /** An agent has fetched it. */
  delivered: boolean;
}
