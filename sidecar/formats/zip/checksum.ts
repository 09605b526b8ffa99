import * as zlib from 'node:zlib';
import { buf } from 'crc-32';

/** Node has had its own since 20.15, several times as fast. */
const native: ((bytes: Buffer) => number) | undefined = zlib.crc32;

export function crc32(bytes: Buffer): number {
  return native ? native(bytes) : buf(bytes) >>> 0;
}
