import { cached } from '../../sidecar/model/cached';
import type { Document } from '../../sidecar/model/document';
import { listComments, type Thread } from '../../sidecar/model/document/comments';
import { placesOf } from '../../sidecar/model/document/places';
import { layoutOf } from '../../sidecar/model/document/text';
import type { Edit } from '../../sidecar/model/edits';
import type { AddComment } from '../../sidecar/model/operations';
import type { Plan } from '../../sidecar/model/plan';
import { findRevision } from '../../sidecar/model/revisions/list';
import type { Batch, Change, Review } from '../../sidecar/review/api';
import type { Amendment } from './amendments';
import { orderOf } from './outline';

/** A change that waits, or that is accepted and not saved yet. */
export interface Staged {
  change: Change;
  plan: Plan;
  batch: Batch;
}

export interface ShownComment {
  /** Of the comment, or of the change that adds it. */
  id: string;
  author: string;
  date?: string;
  /** With an accepted edit. */
  text: string;
  addition?: Staged;
  /** What is staged about it: edits, its deletion, and for a first comment the thread's resolution. */
  staged: Staged[];
}

export interface ShownThread {
  anchor?: string;
  quote: string;
  /** In the file. */
  resolved: boolean;
  comments: [ShownComment, ...ShownComment[]];
}

const savedThreads = new WeakMap<Document, Thread[]>();

/** The file's comments with all that is staged for them, in document order. */
export function threadsWithStaged({ changes, batches }: Review, document: Document): ShownThread[] {
  const threads = cached(savedThreads, document, () => listComments(document)).map(
    ({ replies, anchor, quote, resolved, ...first }): ShownThread => ({
      anchor,
      quote,
      resolved,
      comments: [{ ...first, staged: [] }, ...replies.map((reply) => ({ ...reply, staged: [] }))],
    }),
  );
  const saved = new Map(
    threads.flatMap((thread) => thread.comments.map((comment) => [comment.id, { thread, comment }])),
  );
  const batchesById = new Map(batches.map((batch) => [batch.id, batch]));
  for (const change of changes) {
    const { plan, status } = change;
    const batch = batchesById.get(change.batch);
    if (!plan || !batch || batch.outputPath || (status !== 'pending' && status !== 'accepted')) continue;
    const staged = { change, plan, batch };
    const { op, element_id, new_text = '' } = plan.step;
    const { thread, comment } = saved.get(element_id) ?? {};
    if (!thread || !comment) threads.push(...newThreads(staged, document));
    else if (op === 'reply_comment') thread.comments.push(newComment(staged, new_text));
    else (op === 'resolve_comment' ? thread.comments[0] : comment).staged.push(staged);
    if (comment && op === 'edit_comment' && status === 'accepted') comment.text = new_text;
  }
  return threads.sort((a, b) => orderOf(document, a.anchor) - orderOf(document, b.anchor));
}

function newComment(addition: Staged, text: string): ShownComment {
  return { id: addition.change.id, author: addition.batch.agent, text, addition, staged: [] };
}

/** A comment is a change of its own, or comes with an edit. */
function newThreads(staged: Staged, document: Document): ShownThread[] {
  const { step, operations, block, after } = staged.plan;
  const text = step.op === 'add_comment' ? step.new_text : step.comment;
  if (text === undefined) return [];
  const range = operations.find((operation) => operation.type === 'add_comment');
  const revision = findRevision(document, step.element_id);
  const written = step.op === 'add_comment' ? undefined : step.new_text;
  const quote = written || revision?.newText || revision?.oldText || (range && quoteOf(range, document)) || after;
  return [{ anchor: range?.block ?? block, quote, resolved: false, comments: [newComment(staged, text)] }];
}

function quoteOf({ block, from, to }: AddComment, document: Document): string {
  const node = placesOf(document).get(block)?.node;
  if (node?.type !== 'paragraph') return '';
  const layout = layoutOf(node);
  return layout.text.slice(layout.offsetOf(from), layout.offsetOf(to));
}

export function stagedAs({ staged }: ShownComment, op: Edit['op'], status = 'accepted'): Staged | undefined {
  return staged.find(({ plan, change }) => plan.step.op === op && change.status === status);
}

/** Whether the change does nothing but add the comment. */
function isCommentAlone({ plan }: Staged): boolean {
  return plan.step.op === 'add_comment' || plan.step.op === 'reply_comment';
}

/** Her own changes go, and an agent's are rejected. */
export function dropping(staged: readonly Staged[]): Amendment {
  const idsOf = (isOwn: boolean): string[] =>
    staged.filter(({ batch }) => Boolean(batch.byReviewer) === isOwn).map(({ change }) => change.id);
  return { withdraw: idsOf(true), decisions: idsOf(false).map((id) => ({ id, status: 'rejected' })) };
}

export function editing(comment: ShownComment, text: string): Amendment {
  const { id, addition, staged } = comment;
  if (addition) return { rewordings: [isCommentAlone(addition) ? { id, text } : { id, comment: text }] };
  const earlier = staged.filter(({ plan }) => plan.step.op === 'edit_comment');
  return { ...dropping(earlier), edits: [{ op: 'edit_comment', element_id: id, new_text: text }] };
}

/** A thread goes with its first comment, and so does all that is staged for it. */
export function deleting(thread: ShownThread, comment: ShownComment): Amendment {
  const { id, addition } = comment;
  if (addition) return isCommentAlone(addition) ? dropping([addition]) : { rewordings: [{ id, comment: '' }] };
  const going = id === thread.comments[0].id ? thread.comments : [comment];
  const moot = going.flatMap((each) => [...each.staged, ...(each.addition ? [each.addition] : [])]);
  return instead(stagedAs(comment, 'delete_comment', 'pending'), { op: 'delete_comment', element_id: id }, moot);
}

export function resolving({ comments: [first] }: ShownThread): Amendment {
  return instead(stagedAs(first, 'resolve_comment', 'pending'), { op: 'resolve_comment', element_id: first.id }, []);
}

/** Where an agent proposes the very same and nothing with it, that is accepted. */
function instead(proposed: Staged | undefined, edit: Edit, moot: readonly Staged[]): Amendment {
  if (!proposed || proposed.change.group !== undefined) return { ...dropping(moot), edits: [edit] };
  const { withdraw, decisions = [] } = dropping(moot.filter((each) => each !== proposed));
  return { withdraw, decisions: [...decisions, { id: proposed.change.id, status: 'accepted' }] };
}
