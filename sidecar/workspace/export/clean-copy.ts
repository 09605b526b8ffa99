import { acceptingAll, reopen } from '../../formats/accepted';
import type { Kept } from '../../formats/clean/types';
import type { OpenedFile } from '../../formats/format';
import { fingerprintOf } from '../../ledger/digest';
import { spliceThroughGate } from '../../ledger/gate';
import { listComments } from '../../model/document/comments';
import { assignIds } from '../../model/document/ids';
import type { Authored } from '../../model/operations';
import { present, Refusal } from '../../model/refusal';
import { type Leak, leaksOf } from '../check/leaks';
import { cleanFault, remnantsIn } from './clean-proof';
import type { Derived } from './derived';
import type { NamedFile } from './redline';

export interface Keep {
  changes?: boolean;
  /** All, or those with these ids. A reply stays only with the first comment of its thread. */
  comments?: boolean | readonly string[];
}

export interface CleanCopy extends Derived {
  file: OpenedFile;
  /** How many findings of each kind it no longer has. */
  removed: Partial<Record<Leak['kind'], number>>;
  /** What it may still give away, a sentence each. They quote what was removed, so no receipt has them. */
  remaining: string[];
}

/** A copy that is safe to send: read back, compared with the original, and searched for what was removed. */
export async function makeCleanCopy({ path, file }: NamedFile, keep: Keep, signal?: AbortSignal): Promise<CleanCopy> {
  const { format, raw, converted } = file;
  const operations = [...(keep.changes ? [] : acceptingAll(file)), ...deletingUnpicked(file, keep)];
  demandCleanable(file, keep);
  const hasPicks = Array.isArray(keep.comments) ? keep.comments.length > 0 : keep.comments === true;
  const kept: Kept = { changes: keep.changes === true, comments: hasPicks };

  const decided = operations.length === 0 ? file : await throughGate(file, operations, signal);
  const copy = await reopen(file, present(decided.cleaner, 'cleaner').clean(kept), signal);
  const left = leaksOf(copy);
  const fault = cleanFault(decided, copy, left, kept);
  if (fault !== undefined) {
    throw new Refusal('gate_refused', `The clean copy failed its check, so nothing was written. ${fault}`, {
      hint: 'Send a PDF, or clean a copy in the program that made the file.',
    });
  }

  const messages = new Set(left.map(({ message }) => message));
  const gone = leaksOf(file).filter(({ message, stays }) => !stays && !messages.has(message));
  const removed: CleanCopy['removed'] = {};
  for (const { kind } of gone) removed[kind] = (removed[kind] ?? 0) + 1;
  const staying = left.flatMap(({ stays, message }) => (stays ? [message] : []));
  const digest = converted ? undefined : (await fingerprintOf(file)).digest;
  return {
    product: 'clean copy',
    file: copy,
    bytes: copy.raw.bytes,
    // A template or a file with macros does not open under the plain extension.
    extensions: format.extensions.includes(raw.extension) ? [raw.extension] : format.extensions.slice(0, 1),
    mediaType: format.mediaType,
    sources: [{ role: 'original', path, bytes: converted?.original ?? raw.bytes, digest }],
    losses: converted?.losses ?? [],
    removed,
    remaining: [...staying, ...remnantsIn(copy, gone, left)],
  };
}

function demandCleanable(file: OpenedFile, keep: Keep): void {
  const { format, document } = file;
  if (!file.cleaner) {
    throw new Refusal(
      'export_error',
      `A clean copy needs a Word, HWPX or PowerPoint file, and this is ${format.label}.`,
      {
        hint: 'Convert it to Word, or clean a copy in the program that made it.',
      },
    );
  }
  const { protection } = document;
  const accepts = !keep.changes && acceptingAll(file).length > 0;
  if (protection && (protection.allows === 'nothing' || accepts)) {
    throw new Refusal('protected_document', `The document is ${protection.reason}, so this copy cannot be made.`, {
      hint:
        protection.allows === 'nothing'
          ? 'Send a PDF, or remove the protection from a copy.'
          : 'Keep the tracked changes, send a PDF, or remove the protection from a copy.',
    });
  }
}

/** With none picked, the format takes out all of them at once. */
function deletingUnpicked({ document }: OpenedFile, { comments: picked }: Keep): Authored[] {
  if (typeof picked !== 'object' || picked.length === 0) return [];
  for (const id of picked) {
    const comment = document.comments.find((each) => each.id === id);
    if (!comment) throw new Refusal('element_not_found', `There is no comment ${id}.`);
    if (comment.parent !== undefined && !picked.includes(comment.parent))
      throw new Refusal('validation_error', `The reply ${id} can stay only with its first comment, ${comment.parent}.`);
  }
  return listComments(document)
    .flatMap((thread) => (picked.includes(thread.id) ? thread.replies : [thread]))
    .filter(({ id }) => !picked.includes(id))
    .map(({ id }) => ({ type: 'delete_comment', comment: id, author: '' }));
}

/** The gate needs the state of the ids, which a fresh reading gives. Comments and revisions keep theirs. */
async function throughGate(file: OpenedFile, operations: Authored[], signal?: AbortSignal): Promise<OpenedFile> {
  const fresh = await file.format.open(file.raw, signal);
  return (await spliceThroughGate(fresh, assignIds(fresh.document), operations, 'direct', signal)).file;
}
