import type { Comment, Document, Inline, MarkerInline } from './index';
import { placesOf } from './places';
import { inlineText } from './text';
import { withoutInlines } from './tree';

export interface Thread extends Comment {
  resolved: boolean;
  /** The paragraph in which the commented text starts. */
  anchor?: string;
  quote: string;
  replies: Comment[];
}

interface Anchor {
  block: string;
  quote: string;
}

const known = new WeakMap<Document, Map<string, Thread>>();

/** By the id of its first comment or of a reply. */
export function findThread(document: Document, id: string): Thread | undefined {
  let threads = known.get(document);
  if (!threads) {
    const entriesOf = (thread: Thread): [string, Thread][] =>
      [thread, ...thread.replies].map((each) => [each.id, thread]);
    threads = new Map(listComments(document).flatMap(entriesOf));
    known.set(document, threads);
  }
  return threads.get(id);
}

/** In the order of their anchors; those that have none come last. */
export function listComments(document: Document): Thread[] {
  if (document.comments.length === 0) return [];
  const anchors = findAnchors(document);
  const order = new Map([...anchors.keys()].map((id, index) => [id, index]));
  const threads = new Map<string, Thread>();
  for (const comment of document.comments.filter(({ parent }) => parent === undefined)) {
    const { block, quote = '' } = anchors.get(comment.id) ?? {};
    threads.set(comment.id, { ...comment, resolved: comment.resolved ?? false, anchor: block, quote, replies: [] });
  }
  for (const comment of document.comments) threads.get(comment.parent ?? '')?.replies.push(comment);
  const rank = (thread: Thread): number => order.get(thread.id) ?? order.size;
  return [...threads.values()].sort((a, b) => rank(a) - rank(b));
}

function findAnchors(document: Document): Map<string, Anchor> {
  const anchors = new Map<string, Anchor>();
  const open = new Set<Anchor>();
  let openStory: unknown;
  for (const { node, story, host } of placesOf(document).paragraphs) {
    // A note that hangs inside a commented range is no part of the quote.
    const isAside = host !== undefined && story !== openStory;
    if (!isAside && story !== openStory) open.clear();
    if (!isAside) for (const anchor of open) anchor.quote += '\n';
    const own = isAside ? new Set<Anchor>() : open;
    for (const inline of node.inlines) {
      if (inline.type !== 'marker') {
        if (own.size > 0 && !inline.deleted) for (const anchor of own) anchor.quote += inlineText(inline);
      } else if (inline.kind === 'comment') {
        const anchor = anchors.get(inline.content) ?? { block: node.id, quote: '' };
        anchors.set(inline.content, anchor);
        if (inline.edge === 'start') own.add(anchor);
        else own.delete(anchor);
      }
    }
    if (!host) openStory = story;
  }
  return anchors;
}

/** The comment, and with a thread's first comment its replies. */
export function withReplies({ comments }: Document, id: string): string[] {
  return [id, ...comments.filter(({ parent }) => parent === id).map((reply) => reply.id)];
}

/** The ids of the paragraphs that hold a marker of the comment or of a reply to it. */
export function anchorsOfThread(document: Document, id: string): string[] {
  const ids = new Set(withReplies(document, id));
  const holders = placesOf(document).paragraphs.filter(({ node }) =>
    node.inlines.some((inline) => isCommentMarker(inline) && ids.has(inline.content)),
  );
  return holders.map(({ node }) => node.id);
}

export function isCommentMarker(inline: Inline): inline is MarkerInline & { kind: 'comment' } {
  return inline.type === 'marker' && inline.kind === 'comment';
}

/** Without these comments and their markers. */
export function withoutComments(document: Document, ids: ReadonlySet<string>): Document {
  if (ids.size === 0) return document;
  const unmarked = withoutInlines(document, (inline) => isCommentMarker(inline) && ids.has(inline.content));
  return { ...unmarked, comments: document.comments.filter(({ id }) => !ids.has(id)) };
}
