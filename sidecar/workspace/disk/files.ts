import { randomUUID } from 'node:crypto';
import { type BigIntStats, closeSync, openSync, promises, readSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { copyAttributes, copyOriginMark } from './attributes';
import { demandUsableNames } from './names';
import { alreadyExists, demandFile, freeName, isTaken, notFound } from './paths';
import { explain, explaining, hasCode, ifPossible } from './system-errors';

/** Antivirus, the indexer and sync clients hold a file on Windows for a moment. */
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400, 600, 600];

/** FAT, and some network and virtual drives, have no hard links, and each says so in its own way. */
const NO_HARD_LINKS = ['EPERM', 'ENOTSUP', 'ENOSYS', 'EISDIR', 'EINVAL', 'UNKNOWN'];

export interface FileOnDisk {
  bytes: Buffer;
  /** Equal stamps mean equal bytes. Absent for a file so fresh that another write could leave its times alone. */
  stamp?: string;
  /** Survives a rename. */
  identity: string;
}

/** What a new file is to be like. */
export interface Permissions {
  mode: number;
  uid?: number;
  gid?: number;
  /** The file whose place it takes, with that one's access list and origin mark. */
  replaces?: string;
  /** The file whose origin mark it takes. */
  copyOf?: string;
}

export function asReplacementOf(path: string): Permissions {
  const { mode, uid, gid } = statSync(path);
  return { mode, uid, gid, replaces: path };
}

/** A copy of a private file is private, but a copy of a read-only template is there to be written. */
export function asCopyOf(path: string): Permissions {
  const original = statSync(path, { throwIfNoEntry: false });
  return { mode: (original?.mode ?? 0o600) | 0o200, copyOf: path };
}

export function identityOf({ dev, ino, birthtimeNs }: BigIntStats): string {
  return `${dev}-${ino}-${birthtimeNs}`;
}

function stampOf({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${ino}-${size}-${mtimeNs}-${ctimeNs}`;
}

function isSettled({ ctimeMs, mtimeNs }: BigIntStats): boolean {
  const clockTickMs = mtimeNs % 1_000_000_000n === 0n ? 2_500 : 50;
  return Date.now() - Number(ctimeMs) > clockTickMs;
}

/** If the content is still that of `known`, its very buffer comes back. */
export async function readDocumentFile(path: string, known?: FileOnDisk): Promise<FileOnDisk> {
  const stats = demandFile(path);
  if (known?.stamp === stampOf(stats)) return known;
  if (stats.size > LIMITS.fileBytes) {
    throw new Refusal('limit_exceeded', `${basename(path)} is larger than ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  }
  const marks = { stamp: isSettled(stats) ? stampOf(stats) : undefined, identity: identityOf(stats) };
  try {
    return { ...marks, bytes: known && holds(path, known.bytes) ? known.bytes : await promises.readFile(path) };
  } catch (error) {
    throw hasCode(error, 'ENOENT') ? notFound(path) : explain(error, `Could not read ${path}`);
  }
}

/** Compares piece by piece, so that a large file is not in memory twice. */
export function holds(path: string, expected: Buffer): boolean {
  const descriptor = openSync(path, 'r');
  try {
    const piece = Buffer.allocUnsafe(256 * 1024);
    for (let at = 0; ; ) {
      const count = readSync(descriptor, piece, 0, piece.length, at);
      if (count === 0) return at === expected.length;
      if (!piece.subarray(0, count).equals(expected.subarray(at, at + count))) return false;
      at += count;
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Writes and syncs a file that is about to take another name, with the permissions and owner of `like`. */
export async function writeTemporary(path: string, content: Buffer | string, like?: Permissions): Promise<void> {
  await promises.rm(path, { force: true });
  const handle = await promises.open(path, 'wx', like ? 0o600 : 0o666);
  try {
    if (like?.copyOf) await copyOriginMark(like.copyOf, path);
    if (like?.replaces) await copyAttributes(like.replaces, path).then(() => handle.truncate());
    await handle.writeFile(content);
    if (like) await copyPermissions(handle, like);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function copyPermissions(handle: promises.FileHandle, { mode, uid = -1, gid = -1 }: Permissions): Promise<void> {
  const unlessUnsupported = (error: unknown): void => {
    if (!hasCode(error, 'EPERM', 'ENOTSUP', 'ENOSYS', 'EINVAL')) throw error;
  };
  // Only root can give a file away, but anyone can keep its group.
  await handle
    .chown(uid, gid)
    .catch(() => handle.chown(-1, gid))
    .catch(unlessUnsupported);
  await handle.chmod(mode & 0o7777).catch(unlessUnsupported);
}

/** Renames over the target. `check` runs right before each attempt. */
export async function replaceWith(temporary: string, target: string, check: () => void): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    check();
    try {
      renameSync(temporary, target);
      return await syncFolder(dirname(target));
    } catch (error) {
      if (!isHeld(error)) throw error;
    }
    const pause = RENAME_PAUSES_MS[attempt];
    if (pause === undefined) {
      throw new Refusal('file_locked', `${basename(target)} is held by another program.`, {
        hint: 'Close it there and save again, or save a copy.',
        details: { holder: 'another program' },
      });
    }
    await sleep(pause);
  }
}

/** As `renameSync`, but it blocks for up to two seconds while another program holds either file. */
export function renamePatiently(from: string, to: string): void {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!isHeld(error)) throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
  renameSync(from, to);
}

export function isHeld(error: unknown): boolean {
  return hasCode(error, 'EPERM', 'EBUSY', 'EACCES');
}

/** Gives the file its name, unless another has it. The temporary name may remain. */
export async function publishAs(temporary: string, target: string): Promise<void> {
  try {
    await promises.link(temporary, target);
  } catch (error) {
    if (isTaken(target)) throw alreadyExists(target);
    if (!hasCode(error, ...NO_HARD_LINKS)) throw error;
    renamePatiently(temporary, target);
  }
  await syncFolder(dirname(target));
}

/** Windows cannot. */
async function syncFolder(folder: string): Promise<void> {
  await ifPossible(async () => {
    const handle = await promises.open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  });
}

export async function removeIfPossible(path: string): Promise<void> {
  await ifPossible(() => promises.rm(path, { force: true }));
}

/** Makes the file, and its folder, whole or not at all. It never overwrites. */
export async function writeNewFile(path: string, content: Buffer | string, like?: Permissions): Promise<void> {
  demandUsableNames(path);
  const temporary = join(dirname(path), `.countersign-${randomUUID()}.tmp`);
  await explaining(async () => {
    await promises.mkdir(dirname(path), { recursive: true });
    await writeTemporary(temporary, content, like);
    await publishAs(temporary, path);
  }, `Could not write ${path}`).finally(() => removeIfPossible(temporary));
}

/** Returns the path that it took: the one given, or else "name (2).ext" and so on. */
export async function writeUnderFreeName(path: string, content: Buffer | string, like?: Permissions): Promise<string> {
  demandUsableNames(path);
  for (;;) {
    const free = freeName(path);
    try {
      await writeNewFile(free, content, like);
      return free;
    } catch (error) {
      const wasTakenMeanwhile = error instanceof Refusal && error.code === 'validation_error';
      if (!wasTakenMeanwhile) throw error;
    }
  }
}
