import type { Manifest } from './format';
import { type Content, sha256, sha256OfPieces } from './hash';
import type { Archive } from './zip/archive';
import { damagedZip, type Entry } from './zip/directory';

/** A named way to digest a package. Receipts rely on it: other rules need another name. */
export interface Canon {
  name: string;
  /**
   * A part without the churn of a save, in pieces, or undefined to leave it out. `name` is the part's name in the
   * manifest, and `entryName` what the archive takes. The result may depend on that one part alone.
   */
  normalise(name: string, archive: Archive, entryName: string): Iterable<Content> | undefined;
}

/** Hashes by canon, name and checksum. A save copies most entries, so the next version finds them here. */
const remembered = new Map<string, { entry: WeakRef<Entry>; hash: string | undefined }>();
const MOST_REMEMBERED = 50_000;

export function packageManifest(canon: Canon, archive: Archive): Manifest {
  const parts = new Map<string, string | undefined>();
  for (const entry of archive.entries) {
    if (entry.name.endsWith('/')) continue;
    const name = partName(entry.name);
    if (parts.has(name)) throw damagedZip(`it holds ${name} twice`);
    parts.set(name, hashOfPart(canon, name, archive, entry));
  }
  const kept = [...parts].filter((part): part is [string, string] => part[1] !== undefined);
  return { canon: canon.name, parts: Object.fromEntries(kept) };
}

/** For a file that is no package. */
export function singlePartManifest(canon: string, content: Buffer | string): Manifest {
  return { canon, parts: { content: sha256(content) } };
}

function hashOfPart(canon: Canon, name: string, archive: Archive, entry: Entry): string | undefined {
  const key = [canon.name, entry.method, entry.crc, entry.size, name].join(' ');
  const known = remembered.get(key);
  if (known?.entry.deref()?.data.equals(entry.data)) {
    known.entry = new WeakRef(entry);
    return known.hash;
  }
  const content = canon.normalise(name, archive, entry.name);
  const hash = content && sha256OfPieces(content);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, { entry: new WeakRef(entry), hash });
  return hash;
}

function partName(entryName: string): string {
  return entryName
    .split('/')
    .filter((segment) => segment !== '' && segment !== '.')
    .join('/');
}
