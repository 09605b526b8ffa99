import { identify } from '../../formats/registry';
import { Refusal } from '../../model/refusal';
import { compareParts, describeParts, type Fingerprint, fingerprintOf } from '../digest';
import type { Check, Finding, NamedBytes, Verdict } from './types';

export function bareFinding(verdict: Verdict, reason: string): Finding {
  return { verdict, reasons: [reason], checks: [], disclosures: [], provenance: [] };
}

export function unsound(path: string, fault: string): Finding {
  return bareFinding('failed', `The receipt ${path} is not sound: ${fault}.`);
}

/** Takes each check that ran, with its fault if it found one. */
export function conclude(outcomes: [Check, string | undefined][]): Pick<Finding, 'verdict' | 'reasons' | 'checks'> {
  const reasons = outcomes.flatMap(([, fault]) => fault ?? []);
  const checks = outcomes.filter(([, fault]) => fault === undefined).map(([check]) => check);
  return { verdict: reasons.length === 0 ? 'verified' : 'failed', reasons, checks };
}

export function fingerprintFile({ bytes, path }: NamedBytes): Promise<Fingerprint> {
  return fingerprintOf(identify(bytes, path));
}

/** A version of a document as a receipt records it. Another tool's may lack the parts. */
export interface Recorded {
  canon?: string | null;
  digest: string;
  parts?: Record<string, string> | null;
}

/** How a file differs from a recorded version, if it does. */
export function differenceFrom(recorded: Recorded, actual: Fingerprint): string | undefined {
  if (recorded.canon && recorded.canon !== actual.canon) return `its digest is ${actual.canon}, not ${recorded.canon}`;
  if (recorded.digest === actual.digest) return undefined;
  return (recorded.parts && describeParts(compareParts(recorded.parts, actual.parts))) || 'its digest is another';
}

export function resultFault(result: Recorded, actual: Fingerprint): string | undefined {
  const difference = differenceFrom(result, actual);
  return difference && `The file is not the result that the receipt records: ${difference}.`;
}

export async function baselineFault(baseline: Recorded, original: NamedBytes): Promise<string | undefined> {
  try {
    const difference = differenceFrom(baseline, await fingerprintFile(original));
    return difference && `${original.path} is not the baseline that the receipt records: ${difference}.`;
  } catch (error) {
    if (error instanceof Refusal) return `The original ${original.path} cannot be read. ${error.message}`;
    throw error;
  }
}
