import { type BigIntStats, existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../../model/refusal';
import { demandUsableNames } from './names';
import { explain, hasCode } from './system-errors';

const QUOTED = /^(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’)$/s;

export function defaultHomeFolder(): string {
  return join(homedir(), '.countersign');
}

export function homeFolder(): string {
  const configured = process.env.COUNTERSIGN_HOME;
  return configured ? expandPath(configured) : defaultHomeFolder();
}

/** An absolute path from one as people type or paste it: in quotes, from `~`, or as a `file://` address. */
export function expandPath(typed: string, base?: string): string {
  const trimmed = typed.trim();
  const path = QUOTED.exec(trimmed)?.slice(1).join('') ?? trimmed;
  if (path === '' || path.includes('\0')) {
    throw new Refusal('validation_error', 'A path cannot be empty, or hold a NUL character.');
  }
  if (/^file:\/\//i.test(path)) return fromUrl(path);
  if (/^~(?:$|[/\\])/.test(path)) return join(homedir(), path.slice(2));
  return isAbsolute(path) ? resolve(path) : resolve(base ?? process.cwd(), path);
}

function fromUrl(url: string): string {
  try {
    return resolve(fileURLToPath(url.replaceAll('#', '%23').replaceAll('?', '%3F')));
  } catch {
    throw new Refusal('validation_error', `${url} is not the address of a file on this machine.`);
  }
}

/**
 * An absolute path with its links followed, as far as it exists. A name matches in either Unicode form,
 * since macOS hands out decomposed Hangul and keyboards type it composed.
 */
export function realPathOf(path: string): string {
  const real = tryRealPath(path);
  if (real) return real;
  if (dirname(path) === path) return path;
  const folder = realPathOf(dirname(path));
  const name = basename(path);
  for (const spelling of new Set([name, name.normalize('NFC'), name.normalize('NFD')])) {
    const found = tryRealPath(join(folder, spelling));
    if (found) return found;
  }
  return join(folder, name);
}

function tryRealPath(path: string): string | undefined {
  try {
    return followLinks(path);
  } catch (error) {
    // Whatever hides the file from this call is reported by the one that opens it.
    if (hasCode(error, 'ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP', 'ENAMETOOLONG')) return undefined;
    throw explain(error);
  }
}

/** The native call also gives a name its true case, but fails on RAM disks and some virtual and network drives. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (!hasCode(error, 'EISDIR', 'EINVAL', 'UNKNOWN', 'ENOTSUP', 'ENOSYS')) throw error;
    return realpathSync(path);
  }
}

/** The real path that a typed one means, whether or not it exists. Spaces may be escaped, as a terminal drops them. */
export function locate(typed: string, base?: string): string {
  const path = realPathOf(expandPath(typed, base));
  if (sep === '\\' || !typed.includes('\\') || existsSync(path)) return path;
  const unescaped = realPathOf(expandPath(typed.replace(/\\(.)/g, '$1'), base));
  return existsSync(unescaped) ? unescaped : path;
}

/** The real path of an existing file. */
export function findFile(typed: string, base?: string): string {
  const path = locate(typed, base);
  demandFile(path);
  return path;
}

export function demandFile(path: string): BigIntStats {
  let stats: BigIntStats;
  try {
    stats = statSync(path, { bigint: true });
  } catch (error) {
    throw hasCode(error, 'ENOENT', 'ENOTDIR', 'ENAMETOOLONG') ? notFound(path) : explain(error);
  }
  if (stats.isFile()) return stats;
  throw notFound(path, `${path} is ${stats.isDirectory() ? 'a folder' : 'no ordinary file'}, and not a document.`);
}

export function notFound(path: string, message = `There is no file ${path}.`): Refusal {
  return new Refusal('document_not_found', message, { hint: 'Check the path, or find the file by its name.' });
}

/** False also where the system cannot tell, as for a network drive that is out of reach. */
export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The folder itself counts. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A link that leads nowhere takes its name too. */
export function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    throw explain(error);
  }
}

/** The path itself, or else "name (2).ext" and so on. */
export function freeName(path: string): string {
  const extension = extname(path);
  let candidate = path;
  for (let number = 2; isTaken(candidate); number++) {
    candidate = join(dirname(path), `${basename(path, extension)} (${number})${extension}`);
  }
  return candidate;
}

export function demandNew(path: string, extensions: readonly string[]): void {
  demandUsableNames(path);
  if (!extensions.includes(extname(path).toLowerCase())) {
    throw new Refusal('validation_error', `The new file's name must end in ${extensions.join(' or ')}.`);
  }
  if (isTaken(path)) throw alreadyExists(path);
}

export function alreadyExists(path: string): Refusal {
  return new Refusal('validation_error', `${path} exists already, and no file is ever overwritten.`, {
    hint: `Choose another name, such as ${basename(freeName(path))}.`,
  });
}
