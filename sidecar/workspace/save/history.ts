import { basename, extname } from 'node:path';
import { subjectOf } from '../../formats/format';
import { openFile } from '../../formats/registry';
import { fingerprintOf } from '../../ledger/digest';
import type { Entry, Intent } from '../../ledger/journal/events';
import { draftReceipt } from '../../ledger/receipts/draft';
import type { ReceiptLink } from '../../ledger/receipts/schema';
import { assignIds } from '../../model/document/ids';
import { Refusal } from '../../model/refusal';
import { commitInPlace, replaceContent } from './commit';
import type { OpenDocument } from '../document';
import { demandNotOpenElsewhere } from '../disk/file-locks';
import { asReplacementOf, removeIfPossible, writeUnderFreeName } from '../disk/files';
import { commentsWithout, withComments } from '../changes/journal-comments';
import { closedChanges } from '../agent/updates';
import { besideFile } from './file-names';
import { demandNotHeld } from './save';
import { mapSteps, nextVersion } from '../snapshot';
import { explain } from '../disk/system-errors';

export interface PastSave {
  intent: Intent;
  receipt: ReceiptLink;
}

/** The finished saves of the document and of its copies, oldest first. */
export function savesIn(entries: Entry[]): PastSave[] {
  let saves: PastSave[] = [];
  let intent: Intent | undefined;
  for (const { event } of entries) {
    if (event.type === 'saving') intent = event.intent;
    // What had this name before is another document.
    if (event.type === 'opened' || (event.type === 'saved' && intent?.inherits)) saves = [];
    if (event.type === 'saved' && intent) saves.push({ intent, receipt: event.receipt });
  }
  return saves;
}

/** The latest save that is not undone, if the file still is its result and we still hold its baseline. */
export async function undoable(document: OpenDocument, saves: PastSave[]): Promise<PastSave | undefined> {
  const undone = new Set(saves.map(({ intent }) => intent.receipt.undoes?.hash));
  const last = saves.findLast(
    ({ intent, receipt }) => !intent.handsOn && !intent.receipt.undoes && !undone.has(receipt.hash),
  );
  if (!last || last.intent.inherits || !document.baselines.has(last.intent.receipt.baseline.sha256)) return undefined;
  return (await fingerprintOf(document.current.file)).digest === last.receipt.digest ? last : undefined;
}

/** Puts back the bytes from before a save, as a save of its own. Its changes wait for a decision again. */
export async function undoSave(document: OpenDocument, reviewer: string, receiptHash: string): Promise<void> {
  const { path, state, version, subject, file: now, problem } = document.current;
  if (problem) throw problem;
  demandNotHeld(document.current);
  const entries = document.journal.entries();
  const save = await undoable(document, savesIn(entries));
  const bytes = save && (await document.baselines.get(save.intent.receipt.baseline.sha256));
  if (save?.receipt.hash !== receiptHash || !bytes) {
    throw new Refusal('not_editable', 'This save cannot be undone.', {
      hint: 'Only the latest save can, while the file is still its result and the version before it is still stored.',
    });
  }
  demandNotOpenElsewhere(path);

  const { baseline, block_ids: blockIds, changes } = save.intent.receipt;
  const file = await openFile(bytes, path);
  const ids = assignIds(file.document, { ...blockIds, next: version.ids.next });
  const undone = new Set(changes.map(({ id }) => id));
  const comments = commentsWithout(state.comments, undone);
  const restored = { ...subjectOf(file), document: withComments(file.document, comments) };
  const reopened = closedChanges(entries).filter(({ record }) => undone.has(record.id));
  const receipt = draftReceipt({
    created: new Date().toISOString(),
    document: { name: basename(path), format: now.format.name },
    savedBy: reviewer,
    mode: 'direct',
    baseline: { ...(await fingerprintOf(now)), sha256: version.sha256 },
    blockIds: version.ids,
    result: baseline,
    changes: [],
    undoes: save.receipt,
    previous: state.lastReceipt,
    provenance: state.provenance,
    disclosures: state.disclosures,
  });
  const intent: Intent = {
    target: path,
    round: state.round + 1,
    receipt,
    version: nextVersion(version, baseline.sha256, ids, baseline.digest),
    touched: [],
    mapping: mapSteps(state.changes, subject, restored, []),
    comments,
    reopens: {
      batches: [...new Map(reopened.map(({ batch }) => [batch.id, batch])).values()],
      changes: reopened.map(({ record }) => ({ ...record, decision: undefined, closed: undefined })),
    },
  };
  await commitInPlace(document, intent, file);
}

/** Puts back the version from before an outside change, and returns where the outside version is kept. */
export async function restoreBaseline(document: OpenDocument): Promise<string> {
  const { path, state, disk } = document.current;
  const bytes = state.outside && (await document.baselines.get(state.outside.baseline.sha256));
  if (!bytes) throw baselineGone();
  demandNotOpenElsewhere(path);
  const name = besideFile(path, ` (outside version)${extname(path)}`);
  const copy = await writeUnderFreeName(name, disk.bytes, asReplacementOf(path));
  try {
    // The next look at the file finds the baseline there, and journals that.
    await replaceContent(path, disk.bytes, bytes);
  } catch (error) {
    await removeIfPossible(copy);
    throw explain(error, `Could not restore ${path}`);
  }
  return copy;
}

export function baselineGone(): Refusal {
  return new Refusal('file_error', 'The version from before the outside change is no longer stored.', {
    hint: 'Keep the outside change to go on.',
  });
}
