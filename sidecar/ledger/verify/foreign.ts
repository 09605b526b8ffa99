import { dirname, join } from 'node:path';
import canonicalize from 'canonicalize';
import { sha256 } from '../digest';
import { listIfPresent, readIfPresent } from '../receipts/files';
import { describeIssue, hashesTo } from '../receipts/seal';
import { baselineFault, conclude, resultFault, unsound } from './findings';
import { type ForeignReceipt, foreignReceiptSchema } from './foreign-schema';
import type { Case } from './own';
import type { Check, Finding, NamedBytes } from './types';

const CANON = 'ooxml-canon/1';
const UNTRACKED_NOTE = 'direct-mode edit in a revision-capable part';

/** Judges a file by a receipt of mcp-ooxml-ledger, as that tool does. */
export async function judgeForeign(
  json: unknown,
  source: NamedBytes,
  { file, fingerprint, options }: Case,
): Promise<Finding> {
  const parsed = foreignReceiptSchema.safeParse(json);
  if (!parsed.success) return unsound(source.path, describeIssue(parsed.error));
  const receipt = parsed.data;
  if (receipt.baseline.canon !== CANON)
    return unsound(source.path, `its digest is ${receipt.baseline.canon}, not ${CANON}`);

  const outcomes: [Check, string | undefined][] = [
    ['digest', resultFault({ ...receipt.result, canon: CANON }, fingerprint)],
    ['chain', chainFault(receipt) ?? gateFault(receipt)],
  ];
  const original = options.original ?? (await storedBaseline(file.path, receipt.baseline.digest));
  if (original) outcomes.push(['original', await baselineFault(receipt.baseline, original)]);
  if (options.trust?.length) outcomes.push(['signer', `A receipt of ${receipt.schema} has no signature to trust.`]);
  if (options.replay) outcomes.push(['replay', `The edits of an ${receipt.schema} receipt cannot be replayed.`]);

  const { schema, attestation, operations, provenance: block } = receipt;
  const summary = { schema, created: attestation.created, saved_by: attestation.tool, changes: operations.length };
  return {
    ...conclude(outcomes),
    disclosures: disclosuresOf(receipt),
    provenance: block
      ? [{ origin: 'import', name: block.name, sha256: block.sha256, size: block.size, at: block.imported_at }]
      : [],
    receipt: { path: source.path, summary, text: source.bytes.toString() },
  };
}

function chainFault({ provenance, operations }: ForeignReceipt): string | undefined {
  if (provenance) {
    const { hash, ...block } = provenance;
    if (!hashesTo(block, hash)) return 'The provenance does not match its hash.';
  }
  let previous = provenance?.hash ?? null;
  for (const [index, { hash, ...operation }] of operations.entries()) {
    const isLinked = operation.seq === index + 1 && operation.prev_hash === previous;
    if (!isLinked || hash !== linkHash(previous, operation)) return `The chain breaks at operation ${index + 1}.`;
    previous = hash;
  }
  return undefined;
}

function linkHash(previous: string | null, operation: object): string | undefined {
  try {
    return sha256((previous ?? '') + canonicalize(operation));
  } catch {
    // Half a character has no canonical form.
    return undefined;
  }
}

function gateFault({ attestation }: ForeignReceipt): string | undefined {
  return attestation.forced ? `The save was forced past its gate: ${attestation.gate_failures.join('; ')}.` : undefined;
}

function disclosuresOf({ schema, provenance, operations }: ForeignReceipt): Finding['disclosures'] {
  const disclosures: Finding['disclosures'] = [];
  if (provenance)
    disclosures.push({ kind: 'imported', message: `Imported as ${provenance.name} (${provenance.sha256}).` });
  for (const { note } of operations) {
    if (note?.includes(UNTRACKED_NOTE)) disclosures.push({ kind: 'untracked', message: note });
  }
  const message = `A receipt of ${schema} is not signed, and does not show whether its last operations were removed.`;
  return [...disclosures, { kind: 'unsigned', message }];
}

function storeFolder(documentPath: string, kind: 'receipts' | 'baselines'): string {
  return join(dirname(documentPath), '.ooxml-ledger', kind);
}

async function readNamed(path: string): Promise<NamedBytes | undefined> {
  const bytes = await readIfPresent(path);
  return bytes && { path, bytes };
}

export function storedForeignReceipt(documentPath: string, digest: string): Promise<NamedBytes | undefined> {
  return readNamed(join(storeFolder(documentPath, 'receipts'), `${digest.replace(':', '-')}.json`));
}

async function storedBaseline(documentPath: string, digest: string): Promise<NamedBytes | undefined> {
  const folder = storeFolder(documentPath, 'baselines');
  const name = (await listIfPresent(folder)).sort().find((other) => other.startsWith(`${digest.replace(':', '-')}.`));
  return name === undefined ? undefined : readNamed(join(folder, name));
}
