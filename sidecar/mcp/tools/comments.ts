import type { Thread } from '../../model/document/comments';
import type { Document } from '../../model/document';
import { clauseOf } from '../../model/reading/clauses';
import { clip } from '../../model/reading/excerpt';
import { listRevisions, type Revision } from '../../model/revisions/list';
import { type JsonObject, unlessEmpty } from '../json';
import { pageOf } from '../paging';
import { about, defineTool, readInput } from '../tool';

const QUOTE_LENGTH = 300;

function showThread(thread: Thread, document: Document): JsonObject {
  return {
    id: thread.id,
    author: thread.author,
    date: thread.date,
    text: thread.text,
    anchor: thread.anchor,
    clause: thread.anchor && clauseOf(document, thread.anchor),
    quote: unlessEmpty(clip(thread.quote, QUOTE_LENGTH)),
    resolved: thread.resolved || undefined,
    replies: unlessEmpty(thread.replies.map(({ id, author, date, text }) => ({ id, author, date, text }))),
  };
}

function showRevision(revision: Revision, document: Document): JsonObject {
  return {
    id: revision.id,
    kind: revision.kind,
    author: revision.author,
    date: revision.date,
    block: revision.block,
    clause: clauseOf(document, revision.block),
    ...(revision.kind === 'format'
      ? { quote: unlessEmpty(clip(revision.newText, QUOTE_LENGTH)) }
      : { old_text: unlessEmpty(revision.oldText), new_text: unlessEmpty(revision.newText) }),
  };
}

export const getComments = defineTool({
  name: 'get_comments',
  title: 'Get comments and tracked changes',
  description: 'The comment threads and tracked changes (revisions) in the file, with the ids that edits take.',
  effect: 'reads',
  input: readInput,
  async run(args, { api }) {
    const reading = await api.read(args.path, args.doc_hash);
    const { document } = reading.file;
    const items: (Thread | Revision)[] = [...reading.threads(), ...listRevisions(document)];
    const rest = about(reading.status);
    const page = pageOf(
      {
        items,
        keyOf: (item) => item.id,
        show: (item) => ('replies' in item ? showThread(item, document) : showRevision(item, document)),
      },
      rest,
      args.cursor,
    );
    return {
      ...rest,
      comments: page.items.filter((item) => !('kind' in item)),
      revisions: page.items.filter((item) => 'kind' in item),
      next_cursor: page.next_cursor,
    };
  },
});
