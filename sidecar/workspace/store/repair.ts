import { Journal } from '../../ledger/journal/journal';
import { withLock } from '../../ledger/journal/lock';
import { repairJournal } from '../../ledger/journal/repair';
import { Refusal } from '../../model/refusal';
import { readCard, removeCard } from './catalog';

/** A journal with no sound line is that of a first opening that was cut off, unless it once had a card. */
export function demandNotWiped(home: string, path: string, journal: Journal): void {
  if (!journal.state.version && journal.exists && readCard(home, path)) throw journal.wiped();
}

/** Goes on from the last good line of a damaged journal. Returns where the damaged one is kept, if it was damaged. */
export function carryOn(home: string, path: string): Promise<string | undefined> {
  return withLock(home, path, () => {
    if (!isDamaged(home, path)) return undefined;
    const journal = new Journal(home, path);
    const { kept, dropped } = repairJournal(journal);
    removeCard(home, path);
    const { changes, saving } = journal.refresh();
    // A lost line may have taken an acceptance back.
    const waitsAgain = 'The journal was damaged, and a later decision on it may be lost. Check it, and decide again.';
    const doubted = changes.filter(({ id, closed, lost }) => !closed && !lost && dropped.includes(`"${id}"`));
    if (doubted.length > 0) {
      const mapping = Object.fromEntries(doubted.map(({ id, step }) => [id, { step, waitsAgain }]));
      // A save that is still open is finished or dropped by what is on disk, at the next look.
      if (!saving) journal.append({ type: 'save_dropped', mapping });
    }
    return kept;
  });
}

function isDamaged(home: string, path: string): boolean {
  const journal = new Journal(home, path);
  try {
    journal.refresh();
    journal.entries();
    demandNotWiped(home, path, journal);
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}
