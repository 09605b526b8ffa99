import { createHash } from 'node:crypto';

/** A string counts as UTF-8. */
export type Content = Uint8Array | string;

/** `sha256:HEX`. */
export function sha256(content: Content): string {
  return sha256OfPieces([content]);
}

export function sha256OfPieces(pieces: Iterable<Content>): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return `sha256:${hash.digest('hex')}`;
}
