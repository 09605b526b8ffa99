import { basename } from 'node:path';
import { identify } from '../../formats/registry';
import { fingerprintOf, sha256 } from '../../ledger/digest';
import { draftReceipt } from '../../ledger/receipts/draft';
import { signerOf } from '../../ledger/receipts/key';
import type { Receipt, ReceiptBody } from '../../ledger/receipts/schema';
import { seal } from '../../ledger/receipts/seal';
import { ReceiptStore } from '../../ledger/receipts/store';
import { asCopyOf, removeIfPossible, writeNewFile } from '../disk/files';
import { demandNew } from '../disk/paths';

/** A file that was made from others, and is not yet anywhere. */
export interface Derived {
  /** What it is, for its receipt: `redline`, `clean copy`. */
  product: string;
  bytes: Buffer;
  /** Those that its name may have, the usual one first. */
  extensions: readonly string[];
  mediaType: string;
  /** The one that it is chiefly a copy of comes last. */
  sources: DerivedSource[];
  /** What it does not carry over or cannot show, a sentence each. */
  losses: string[];
}

export interface DerivedSource {
  /** Such as `older version`. */
  role: string;
  /** The receipt has its name, and no folder. */
  path: string;
  bytes: Buffer;
  /** Lets `verify` follow the source's own receipts. */
  digest?: string;
}

export interface Signing {
  home: string;
  savedBy: string;
}

/** Writes it under a new name, with a receipt that names its sources: both, or neither. `path` is a real path. */
export async function writeDerived(path: string, derived: Derived, signing: Signing): Promise<Receipt> {
  demandNew(path, derived.extensions);
  const original = derived.sources.at(-1);
  await writeNewFile(path, derived.bytes, original && asCopyOf(original.path));
  try {
    const store = await ReceiptStore.of(signing.home, path);
    return await store.seal(await receiptBody(path, derived, signing));
  } catch (error) {
    await removeIfPossible(path);
    throw error;
  }
}

/** The receipt alone, for a file that is handed over and not written. It goes with the file, and is not stored. */
export async function sealDerived(name: string, derived: Derived, signing: Signing): Promise<Receipt> {
  return seal(await receiptBody(name, derived, signing), await signerOf(signing.home));
}

async function receiptBody(path: string, derived: Derived, { savedBy }: Signing): Promise<ReceiptBody> {
  const { product, bytes, sources, losses } = derived;
  const file = identify(bytes, path);
  const version = { ...(await fingerprintOf(file)), sha256: sha256(bytes) };
  const created = new Date().toISOString();
  return draftReceipt({
    created,
    document: { name: basename(path), format: file.format.name },
    savedBy,
    mode: 'direct',
    // No edit leads to it, so it is its own baseline.
    baseline: version,
    blockIds: { ids: [], next: 1 },
    result: version,
    changes: [],
    provenance: sources.map((source, index) => ({
      origin: 'export',
      product,
      role: source.role,
      name: basename(source.path),
      sha256: sha256(source.bytes),
      digest: source.digest,
      size: source.bytes.length,
      at: created,
      losses: index === sources.length - 1 && losses.length > 0 ? losses : undefined,
    })),
  });
}
