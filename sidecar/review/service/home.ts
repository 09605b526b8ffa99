import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { FORMATS } from '../../formats/registry';
import { type Card, listCards } from '../../workspace/store/catalog';
import { readSettings, reviewerName } from '../../workspace/store/settings';
import { readJson, writeJson } from '../../workspace/store/json-files';
import type { DocumentSummary, Home, Settings } from '../api';
import { settingsSchema } from '../api/methods';

const MOST_RECENT = 20;

const recentSchema = z.array(z.object({ path: z.string(), openedAt: z.string() }));

export function settingsOf(home: string): Settings {
  const { theme, language } = readSettings(home);
  return {
    reviewerName: reviewerName(home),
    theme: settingsSchema.shape.theme.catch('system').parse(theme),
    language: settingsSchema.shape.language.catch('system').parse(language),
  };
}

export function homeOf(home: string): Home {
  const cards = listCards(home);
  const byPath = new Map(cards.map((card) => [card.path, card]));
  // A recent file follows a rename.
  const renamed = new Map(cards.map((card) => [card.formerPath, card]));
  const recent = readRecent(home).map(({ path, openedAt }) => {
    const card = byPath.get(path) ?? renamed.get(path);
    return summarize({ path, pending: 0, accepted: 0, agents: [], ...card, updatedAt: openedAt });
  });
  const opening = FORMATS.filter((format) => !format.verifyOnly);
  return {
    settings: settingsOf(home),
    recent: recent.filter(({ path }, index) => recent.findIndex((other) => other.path === path) === index),
    inbox: cards.filter((card) => card.pending + card.accepted > 0).map(summarize),
    formats: opening.map(({ label, extensions }) => ({ label, extensions })),
  };
}

/** A file that was moved takes the place of its former name, unless another file has that now. */
export function addRecent(home: string, path: string, formerPath?: string): void {
  const isFormer = (other: string): boolean => other === formerPath && !existsSync(other);
  const others = readRecent(home).filter((entry) => entry.path !== path && !isFormer(entry.path));
  writeJson(recentFile(home), [{ path, openedAt: new Date().toISOString() }, ...others].slice(0, MOST_RECENT));
}

export function removeRecent(home: string, paths: (string | undefined)[]): void {
  const others = readRecent(home).filter((entry) => !paths.includes(entry.path));
  writeJson(recentFile(home), others);
}

function recentFile(home: string): string {
  return join(home, 'recent.json');
}

function readRecent(home: string): z.infer<typeof recentSchema> {
  return readJson(recentFile(home), recentSchema) ?? [];
}

function summarize(card: Pick<Card, keyof Omit<DocumentSummary, 'missing'>>): DocumentSummary {
  const { path, pending, accepted, agents, updatedAt } = card;
  return { path, pending, accepted, agents, updatedAt, missing: !existsSync(path) || undefined };
}
