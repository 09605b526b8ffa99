import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Journal } from './journal';
import { decodeLine, encodeLine, type JournalLine } from './lines';

export interface Repair {
  /** Where the damaged journal is kept, as it was. */
  kept: string;
  /** The text of the lines that count no more. */
  dropped: string;
}

/**
 * Keeps a damaged journal under another name, and goes on from its last good line. Damage before the last checkpoint
 * costs only the damaged lines, since the checkpoint holds all that they led to. Only under the lock.
 */
export function repairJournal({ file }: Journal): Repair {
  const texts = readFileSync(file, 'utf8').split(/(?<=\n)/);
  const lines = texts.map((text) => decodeLine(Buffer.from(text)));
  const checkpoint = lines.findLastIndex((line) => line !== 'garbled' && line.event.type === 'checkpoint');
  const damage = lines.findIndex((line, index) => index > checkpoint && !follows(line, lines[index - 1]));
  const end = damage < 0 ? lines.length : damage;

  let prev = '';
  const chained: Buffer[] = [];
  for (const [index, text] of texts.slice(0, end).entries()) {
    if (lines[index] === 'garbled') continue;
    const { bytes, hash } = encodeLine(prev, JSON.parse(text));
    chained.push(bytes);
    prev = hash;
  }

  const kept = `${file}.damaged-${new Date().toISOString().replaceAll(':', '')}`;
  copyFileSync(file, kept);
  if (chained.length === 0) rmSync(file);
  else replaceFile(file, Buffer.concat(chained));
  return { kept, dropped: texts.slice(end).join('') };
}

/** The damaged journals that repairs have kept. */
export function keptJournals({ file }: Journal): string[] {
  const names = existsSync(dirname(file)) ? readdirSync(dirname(file)) : [];
  return names.filter((name) => name.startsWith(`${basename(file)}.`)).map((name) => join(dirname(file), name));
}

function follows(line: JournalLine | 'garbled', previous: JournalLine | 'garbled' | undefined): boolean {
  return line !== 'garbled' && previous !== 'garbled' && line.prev === (previous?.hash ?? '');
}

function replaceFile(file: string, bytes: Buffer): void {
  const temporary = `${file}.tmp`;
  const descriptor = openSync(temporary, 'w', 0o600);
  try {
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(temporary, file);
}
