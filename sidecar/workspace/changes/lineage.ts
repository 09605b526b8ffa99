import type { Document } from '../../model/document';
import type { Operation } from '../../model/operations';
import { type Place, placesOf } from '../../model/document/places';
import type { Plan } from '../../model/plan';
import { Refusal } from '../../model/refusal';
import type { Current } from '../snapshot';

/** The blocks that our own saves have changed since that version. Throws if anything else has happened. */
export function changedSince(current: Current, docHash: string): Set<string> {
  if (docHash === current.version.hash) return new Set();
  const { lineage } = current.state;
  const start = lineage.findIndex(({ hash }) => hash === docHash);
  if (start < 0) throw stale(current, 'The file has changed since, or the hash is of another document.');
  return new Set(lineage.slice(start).flatMap(({ touched }) => touched));
}

/** It names no new hash: an agent that had one might skip reading what changed. */
export function stale({ path }: Current, why: string): Refusal {
  return new Refusal('stale_document', `That doc_hash is not the current one of ${path}. ${why}`, {
    hint: 'Read the text again with read_document or find_text, and use the doc_hash that comes with it.',
  });
}

function blocksOf(operations: readonly Operation[]): string[] {
  return operations.flatMap((operation) => ('block' in operation ? [operation.block] : []));
}

export function blocksReadBy({ operations, block }: Plan): string[] {
  return [block, ...blocksOf(operations)];
}

/** A new neighbour or a comment leaves a block as it was. */
export function blocksChangedBy(plans: Plan[], before: Document, after: Document): string[] {
  const harmless = ['insert_paragraph', 'insert_table', 'add_comment'];
  const operations = plans.flatMap((plan) => plan.operations);
  const changed = blocksOf(operations.filter(({ type }) => !harmless.includes(type)));
  const resolving = plans.filter((plan) => plan.operations.some(({ type }) => type === 'resolve_revisions'));
  const remaining = placesOf(after);
  // Up to the first block that came or went, each stands where it stood.
  const isGone = ({ node: { id }, order }: Place): boolean =>
    remaining.all[order]?.node.id !== id && !remaining.get(id);
  const gone = placesOf(before)
    .all.filter(isGone)
    .map(({ node }) => node.id);
  return [...new Set([...changed, ...resolving.map((plan) => plan.block), ...gone])];
}
