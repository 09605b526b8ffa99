import { cached } from '../../sidecar/model/cached';
import type { Document } from '../../sidecar/model/document';
import { listRevisions } from '../../sidecar/model/revisions/list';
import type { Batch, Change, Review } from '../../sidecar/review/api';
import { blockOf, type Decision, type Entry, groupKeyOf, proposalOf, statusOfAll, type TrackedEntry } from './entries';
import { fillsForm, jointWarnings } from './form-warnings';
import { groupBy } from './group-by';
import { orderOf } from './outline';
import { answerOf, type Response, responsesIn } from './tracked';

const FEWEST_TO_FOLD = 3;
const FEWEST_COPIES = 2;

export interface Listing {
  /** Cards stand under headings: the batches, then the file's tracked changes, then the reviewer's own changes. */
  byBatch: boolean;
  /** Decisions on tracked changes that are still on their way. */
  answering: ReadonlyMap<string, Decision>;
}

/**
 * Every change and every tracked change on exactly one card, in document order.
 * Batches stay in the order of their arrival.
 */
export function listEntries(review: Review, document: Document, { byBatch, answering }: Listing): Entry[] {
  const batches = new Map(review.batches.map((batch) => [batch.id, batch]));
  const tracked = trackedEntries(review.changes, batches, document, answering);
  const shown = new Set(tracked.flatMap(({ changes }) => changes));
  const byBatchId = groupBy(
    review.changes.filter((change) => !shown.has(change)),
    (change) => change.batch,
  );
  const copies = findCopies(review.batches, byBatchId);
  const proposed = review.batches.flatMap((batch): Entry[] => {
    const changes = inOrder(byBatchId.get(batch.id) ?? [], document);
    if (changes.length === 0) return [];
    const joint = jointWarnings(batch, changes, document);
    const entries: Entry[] = copies.has(batch)
      ? [{ type: 'copy', id: batch.id, status: statusOfAll(changes), changes, batch }]
      : foldLike(changes, batch);
    if (joint.size === 0) return entries;
    return entries.map((entry) => ({
      ...entry,
      jointWarnings: entry.changes.flatMap(({ id }) => joint.get(id) ?? []),
    }));
  });

  const ranks = new Map<string, number>();
  for (const batch of review.batches.filter(({ byReviewer }) => !byReviewer)) {
    cached(ranks, copies.has(batch) ? copiesKeyOf(batch) : batch.id, () => ranks.size);
  }
  ranks.set('tracked', ranks.size).set('own', ranks.size);
  const rows = [...proposed, ...tracked].map((entry) => ({
    entry,
    rank: byBatch || entry.type === 'copy' ? (ranks.get(sectionOf(entry)) ?? 0) : -1,
    ...(entry.type === 'copy' ? { order: 0, offset: 0 } : positionOf(entry, document)),
  }));
  return rows.sort((a, b) => a.rank - b.rank || a.order - b.order || a.offset - b.offset).map(({ entry }) => entry);
}

/** The same for the entries that stand under one heading. */
export function sectionOf({ type, batch }: Entry): string {
  if (!batch) return 'tracked';
  if (type === 'copy') return copiesKeyOf(batch);
  return batch.byReviewer ? 'own' : batch.id;
}

/** Lists the changes of each open fold under it. */
export function unfold(entries: readonly Entry[], open: ReadonlySet<string>): Entry[] {
  return entries.flatMap((entry): Entry[] => {
    if (entry.type !== 'fold' || !open.has(entry.id)) return [entry];
    const members = entry.changes.map((change) => ({ ...proposalOf(change, entry.batch), isFolded: true }));
    return [{ ...entry, isOpen: true }, ...members];
  });
}

/** The earlier object for each entry that shows the same, so that its card is not drawn again. */
export function keepUnchanged(entries: readonly Entry[], earlier: readonly Entry[]): Entry[] {
  const byId = new Map(earlier.map((entry) => [entry.id, entry]));
  return entries.map((entry) => {
    const known = byId.get(entry.id);
    if (!known) return entry;
    const [now, before] = [contentOf(entry), contentOf(known)];
    return now.length === before.length && now.every((part, index) => part === before[index]) ? known : entry;
  });
}

