import type * as z from 'zod';
import { Refusal } from '../../model/refusal';
import { hashJson } from '../digest';
import { isAddition, knownStep } from '../stored-step';
import { isSignedBy, type Signer } from './key';
import { type Receipt, type ReceiptBody, receiptSchema } from './schema';

/** The same body and key always give the same receipt. */
export function seal(body: ReceiptBody, signer: Signer): Receipt {
  const signed = { ...body, signer: signer.publicKey };
  const hash = hashJson(signed);
  return { ...signed, hash, signature: signer.sign(hash) };
}

/** The text of a receipt file. */
export function serializeReceipt(receipt: Receipt): string {
  return `${JSON.stringify(receipt, null, 2)}\n`;
}

export type Checked<T> = { value: T; fault?: undefined } | { value?: undefined; fault: string };

export function parseJson(bytes: Buffer): Checked<unknown> {
  try {
    return { value: JSON.parse(bytes.toString().replace(/^\ufeff/, '')) };
  } catch {
    return { fault: 'it is not JSON' };
  }
}

export function describeIssue(error: z.ZodError): string {
  const [issue] = error.issues;
  return `${issue?.path.join('.') || 'its top level'} is not valid (${issue?.message})`;
}

/**
 * Checks the form, the hash and the signature. A fault completes "The receipt is not sound: …".
 * What a later release has added is no fault, as long as it is signed: see `needsNewer`.
 */
export function unseal(json: unknown): Checked<Receipt> {
  const parsed = receiptSchema.safeParse(json, { reportInput: true });
  if (parsed.error && !parsed.error.issues.every(isLaterAddition)) return { fault: describeIssue(parsed.error) };
  // The hash is of what the file says, and not of what the parser made of it.
  const receipt = json as Receipt;
  const { hash, signature, ...signed } = receipt;
  if (!hashesTo(signed, hash)) return { fault: 'its content does not match its hash, so it was altered' };
  if (!isSignedBy(receipt.signer, hash, signature)) return { fault: 'its signature is not that of its signer' };
  for (const side of ['baseline', 'result'] as const) {
    if (!hashesTo(receipt[side].parts, receipt[side].digest)) {
      return { fault: `the parts of its ${side} do not give that digest` };
    }
  }
  return { value: receipt };
}

/** A name that is missing has the same issue as one that is new. */
function isLaterAddition(issue: z.core.$ZodIssue): boolean {
  return isAddition(issue) && (issue.code !== 'invalid_value' || typeof issue.input === 'string');
}

/** Whether a sound receipt says something that this release does not know. */
export function needsNewer(receipt: Receipt): boolean {
  const hasUnknownStep = receipt.changes.some(({ step }) => knownStep(step) instanceof Refusal);
  return hasUnknownStep || !receiptSchema.safeParse(receipt).success;
}

export function hashesTo(value: unknown, hash: string): boolean {
  try {
    return hashJson(value) === hash;
  } catch {
    return false;
  }
}
