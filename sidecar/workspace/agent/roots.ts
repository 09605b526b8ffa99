import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, relative, sep } from 'node:path';
import { Refusal } from '../../model/refusal';
import { defaultHomeFolder, demandNew, isInside, locate, realPathOf } from '../disk/paths';

/** The folders that bind an agent's paths. */
export class Roots {
  /** Real paths. */
  readonly folders: readonly string[];

  constructor(
    typed: readonly string[],
    private readonly home: string,
    private readonly isShared: (realPath: string) => boolean,
  ) {
    this.folders = typed.length > 0 ? [...new Set(typed.map(findFolder))] : workingFolder();
  }

  /** The real path, which need not exist. What lies outside is refused alike whether or not it does. */
  reach(typed: string): string {
    const path = locate(typed, this.folders[0]);
    if (!this.allows(path)) throw this.outside(typed, path);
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

export function findFolder(typed: string): string {
  const folder = locate(typed);
  if (fs.existsSync(folder) && fs.statSync(folder).isDirectory()) return folder;
  throw new Refusal('validation_error', `The root ${typed} is not a folder.`);
}

function workingFolder(): string[] {
  const folder = realPathOf(process.cwd());
  return isInside(folder, realPathOf(homedir())) || dirname(folder) === folder ? [] : [folder];
}
