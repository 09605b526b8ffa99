import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { State } from '../../ledger/journal/events';
import { keyOf } from '../../ledger/journal/journal';
import { isHeld, isStaged } from '../../ledger/journal/state';
import { type Clues, indexCard, keysLike } from './card-index';
import { listFolder, readJson, writeJson } from './json-files';
import { picturesIn } from './pictures';

// A card for each journal, so that listing documents reads none of the journals. A card is only a cache.

const cardSchema = z.object({
  path: z.string(),
  formerPath: z.string().optional(),
  /** Of the file, to know it again after a rename. */
  identity: z.string(),
  sha256: z.string(),
  isOurSave: z.boolean(),
  shared: z.boolean(),
  pending: z.number(),
  accepted: z.number(),
  /** Who proposed the pending changes. */
  agents: z.array(z.string()),
  /** Baselines that staged changes depend on. */
  needs: z.array(z.string()),
  /** Stored pictures that its changes propose. */
  pictures: z.array(z.string()).default([]),
  updatedAt: z.string(),
});

export type Card = z.infer<typeof cardSchema>;

export function catalogFolder(home: string): string {
  return join(home, 'catalog');
}

function cardFile(home: string, path: string): string {
  return join(catalogFolder(home), `${keyOf(path)}.json`);
}

export function readCard(home: string, path: string): Card | undefined {
  return readJson(cardFile(home, path), cardSchema);
}

/** The latest first. */
export function listCards(home: string): Card[] {
  return listFolder(catalogFolder(home))
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => readJson(join(catalogFolder(home), name), cardSchema) ?? [])
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
}

/** The cards that may be of this file under an earlier name, the likeliest first. */
export function cardsLike(home: string, file: Omit<Clues, 'isOurSave'>): Card[] {
  const keys = keysLike(home, file, () => listCards(home));
  return keys.flatMap((key) => readJson(join(catalogFolder(home), `${key}.json`), cardSchema) ?? []);
}

/** Writes nothing if the card says this already. Call it under the document's lock. */
export function updateCard(home: string, path: string, state: State, identity: string): void {
  if (isCardCurrent(home, path, state, identity)) return;
  const card = cardOf(path, state, identity, new Date().toISOString());
  indexCard(home, card, readCard(home, path));
  writeJson(cardFile(home, path), card);
}

export function isCardCurrent(home: string, path: string, state: State, identity: string): boolean {
  const card = readCard(home, path);
  return card !== undefined && JSON.stringify(card) === JSON.stringify(cardOf(path, state, identity, card.updatedAt));
}

export function removeCard(home: string, path: string): void {
  indexCard(home, undefined, readCard(home, path));
  rmSync(cardFile(home, path), { force: true });
}

function cardOf(path: string, state: State, identity: string, updatedAt: string): Card {
  // A change that fits no more waits for nobody, unless undoing an outside change would bring it back.
  const mayReturn = isHeld(state);
  const staged = state.changes.filter((change) => isStaged(change) && (!change.lost || mayReturn));
  const pending = staged.filter((change) => !change.decision || change.refused);
  const waiting = new Set(pending.map((change) => change.batch));
  const versions = state.changes.some(isStaged) ? [state.version, state.outside?.baseline] : [];
  return {
    path,
    formerPath: state.formerPath,
    identity,
    sha256: state.version?.sha256 ?? '',
    isOurSave: state.lastReceipt !== undefined && state.lastReceipt.digest === state.version?.digest,
    shared: state.shared,
    pending: pending.length,
    accepted: staged.length - pending.length,
    agents: [...new Set(state.batches.filter(({ id }) => waiting.has(id)).map(({ agent }) => agent))],
    needs: versions.flatMap((version) => version?.sha256 ?? []),
    pictures: picturesIn(state.changes),
    updatedAt,
  };
}
