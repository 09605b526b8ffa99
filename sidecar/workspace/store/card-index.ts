import * as fs from 'node:fs';
import { basename, join } from 'node:path';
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

export function indexCard(home: string, card: Clues | undefined, former: Clues | undefined): void {
  const [clues = [], formerClues = []] = [card, former].map((one) => one && cluesOf(one));
  for (const clue of clues) {
    if (!card || formerClues.includes(clue)) continue;
    fs.mkdirSync(folderOf(home, clue), { recursive: true, mode: 0o700 });
    fs.writeFileSync(join(folderOf(home, clue), keyOf(card.path)), '');
  }
  for (const clue of formerClues) {
    if (!former || clues.includes(clue)) continue;
    fs.rmSync(join(folderOf(home, clue), keyOf(former.path)), { force: true });
    if (listFolder(folderOf(home, clue)).length === 0)
      fs.rmSync(folderOf(home, clue), { force: true, recursive: true });
  }
}

/** The keys of the cards that the file may have had, the likeliest first. */
export function keysLike(home: string, file: Omit<Clues, 'isOurSave'>, allCards: () => Clues[]): string[] {
  // The first release kept no index.
  const done = join(home, 'card-index', 'complete');
  if (!fs.existsSync(done)) {
    for (const card of allCards()) indexCard(home, card, undefined);
    fs.mkdirSync(join(home, 'card-index'), { recursive: true, mode: 0o700 });
    fs.writeFileSync(done, '');
  }
  const clues = new Set([true, false].flatMap((isOurSave) => cluesOf({ ...file, isOurSave })));
  return [...new Set([...clues].flatMap((clue) => listFolder(folderOf(home, clue))))];
}
