import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Media } from '../../formats/format';
import { sha256 } from '../../formats/hash';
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
const POINTS_PER_PIXEL = 0.75;
const MEDIA_TYPES = { png: 'image/png', jpg: 'image/jpeg' } as const;

function fileOf(home: string, hash: string): string {
  return join(home, 'pictures', hexOf(hash));
}

/** Throws a refusal for a file that is too large, or no PNG or JPEG. */
export async function storePicture(home: string, path: string): Promise<StoredImage> {
  if (fs.statSync(path).size > LARGEST_MB * 1024 * 1024) {
    throw new Refusal('limit_exceeded', `${basename(path)} is larger than ${LARGEST_MB} MB.`, {
      hint: 'Use a smaller picture.',
    });
  }
  const bytes = await fs.promises.readFile(path);
  const image = await measure(bytes);
  if (!image)
    throw new Refusal('unsupported_format', `${basename(path)} is no PNG or JPEG picture.`, {
      hint: 'Save it as one.',
    });
  const hash = sha256(bytes);
  const file = fileOf(home, hash);
  if (!storedPicture(home, hash)) {
    fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    fs.rmSync(file, { force: true });
    await writeNewFile(file, bytes, { mode: 0o600 });
  }
  return { sha256: hash, ...image };
}

async function measure(bytes: Buffer): Promise<Omit<StoredImage, 'sha256'> | undefined> {
  const type = typeOf(bytes);
  const { imageSize } = await import('image-size');
  try {
    const { width, height } = imageSize(bytes);
    if (!type || !(width > 0 && height > 0)) return undefined;
    return { media_type: MEDIA_TYPES[type], width_pt: width * POINTS_PER_PIXEL, height_pt: height * POINTS_PER_PIXEL };
  } catch {
    return undefined;
  }
}

function typeOf(bytes: Buffer): keyof typeof MEDIA_TYPES | undefined {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '89504e47') return 'png';
  return signature.startsWith('ffd8ff') ? 'jpg' : undefined;
}

/** Undefined unless `name` is the `sha256:HEX` of a picture that is stored, and whole. */
export function storedPicture(home: string, name: string): Media | undefined {
  if (!/^sha256:[0-9a-f]{64}$/.test(name) || !fs.existsSync(fileOf(home, name))) return undefined;
  const bytes = fs.readFileSync(fileOf(home, name));
  const type = typeOf(bytes);
  return type && sha256(bytes) === name ? { bytes, mediaType: MEDIA_TYPES[type] } : undefined;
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
  fs.rmSync(fileOf(home, hash), { force: true });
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
