import type { SaveMode } from '../../model/edits';
import type { Fingerprint } from '../digest';
import { RELEASE } from '../version';
import {
  type Disclosure,
  type Provenance,
  RECEIPT_SCHEMA,
  type ReceiptBody,
  type ReceiptChange,
  type ReceiptLink,
  receiptBodySchema,
} from './schema';

export interface SaveFacts {
  /** ISO 8601, in UTC. */
  created: string;
  /** The saved file's name without its folder, and `Format.name`. */
  document: ReceiptBody['document'];
  savedBy: string;
  mode: SaveMode;
  /** The bytes that were spliced; `sha256` is their plain hash. */
  baseline: Fingerprint & { sha256: string };
  /** The baseline's `IdState`. */
  blockIds: ReceiptBody['block_ids'];
  result: Fingerprint & { sha256: string };
  /** In the order in which their operations went to the gate. */
  changes: ReceiptChange[];
  undoes?: ReceiptLink;
  previous?: ReceiptLink;
  /** The whole of it, in every save of the document. */
  provenance?: Provenance[];
  /** Those that cannot be told from the other facts, such as what an outside change did. */
  disclosures?: Disclosure[];
}

const LONE_SURROGATE = /\p{Surrogate}/gu;

/** Call it before the file is replaced: whatever it returns can be sealed. */
export function draftReceipt(facts: SaveFacts): ReceiptBody {
  const given = facts.disclosures ?? [];
  const body: ReceiptBody = {
    schema: RECEIPT_SCHEMA,
    tool: RELEASE,
    created: facts.created,
    document: facts.document,
    saved_by: facts.savedBy,
    mode: facts.mode,
    baseline: facts.baseline,
    block_ids: facts.blockIds,
    result: facts.result,
    changes: facts.changes,
    undoes: facts.undoes,
    previous: facts.previous ?? null,
    provenance: facts.provenance ?? [],
    disclosures: given,
  };
  const missing = impliedDisclosures(body).filter(({ kind }) => !given.some((other) => other.kind === kind));
  body.disclosures = [...missing, ...given];

  // RFC 8785 has no form for half a character, which an agent's reason or name may hold.
  const wellFormed = JSON.parse(JSON.stringify(body), (_key, value: unknown) =>
    typeof value === 'string' ? value.replace(LONE_SURROGATE, '\ufffd') : value,
  ) as ReceiptBody;
  receiptBodySchema.parse(wellFormed);
  return wellFormed;
}

/** What the other fields oblige a receipt to disclose. */
export function impliedDisclosures(body: ReceiptBody): Disclosure[] {
  const disclosures = body.provenance.map(discloseOrigin);
  const about = (kind: Disclosure['kind'], changes: ReceiptChange[], how: string): void => {
    if (changes.length === 0) return;
    const subject = changes.length === 1 ? '1 change was' : `${changes.length} changes were`;
    disclosures.push({ kind, message: `${subject} ${how}.`, changes: changes.map((change) => change.id) });
  };
  const unreviewed = body.changes.filter((change) => change.reviewer === null);
  const untracked = body.changes.filter((change) => change.mode === 'direct');
  about('unreviewed', unreviewed, 'accepted automatically, with no review by a person');
  about('untracked', untracked, 'written directly, with no revision marks');

  const isExplained = body.disclosures.some(({ kind }) => kind === 'resaved');
  if (body.previous && body.previous.digest !== body.baseline.digest && !isExplained) {
    disclosures.push({
      kind: 'outside_change',
      message: 'The file was changed outside Countersign between the previous receipt and this save.',
    });
  }
  return disclosures;
}

function discloseOrigin({ origin, name, sha256, losses = [], product, role }: Provenance): Disclosure {
  if (origin === 'import') return { kind: 'imported', message: `Imported by an agent as ${name} (${sha256}).` };
  const lost = losses.length > 0 ? ` Not carried over: ${losses.join('; ')}` : '';
  if (origin === 'export') {
    const message = `A ${product ?? 'file'} made from its ${role ?? 'source'} ${name} (${sha256}).${lost}`;
    return { kind: 'exported', message };
  }
  return { kind: 'converted', message: `Converted from ${name} (${sha256}).${lost}` };
}
