import * as z from 'zod';
import { batchSchema, changeSchema, type JournalEvent, type State } from '../../ledger/journal/events';
import { Refusal } from '../../model/refusal';
import type { Recorder } from './decisions';

/** What an act replaced. The window holds it as text, so that its history outlasts a restart of the sidecar. */
const reversalSchema = z.object({
  /** It holds only until the next save or outside change. */
  version: z.string().optional(),
  round: z.number(),
  added: z.array(z.string()),
  replaced: z.array(changeSchema),
  batches: z.array(batchSchema),
});

type Reversal = z.infer<typeof reversalSchema>;
type Amended = Extract<JournalEvent, { type: 'amended' }>;

/** The event that leads from one state's changes to the other's. */
export function differenceOf(from: State, to: State): Amended {
  const unchanged = new Set(from.changes);
  const remaining = new Set(to.changes.map(({ id }) => id));
  const changes = to.changes.filter((change) => !unchanged.has(change));
  const inUse = new Set(changes.map(({ batch }) => batch));
  return {
    type: 'amended',
    removed: from.changes.map(({ id }) => id).filter((id) => !remaining.has(id)),
    batches: to.batches.filter(({ id }) => inUse.has(id)),
    changes,
    issued: to.issued,
  };
}

/** What takes an act back, unless it changed nothing. */
export function reversalOf(before: State, after: State): string | undefined {
  const { removed: added, changes: replaced, batches } = differenceOf(after, before);
  if (added.length + replaced.length === 0) return undefined;
  const reversal: Reversal = { version: before.version?.hash, round: before.round, added, replaced, batches };
  return JSON.stringify(reversal);
}

/**
 * Takes back acts, given in the order in which they were done, and returns what does them again.
 * A change that its agent has withdrawn since stays withdrawn.
 */
export function reverse(document: Recorder, reversals: string[]): string | undefined {
  const before = document.current.state;
  const earlier = new Map<string, Reversal['replaced'][number] | undefined>();
  const batches = new Map<string, Reversal['batches'][number]>();
  for (const reversal of reversals.map((text) => parse(text, before)).reverse()) {
    for (const id of reversal.added) earlier.set(id, undefined);
    for (const change of reversal.replaced) earlier.set(change.id, change);
    for (const batch of reversal.batches) batches.set(batch.id, batch);
  }
  const present = new Set(before.changes.map(({ id }) => id));
  const removed = [...present].filter((id) => earlier.has(id) && !earlier.get(id));
  const changes = [...earlier.values()].flatMap((change) =>
    change && (present.has(change.id) || batches.get(change.batch)?.byReviewer) ? [change] : [],
  );
  if (removed.length + changes.length === 0) return undefined;
  const event: Amended = { type: 'amended', removed, batches: [...batches.values()], changes, issued: before.issued };
  return reversalOf(before, document.record(event).state);
}

function parse(text: string, { version, round }: State): Reversal {
  let reversal: Reversal;
  try {
    reversal = reversalSchema.parse(JSON.parse(text));
  } catch {
    throw new Refusal('validation_error', 'That is not a reversal that Countersign gave out.');
  }
  if (reversal.version === version?.hash && reversal.round === round) return reversal;
  throw new Refusal('stale_document', 'The document was saved or changed since, so that cannot be undone here.', {
    hint: 'A save can be undone under History.',
  });
}
