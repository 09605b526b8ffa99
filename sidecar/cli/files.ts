import { readDocumentFile } from '../workspace/disk/files';
import { findFile } from '../workspace/disk/paths';

/** A file named as people type it, with its real path. */
export async function readTyped(typed: string): Promise<{ path: string; bytes: Buffer }> {
  const path = findFile(typed);
  return { path, bytes: (await readDocumentFile(path)).bytes };
}
