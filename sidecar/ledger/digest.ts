import canonicalize from 'canonicalize';
import type { Format, Manifest, RawFile } from '../formats/format';
import { sha256 } from '../formats/hash';
import { present } from '../model/refusal';

export { sha256 };

/** One version of a document, as a receipt records it. */
export interface Fingerprint extends Manifest {
  /** The hash of `parts`. It survives a save without changes in a word processor. */
  digest: string;
}

/** The hash of a JSON value in its RFC 8785 form. */
export function hashJson(value: unknown): string {
  return sha256(present(canonicalize(value), 'a JSON value'));
}

const fingerprints = new WeakMap<RawFile, Promise<Fingerprint>>();

/** Takes an `OpenedFile` or an `IdentifiedFile`, and works each out once. */
export function fingerprintOf(
  { format, raw }: { format: Format; raw: RawFile },
  earlier?: RawFile,
): Promise<Fingerprint> {
  let fingerprint = fingerprints.get(raw);
  if (!fingerprint) {
    fingerprint = format.manifest(raw, earlier).then(({ canon, parts }) => ({ canon, digest: hashJson(parts), parts }));
    fingerprints.set(raw, fingerprint);
  }
  return fingerprint;
}

export interface PartDifferences {
  changed: string[];
  added: string[];
  removed: string[];
}

export function compareParts(before: Manifest['parts'], after: Manifest['parts']): PartDifferences {
  const shared = Object.keys(after).filter((name) => Object.hasOwn(before, name));
  return {
    changed: shared.filter((name) => before[name] !== after[name]),
    added: Object.keys(after).filter((name) => !Object.hasOwn(before, name)),
    removed: Object.keys(before).filter((name) => !Object.hasOwn(after, name)),
  };
}

/** Such as "changed word/document.xml; added word/comments.xml". */
export function describeParts(differences: PartDifferences): string {
  return (['changed', 'added', 'removed'] as const)
    .filter((kind) => differences[kind].length > 0)
    .map((kind) => `${kind} ${differences[kind].join(', ')}`)
    .join('; ');
}

/** The digits of `sha256:HEX`, for a file name. */
export function hexOf(hash: string): string {
  return hash.slice(hash.indexOf(':') + 1);
}
