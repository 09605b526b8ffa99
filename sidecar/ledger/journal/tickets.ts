import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, statSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hexOf, sha256 } from '../digest';

// A ticket is a file that counts for as long as the process that made it lives. Locks and presence are made of them.
// Lock libraries judge by age alone: they would wait after every crash, and steal from a process that is busy parsing.

const HEARTBEAT_MS = 5_000;

/** Covers an owner on another machine, and a process id that has been given out again. */
const LONGEST_SILENCE_MS = 120_000;

const HOST = hexOf(sha256(hostname())).slice(0, 8);
const held = new Set<string>();

export class Ticket {
  readonly file: string;
  private readonly name: string;
  private readonly heartbeat: NodeJS.Timeout;

  /** `subject` has no dot. */
  constructor(
    private readonly folder: string,
    subject: string,
    private content = '',
  ) {
    this.name = [subject, HOST, process.pid, randomUUID().slice(0, 8)].join('.');
    this.file = join(folder, this.name);
    this.write(content);
    held.add(this.name);
    this.heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  }

  write(content: string): void {
    this.content = content;
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(this.file, content, { mode: 0o600 });
  }

  release(): void {
    clearInterval(this.heartbeat);
    held.delete(this.name);
    remove(this.file);
  }

  private beat(): void {
    try {
      if (existsSync(this.file)) utimesSync(this.file, new Date(), new Date());
      else this.write(this.content);
    } catch {
      // The next beat tries again.
    }
  }
}

/** The files of the tickets that count. Those of dead processes are cleared away. */
export function liveTickets(folder: string, subject: string): string[] {
  if (!existsSync(folder)) return [];
  const live: string[] = [];
  for (const name of readdirSync(folder)) {
    if (!name.startsWith(`${subject}.`)) continue;
    if (isAlive(folder, name)) live.push(join(folder, name));
    else remove(join(folder, name));
  }
  return live;
}

function isAlive(folder: string, name: string): boolean {
  const [, host, pid] = name.split('.');
  if (held.has(name)) return true;
  if (host === HOST && (Number(pid) === process.pid || !isRunning(Number(pid)))) return false;
  const stats = statSync(join(folder, name), { throwIfNoEntry: false });
  return stats !== undefined && Date.now() - stats.mtimeMs < LONGEST_SILENCE_MS;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function remove(file: string): void {
  try {
    unlinkSync(file);
  } catch {
    // Someone else has removed it, or will once it has fallen silent.
  }
}
