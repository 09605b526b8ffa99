import { createHash } from 'node:crypto';

/** `sha256:HEX`. A string is hashed as UTF-8. */
export function sha256(content: Uint8Array | string): string {
  return `sha256:${createHash('sha256').update(content).digest('hex')}`;
}
