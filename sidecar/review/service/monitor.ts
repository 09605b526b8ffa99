import { mkdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Journal, journalFolder, keyOf } from '../../ledger/journal/journal';
import { catalogFolder } from '../../workspace/store/catalog';
import { isAgentWaiting, presenceFolder } from '../../workspace/agent/presence';
import { isSystemError } from '../../workspace/disk/system-errors';
import { POLL_MS, watchFolder } from '../../workspace/disk/watch';
import type { ReviewEvent } from '../api';

/** Long enough to gather the events of one write, and too short to be seen. */
const GATHER_MS = 5;

/** Another program takes several steps to save, and between them the file may be gone or half written. */
const SETTLE_MS = 150;

const HOME = '';

/** Notices what other processes and programs do to the home store and to the open documents. */
export class Monitor {
  /** By path, and for the home screen by `HOME`. `mark` is how its files looked at the last event. */
  private readonly watched = new Map<string, { mark: string; stop?: () => void }>();
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly stops: (() => void)[] = [];
  private isStopped = false;

  constructor(
    private readonly home: string,
    private readonly raise: (event: ReviewEvent) => void,
  ) {}

  /** Doing it again is harmless. */
  start(): void {
    if (this.stops.length > 0 || this.isStopped) return;
    const { home } = this;
    for (const folder of [journalFolder(home), catalogFolder(home), presenceFolder(home)]) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    }
    const onNamed = (name: string | undefined): void => {
      for (const path of this.watched.keys()) if (name?.includes(keyOf(path)) ?? true) this.schedule(path, GATHER_MS);
    };
    const poll = setInterval(() => this.poll(), POLL_MS).unref();
    this.watched.set(HOME, { mark: this.markOf(HOME) });
    this.stops.push(
      watchFolder(journalFolder(home), onNamed),
      watchFolder(presenceFolder(home), onNamed),
      watchFolder(catalogFolder(home), () => this.schedule(HOME, SETTLE_MS)),
      watchFolder(home, () => this.schedule(HOME, SETTLE_MS)),
      () => clearInterval(poll),
    );
  }

  isWatching(path: string): boolean {
    return this.watched.has(path);
  }

  watch(path: string): void {
    this.start();
    if (this.watched.has(path) || this.isStopped) return;
    // Saves replace the file, so it is the folder that is watched.
    const stop = watchFolder(dirname(path), (name) => {
      if (name === undefined || name.normalize() === basename(path).normalize()) this.schedule(path, SETTLE_MS);
    });
    this.watched.set(path, { mark: this.markOf(path), stop });
  }

  unwatch(path: string): void {
    this.watched.get(path)?.stop?.();
    this.watched.delete(path);
  }

  /** Raises the event now, for a change that this process has made. */
  announce(path: string = HOME): void {
    const watched = this.watched.get(path);
    if (watched) watched.mark = this.markOf(path);
    this.raise(path === HOME ? { type: 'home' } : { type: 'review', path });
  }

  stop(): void {
    this.isStopped = true;
    for (const path of this.watched.keys()) this.unwatch(path);
    for (const timer of this.timers.values()) clearTimeout(timer);
    for (const stop of this.stops) stop();
  }

  private poll(): void {
    for (const path of this.watched.keys()) {
      if (this.hasChanged(path)) this.schedule(path, SETTLE_MS);
    }
  }

  private hasChanged(path: string): boolean {
    const watched = this.watched.get(path);
    return watched !== undefined && watched.mark !== this.markOf(path);
  }

  private schedule(path: string, delayMs: number): void {
    const key = `${delayMs} ${path}`;
    if (this.timers.has(key)) return;
    const fire = (): void => {
      this.timers.delete(key);
      if (this.hasChanged(path)) this.announce(path);
    };
    this.timers.set(key, setTimeout(fire, delayMs).unref());
  }

  private markOf(path: string): string {
    const { home } = this;
    const files = path === HOME ? [home, catalogFolder(home)] : [path, new Journal(home, path).file];
    try {
      const stats = files.map((file) => statSync(file, { throwIfNoEntry: false }));
      const marks = stats.map((one) => one && [one.ino, one.size, one.ctimeMs, one.mtimeMs].join('-'));
      return [...marks, path !== HOME && isAgentWaiting(home, path)].join();
    } catch (error) {
      if (isSystemError(error)) return error.code;
      throw error;
    }
  }
}
