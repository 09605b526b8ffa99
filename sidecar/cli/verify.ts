import { signerOf } from '../ledger/receipts/key';
import { keySchema } from '../ledger/receipts/schema';
import { type Verification, type VerifyOptions, verifyDocument } from '../ledger/verify';
import { Refusal } from '../model/refusal';
import { findFile, homeFolder } from '../workspace/disk/paths';
import { finishInterruptedSave, lastReceiptOf } from '../workspace/save/recover';
import { readTyped } from './files';
import { describeError, EXIT, printable, UsageError } from './outcome';

interface Flags {
  receipt?: string;
  original?: string;
  trust?: string[];
  replay?: boolean;
  json?: boolean;
}

export async function verify(files: string[], flags: Flags): Promise<void> {
  const options: VerifyOptions = {
    home: homeFolder(),
    trust: flags.trust?.map(parseKey),
    receipt: flags.receipt === undefined ? undefined : await readTyped(flags.receipt),
    original: flags.original === undefined ? undefined : await readTyped(flags.original),
    replay: flags.replay,
  };
  for (const typed of files) {
    try {
      const verification = await verifyTyped(typed, options);
      console.log(flags.json ? asJson(verification) : asText(typed, verification));
      if (verification.verdict !== 'verified') process.exitCode = EXIT.failure;
    } catch (error) {
      const reason = describeError(error);
      const code = error instanceof Refusal ? error.code : 'file_error';
      const failure = { path: typed, verdict: 'failed', error: code, reasons: [reason] };
      console.log(flags.json ? JSON.stringify(failure) : report('failed', typed, [reason]));
      process.exitCode = EXIT.failure;
    }
  }
}

export async function printKey(): Promise<void> {
  console.log((await signerOf(homeFolder())).publicKey);
}

function parseKey(typed: string): string {
  const key = `ed25519:${typed
    .trim()
    .toLowerCase()
    .replace(/^ed25519:/, '')}`;
  if (keySchema.safeParse(key).success) return key;
  throw new UsageError('--trust takes a public key as "countersign key" prints it: ed25519: and 64 hex digits.');
}

async function verifyTyped(typed: string, options: VerifyOptions): Promise<Verification> {
  const path = findFile(typed);
  if (options.receipt) return verifyDocument(await readTyped(path), options);
  await finishInterruptedSave(options.home, path);
  const lastReceipt = await lastReceiptOf(options.home, path);
  return verifyDocument(await readTyped(path), { ...options, lastReceipt });
}

function asJson({ receipt, ...verification }: Verification): string {
  return JSON.stringify({ ...verification, receipt: receipt && { path: receipt.path, ...receipt.summary } });
}

function asText(typed: string, { verdict, reasons, checks, disclosures, receipt }: Verification): string {
  const facts: string[] = [];
  if (receipt && verdict === 'verified') {
    const { changes, created, saved_by, signer, earlier } = receipt.summary;
    const history = earlier ? `, after ${counted(earlier, 'earlier save')}` : '';
    facts.push(`${counted(changes, 'change')} saved by ${saved_by} on ${created}${history}.`);
    if (signer) facts.push(`Signed by ${signer}.`);
    facts.push(`Checked: ${checks.join(', ')}.`);
  }
  return report(verdict, typed, [...reasons, ...facts, ...disclosures.map(({ message }) => `Note: ${message}`)]);
}

function report(verdict: string, file: string, details: string[]): string {
  return [`${verdict}  ${file}`, ...details.map((detail) => `  ${detail}`)].map(printable).join('\n');
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
