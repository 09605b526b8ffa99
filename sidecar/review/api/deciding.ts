import * as z from 'zod';
import { editSchema, type Step } from '../../model/edits';
import type { Plan } from '../../model/plan';
import { about, id, path } from './arguments';

const decisions = z.array(
  z.strictObject({ id, status: z.enum(['pending', 'accepted', 'rejected']), note: z.string().optional() }),
);

const rewording = z.strictObject({
  id,
  /** In place of `new_text`. Null brings back the agent's words. */
  text: z.string().nullable().optional(),
  values: z.array(z.string()).optional(),
  rows: z.array(z.array(z.string())).optional(),
  /** Empty for none. */
  comment: z.string().optional(),
});

export const decidingSchemas = {
  decide: about.extend({ decisions }),
  amend: about.extend({
    version: id,
    /** The reviewer's own changes, each with its group. */
    withdraw: z.array(id).optional(),
    rewordings: z.array(rewording).optional(),
    decisions: decisions.optional(),
    /** Staged as the reviewer's own, and accepted. */
    edits: z.array(editSchema).optional(),
    /** The edits go to this new file, as a staged batch does, and not to the document. */
    outputPath: path.optional(),
    /** An acceptance or an edit that cannot be saved is skipped, and each edit stands alone. */
    skipsUnfit: z.boolean().optional(),
  }),
  reverse: about.extend({ reversals: z.array(z.string()) }),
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
  /**
   * One act of the reviewer: all its parts happen, in the schema's order, or none does. `ids` are of the new changes.
   * `reversal` takes it back, and is absent if nothing changed. Edits are refused as stale unless `version` is current.
   */
  amend: { ids: string[]; skipped: number; reversal?: string };
  /** Takes back acts, the earliest listed first, unless there was a save since. Its own `reversal` does them again. */
  reverse: { reversal?: string };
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
  /** The agent's own values, rows and comment, once the reviewer has reworded one of those. */
  proposed?: Pick<Step, 'values' | 'rows' | 'comment'>;
  /** Ids of staged changes that this one overlaps. */
  alternatives?: string[];
  /** Why it is a conflict, as a sentence. */
  conflict?: string;
  /** Why it is pending again, though it was accepted, as a sentence. */
  waitsAgain?: string;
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
