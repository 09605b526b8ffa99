import { userInfo } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { readJson, writeJson } from './json-files';

const storedSchema = z.looseObject({ reviewerName: z.string().min(1).optional() });

/** Whatever the window has stored. It knows the keys, but for the one that a save needs. */
export function readSettings(home: string): z.infer<typeof storedSchema> {
  return readJson(join(home, 'settings.json'), storedSchema) ?? {};
}

export function changeSettings(home: string, changes: Record<string, unknown>): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  writeJson(join(home, 'settings.json'), { ...readSettings(home), ...Object.fromEntries(given) });
}

export function reviewerName(home: string): string {
  return asName(readSettings(home).reviewerName ?? '') || asName(systemUser());
}

/** A name that a document can hold: on one line, with no control character and no half of a character. */
export function asName(given: string): string {
  return given.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();
}

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user that has no name.
    return 'Reviewer';
  }
}
