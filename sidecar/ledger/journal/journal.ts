import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  writeSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../model/refusal';
import { hexOf, sha256 } from '../digest';
import type { Entry, JournalEvent, State } from './events';
import { CHECKPOINT_MARK, decodeLine, encodeLine, endingOf, type JournalLine, NEWLINE } from './lines';
import { EMPTY_STATE, reduce } from './state';

/** A checkpoint follows once this many bytes have, or twice the last checkpoint's if that is more. */
const CHECKPOINT_SPACING = 64 * 1024;

/** What names a document in the home store. */
export function keyOf(realPath: string): string {
  return hexOf(sha256(realPath)).slice(0, 32);
}

export function journalFolder(home: string): string {
  return join(home, 'journals');
}

/** How far a journal has been read. */
interface Position {
  state: State;
  offset: number;
  hash: string;
  nextCheckpoint: number;
}

const START: Position = { state: EMPTY_STATE, offset: 0, hash: '', nextCheckpoint: CHECKPOINT_SPACING };

/**
 * The record of one document. Anyone may read it at any time; only the holder of its lock may append.
 * Reading starts at the last checkpoint, so its cost does not grow with the document's history.
 */
export class Journal {
  readonly file: string;
  private position = START;

  constructor(
    home: string,
    private readonly documentPath: string,
  ) {
    this.file = join(journalFolder(home), `${keyOf(documentPath)}.jsonl`);
  }

  get state(): State {
    return this.position.state;
  }

  get exists(): boolean {
    return existsSync(this.file);
  }

  /** Takes in what other processes have appended. */
  refresh(): State {
    const read = this.reading((descriptor, size) => {
      const from = this.isStillAt(descriptor) ? this.position : undefined;
      if (from) return this.advance(from, readRange(descriptor, from.offset, size));
      const { offset, bytes } = tailFromCheckpoint(descriptor, size);
      return this.advance({ ...START, offset }, bytes);
    });
    this.position = read ?? START;
    return this.state;
  }

  /** Every entry from the first, with the whole chain checked. */
  entries(): Entry[] {
    const bytes = this.reading((descriptor, size) => readRange(descriptor, 0, size));
    return bytes ? [...this.linesOf(START, bytes)].map(({ line }) => line) : [];
  }

  /** Every entry that still reads, even in a journal that is damaged. */
  soundEntries(): Entry[] {
    const text = this.reading((descriptor, size) => readRange(descriptor, 0, size).toString()) ?? '';
    const lines = text.split('\n').map((line) => decodeLine(Buffer.from(`${line}\n`)));
    return lines.filter((line) => typeof line !== 'string');
  }

  /** The events are on disk when this returns, and are not when it throws. Refresh first, under the lock. */
  append(...events: JournalEvent[]): State {
    const at = new Date().toISOString();
    const written: Buffer[] = [];
    let position = this.position;
    const add = (entry: Entry): void => {
      const { bytes, hash } = encodeLine(position.hash, entry);
      written.push(bytes);
      position = step(position, entry, hash, bytes.length);
    };
    for (const event of events) add({ at, event });
    // A checkpoint would hide an event that we do not know from the release that does.
    const { saving, needsNewer } = position.state;
    if (position.offset >= position.nextCheckpoint && !saving && !needsNewer) {
      add({ at, event: { type: 'checkpoint', state: position.state } });
    }
    this.write(Buffer.concat(written));
    this.position = position;
    return this.state;
  }

  private write(bytes: Buffer): void {
    const { offset } = this.position;
    if (offset === 0) mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
    const descriptor = openSync(this.file, constants.O_RDWR | constants.O_CREAT, 0o600);
    try {
      this.cutTornLine(descriptor);
      try {
        for (let done = 0; done < bytes.length; ) {
          done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
        }
        fdatasyncSync(descriptor);
      } catch (error) {
        ftruncateSync(descriptor, offset);
        throw error;
      }
    } finally {
      closeSync(descriptor);
    }
  }

  /** Whole lines past our position mean that the lock was taken for dead, as after a long sleep. */
  private cutTornLine(descriptor: number): void {
    const { offset } = this.position;
    const rest = readRange(descriptor, offset, fstatSync(descriptor).size);
    const isInStep = offset === 0 || this.isStillAt(descriptor);
    if (!isInStep || this.advance(this.position, rest).offset > offset) {
      throw new Refusal('file_error', 'Another process wrote to the journal meanwhile.', { hint: 'Try again.' });
    }
    if (rest.length > 0) ftruncateSync(descriptor, offset);
  }

