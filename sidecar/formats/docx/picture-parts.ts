import { posix } from 'node:path';
import type { Picture } from '../../model/operations';
import type { WordFile } from './read';

/** Word stores other kinds of picture too than an edit may bring. */
export type WordPicture = Omit<Picture, 'mediaType'> & { mediaType: string };

/** A new picture's part is named for its content, so a picture that is put in twice is stored once. */
export function picturePart({ main }: WordFile, { sha256, mediaType }: WordPicture): string {
  const digits = sha256.replace('sha256:', '').slice(0, 16);
  return posix.join(posix.dirname(main), 'media', `image${digits}.${posix.basename(mediaType)}`);
}
