import * as z from 'zod';
import { storedStepSchema } from '../stored-step';

// Version 1 is frozen: whatever it has accepted, it must accept in every later release.

export const RECEIPT_SCHEMA = 'countersign-receipt/1';

export const hashSchema = z.string().regex(/^sha256:[0-9a-f]{64}$/, 'expected sha256: and 64 hex digits');
export const keySchema = z.string().regex(/^ed25519:[0-9a-f]{64}$/, 'expected ed25519: and 64 hex digits');
const time = z.iso.datetime();

const versionSchema = z.strictObject({
  canon: z.string().describe('The name of the digest, such as ooxml-canon/1.'),
  digest: hashSchema.describe('The hash of parts, as RFC 8785 JSON.'),
  parts: z.record(z.string(), hashSchema).describe('The hash of each normalised part, by name.'),
  sha256: hashSchema.describe('The hash of the bytes of the file. A save without changes may alter it.'),
});

export const receiptChangeSchema = z.strictObject({
  id: z.string(),
  agent: z.string().describe('Who proposed it, by their own account.'),
  title: z.string().optional().describe('Of its batch.'),
  group: z.string().optional(),
  reason: z.string().optional(),
  proposed_at: time,
  reviewer: z.string().nullable().describe('Who accepted it; null if nobody reviewed it.'),
  decided_at: time,
  mode: z.enum(['tracked', 'direct']).describe('How it was really written.'),
  reworded_from: z.string().optional().describe("The agent's text, where the reviewer changed it."),
  diff: z.string().describe('What the reviewer was shown, as [-old-]{+new+}.'),
  step: storedStepSchema.describe('The edit, pinned to the baseline.'),
});

export const DISCLOSURE_KINDS = [
  'unreviewed',
  'untracked',
  'outside_change',
  'resaved',
  'imported',
  'converted',
  'not_in_file',
  'exported',
] as const;

export const disclosureSchema = z.strictObject({
  kind: z.enum(DISCLOSURE_KINDS),
  message: z.string(),
  changes: z.array(z.string()).optional().describe('The ids of the changes that it is about.'),
  parts: z.array(z.string()).optional().describe('The parts that it is about.'),
});

export const provenanceSchema = z.strictObject({
  origin: z.enum(['import', 'conversion', 'export']),
  name: z.string().describe('Of the source file.'),
  sha256: hashSchema.describe('Of the bytes of the source file.'),
  size: z.number().int().min(0),
  at: time,
  format: z.string().optional().describe('What it was converted from.'),
  losses: z.array(z.string()).optional().describe('What the conversion dropped.'),
  product: z.string().optional().describe('What an export is, such as a redline.'),
  role: z.string().optional().describe('What the source is to an export, such as its older version.'),
  digest: hashSchema.optional().describe('Of the source of an export, by which its receipts are found.'),
});

const linkSchema = z.strictObject({
  hash: hashSchema,
  digest: hashSchema.describe('The result digest of that receipt, under which it is stored.'),
});

/** All that a receipt says. A save journals this before it writes, and can then be sealed after a crash. */
export const receiptBodySchema = z.strictObject({
  schema: z.literal(RECEIPT_SCHEMA),
  tool: z.string(),
  created: time,
  document: z.strictObject({ name: z.string(), format: z.string() }),
  saved_by: z.string(),
  mode: z.enum(['tracked', 'direct']),
  baseline: versionSchema,
  block_ids: z
    .strictObject({
      ids: z
        .array(z.number().int().min(0))
        .describe('Their numbers in reading order, as runs: first, count, and so on.'),
      next: z.number().int().min(1).describe('The first number that was never given out.'),
    })
    .describe("The ids of the baseline's blocks, to which the steps refer."),
  result: versionSchema,
  changes: z.array(receiptChangeSchema).describe('In the order in which they were applied.'),
  undoes: linkSchema.optional().describe('The save whose baseline this one restores. It then has no changes.'),
  previous: linkSchema.nullable().describe("The document's receipt before this one."),
  provenance: z.array(provenanceSchema).describe('Where the document came from, oldest first.'),
  disclosures: z.array(disclosureSchema),
});

export const receiptSchema = receiptBodySchema.extend({
  signer: keySchema.describe('The raw Ed25519 public key.'),
  hash: hashSchema.describe('Of the receipt without hash and signature, as RFC 8785 JSON.'),
  signature: z
    .string()
    .regex(/^[0-9a-f]{128}$/, 'expected 128 hex digits')
    .describe('Ed25519, over the ASCII text of hash.'),
});

export type ReceiptChange = z.infer<typeof receiptChangeSchema>;
export type Disclosure = z.infer<typeof disclosureSchema>;
export type Provenance = z.infer<typeof provenanceSchema>;
export type ReceiptBody = z.infer<typeof receiptBodySchema>;
export type Receipt = z.infer<typeof receiptSchema>;

/** What it takes to find a receipt again. */
export type ReceiptLink = z.infer<typeof linkSchema>;
export const receiptLinkSchema = linkSchema;

/** How many changes of a tracked save were not tracked, if any were not. */
export function countUntracked({ mode, changes }: ReceiptBody): number | undefined {
  const untracked = changes.filter((change) => change.mode === 'direct' && !settlesRevision(change));
  return (mode === 'tracked' && untracked.length) || undefined;
}

/** How many changes accept or reject tracked changes, which leaves no mark in either mode. */
export function countSettled({ changes }: ReceiptBody): number | undefined {
  return changes.filter(settlesRevision).length || undefined;
}

function settlesRevision({ step }: ReceiptChange): boolean {
  return step.op === 'accept_revision' || step.op === 'reject_revision';
}

export function linkTo(receipt: Receipt): ReceiptLink {
  return { hash: receipt.hash, digest: receipt.result.digest };
}
