import { basename } from 'node:path';
import { subjectOf } from '../../formats/format';
import { pause } from '../../formats/pause';
import { fingerprintOf, sha256 } from '../../ledger/digest';
import { type Spliced, spliceThroughGate } from '../../ledger/gate';
import { writtenOperations } from '../../ledger/gate/content';
import { type ChangeRecord, type InheritedState, inheritedStateSchema, type Intent } from '../../ledger/journal/events';
import { isStaged } from '../../ledger/journal/state';
import { draftReceipt } from '../../ledger/receipts/draft';
import {
  countSettled,
  countUntracked,
  type Disclosure,
  type Provenance,
  type ReceiptChange,
} from '../../ledger/receipts/schema';
import { involvesComment } from '../../model/operations';
import type { SaveMode } from '../../model/edits';
import type { Plan } from '../../model/plan';
import { present } from '../../model/refusal';
import type { ChangeEntry } from '../changes/change-set';
import { commitAsNew, commitInPlace } from './commit';
import { faultOf, setCulpritsAside } from './culprits';
import type { OpenDocument } from '../document';
import { commentsAfter, withComments } from '../changes/journal-comments';
import { blocksChangedBy } from '../changes/lineage';
import { picturesFor } from '../store/pictures';
import { reviewerName } from '../store/settings';
import { type Current, mapSteps, nextVersion } from '../snapshot';
import type { SavedFile } from '../types';

const commonStateSchema = inheritedStateSchema.omit({ changes: true, batches: true, provenance: true });

/** One file of a save. */
export interface Job {
  /** Accepted, and in the order of their arrival. */
  items: ChangeEntry[];
  target: string;
  /** The document goes on as the target, as after Save As or the first save of a converted file. */
  isSuccessor?: boolean;
  savedBy: string;
  mode: SaveMode;
  round: number;
  signal?: AbortSignal;
}

export interface Signed {
  plan: Plan;
  author: string;
}

/** The new file in memory, once the gate has passed it. */
export async function splice(
  { home, file, version }: Current,
  changes: Signed[],
  mode: SaveMode,
  signal?: AbortSignal,
): Promise<Spliced> {
  const operations = changes.flatMap(({ plan, author }) => plan.operations.map((one) => ({ ...one, author })));
  const writesNothing = writtenOperations(file, operations).length === 0;
  if (writesNothing) return { file, ids: version.ids, mode, date: new Date().toISOString() };
  return spliceThroughGate(file, version.ids, operations, mode, signal, picturesFor(home, file.document, operations));
}

export async function saveFile(document: OpenDocument, job: Job): Promise<SavedFile> {
  const { current } = document;
  // The name is the one chosen now, so that a reviewer can still correct it after deciding.
  const reviewer = reviewerName(document.home);
  const sign = (item: ChangeEntry): ChangeEntry & Signed => ({
    ...item,
    plan: present(item.plan, 'plan'),
    author: item.record.decision?.reviewer === undefined ? item.batch.agent : reviewer,
  });
  const changes = job.items.map(sign);
  const write = (items: ChangeEntry[]): Promise<Spliced> => splice(current, items.map(sign), job.mode, job.signal);
  // The baseline is digested while the result deflates.
  const [result] = await Promise.all([writeOrBlame(document, job, write), fingerprintOf(current.file)]);
  const goingOn = changesGoingOn(current, job);
  const intent = await draftIntent(current, job, changes, result, goingOn);
  const { baseline } = intent.receipt;
  await document.baselines.keep(baseline.sha256, current.file.raw.bytes);
  await pause(job.signal);

  const receipt =
    job.target === current.path
      ? await commitInPlace(document, intent, result.file)
      : await commitAsNew(document, intent, inheritedStateOf(current, job, goingOn), result.file.raw.bytes);
  return {
    path: job.target,
    docHash: intent.version.hash,
    changeIds: job.items.map(({ record }) => record.id),
    mode: result.mode,
    untracked: countUntracked(intent.receipt),
    settled: countSettled(intent.receipt),
    receipt,
    disclosures: intent.receipt.disclosures,
  };
}

async function writeOrBlame(
  document: OpenDocument,
  { items, signal }: Job,
  write: (items: ChangeEntry[]) => Promise<Spliced>,
): Promise<Spliced> {
  const explain = (error: unknown): string => {
    signal?.throwIfAborted();
    return faultOf(error);
  };
  try {
    return await write(items);
  } catch (error) {
    throw await setCulpritsAside(document, items, explain(error), (some) => write(some).then(() => undefined, explain));
  }
}

/** The staged changes that this save leaves, and that belong to the file that it writes. */
function changesGoingOn({ path, state }: Current, { items, target, isSuccessor }: Job): ChangeRecord[] {
  const saved = new Set(items.map(({ record }) => record.id));
  const destinations = new Set([target, ...items.flatMap(({ batch }) => batch.outputPath ?? [])]);
  const forTarget = new Set(state.batches.filter((b) => destinations.has(b.outputPath ?? path)).map(({ id }) => id));
  const takesAll = target === path || isSuccessor;
  const left = state.changes.filter((change) => isStaged(change) && !saved.has(change.id));
  // What a later release has recorded of a change is in this journal alone.
  const movable = left.filter(({ id }) => target === path || !state.needsNewer?.includes(id));
  return movable.filter((change) => takesAll || forTarget.has(change.batch));
}

