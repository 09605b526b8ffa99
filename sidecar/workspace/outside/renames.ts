import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { Journal } from '../../ledger/journal/journal';
import { withLock } from '../../ledger/journal/lock';
import { Refusal } from '../../model/refusal';
import { type Card, cardsLike, listCards, readCard, removeCard } from '../store/catalog';
import { type FileOnDisk, identityOf, renamePatiently } from '../disk/files';
import { realPathOf } from '../disk/paths';
import { recoverSave } from '../save/recover';
import { listFolder } from '../store/json-files';
import { ifPossible } from '../disk/system-errors';

/** Where case does not count, a file whose name changed only in case is still found under the old one. */
function isGone(path: string): boolean {
  return !existsSync(path) || realPathOf(path) !== path;
}

/**
 * Hands a file that has no journal the journal of one that is gone, if they are the same file. A copy has its original
 * still there, and starts its own. Call it under the lock of `path`.
 */
export async function followRename(
  home: string,
  path: string,
  journal: Journal,
  seen: { disk: FileOnDisk; sha256: string },
): Promise<void> {
  const like = await ifPossible(() => cardsLike(home, { path, identity: seen.disk.identity, sha256: seen.sha256 }));
  const cards = (like ?? []).filter((card) => card.path !== path);
  // A move to another disk makes a new file. Equal bytes alone prove little: every copy of a template has them.
  const isMoved = (card: Card): boolean =>
    card.sha256 === seen.sha256 && (card.isOurSave || basename(card.path) === basename(path));
  const candidates = [...cards.filter((card) => card.identity === seen.disk.identity), ...cards.filter(isMoved)];
  // A file whose folder is gone too may only be on a disk that is not plugged in.
  const former = candidates.find(
    (card) => isGone(card.path) && (card.identity === seen.disk.identity || existsSync(dirname(card.path))),
  );
  if (!former) return;

  await moveJournal(home, former.path, journal);
  journal.refresh();
}

/** Says that a file which is gone is now that one, whatever has been done to it since. */
export async function relocate(home: string, formerPath: string, path: string): Promise<void> {
  if (!isGone(formerPath)) throw new Refusal('validation_error', `${formerPath} is still there.`);
  if (extname(path).toLowerCase() !== extname(formerPath).toLowerCase()) {
    throw new Refusal('validation_error', `${basename(path)} is another kind of file than ${basename(formerPath)}.`);
  }
  await withLock(home, path, async () => {
    const journal = new Journal(home, path);
    const { changes, lastReceipt, formerPath: known } = journal.refresh();
    if (known === formerPath && !new Journal(home, formerPath).exists) return;
    if (changes.length > 0 || lastReceipt) {
      throw new Refusal('validation_error', `${basename(path)} has proposals or saves of its own.`, {
        hint: 'Choose another file, or forget the history of that one first.',
      });
    }
    await moveJournal(home, formerPath, journal);
  });
}

/** Call it under the lock of the journal that is to be. */
function moveJournal(home: string, formerPath: string, journal: Journal): Promise<void> {
  return withLock(home, formerPath, async () => {
    const old = new Journal(home, formerPath);
    if (!old.refresh().version || !isGone(formerPath)) return;
    await recoverSave(home, formerPath, old);
    renamePatiently(old.file, journal.file);
    removeCard(home, formerPath);
  });
}

/** Where a file that is gone has gone to, if another process has seen it there or it is still in its folder. */
export async function findRenamed(home: string, path: string): Promise<string | undefined> {
  const identity = readCard(home, path)?.identity;
  if (!identity) return listCards(home).find((card) => card.formerPath === path)?.path;
  for (const name of (await ifPossible(() => listFolder(dirname(path)))) ?? []) {
    const candidate = join(dirname(path), name);
    const stats = await ifPossible(() => lstatSync(candidate, { bigint: true }));
    // Editors move a file aside for a moment while they save it.
    const isAside = /^[.~]|~$|\.(tmp|bak)$/i.test(name);
    if (stats && identityOf(stats) === identity && !isAside) return candidate;
  }
  return undefined;
}
