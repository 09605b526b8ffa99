import { type Dirent, existsSync, promises } from 'node:fs';
import { extname, join } from 'node:path';
import { FORMATS } from '../../formats/registry';
import type { ListedDocument } from './api';
import { listCards } from '../store/catalog';
import { frontmostDocument } from './presence';
import type { Roots } from './roots';
import { hasCode, ifPossible, isSystemError } from '../disk/system-errors';

/** A root may be a whole disk. The search goes by depth, so what it leaves out lies deepest. */
const MOST_FOLDERS = 20_000;
const MOST_MATCHES = 2_000;

/** Told of each folder that the system would not let a search read. */
export type OnDenied = (folder: string) => void;

export async function listDocuments(
  home: string,
  roots: Roots,
  query?: string,
  onDenied?: OnDenied,
): Promise<ListedDocument[]> {
  const cards = new Map(listCards(home).map((card) => [card.path, card]));
  const frontmost = frontmostDocument(home);
  const inUse = [...cards.values()]
    .filter((card) => card.shared || card.pending + card.accepted > 0 || card.path === frontmost)
    .map((card) => card.path)
    .filter((path) => roots.allows(path) && existsSync(path));
  const matches = query === undefined ? undefined : matcher(query);
  const paths = matches ? [...inUse.filter(matches), ...(await search(roots, matches, onDenied))] : inUse;
  return [...new Set(paths)]
    .map((path) => {
      const { shared = false, pending = 0, accepted = 0 } = cards.get(path) ?? {};
      return { path, shared, frontmost: path === frontmost, pending, accepted };
    })
    .sort((a, b) => Number(b.frontmost) - Number(a.frontmost));
}

/** Each word of the query must be in the file's name. */
function matcher(query: string): (path: string) => boolean {
  const fold = (text: string): string => text.normalize('NFC').toLowerCase();
  const words = fold(query).split(/[\s*]+/);
  return (path) => {
    const name = fold(path.split(/[/\\]/).at(-1) ?? '');
    return words.every((word) => name.includes(word));
  };
}

/** Links are not followed, so the search stays under the roots. */
async function search(roots: Roots, matches: (path: string) => boolean, onDenied?: OnDenied): Promise<string[]> {
  const extensions = new Set(FORMATS.flatMap((format) => format.extensions));
  const folders = [...roots.folders];
  const found: string[] = [];
  for (const folder of folders) {
    const entries = await entriesOf(folder, onDenied);
    for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
      if (/^(\.|~\$|node_modules$)/.test(entry.name)) continue;
      const path = join(folder, entry.name);
      // A listing takes each of OneDrive's files and folders for a link. A closer look tells them from real ones.
      const kind = entry.isSymbolicLink() ? await ifPossible(() => promises.lstat(path)) : entry;
      if (kind?.isDirectory() && folders.length < MOST_FOLDERS) folders.push(path);
      if (!kind?.isFile() || !extensions.has(extname(path).toLowerCase()) || !matches(path)) continue;
      if (!roots.isInStore(path) && found.push(path) >= MOST_MATCHES) return found;
    }
  }
  return found;
}

async function entriesOf(folder: string, onDenied?: OnDenied): Promise<Dirent[]> {
  try {
    return await promises.readdir(folder, { withFileTypes: true });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    if (hasCode(error, 'EPERM', 'EACCES')) onDenied?.(folder);
    return [];
  }
}
