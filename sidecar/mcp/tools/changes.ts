import * as z from 'zod';
import { editSchema } from '../../model/edits';
import { resumeBrowserWindow, summonWindow } from '../../review/transports/summon';
import type { Updates, Proposed } from '../../workspace/agent/api';
import type { Change, SavedFile } from '../../workspace/types';
import { type JsonObject, unlessEmpty } from '../json';
import { type Listing, pagedReply, pageOf } from '../paging';
import { about, cursor, defineTool, documentInput, path, readInput } from '../tool';
import { showChange, showDecision, showProposed, showRequest } from './show-change';

const LONGEST_WAIT_SECONDS = 45;
const STATUSES = ['pending', 'accepted', 'rejected', 'conflict', 'applied', 'discarded'] as const;

const changeIds = z.array(z.string()).optional().describe('Default: all');

function listingOf(changes: Change[], show: (change: Change) => JsonObject): Listing<Change, JsonObject> {
  return { items: changes, keyOf: (change) => change.id, show: (change) => show(change) };
}

const { shape } = editSchema;

const edit = editSchema.extend({
  element_id: shape.element_id.describe('A block, cell, form target, comment or revision'),
  occurrence: shape.occurrence.describe('From 1, if old_text repeats in the block'),
  level: shape.level.describe('Of a heading or list item, from 1'),
  spans: shape.spans.describe('Formats parts of new_text'),
  format: shape.format.describe('null clears a key. Colours are #RRGGBB'),
  comment: shape.comment.describe('Goes into the file, on the text that the edit changes'),
  reason: shape.reason.describe('For the reviewer only'),
  group: shape.group.describe('Edits with the same group are decided together'),
});

function nextStep({ changes, status }: Proposed, isDryRun: boolean): string | undefined {
  if (isDryRun) return 'Nothing was staged. Call again without dry_run.';
  if (changes.some((change) => change.status === 'pending')) {
    const waiting = 'A person must accept these: call wait_for_review.';
    const howToOpen = summonWindow(status.path);
    return howToOpen ? `${waiting} ${howToOpen}` : waiting;
  }
  return changes.some((change) => change.status === 'accepted') ? 'Call apply_changes to save.' : undefined;
}

export const proposeEdits = defineTool({
  name: 'propose_edits',
  title: 'Propose edits',
  description: [
    'Stages edits, all or none, for a person to accept in the Countersign window. The file is not changed.',
    'Ids and offsets address the saved document, so edits never shift each other. Text is plain, never Markdown.',
    'Each op takes element_id, and:',
    'replace_text: old_text (or start, end), new_text. With all and no id, every match',
    'set_text: new_text for a whole paragraph, cell, field or blank',
    'set_checked: checked',
    'insert_block: position, kind, level?, new_text or rows',
    'delete_block: a paragraph, table or image',
    'insert_row, insert_column: a cell, position, values?',
    'delete_row, delete_column: a cell',
    'format: old_text?, format',
    'add_comment: old_text?, new_text',
    'reply_comment: new_text',
    'resolve_comment, accept_revision, reject_revision: an id from get_comments',
    'Only words that differ are marked, and formatting is kept. Automatic numbers are not text: insert a list_item.',
    'To counter a tracked change, put reject_revision and your edit in one group.',
  ].join('\n'),
  effect: 'stages',
  input: {
    path,
    doc_hash: z.string().describe('From your last read'),
    edits: z.array(edit).min(1),
    title: z.string().optional(),
    author: z.string().optional().describe('Your name'),
    output_path: path.optional().describe('Save to this new file, and leave the original as it is'),
    dry_run: z.boolean().optional(),
  },
  async run(args, { api }) {
    const { edits, title, author, doc_hash: docHash, output_path: outputPath, dry_run: dryRun = false } = args;
    const proposed = await api.propose(args.path, { docHash, edits, title, author, outputPath, dryRun });
    const { changes } = proposed;
    const rest = {
      ...about(proposed.status),
      already_staged: proposed.isRetry || undefined,
      next: nextStep(proposed, dryRun),
    };
    const show = (change: Change): JsonObject => ({ ...showProposed(change), ...(dryRun && { status: 'dry_run' }) });
    const page = pageOf(listingOf(changes, show), { ...rest, more: ' '.repeat(100) });
    const unlisted = changes.slice(page.items.length);
    const warned = unlisted.filter((change) => change.warnings.length > 0).length;
    const more = `${unlisted.length} more, ${warned} with warnings.${dryRun ? '' : ' Pass next_cursor to get_changes.'}`;
    return {
      ...rest,
      changes: page.items,
      ...(unlisted.length > 0 && { more, next_cursor: unlessEmpty(page.next_cursor) }),
    };
  },
});

export const getChanges = defineTool({
  name: 'get_changes',
  title: 'Get changes',
  description:
    "Staged changes, and those applied or rejected at the last save, with the reviewer's notes and rewordings.",
  effect: 'reads',
  input: { ...readInput, status: z.enum(STATUSES).optional(), diff: z.enum(['words', 'unified']).optional() },
  async run(args, { api }) {
    if (args.doc_hash) await api.read(args.path, args.doc_hash);
    const { status, changes, requests } = await api.changes(args.path);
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

function showSaved(file: SavedFile): JsonObject {
  return {
    output_path: file.path,
    applied: file.changeIds,
    mode: file.mode,
    receipt: file.receipt,
    disclosures: unlessEmpty(file.disclosures.map(({ message }) => message)),
  };
}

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
    const saved = only ? showSaved(only) : { files: files.map(showSaved) };
    const inPlace = only?.path === status.path && { output_path: undefined };
    return { ...about(status), ...saved, ...inPlace, pending: pending || undefined };
  },
});
