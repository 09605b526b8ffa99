import { basename, dirname, extname, join } from 'node:path';

/** Most file systems allow a name 255 bytes. This leaves room for " (2)" and its like. */
const LONGEST_NAME_BYTES = 248;

/** A path beside the file, with `ending` for its extension. A name that would be too long is cut short. */
export function besideFile(path: string, ending: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(basename(path, extname(path))), ({ segment }) => segment);
  while (Buffer.byteLength(letters.join('') + ending) > LONGEST_NAME_BYTES) letters.pop();
  return join(dirname(path), letters.join('') + ending);
}
