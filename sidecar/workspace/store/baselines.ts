import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, promises, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sha256 } from '../../ledger/digest';
import { baselinePath } from '../../ledger/receipts/store';
import { listCards } from './catalog';
import { removeIfPossible, renamePatiently } from '../disk/files';
import { listFolder } from './json-files';
import { ifPossible } from '../disk/system-errors';

const BASELINE_CAP_BYTES = 1024 ** 3;
const COUNT_EVERY_MS = 10 * 60_000;
const SMALL_BYTES = 4 * 1024 * 1024;

/**
 * Copies of the versions that we have seen, by the hash of their bytes: for showing an outside change, carrying ids
 * over it, undoing and replaying. Any may be absent, so a failure to keep one fails nothing else.
 */
export class Baselines {
  private addedSinceCount = 0;

  constructor(
    private readonly home: string,
    private readonly capBytes = BASELINE_CAP_BYTES,
  ) {}

  has(hash: string): boolean {
    return existsSync(baselinePath(this.home, hash));
  }

  async keep(hash: string, bytes: Buffer): Promise<void> {
    const path = baselinePath(this.home, hash);
    const temporary = `${path}.${randomUUID()}.tmp`;
    const isKept = await ifPossible(async () => {
      if (statSync(path, { throwIfNoEntry: false })?.size === bytes.length) {
        utimesSync(path, new Date(), new Date());
        return true;
      }
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      // Handing a small file to another thread takes longer than writing it.
      if (bytes.length < SMALL_BYTES) writeFileSync(temporary, bytes, { mode: 0o600 });
      else await promises.writeFile(temporary, bytes, { mode: 0o600 });
      renamePatiently(temporary, path);
      this.addedSinceCount += bytes.length;
      if (this.isCountDue()) this.trim(path);
      return true;
    });
    if (!isKept) await removeIfPossible(temporary);
  }

  async get(hash: string): Promise<Buffer | undefined> {
    const bytes = await ifPossible(() => promises.readFile(baselinePath(this.home, hash)));
    return bytes && sha256(bytes) === hash ? bytes : undefined;
  }

  remove(hash: string): void {
    const path = baselinePath(this.home, hash);
    // A crash may have left half a copy under a longer name.
    for (const name of listFolder(dirname(path))) {
      if (name.startsWith(basename(path))) rmSync(join(dirname(path), name), { force: true });
    }
  }

  private get countStamp(): string {
    return join(this.home, 'baselines-counted');
  }

  /** Counting costs a call for each file, so it waits for a sixteenth of the cap, or until no process has for a while. */
  private isCountDue(): boolean {
    const countedAt = statSync(this.countStamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return this.addedSinceCount > this.capBytes / 16 || Math.abs(Date.now() - countedAt) > COUNT_EVERY_MS;
  }

  /** Drops the oldest, but none that staged changes depend on. */
  private trim(newest: string): void {
    this.addedSinceCount = 0;
    writeFileSync(this.countStamp, new Date().toISOString(), { mode: 0o600 });
    const folder = dirname(newest);
    const files = listFolder(folder).flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? [{ path: join(folder, name), size: stats.size, age: stats.mtimeMs }] : [];
    });
    let excess = files.reduce((sum, { size }) => sum + size, 0) - this.capBytes;
    if (excess <= 0) return;
    const needed = listCards(this.home).flatMap(({ needs }) => needs.map((hash) => baselinePath(this.home, hash)));
    const spared = new Set([newest, ...needed]);
    for (const { path, size } of files.sort((a, b) => a.age - b.age)) {
      if (excess <= 0) return;
      if (spared.has(path)) continue;
      rmSync(path, { force: true });
      excess -= size;
    }
  }
}
