import { assignIds } from '../model/document/ids';
import type { Authored } from '../model/operations';
import { orThrow } from '../model/refusal';
import { listRevisions } from '../model/revisions/list';
import type { OpenedFile } from './format';
import { Archive, isZip } from './zip/archive';

/** What accepts all of the file's tracked changes: one operation, or none. */
export function acceptingAll({ document }: OpenedFile): Authored[] {
  const marks = listRevisions(document).flatMap((revision) => revision.marks);
  return marks.length === 0 ? [] : [{ type: 'resolve_revisions', marks, accept: true, author: '' }];
}

/** The file itself if it has no tracked changes. Whoever hands the result over must check it. */
export async function withChangesAccepted(file: OpenedFile, signal?: AbortSignal): Promise<OpenedFile> {
  const operations = acceptingAll(file);
  if (operations.length === 0) return file;
  for (const operation of operations) orThrow(file.assess(operation));
  return reopen(file, await file.write(operations, { mode: 'direct', date: new Date().toISOString() }), signal);
}

/** Other bytes of the same format, with ids by position. */
export async function reopen({ format, raw }: OpenedFile, bytes: Buffer, signal?: AbortSignal): Promise<OpenedFile> {
  const archive = isZip(bytes) ? new Archive(bytes) : undefined;
  const file = await format.open({ bytes, extension: raw.extension, archive }, signal);
  assignIds(file.document);
  return file;
}
