import { parseJson, unseal } from '../receipts/seal';
import { ReceiptStore, type StoredReceipt } from '../receipts/store';
import { bareFinding, differenceFrom, fingerprintFile, unsound } from './findings';
import { judgeForeign, storedForeignReceipt } from './foreign';
import { type Case, judge } from './own';
import type { Finding, NamedBytes, Verification, VerifyOptions } from './types';

export type { Verdict, Verification, VerifyOptions } from './types';

/** `file.path` is its real path. Throws a refusal if the file has no digest, being damaged or of no known format. */
export async function verifyDocument(file: NamedBytes, options: VerifyOptions): Promise<Verification> {
  const fingerprint = await fingerprintFile(file);
  const subject = { file, fingerprint, options, store: await ReceiptStore.of(options.home, file.path) };
  const finding = options.receipt ? await judgeByFile(options.receipt, subject) : await judgeByStores(subject);
  return { path: file.path, canon: fingerprint.canon, digest: fingerprint.digest, ...finding };
}

async function judgeByFile(source: NamedBytes, subject: Case): Promise<Finding> {
  const json = parseJson(source.bytes);
  if (json.fault !== undefined) return unsound(source.path, json.fault);
  const isForeign = typeof json.value === 'object' && json.value !== null && 'attestation' in json.value;
  if (isForeign) return judgeForeign(json.value, source, subject);
  return judgeStored({ ...unseal(json.value), path: source.path }, subject);
}

async function judgeStored(stored: StoredReceipt, subject: Case): Promise<Finding> {
  return stored.value ? judge(stored.value, stored.path, subject) : unsound(stored.path, stored.fault);
}

/** Of several receipts for one digest, any that passes will do; the document's own is tried first. */
async function judgeByStores(subject: Case): Promise<Finding> {
  const { file, fingerprint, store, options } = subject;
  const last = options.lastReceipt && (await store.get(options.lastReceipt));
  const isLastCurrent = options.lastReceipt?.digest === fingerprint.digest;
  let first = last && isLastCurrent ? await judgeStored(last, subject) : undefined;
  // Another receipt must not cover for damage to the document's own.
  if (first && (first.verdict === 'verified' || !first.checks.includes('chain'))) return first;

  for (const stored of await store.findFor(file.path, fingerprint.digest)) {
    const finding = await judgeStored(stored, subject);
    if (finding.verdict === 'verified') {
      if (last?.value && !isLastCurrent) {
        const message = `This is not the version that was last saved here, on ${last.value.created}.`;
        finding.disclosures.push({ kind: 'superseded', message });
      }
      return finding;
    }
    first ??= finding;
  }
  if (first) return first;

  const foreign = await storedForeignReceipt(file.path, fingerprint.digest);
  if (foreign) return judgeByFile(foreign, subject);
  if (!options.lastReceipt) return bareFinding('unknown', 'No receipt has the digest of this file.');
  if (!last)
    return bareFinding('failed', `The receipt of the last save, ${options.lastReceipt.hash}, is not in the store.`);
  if (!last.value) return unsound(last.path, last.fault);
  const difference = differenceFrom(last.value.result, fingerprint);
  return bareFinding('failed', `The file is not as it was saved on ${last.value.created}: ${difference}.`);
}
