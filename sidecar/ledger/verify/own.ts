import type { Fingerprint } from '../digest';
import { impliedDisclosures } from '../receipts/draft';
import type { Receipt } from '../receipts/schema';
import { needsNewer, serializeReceipt } from '../receipts/seal';
import type { ReceiptStore } from '../receipts/store';
import { replaySaves, type Saves, savesSince } from './baselines';
import { bareFinding, conclude, resultFault } from './findings';
import { chainBefore, savesOfSources } from './history';
import type { Check, Finding, NamedBytes, VerifyOptions } from './types';

export interface Case {
  file: NamedBytes;
  fingerprint: Fingerprint;
  store: ReceiptStore;
  options: VerifyOptions;
}

const REPLAYED_BY_TEXT = {
  kind: 'replayed_by_text',
  message:
    'Another release made this save, and this one would mark or format the new text differently. The replay compared the wording of the new text, and not its marks or formatting.',
} as const;

/** Judges a file by a receipt whose hash and signature are sound. */
export async function judge(
  receipt: Receipt,
  path: string,
  { file, fingerprint, store, options }: Case,
): Promise<Finding> {
  const { trust = [], original, replay } = options;
  const chain = await chainBefore(store, receipt);
  const saves: Saves = [receipt, ...chain.earlier];
  // A receipt may travel without those before it, but the store that sealed it has them all.
  const isExcused = chain.gap?.isMissing && (options.receipt !== undefined || !store.isInHome(path));
  const outcomes: [Check, string | undefined][] = [
    ['digest', resultFault(receipt.result, fingerprint)],
    ['signature', undefined],
  ];
  if (!isExcused) outcomes.push(['chain', chain.gap?.message]);
  if (trust.length > 0) {
    const fault = `The receipt is signed by ${receipt.signer}, which is not a trusted key.`;
    outcomes.push(['signer', trust.includes(receipt.signer) ? undefined : fault]);
  }
  const since = original && (await savesSince(original, saves));
  if (since) outcomes.push(['original', since.fault]);
  const isSoundSoFar = outcomes.every(([, fault]) => fault === undefined);
  const judged = saves.slice(0, replay ? (since?.value ?? 1) : 1);
  if (isSoundSoFar && judged.some(needsNewer)) {
    return bareFinding('unknown', 'The receipt needs a newer Countersign: it records what this release does not know.');
  }
  const replayed = replay && isSoundSoFar ? await replaySaves(saves, judged.length, file, options) : undefined;
  if (replayed) outcomes.push(['replay', replayed.fault]);

  const { schema, hash, signer, created, saved_by } = receipt;
  const counts = { changes: receipt.changes.length, earlier: chain.earlier.length || undefined };
  return {
    ...conclude(outcomes),
    disclosures: [
      ...disclosuresOf(receipt),
      ...earlierDisclosures([...chain.earlier, ...(await savesOfSources(store, saves))]),
      ...(replayed?.isByText ? [REPLAYED_BY_TEXT] : []),
      ...(isExcused && chain.gap ? [{ kind: 'chain_incomplete' as const, message: chain.gap.message }] : []),
    ],
    provenance: receipt.provenance,
    receipt: { path, text: serializeReceipt(receipt), summary: { schema, hash, signer, created, saved_by, ...counts } },
  };
}

/** What its facts imply is disclosed whether or not the receipt's writer listed it. */
function disclosuresOf(receipt: Receipt): Receipt['disclosures'] {
  const listed = new Set(receipt.disclosures.map(({ kind }) => kind));
  return [...impliedDisclosures(receipt).filter(({ kind }) => !listed.has(kind)), ...receipt.disclosures];
}

const CARRIED_FORWARD = {
  unreviewed: 'wrote changes that no person reviewed',
  untracked: 'wrote changes with no revision marks',
  outside_change: 'followed a change made outside Countersign',
} as const;

/** A reviewed save does not launder those before it. */
function earlierDisclosures(earlier: Receipt[]): Finding['disclosures'] {
  return Object.entries(CARRIED_FORWARD).flatMap(([kind, what]) => {
    const count = earlier.filter((receipt) => disclosuresOf(receipt).some((other) => other.kind === kind)).length;
    const subject = count === 1 ? '1 earlier save' : `${count} earlier saves`;
    return count === 0 ? [] : [{ kind: 'earlier_save' as const, message: `${subject} ${what}.` }];
  });
}
