import { existsSync, promises } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '../../ledger/digest';
import type { Intent, Mapping } from '../../ledger/journal/events';
import { Journal, keyOf } from '../../ledger/journal/journal';
import { withLock } from '../../ledger/journal/lock';
import { signerOf } from '../../ledger/receipts/key';
import { linkTo, type ReceiptLink } from '../../ledger/receipts/schema';
import { seal } from '../../ledger/receipts/seal';
import { ReceiptStore } from '../../ledger/receipts/store';
import { removeIfPossible } from '../disk/files';
import { explain, explaining, hasCode } from '../disk/system-errors';

/** Always the same, so that whatever a crash leaves behind is found again. */
export function temporaryFor(target: string): string {
  return join(dirname(target), `.countersign-${keyOf(target).slice(0, 12)}.tmp`);
}

/** Seals the receipt of a save whose file is in place, and says so in each journal. Doing it twice is harmless. */
export async function finishSave(home: string, intent: Intent, journals: Journal[]): Promise<ReceiptLink> {
  const store = await ReceiptStore.of(home, intent.target);
  const finish = (receipt: ReceiptLink): ReceiptLink => {
    for (const journal of journals) journal.append({ type: 'saved', receipt });
    return receipt;
  };
  let link: ReceiptLink;
  try {
    link = linkTo(await store.seal(intent.receipt));
  } catch (error) {
    // A `.countersign` folder that cannot be written is reported once, and must not block the document for good.
    link = linkTo(seal(intent.receipt, await signerOf(home)));
    if ((await store.get(link))?.value) finish(link);
    throw explain(error, `${intent.target} is saved, but its receipt could not be stored`);
  }
  return finish(link);
}

/** Finishes or drops an interrupted save, by whether its file is in place. Call it under the lock of `path`. */
export async function recoverSave(home: string, path: string, journal: Journal): Promise<void> {
  const intent = journal.state.saving;
  if (!intent) return;
  const found = await hashOfFile(intent.target);
  // A temporary file that is still there was never renamed.
  const mayHaveLanded =
    intent.target === path && found !== intent.receipt.baseline.sha256 && !existsSync(temporaryFor(path));
  // The temporary file of a copy is guarded by the copy's lock, which another save may hold by now.
  if (intent.target === path) await removeIfPossible(temporaryFor(path));
  else await recoverCopy(home, intent.target);
  if (found === intent.version.sha256) await finishSave(home, intent, [journal]);
  else journal.append({ type: 'save_dropped', mapping: mayHaveLanded ? inDoubt(intent) : undefined });
}

/** Another program has saved since, on top of our save or in place of it. Saving again could write an insertion twice. */
function inDoubt({ receipt }: Intent): Mapping {
  const lost =
    'Its save was cut off, and the file has changed since. It may be in the file already: look before you redo it.';
  return Object.fromEntries(receipt.undoes ? [] : receipt.changes.map(({ id }) => [id, { lost }]));
}

async function recoverCopy(home: string, target: string): Promise<void> {
  const journal = new Journal(home, target);
  if (!journal.refresh().saving?.inherits) return;
  await withLock(home, target, async () => {
    if (journal.refresh().saving?.inherits) await recoverSave(home, target, journal);
  });
}

async function hashOfFile(path: string): Promise<string | undefined> {
  try {
    return sha256(await promises.readFile(path));
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR')) return undefined;
    throw error;
  }
}

/** Writes nothing unless a save was cut off, and waits for one that is under way. */
export function finishInterruptedSave(home: string, realPath: string): Promise<void> {
  const journal = new Journal(home, realPath);
  return explaining(async () => {
    if (!journal.refresh().saving) return;
    await withLock(home, realPath, () => {
      journal.refresh();
      return recoverSave(home, realPath, journal);
    });
  });
}

export function lastReceiptOf(home: string, realPath: string): Promise<ReceiptLink | undefined> {
  return explaining(() => new Journal(home, realPath).refresh().lastReceipt);
}
