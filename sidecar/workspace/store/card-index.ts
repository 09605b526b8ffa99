import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { keyOf } from '../../ledger/journal/journal';
import { listFolder } from './json-files';

// Finds the cards that may be of a moved file without reading them all. An entry is an empty file,
// `card-index/CLUE/CARD`, and may be out of date: whoever asks checks the card.

/** What a file is known again by. */
export interface Clues {
  path: string;
  identity: string;
  sha256: string;
  isOurSave: boolean;
}

/** Equal bytes alone prove little, since every copy of a template has them. They need a receipt, or the same name. */
function cluesOf({ path, identity, sha256, isOurSave }: Clues): string[] {
  return [identity, isOurSave ? sha256 : `${sha256} ${basename(path)}`];
}

function folderOf(home: string, clue: string): string {
  return join(home, 'card-index', keyOf(clue));
}

/** Lists a card under its clues, and takes it from under those of its `former` state that it has no more. */
export function indexCard(home: string, card: Clues | undefined, former: Clues | undefined): void {
  const [entries, formerEntries] = [entriesOf(home, card), entriesOf(home, former)];
  for (const entry of entries.filter((one) => !formerEntries.includes(one))) {
    mkdirSync(dirname(entry), { recursive: true, mode: 0o700 });
    writeFileSync(entry, '', { mode: 0o600 });
  }
  for (const entry of formerEntries.filter((one) => !entries.includes(one))) {
    rmSync(entry, { force: true });
    if (listFolder(dirname(entry)).length === 0) rmSync(dirname(entry), { force: true, recursive: true });
  }
}

function entriesOf(home: string, card: Clues | undefined): string[] {
  return card ? cluesOf(card).map((clue) => join(folderOf(home, clue), keyOf(card.path))) : [];
}

/** The keys of the cards that the file may have had, the likeliest first. */
export function keysLike(home: string, file: Omit<Clues, 'isOurSave'>, allCards: () => Clues[]): string[] {
  // The first release kept no index.
  const done = join(home, 'card-index', 'complete');
  if (!existsSync(done)) {
    for (const card of allCards()) indexCard(home, card, undefined);
    mkdirSync(join(home, 'card-index'), { recursive: true, mode: 0o700 });
    writeFileSync(done, '', { mode: 0o600 });
  }
  const clues = new Set([true, false].flatMap((isOurSave) => cluesOf({ ...file, isOurSave })));
  return [...new Set([...clues].flatMap((clue) => listFolder(folderOf(home, clue))))];
}
