import { rmSync } from 'node:fs';
import type { ChangeRecord, Entry } from '../../ledger/journal/events';
import { Journal } from '../../ledger/journal/journal';
import { withLock } from '../../ledger/journal/lock';
import { keptJournals } from '../../ledger/journal/repair';
import { ReceiptStore } from '../../ledger/receipts/store';
import { listCards, removeCard } from './catalog';
import { picturesIn, removePicture } from './pictures';
import { removeIfPossible } from '../disk/files';
import { temporaryFor } from '../save/recover';
import { explaining } from '../disk/system-errors';
import type { Workspace } from '../workspace';

/**
 * Removes a document's journal, receipts, stored versions and pictures from the home store. The file need not exist.
 * Copies that were saved from it are documents of their own, and keep their receipts.
 */
export function forget(workspace: Workspace, path: string): Promise<void> {
  const { home, baselines } = workspace;
  return explaining(() =>
    withLock(home, path, async () => {
      const journal = new Journal(home, path);
      const entries = journal.soundEntries();
      const store = await ReceiptStore.of(home, path);
      let isOwnSave = false;
      for (const { event } of entries) {
        if (event.type === 'saving') isOwnSave = !event.intent.handsOn;
        if (event.type === 'saved' && isOwnSave) await store.forget(event.receipt);
      }
      const others = listCards(home).filter((card) => card.path !== path);
      const inUse = new Set(others.flatMap((card) => [card.sha256, ...card.needs]));
      for (const hash of new Set(entries.flatMap(versionsIn))) if (!inUse.has(hash)) baselines.remove(hash);
      const proposedElsewhere = new Set(others.flatMap((card) => card.pictures));
      for (const hash of picturesIn(entries.flatMap(changesIn)))
        if (!proposedElsewhere.has(hash)) removePicture(home, hash);

      await removeIfPossible(temporaryFor(path));
      // The journal goes last, so that a second try still knows what to remove.
      removeCard(home, path);
      for (const file of [...keptJournals(journal), journal.file]) rmSync(file, { force: true });
      workspace.release(path);
    }),
  );
}

function versionsIn({ event }: Entry): string[] {
  if (event.type === 'saving') return [event.intent.receipt.baseline.sha256, event.intent.version.sha256];
  return 'version' in event ? [event.version.sha256] : [];
}

function changesIn({ event }: Entry): ChangeRecord[] {
  if (event.type === 'saving') return event.intent.inherits?.changes ?? [];
  return 'changes' in event ? event.changes : [];
}
