import { existsSync, mkdirSync, promises, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Media } from '../../formats/format';
import { sha256 } from '../../formats/hash';
import { measurePicture, pictureTypeOf } from '../../formats/picture';
import { hexOf } from '../../ledger/digest';
import type { ChangeRecord } from '../../ledger/journal/events';
import { knownStep } from '../../ledger/stored-step';
import type { Document } from '../../model/document';
import type { StoredImage } from '../../model/edits';
import { effectsOf, type Operation } from '../../model/operations';
import { Refusal } from '../../model/refusal';
import { writeNewFile } from '../disk/files';

// Proposed pictures, by the hash of their bytes: what is saved is what the reviewer saw, whatever becomes of the file.

const LARGEST_MB = 20;

function fileOf(home: string, hash: string): string {
  return join(home, 'pictures', hexOf(hash));
}

/** Throws a refusal for a file that is too large, or no PNG or JPEG. */
export async function storePicture(home: string, path: string): Promise<StoredImage> {
  if (statSync(path).size > LARGEST_MB * 1024 * 1024) {
    throw new Refusal('limit_exceeded', `${basename(path)} is larger than ${LARGEST_MB} MB.`, {
      hint: 'Use a smaller picture.',
    });
  }
  const bytes = await promises.readFile(path);
  const image = await measurePicture(bytes, basename(path));
  const hash = sha256(bytes);
  const file = fileOf(home, hash);
  if (!storedPicture(home, hash)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    rmSync(file, { force: true });
    await writeNewFile(file, bytes, { mode: 0o600 });
  }
  return { sha256: hash, ...image };
}

/** Undefined unless `name` is the `sha256:HEX` of a picture that is stored, and whole. */
export function storedPicture(home: string, name: string): Media | undefined {
  if (!/^sha256:[0-9a-f]{64}$/.test(name) || !existsSync(fileOf(home, name))) return undefined;
  const bytes = readFileSync(fileOf(home, name));
  const mediaType = pictureTypeOf(bytes);
  return mediaType && sha256(bytes) === name ? { bytes, mediaType } : undefined;
}

/** The hashes of the pictures that the changes propose. */
export function picturesIn(changes: readonly ChangeRecord[]): string[] {
  const hashes = changes.flatMap(({ step }) => {
    const known = 'image' in step ? knownStep(step) : undefined;
    return known instanceof Refusal ? [] : (known?.image?.sha256 ?? []);
  });
  return [...new Set(hashes)];
}

export function removePicture(home: string, hash: string): void {
  rmSync(fileOf(home, hash), { force: true });
}

/** The bytes of the pictures that the operations add. */
export function picturesFor(home: string, document: Document, operations: readonly Operation[]): Map<string, Buffer> {
  const pieces = operations.flatMap((operation) => effectsOf(document, operation).writes ?? []);
  const hashes = new Set(pieces.flatMap(({ picture }) => picture?.sha256 ?? []));
  return new Map(
    [...hashes].map((hash) => {
      const media = storedPicture(home, hash);
      if (media) return [hash, media.bytes];
      throw new Refusal('gate_refused', 'Nothing was saved: the picture is no longer stored.', {
        hint: 'Propose it again.',
      });
    }),
  );
}