  private reading<T>(read: (descriptor: number, size: number) => T): T | undefined {
    let descriptor: number;
    try {
      descriptor = openSync(this.file, 'r');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
    try {
      return read(descriptor, fstatSync(descriptor).size);
    } finally {
      closeSync(descriptor);
    }
  }

  /** False for a journal that was forgotten, replaced or cut short since it was read. */
  private isStillAt(descriptor: number): boolean {
    const { offset, hash } = this.position;
    const ending = endingOf(hash);
    return offset > 0 && readRange(descriptor, offset - ending.length, offset).toString() === ending;
  }

  private advance(from: Position, bytes: Buffer): Position {
    let position = from;
    for (const { line, length } of this.linesOf(from, bytes)) position = step(position, line, line.hash, length);
    return position;
  }

  /** A last line that is unfinished, or has a hole of zeros, was torn by a crash, and never counted. */
  private *linesOf(from: Position, bytes: Buffer): Generator<{ line: JournalLine; length: number }> {
    let prev = from.hash === '' && from.offset > 0 ? undefined : from.hash;
    for (let start = 0, end = bytes.indexOf(NEWLINE) + 1; end > 0; start = end, end = bytes.indexOf(NEWLINE, end) + 1) {
      const line = decodeLine(bytes.subarray(start, end));
      if (line === 'garbled' && end === bytes.length && bytes.includes(0, start)) return;
      if (line === 'garbled' || line.prev !== (prev ?? line.prev)) throw this.damagedAt(from.offset + start);
      prev = line.hash;
      yield { line, length: end - start };
    }
  }

  /** The refusal for a journal that has lost every line. */
  wiped(): Refusal {
    const name = basename(this.documentPath);
    return this.damaged(
      `The journal of ${name}, ${this.file}, has been emptied, so its proposals and decisions are lost.`,
    );
  }

  private damagedAt(offset: number): Refusal {
    const name = basename(this.documentPath);
    return this.damaged(`The journal of ${name}, ${this.file}, is damaged or was altered, at byte ${offset}.`);
  }

  private damaged(message: string): Refusal {
    return new Refusal('file_error', message, {
      hint: 'The document itself is untouched. Ask the user to open it in the Countersign window, which offers to carry on from the last good line. Or restore the journal from a backup, or move it away to start afresh.',
      details: { damaged_journal_of: this.documentPath },
    });
  }
}

function step(from: Position, entry: Entry, hash: string, length: number): Position {
  const offset = from.offset + length;
  if (entry.event.type !== 'checkpoint') return { ...from, state: reduce(from.state, entry), offset, hash };
  // A reader that was following along has this state already, and what it worked out from it stays valid.
  const state = from.hash === '' || from.state.needsNewer ? entry.event.state : from.state;
  return { state, offset, hash, nextCheckpoint: offset + Math.max(CHECKPOINT_SPACING, 2 * length) };
}

function readRange(descriptor: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
  let done = 0;
  while (done < bytes.length) {
    const count = readSync(descriptor, bytes, done, bytes.length - done, start + done);
    if (count === 0) break;
    done += count;
  }
  return bytes.subarray(0, done);
}

/** From the last sound checkpoint, or else from the start. */
function tailFromCheckpoint(descriptor: number, size: number): { offset: number; bytes: Buffer } {
  for (let length = 2 * CHECKPOINT_SPACING; ; length *= 4) {
    const offset = Math.max(0, size - length);
    const bytes = readRange(descriptor, offset, size);
    let mark = bytes.lastIndexOf(CHECKPOINT_MARK);
    while (mark > 0) {
      const start = bytes.lastIndexOf(NEWLINE, mark) + 1;
      const end = bytes.indexOf(NEWLINE, mark) + 1;
      const line = start > 0 && end > 0 ? decodeLine(bytes.subarray(start, end)) : 'garbled';
      if (line !== 'garbled' && line.event.type === 'checkpoint')
        return { offset: offset + start, bytes: bytes.subarray(start) };
      mark = bytes.lastIndexOf(CHECKPOINT_MARK, mark - 1);
    }
    if (offset === 0) return { offset, bytes };
  }
}
