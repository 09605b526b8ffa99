import { accessSync, constants, promises, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { OpenedFile } from '../../formats/format';
import type { InheritedState, Intent } from '../../ledger/journal/events';
import { Journal } from '../../ledger/journal/journal';
import { withLock } from '../../ledger/journal/lock';
import { signerOf } from '../../ledger/receipts/key';
import type { ReceiptLink } from '../../ledger/receipts/schema';
import { Refusal } from '../../model/refusal';
import { updateCard } from '../store/catalog';
import type { OpenDocument } from '../document';
import {
  asCopyOf,
  asReplacementOf,
  holds,
  identityOf,
  publishAs,
  removeIfPossible,
  replaceWith,
  writeTemporary,
} from '../disk/files';
import { alreadyExists, isTaken, realPathOf } from '../disk/paths';
import { finishSave, recoverSave, temporaryFor } from './recover';
import { explain, explaining, ifPossible } from '../disk/system-errors';

// A save is: journal the intent, write and sync a temporary file beside the target, check the target again, rename,
// seal the receipt. Up to the rename a failure leaves the old file; from then on `recoverSave` can finish the job.

/** Replaces the document, under its lock. `file` is the result. */
export async function commitInPlace(document: OpenDocument, intent: Intent, file: OpenedFile): Promise<ReceiptLink> {
  const { home, path, journal, baselines } = document;
  const { bytes } = file.raw;
  const keeping = baselines.keep(intent.version.sha256, bytes);
  try {
    await attempt(home, path, [[journal, intent]], () => replaceContent(path, document.current.disk.bytes, bytes));
    const receipt = await seal(home, intent, [journal]);
    document.take({ bytes, identity: await identify(path) }, file);
    return receipt;
  } finally {
    await keeping;
  }
}

/** Makes a new file with a journal of its own, under the original's lock. */
export function commitAsNew(
  document: OpenDocument,
  intent: Intent,
  inherits: InheritedState,
  bytes: Buffer,
): Promise<ReceiptLink> {
  const { home, baselines } = document;
  const { target } = intent;
  // Checked before the lock is taken as well: whoever holds the lock of an existing file may be waiting for ours.
  demandFree(target);
  return withLock(home, target, async () => {
    const journal = new Journal(home, target);
    journal.refresh();
    await recoverSave(home, target, journal);
    demandFree(target);

    const intents: [Journal, Intent][] = [
      [document.journal, { ...intent, mapping: {} }],
      [journal, { ...intent, handsOn: undefined, inherits }],
    ];
    await attempt(home, target, intents, async () => {
      await promises.mkdir(dirname(target), { recursive: true });
      await writeTemporary(temporaryFor(target), bytes, asCopyOf(document.path));
      await publishAs(temporaryFor(target), target);
    });
    const receipt = await seal(home, intent, [journal, document.journal]);
    const identity = await identify(target);
    await ifPossible(() => updateCard(home, target, journal.state, identity));
    await baselines.keep(intent.version.sha256, bytes);
    return receipt;
  });
}

/** Puts `bytes` in place of a file that must still hold `expected`, and keeps its permissions. */
export async function replaceContent(path: string, expected: Buffer, bytes: Buffer): Promise<void> {
  const check = (): void => {
    if (holds(path, expected)) return;
    throw new Refusal('gate_refused', `${basename(path)} was changed by another program while it was being saved.`, {
      hint: 'Nothing was written. Read the document again.',
    });
  };
  if (bytes === expected) return check();
  // A rename would replace a read-only file without complaint.
  accessSync(path, constants.W_OK);
  try {
    await writeTemporary(temporaryFor(path), bytes, asReplacementOf(path));
    await replaceWith(temporaryFor(path), path, check);
  } catch (error) {
    await removeIfPossible(temporaryFor(path));
    throw error;
  }
}

async function attempt(
  home: string,
  target: string,
  intents: [Journal, Intent][],
  write: () => Promise<void>,
): Promise<void> {
  const begun: Journal[] = [];
  try {
    await signerOf(home);
    for (const [journal, intent] of intents) {
      journal.append({ type: 'saving', intent });
      begun.push(journal);
    }
    await write();
  } catch (error) {
    await removeIfPossible(temporaryFor(target));
    for (const journal of begun) await ifPossible(() => journal.append({ type: 'save_dropped' }));
    throw explain(error, `Could not save ${target}`);
  }
}

function seal(home: string, intent: Intent, journals: Journal[]): Promise<ReceiptLink> {
  const failure = `${intent.target} is saved, but its record is not finished yet`;
  return explaining(async () => {
    await promises.rm(temporaryFor(intent.target), { force: true });
    return finishSave(home, intent, journals);
  }, failure);
}

async function identify(path: string): Promise<string> {
  return (await ifPossible(() => identityOf(statSync(path, { bigint: true })))) ?? '';
}

function demandFree(target: string): void {
  if (isTaken(target)) throw alreadyExists(target);
  if (realPathOf(target) !== target) {
    throw new Refusal('validation_error', `${target} now leads somewhere else than when it was chosen.`, {
      hint: 'Save a copy under another name.',
    });
  }
}