function contentOf(entry: Entry): unknown[] {
  const values = Object.values(entry).filter((value) => !Array.isArray(value));
  return [
    ...values,
    ...entry.changes,
    ...(entry.jointWarnings ?? []),
    ...(entry.type === 'tracked' ? entry.responses.map(({ change }) => change) : []),
  ];
}

function positionOf(entry: Entry, document: Document): { order: number; offset: number } {
  const offset = entry.type === 'tracked' ? entry.revision.sites[0]?.from : entry.changes[0]?.plan?.step.start;
  return { order: orderOf(document, blockOf(entry)), offset: offset ?? 0 };
}

function inOrder(changes: readonly Change[], document: Document): Change[] {
  const order = ({ plan }: Change): number => orderOf(document, plan?.block);
  return changes.toSorted((a, b) => order(a) - order(b) || (a.plan?.step.start ?? 0) - (b.plan?.step.start ?? 0));
}

function trackedEntries(
  changes: readonly Change[],
  batches: ReadonlyMap<string, Batch>,
  document: Document,
  answering: Listing['answering'],
): TrackedEntry[] {
  const revisions = listRevisions(document);
  if (revisions.length === 0) return [];
  const byRevision = new Map<string, Response[]>();
  for (const group of groupBy(changes, groupKeyOf).values()) {
    const batch = batches.get(group[0].batch);
    // What goes to another file leaves this one's tracked changes as they are.
    if (!batch || batch.outputPath) continue;
    for (const [id, response] of responsesIn(group, batch, document)) cached(byRevision, id, () => []).push(response);
  }
  return revisions.map((revision) => {
    const isOnCard = ({ outcome, batch }: Response): boolean => outcome !== 'commented' || Boolean(batch.byReviewer);
    const responses = byRevision.get(revision.id)?.filter(isOnCard) ?? [];
    const shown = responses.filter(({ isWholesale }) => !isWholesale);
    return {
      type: 'tracked',
      id: revision.id,
      status: answering.get(revision.id) ?? answerOf(responses).decision,
      changes: shown.flatMap(({ change, counters }) => [change, ...counters]),
      revision,
      responses,
      batch: shown.find(({ batch }) => !batch.byReviewer)?.batch,
    };
  });
}

const likenesses = new WeakMap<Change, string>();

/** The same for like changes. One that has a rival, a conflict or a note needs a look of its own. */
function likenessOf({ id, plan, status, alternatives, note, reason, group }: Change): string {
  if (plan?.step.op !== 'replace_text' || status === 'conflict' || alternatives || note) return id;
  const { old_text, new_text, spans } = plan.step;
  return JSON.stringify([old_text, new_text, spans, reason, group]);
}

function foldLike(changes: readonly Change[], batch: Batch): Entry[] {
  if (batch.byReviewer) return changes.map((change) => proposalOf(change, batch));
  const byLikeness = groupBy(changes, (change) => cached(likenesses, change, () => likenessOf(change)));
  return [...byLikeness.values()].flatMap((like): Entry[] => {
    if (like.length < FEWEST_TO_FOLD) return like.map((change) => proposalOf(change, batch));
    return [{ type: 'fold', id: `like-${like[0].id}`, status: statusOfAll(like), changes: like, batch }];
  });
}

function copiesKeyOf({ agent, title }: Batch): string {
  return JSON.stringify(['copies', agent, title]);
}

/** Batches of one agent and title that each fill in a new file of their own. */
function findCopies(batches: readonly Batch[], changes: ReadonlyMap<string, Change[]>): Set<Batch> {
  const proposed = batches.filter(({ byReviewer }) => !byReviewer);
  const byFile = groupBy(proposed, ({ outputPath }) => outputPath);
  const candidates = proposed.filter(
    ({ id, outputPath }) => outputPath && byFile.get(outputPath)?.length === 1 && changes.get(id)?.every(fillsForm),
  );
  return new Set([...groupBy(candidates, copiesKeyOf).values()].filter(({ length }) => length >= FEWEST_COPIES).flat());
}
