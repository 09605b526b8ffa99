import { openFile } from '../formats/registry';
import { assignIds } from '../model/document/ids';
import { readDocumentFile } from '../workspace/disk/files';
import { findFile } from '../workspace/disk/paths';
import type { NamedFile } from '../workspace/export/redline';

/** A file named as people type it, with its real path. */
export async function readTyped(typed: string): Promise<{ path: string; bytes: Buffer }> {
  const path = findFile(typed);
  return { path, bytes: (await readDocumentFile(path)).bytes };
}

/** The same, opened and with its ids. */
export async function openTyped(typed: string): Promise<NamedFile> {
  const { path, bytes } = await readTyped(typed);
  const file = await openFile(bytes, path);
  assignIds(file.document);
  return { path, file };
}
