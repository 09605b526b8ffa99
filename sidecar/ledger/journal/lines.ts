import { createHash } from 'node:crypto';
import * as z from 'zod';
import { type Entry, eventSchema, JOURNAL_VERSION } from './events';

// A line is {"v":1,"prev":HEX,"at":TIME,"event":{...},"hash":HEX}. `hash` is the SHA-256 of all that
// stands before `,"hash"`, and `prev` is the hash of the line before, or empty on the first.

const lineSchema = z.object({ v: z.literal(JOURNAL_VERSION), prev: z.string(), at: z.string(), event: eventSchema });

/** No string in a line can hold this, since its quotes would be escaped. */
export const CHECKPOINT_MARK = '"event":{"type":"checkpoint"';

export const NEWLINE = 0x0a;

export interface JournalLine extends Entry {
  prev: string;
  hash: string;
}

/** How the line with this hash ends. */
export function endingOf(hash: string): string {
  return `,"hash":"${hash}"}\n`;
}

const ENDING_LENGTH = endingOf('0'.repeat(64)).length;

function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export function encodeLine(prev: string, { at, event }: Entry): { bytes: Buffer; hash: string } {
  const content = JSON.stringify({ v: JOURNAL_VERSION, prev, at, event }).slice(0, -1);
  const hash = hashOf(content);
  return { bytes: Buffer.from(content + endingOf(hash)), hash };
}

/** `garbled` is not as it was written. `foreign` is, but says what this release does not know. */
export function decodeLine(bytes: Buffer): JournalLine | 'garbled' | 'foreign' {
  const contentLength = Math.max(0, bytes.length - ENDING_LENGTH);
  const hash = hashOf(bytes.subarray(0, contentLength));
  if (bytes.toString('latin1', contentLength) !== endingOf(hash)) return 'garbled';
  try {
    return { ...lineSchema.parse(JSON.parse(bytes.toString())), hash };
  } catch {
    return 'foreign';
  }
}
