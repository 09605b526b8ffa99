import { basename } from 'node:path';
import { reopen } from '../../formats/accepted';
import type { OpenedFile } from '../../formats/format';
import { writeClauseTable } from '../../formats/redline/clause-tables';
import { cached } from '../../model/cached';
import { asAccepted, compareDocuments } from '../../model/compare';
import { clauseTableOf } from '../../model/compare/clause-table';
import type { Document } from '../../model/document';
import { listComments } from '../../model/document/comments';
import { placesOf } from '../../model/document/places';
import { textOf } from '../../model/document/text';
import { resolveRevisions } from '../../model/revisions/resolve';
import { withoutObjects } from '../../model/wording/hunks';
import { compareFiles } from '../outside/comparing';
import type { Keep } from './clean-copy';
import type { Derived } from './derived';
import { type NamedFile, sourcesOf } from './redline';

export interface ListRequest {
  /** Without one, the list is of the file's own tracked changes. */
  older?: NamedFile;
  comments?: Keep['comments'];
  /** A format's name or an extension. */
  to: string;
  signal?: AbortSignal;
}

const HIDDEN_LEFT_OUT = 'The table leaves out hidden text, hidden slides and speaker notes, and any changes to them.';

/** Old and new clauses with the picked comments. It is made from the file alone, so no reason or note can get into it. */
export async function makeChangeList(newer: NamedFile, { older, comments, to, signal }: ListRequest): Promise<Derived> {
  const file = await withoutHiddenText(newer.file, signal);
  const olderFile = older && (await withoutHiddenText(older.file, signal));
  const { document } = file;
  const before = olderFile?.document ?? resolveRevisions(document, () => 'reject');
  const { differences } = olderFile
    ? await compareFiles(olderFile, file, signal)
    : compareDocuments(before, asAccepted(document));
  const remarks = commentsByBlock(document, comments);
  const name = basename(newer.path);
  const olderSide = { name: basename(older?.path ?? name), document: before, remarks: older ? undefined : remarks };
  const newerSide = { name, document, remarks };
  const table = clauseTableOf(olderSide, newerSide, differences);
  const { bytes, target } = await writeClauseTable(olderSide.name === name ? { ...table, subtitle: name } : table, to);
  const sources = await sourcesOf(older ?? newer, newer);
  const { extensions, mediaType } = target;
  const leavesOut = wordsOf(file) !== wordsOf(newer.file) || wordsOf(olderFile) !== wordsOf(older?.file);
  return {
    product: 'table of changes',
    bytes,
    extensions,
    mediaType,
    sources: sources.slice(older ? 0 : 1),
    losses: leavesOut ? [HIDDEN_LEFT_OUT] : [],
  };
}

async function withoutHiddenText(file: OpenedFile, signal?: AbortSignal): Promise<OpenedFile> {
  return file.cleaner ? reopen(file, file.cleaner.clean({ changes: true, comments: true }), signal) : file;
}

function wordsOf(file: OpenedFile | undefined): string | undefined {
  return (
    file && placesOf(file.document).paragraphs.reduce((words, { node }) => words + withoutObjects(textOf(node)), '')
  );
}

function commentsByBlock(document: Document, picked: Keep['comments']): Map<string, string[]> {
  const byBlock = new Map<string, string[]>();
  for (const thread of listComments(document)) {
    const own = [thread, ...thread.replies].filter(({ id }) => picked === true || (picked && picked.includes(id)));
    cached(byBlock, thread.anchor ?? thread.id, () => []).push(...own.map(({ author, text }) => `${author}: ${text}`));
  }
  return byBlock;
}
