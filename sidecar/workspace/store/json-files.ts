import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type * as z from 'zod';
import { isHeld, renamePatiently } from '../disk/files';

// Small files of the home store that can be made again, and so are not synced.

/** Undefined for a file that is missing, or makes no sense. */
export function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Readers see the old file or the new, unless another program holds it so long that it must be written in place. */
export function writeJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${randomUUID()}.tmp`;
  const text = `${JSON.stringify(value)}\n`;
  try {
    writeFileSync(temporary, text, { mode: 0o600 });
    renamePatiently(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    if (!isHeld(error)) throw error;
    writeFileSync(path, text, { mode: 0o600 });
  }
}

export function listFolder(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}