async function draftIntent(
  current: Current,
  job: Job,
  changes: (ChangeEntry & Signed)[],
  result: Spliced,
  goingOn: ChangeRecord[],
): Promise<Intent> {
  const { state, file, version } = current;
  const isInPlace = job.target === current.path;
  const fingerprint = await fingerprintOf(result.file, file.raw);
  const resultHash = sha256(result.file.raw.bytes);
  const sides = { before: file.document, after: result.file.document, date: result.date };
  const keepsComments = file.format.capabilities.comments === 'journal';
  const commented = keepsComments ? changes.filter(({ plan }) => plan.operations.some(involvesComment)) : [];
  const comments = commentsAfter(
    state.comments,
    commented.map(({ record, author, plan }) => ({ id: record.id, author, operations: plan.operations })),
    sides,
  );

  const receipt = draftReceipt({
    created: result.date,
    document: { name: basename(job.target), format: file.format.name },
    savedBy: job.savedBy,
    mode: result.mode,
    baseline: { ...(await fingerprintOf(file)), sha256: file.converted ? sha256(file.raw.bytes) : version.sha256 },
    blockIds: version.ids,
    result: { ...fingerprint, sha256: resultHash },
    changes: changes.map((change) => receiptChange(change, result.mode)),
    previous: isInPlace ? state.lastReceipt : undefined,
    provenance: [...state.provenance, ...conversionOf(current, result.date)],
    disclosures: [...state.disclosures, ...discloseComments(commented)],
  });

  const plans = changes.map(({ plan }) => plan);
  const after = { ...subjectOf(result.file), document: withComments(result.file.document, comments) };
  return {
    target: job.target,
    round: job.round,
    receipt,
    version: nextVersion(version, resultHash, result.ids, fingerprint.digest),
    touched: blocksChangedBy(plans, sides.before, sides.after),
    mapping: mapSteps(goingOn, current.subject, after, plans),
    comments,
    handsOn: isInPlace ? undefined : { changes: goingOn.map(({ id }) => id), isSuccessor: job.isSuccessor ?? false },
  };
}

function receiptChange({ record, batch, plan, author }: ChangeEntry & Signed, mode: SaveMode): ReceiptChange {
  const decision = present(record.decision, 'decision');
  return {
    id: record.id,
    agent: batch.agent,
    title: batch.title,
    group: record.group,
    reason: record.reason,
    proposed_at: batch.stagedAt,
    reviewer: decision.reviewer === undefined ? null : author,
    decided_at: decision.at,
    mode: plan.untracked ? 'direct' : mode,
    reworded_from: agentsWords(record),
    diff: plan.diff,
    step: plan.step,
  };
}

/** What the agent wrote, where the reviewer has reworded it. */
function agentsWords({ step, rewording, proposed }: ChangeRecord): string | undefined {
  const rows = proposed?.rows ?? (proposed?.values ? [proposed.values] : []);
  const words = [
    rewording === undefined ? undefined : step.new_text,
    ...rows.map((row) => row.join(' | ')),
    proposed?.comment,
  ];
  const given = words.filter((text) => text !== undefined);
  return given.length > 0 ? given.join('\n') : undefined;
}

function conversionOf({ path, file: { converted }, version }: Current, at: string): Provenance[] {
  if (!converted) return [];
  const { from: format, losses, original } = converted;
  const source = { name: basename(path), sha256: version.sha256, size: original.length };
  return [{ origin: 'conversion', ...source, at, format, losses }];
}

function discloseComments(commented: ChangeEntry[]): Disclosure[] {
  if (commented.length === 0) return [];
  const message = 'This format has no place for comments: they are kept by Countersign, and are not in the file.';
  return [{ kind: 'not_in_file', message, changes: commented.map(({ record }) => record.id) }];
}

/** A successor takes over the whole review. A copy takes only what was meant for it. */
function inheritedStateOf({ state }: Current, job: Job, goingOn: ChangeRecord[]): InheritedState {
  const own = new Set([...goingOn, ...job.items.map(({ record }) => record)].map(({ id }) => id));
  const changes = state.changes.filter((change) => own.has(change.id) || (job.isSuccessor && !isStaged(change)));
  const inUse = new Set(changes.map((change) => change.batch));
  const batches = state.batches.filter(({ id }) => inUse.has(id));
  return {
    ...commonStateSchema.parse(state),
    changes,
    provenance: state.provenance,
    batches: job.isSuccessor ? batches : batches.map((batch) => ({ ...batch, outputPath: undefined })),
    requests: job.isSuccessor ? state.requests : [],
    shared: job.isSuccessor === true && state.shared,
  };
}
