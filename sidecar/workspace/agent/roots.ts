import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, relative, sep } from 'node:path';
import { Refusal } from '../../model/refusal';
import { defaultHomeFolder, demandNew, expandPath, isFolder, isInside, locate, realPathOf } from '../disk/paths';

/** The folders that bind an agent's paths. */
export class Roots {
  /** A root keeps the real path that it had when it was first found, whatever it is linked to later. */
  private readonly roots: { path: string; wasFound: boolean }[];

  constructor(
    typed: readonly string[],
    private readonly home: string,
    private readonly isShared: (realPath: string) => boolean,
  ) {
    const paths = typed.length > 0 ? typed.map(locateRoot) : workingFolder();
    this.roots = paths.map((path) => ({ path, wasFound: isFolder(path) }));
  }

  /** Real paths. Some may be missing for now, as an unplugged disk is. */
  get folders(): readonly string[] {
    for (const root of this.roots.filter(({ path, wasFound }) => !wasFound && isFolder(path))) {
      root.path = realPathOf(root.path);
      root.wasFound = true;
    }
    return [...new Set(this.roots.map(({ path }) => path))];
  }

  /** The real path, which need not exist. What lies outside is refused alike whether or not it does. */
  reach(typed: string): string {
    const path = locate(typed, this.folders[0]);
    if (!this.allows(path)) throw this.outside(typed, path);
    demandPresent(this.rootsOf(path));
    return path;
  }

  allows(realPath: string): boolean {
    return !this.isInStore(realPath) && (this.rootsOf(realPath).length > 0 || this.isShared(realPath));
  }

  /** The real path for a file that is to be made. */
  reachNew(typed: string, extensions: readonly string[]): string {
    const path = locate(typed, this.folders[0]);
    const roots = this.rootsOf(path);
    if (roots.length === 0 || this.isInStore(path)) throw this.outside(typed, path);
    demandPresent(roots);
    const isHidden = (root: string): boolean =>
      relative(root, path)
        .split(sep)
        .some((name) => name.startsWith('.'));
    if (roots.every(isHidden)) {
      throw new Refusal(
        'validation_error',
        'A new file cannot lie in a dot-folder, or have a name that starts with a dot.',
      );
    }
    demandNew(path, extensions);
    return path;
  }

  isInStore(realPath: string): boolean {
    return [this.home, defaultHomeFolder()].some((store) => isInside(realPathOf(store), realPath));
  }

  private rootsOf(realPath: string): string[] {
    return this.folders.filter((root) => isInside(root, realPath));
  }

  private outside(typed: string, realPath: string): Refusal {
    if (this.isInStore(realPath)) return new Refusal('outside_roots', "Countersign's own store is closed to agents.");
    return new Refusal('outside_roots', `${typed} lies outside the folders that this server may use.`, {
      hint: 'Use a path under a root, or ask the user to open the file in Countersign and share it with agents.',
      details: { roots: this.folders },
    });
  }
}

/** A missing root is never made, since a folder in its place would keep the disk from coming back there. */
function demandPresent(roots: string[]): void {
  const missing = roots.find((root) => !existsSync(root));
  if (missing === undefined) return;
  throw new Refusal('document_not_found', `The shared folder ${missing} is missing.`, {
    hint: 'Ask the user to connect its disk or network drive, and try again.',
  });
}

/** It may be missing, but it may not be a file. */
function locateRoot(typed: string): string {
  const path = expandPath(typed);
  try {
    const real = locate(typed);
    if (isFolder(real) || !existsSync(real)) return real;
  } catch {
    // A network drive that is out of reach gives all kinds of errors.
    return path;
  }
  throw notAFolder(typed);
}

export function findFolder(typed: string): string {
  const folder = locate(typed);
  if (isFolder(folder)) return folder;
  throw notAFolder(typed);
}

function notAFolder(typed: string): Refusal {
  return new Refusal('validation_error', `The root ${typed} is not a folder.`);
}

function workingFolder(): string[] {
  const folder = realPathOf(process.cwd());
  return isInside(folder, realPathOf(homedir())) || dirname(folder) === folder ? [] : [folder];
}
