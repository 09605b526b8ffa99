import * as z from 'zod';
import { withPauses } from '../../formats/pause';
import type { Thread } from '../../model/document/comments';
import type { Difference } from '../../model/compare';
import type { Document } from '../../model/document';
import { clauseOf } from '../../model/reading/clauses';
import { clip } from '../../model/reading/excerpt';
import { listRevisions, type Revision } from '../../model/revisions/list';
import { listTargets, surveyTargets, TARGET_KINDS, type Target } from '../../model/targets';
import { showDiff } from '../../model/wording/word-diff';
import { type JsonObject, unlessEmpty } from '../json';
import { pagedReply, pageOf } from '../paging';
import { about, defineTool, path, readInput } from '../tool';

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

export const compareDocuments = defineTool({
  name: 'compare_documents',
  title: 'Compare documents',
  description:
    'What changed from path to other_path, word by word. untracked marks what no tracked change in other_path shows.',
  effect: 'reads',
  input: { ...readInput, other_path: path },
  async run(args, { api }) {
    if (args.doc_hash) await api.read(args.path, args.doc_hash);
    const { status, comparison } = await api.compare(args.path, args.other_path);
    const { differences, parts } = comparison;
    const rest = {
      ...about(status),
      total: differences.length,
      untracked: differences.filter((difference) => difference.untracked).length,
      other_parts_changed: unlessEmpty(parts),
    };
    const listing = {
      items: differences.entries(),
      keyOf: ([index]: [number, Difference]) => String(index),
      show: ([, difference]: [number, Difference]) => ({
        kind: difference.kind,
        element_id: difference.oldBlock,
        other_element_id: difference.kind === 'deleted' ? undefined : difference.block,
        diff: showDiff(difference.before, difference.after),
        untracked: difference.untracked || undefined,
      }),
    };
    return pagedReply(rest, 'differences', listing, args.cursor);
  },
});

export const listTemplateTargets = defineTool({
  name: 'list_template_targets',
  title: 'List form targets',
  description:
    'The places to fill in a form or template, each with its label. Fill them with set_text or set_checked, within ' +
    'max_width (a wide character counts 2).',
  effect: 'reads',
  input: {
    ...readInput,
    target_kinds: z.array(z.enum(TARGET_KINDS)).optional(),
    only_blank: z.boolean().optional().describe('Only those not yet filled'),
  },
  async run(args, { api }) {
    const { file, status } = await api.read(args.path, args.doc_hash);
    await withPauses(surveyTargets(file.document), api.signal);
    const targets = listTargets(file.document, { kinds: unlessEmpty(args.target_kinds), onlyBlank: args.only_blank });
    const listing = {
      items: targets,
      keyOf: (target: Target) => target.element_id,
      show: (target: Target) =>
        Object.fromEntries(Object.entries(target).filter(([key, value]) => value || key === 'max_width')),
    };
    return pagedReply({ ...about(status), total: targets.length }, 'targets', listing, args.cursor);
  },
});
