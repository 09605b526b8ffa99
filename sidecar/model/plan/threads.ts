import type { Comment, Document } from '../document';
import { anchorsOfThread, findThread, type Thread } from '../document/comments';
import { placesOf } from '../document/places';
import type { Edit, Step } from '../edits';
import { Refusal } from '../refusal';
import { type DraftPlan, invalid } from './draft';
import type { Pin } from './pin-match';

export function commentText({ new_text: text }: Step): string {
  if (!text?.trim()) throw invalid('A comment needs some text.');
  return text;
}

/** The thread of a comment or of a reply. */
export function threadOf(document: Document, id: string): Thread {
  const thread = findThread(document, id);
  if (thread) return thread;
  throw new Refusal('element_not_found', `There is no comment ${id} in the document.`, {
    hint: 'Call get_comments for their ids.',
  });
}

/** The comment or reply that a step names. */
export function commentOf(document: Document, id: string): Comment {
  const thread = threadOf(document, id);
  return thread.replies.find((reply) => reply.id === id) ?? thread;
}

export function pinComment({ element_id: id = '' }: Edit): Pin[] {
  return [{ element_id: id }];
}

/** What every step about a comment has: it shows at the thread's anchor, and needs the thread to stay where it is. */
export function aboutComment(document: Document, id: string): Omit<DraftPlan, 'operations'> {
  const thread = threadOf(document, id);
  const { text } = commentOf(document, id);
  const keys = [`thread ${thread.id}`, ...anchorsOfThread(document, thread.id).map((block) => `anchors ${block}`)];
  return {
    block: thread.anchor ?? placesOf(document).all[0]?.node.id ?? id,
    footprint: keys.map((key) => ({ key, hold: 'use' })),
    before: text,
    after: text,
  };
}
