import type { Receipt, ReceiptLink } from '../../ledger/receipts/schema';
import type { Verification } from '../../ledger/verify';
import { fingerprintFile } from '../../ledger/verify/findings';
import { Refusal } from '../../model/refusal';
import type { AgentApi } from '../../workspace/agent/api';
import { readDocumentFile } from '../../workspace/disk/files';
import { type JsonObject, unlessEmpty } from '../json';
import { pagedReply } from '../paging';
import { about, defineTool, documentInput, path, readInput } from '../tool';

export interface Inspected {
  /** How a reply about the file begins. */
  heading: JsonObject;
  /** Read once, so that the bytes that are handed back are those that were verified. */
  file: { path: string; bytes: Buffer };
  lastReceipt?: ReceiptLink;
  verify: () => Promise<Verification>;
}

/** Works for any file that has a digest, whether or not it opens as a document. */
export async function inspect(api: AgentApi, args: { path: string; doc_hash?: string }): Promise<Inspected> {
  const meant = args.doc_hash ? (await api.read(args.path, args.doc_hash)).status.path : args.path;
  const { path: realPath, status, lastReceipt } = await api.inspect(meant);
  const file = { path: realPath, bytes: (await readDocumentFile(realPath)).bytes };
  return {
    heading: status ? about(status) : { path: realPath },
    file,
    lastReceipt,
    verify: async () => (await import('../../ledger/verify')).verifyDocument(file, { home: api.home, lastReceipt }),
  };
}

export function withoutReceipt({ verdict, reasons }: Verification, hint: string): Refusal {
  return new Refusal('export_error', `The file has no receipt that verifies. ${reasons.join(' ')}`, {
    hint,
    details: { verdict },
  });
}

export const verifyDocumentTool = defineTool({
  name: 'verify_document',
  title: 'Verify document',
  description: 'Checks the file against its receipts: verified, unknown (it has none) or failed, and why.',
  effect: 'reads',
  input: documentInput,
  async run(args, { api }) {
    const { heading, verify } = await inspect(api, args);
    const { verdict, digest, reasons, disclosures, receipt } = await verify();
    return {
      ...heading,
      verdict,
      digest,
      reasons,
      disclosures: unlessEmpty(disclosures.map(({ kind, message }) => ({ kind, message }))),
      receipt: receipt?.summary,
    };
  },
});

function showReceipt(receipt: Receipt, currentDigest: string): JsonObject {
  const distinct = (names: (string | null)[]): unknown => unlessEmpty([...new Set(names)].filter(Boolean));
  return {
    hash: receipt.hash,
    created: receipt.created,
    current: receipt.result.digest === currentDigest || undefined,
    saved_by: receipt.saved_by,
    mode: receipt.mode,
    changes: receipt.changes.length,
    agents: distinct(receipt.changes.map((change) => change.agent)),
    reviewers: distinct(receipt.changes.map((change) => change.reviewer)),
    undoes: receipt.undoes?.hash,
    disclosures: distinct(receipt.disclosures.map(({ kind }) => kind)),
  };
}

export const listReceipts = defineTool({
  name: 'list_receipts',
  title: 'List receipts',
  description: "The document's saves, newest first.",
  effect: 'reads',
  input: readInput,
  async run(args, { api }) {
    const { heading, file, lastReceipt } = await inspect(api, args);
    const { digest } = await fingerprintFile(file);
    const { receiptHistory } = await import('../../ledger/verify/history');
    const { receipts, fault } = await receiptHistory(api.home, file.path, digest, lastReceipt);
    const listing = {
      items: receipts,
      keyOf: (receipt: Receipt) => receipt.hash,
      show: (receipt: Receipt) => showReceipt(receipt, digest),
    };
    return pagedReply({ ...heading, fault }, 'receipts', listing, args.cursor);
  },
});

export const exportReceipt = defineTool({
  name: 'export_receipt',
  title: 'Export receipt',
  description: 'Writes the current receipt to a new .json file. It holds the edits, deleted text included.',
  effect: 'creates',
  input: { ...documentInput, output_path: path },
  async run(args, { api }) {
    api.resolveNew(args.output_path, ['.json']);
    const { heading, verify } = await inspect(api, args);
    const verification = await verify();
    const { receipt, verdict } = verification;
    if (verdict !== 'verified' || !receipt) throw withoutReceipt(verification, 'Each apply_changes seals a receipt.');
    return { ...heading, output_path: await api.writeNew(args.output_path, ['.json'], receipt.text) };
  },
});
