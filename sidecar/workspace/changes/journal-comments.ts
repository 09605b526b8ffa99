import type { JournalComment } from '../../ledger/journal/events';
import type { Comment, Document } from '../../model/document';
import { listComments, type Thread } from '../../model/document/comments';
import { placesOf } from '../../model/document/places';
import { layoutOf, textOf } from '../../model/document/text';
import { involvesComment, type Operation } from '../../model/operations';

// Comments on a format that has no place for them. They are staged and reviewed like any change, and then kept here.

export function withComments(document: Document, kept: JournalComment[]): Document {
  if (kept.length === 0) return document;
  const comments = kept.map(
    ({ id, author, date, text, parent, resolvedBy }): Comment => ({
      id,
      author,
      date,
      text,
      parent,
      resolved: resolvedBy !== undefined,
    }),
  );
  return { ...document, comments: [...document.comments, ...comments] };
}

/** A comment outlives its paragraph, and then has no anchor. */
export function threadsOf(document: Document, kept: JournalComment[]): Thread[] {
  const byId = new Map(kept.map((comment) => [comment.id, comment]));
  return listComments(document).map((thread) => {
    const comment = byId.get(thread.id);
    if (!comment) return thread;
    const anchor = placesOf(document).get(comment.anchor ?? '')?.node.id;
    return { ...thread, anchor, quote: comment.quote ?? '' };
  });
}

export interface SavedChange {
  id: string;
  author: string;
  operations: readonly Operation[];
}

export interface SaveSides {
  before: Document;
  after: Document;
  date: string;
}

/** The kept comments once the changes are saved. */
export function commentsAfter(kept: JournalComment[], changes: SavedChange[], sides: SaveSides): JournalComment[] {
  let comments = [...kept];
  for (const { id: change, author, operations } of changes) {
    for (const operation of operations.filter(involvesComment)) {
      // Named after its change, so that no id comes back after an undo.
      const own = { id: `m${change.slice(1)}`, author, date: sides.date, change };
      if (operation.type === 'resolve_comment') {
        comments = comments.map((one) => (one.id === operation.comment ? { ...one, resolvedBy: change } : one));
      } else if (operation.type === 'reply_comment') {
        const parent = comments.find(({ id }) => id === operation.comment)?.parent ?? operation.comment;
        comments.push({ ...own, text: operation.text, parent });
      } else if (operation.type === 'add_comment') {
        const quote = quoteOf(sides.before, operation);
        comments.push({ ...own, text: operation.text, anchor: operation.block, quote });
      } else if (operation.type === 'insert_paragraph') {
        const quote = operation.pieces.map((piece) => piece.text).join('');
        comments.push({ ...own, text: operation.comment ?? '', anchor: findInserted(sides, quote), quote });
      }
    }
  }
  return comments;
}

/** The kept comments once the save of these changes is undone. */
export function commentsWithout(kept: JournalComment[], changes: ReadonlySet<string>): JournalComment[] {
  return kept
    .filter((comment) => !changes.has(comment.change))
    .map((comment) => (changes.has(comment.resolvedBy ?? '') ? { ...comment, resolvedBy: undefined } : comment));
}

function quoteOf(document: Document, { block, from, to }: { block: string; from: number; to: number }): string {
  const node = placesOf(document).get(block)?.node;
  if (node?.type !== 'paragraph') return '';
  const layout = layoutOf(node);
  return layout.text.slice(layout.offsetOf(from), layout.offsetOf(to));
}

function findInserted({ before, after }: SaveSides, text: string): string | undefined {
  const old = placesOf(before);
  return placesOf(after).paragraphs.find(({ node }) => !old.get(node.id) && textOf(node) === text)?.node.id;
}
