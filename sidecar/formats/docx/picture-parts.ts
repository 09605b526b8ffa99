import { posix } from 'node:path';
import type { Picture } from '../../model/operations';
import type { WordFile } from './read';

const EXTENSIONS: Record<Picture['mediaType'], string> = { 'image/png': 'png', 'image/jpeg': 'jpeg' };

/** A new picture's part is named for its content, so a picture that is put in twice is stored once. */
export function picturePart({ main }: WordFile, { sha256, mediaType }: Picture): string {
  const digits = sha256.replace('sha256:', '').slice(0, 16);
  return posix.join(posix.dirname(main), 'media', `image${digits}.${EXTENSIONS[mediaType]}`);
}
