import * as z from 'zod';
import { resumeBrowserWindow } from '../../review/transports/summon';
import type { Updates } from '../../workspace/agent/api';
import type { Change } from '../../workspace/types';
import { type JsonObject, unlessEmpty } from '../json';
import { type Listing, pagedReply, pageOf } from '../paging';
import { about, cursor, defineTool, documentInput, path, readInput } from '../tool';
import { showSaved, showSavedFiles } from './copies';
import { showChange, showDecision, showRequest } from './show-change';

const LONGEST_WAIT_SECONDS = 45;
const STATUSES = ['pending', 'accepted', 'rejected', 'conflict', 'applied', 'discarded'] as const;

const changeIds = z.array(z.string()).optional().describe('Default: all');

export function listingOf(changes: Change[], show: (change: Change) => JsonObject): Listing<Change, JsonObject> {
  return { items: changes, keyOf: (change) => change.id, show: (change) => show(change) };
}

export const getChanges = defineTool({
  name: 'get_changes',
  title: 'Get changes',
  description:
    "Staged changes, and those applied or rejected at the last save, with the reviewer's notes and rewordings.",
  effect: 'reads',
  input: { ...readInput, status: z.enum(STATUSES).optional(), diff: z.enum(['words', 'unified']).optional() },
  async run(args, { api }) {
    const { status, changes, requests } = await api.changes(args.path, args.doc_hash);
    const wanted = changes.filter((change) => !args.status || change.status === args.status);
    const rest = { ...about(status), requests: args.cursor ? undefined : unlessEmpty(requests.map(showRequest)) };
    const listing = listingOf(wanted, (change) => showChange(change, args.diff ?? 'words'));
    return pagedReply(rest, 'changes', listing, args.cursor);
  },
});

function afterWaiting({ requests, pending, accepted }: Updates): string {
  if (requests.length > 0) return 'Answer the requests with propose_edits.';
  if (pending > 0) return 'Call again with this cursor, or tell the user that changes wait in the Countersign window.';
  if (accepted > 0) return 'All are decided. The reviewer can save in the window, or you can call apply_changes.';
  return 'Nothing waits for review.';
}

export const waitForReview = defineTool({
  name: 'wait_for_review',
  title: 'Wait for review',
  description: "Waits for the reviewer's next decisions, notes and requests. Pass the cursor of the last reply.",
  effect: 'reads',
  input: { path, cursor, timeout_seconds: z.number().min(0).optional().describe('At most 45, the default') },
  async run(args, { api }) {
    const timeoutMs = Math.min(args.timeout_seconds ?? LONGEST_WAIT_SECONDS, LONGEST_WAIT_SECONDS) * 1000;
    resumeBrowserWindow((await api.read(args.path)).status.path);
    const updates = await api.waitForReview(args.path, { cursor: unlessEmpty(args.cursor), timeoutMs });
    const rest = {
      ...about(updates.status),
      cursor: updates.cursor,
      timed_out: updates.timedOut || undefined,
      pending: updates.pending,
      accepted_unsaved: updates.accepted || undefined,
      next: afterWaiting(updates),
      requests: unlessEmpty(updates.requests.map(showRequest)),
    };
    // If not all fit, the plain decisions are the ones to leave out.
    const isPlain = (change: Change): number =>
      Number(!change.note && change.proposedText === undefined && !change.batch.byReviewer);
    const decisions = [...updates.changes].sort((a, b) => isPlain(a) - isPlain(b));
    const page = pageOf(listingOf(decisions, showDecision), rest);
    const more = page.next_cursor && `${decisions.length - page.items.length} more: call get_changes.`;
    return { ...rest, decisions: page.items, more };
  },
});

export const discardChanges = defineTool({
  name: 'discard_changes',
  title: 'Discard changes',
  description: 'Withdraws your staged changes, but none that a person accepted.',
  effect: 'stages',
  input: { path, change_ids: changeIds },
  async run(args, { api }) {
    const { status, discarded, kept } = await api.discard(args.path, args.change_ids);
    return { ...about(status), discarded, kept_as_accepted: unlessEmpty(kept) };
  },
});

export const applyChanges = defineTool({
  name: 'apply_changes',
  title: 'Apply changes',
  description: 'Saves the accepted changes into the file, and seals a receipt. It cannot accept any.',
  effect: 'replaces',
  input: {
    ...documentInput,
    change_ids: changeIds,
    mode: z
      .enum(['tracked', 'direct'])
      .optional()
      .describe('tracked leaves revision marks. Default: tracked only if the file tracks changes'),
    output_path: path.optional().describe('Save to this new file instead'),
  },
  async run(args, { api }) {
    const { mode, doc_hash: docHash, change_ids: changeIds, output_path: outputPath } = args;
    const { status, files, pending } = await api.apply(args.path, { docHash, changeIds, mode, outputPath });
    const [only] = files.length === 1 ? files : [];
    if (!only) return showSavedFiles(files, { ...about(status), pending: pending || undefined });
    const inPlace = only.path === status.path && { output_path: undefined };
    return { ...about(status), ...showSaved(only), ...inPlace, pending: pending || undefined };
  },
});
