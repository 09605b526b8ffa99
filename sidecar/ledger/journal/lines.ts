import { createHash } from 'node:crypto';
import * as z from 'zod';
import { parseJson } from '../receipts/seal';
import { isAddition } from '../stored-step';
import { type Entry, eventSchema, JOURNAL_VERSION, type JournalEvent } from './events';

// A line is {"v":1,"prev":HEX,"at":TIME,"event":{...},"hash":HEX}. `hash` is the SHA-256 of all that
// stands before `,"hash"`, and `prev` is the hash of the line before, or empty on the first.

const lineSchema = z.object({ v: z.number(), prev: z.string(), at: z.string(), event: z.unknown() });

/** The journal only carries these, so a key or a kind in them that it does not know does no harm. */
const CARRIED: readonly PropertyKey[] = ['receipt', 'disclosures', 'provenance'];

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

/** A line that is not as it was written is `garbled`. */
export function decodeLine(bytes: Buffer): JournalLine | 'garbled' {
  const contentLength = Math.max(0, bytes.length - ENDING_LENGTH);
  const hash = hashOf(bytes.subarray(0, contentLength));
  if (bytes.toString('latin1', contentLength) !== endingOf(hash)) return 'garbled';
  const line = lineSchema.safeParse(parseJson(bytes).value).data;
  if (!line) return 'garbled';
  const { v, prev, at, event } = line;
  // The event is kept as it stands, so that a checkpoint writes a later release's fields back.
  if (v === JOURNAL_VERSION && isKnown(event)) return { prev, at, hash, event };
  return { prev, at, hash, event: { type: 'unknown', strings: stringsIn(event) } };
}

function isKnown(event: unknown): event is JournalEvent {
  const issues = eventSchema.safeParse(event).error?.issues ?? [];
  return issues.every((issue) => isAddition(issue) && issue.path.some((key) => CARRIED.includes(key)));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.entries(value).flat().flatMap(stringsIn) : [];
}
