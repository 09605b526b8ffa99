import * as z from 'zod';
import { idStateSchema } from '../../model/document/ids';
import { disclosureSchema, provenanceSchema, receiptBodySchema, receiptLinkSchema } from '../receipts/schema';
import { storedStepSchema } from '../stored-step';

// Version 1 is frozen: whatever it has accepted, it must accept in every later release. A release may add events
// and optional fields. It keeps the fields that it does not know, and `lines.ts` says what becomes of such events.

export const JOURNAL_VERSION = 1;

const text = z.string();
const names = z.array(text);
const count = z.number().int().min(0);
const mode = z.enum(['tracked', 'direct']);

/** One state of the file. `hash` is what agents know as `doc_hash`, and `sha256` is of the bytes on disk. */
const versionSchema = z.object({
  hash: text,
  sha256: text,
  digest: text.optional(),
  ids: idStateSchema,
});

export const batchSchema = z.object({
  id: text,
  /** Whose it is, by the name of the MCP client. Absent on the reviewer's own suggestion. */
  client: text.optional(),
  /** The author that it named, or else the client. */
  agent: text,
  title: text.optional(),
  stagedAt: text,
  outputPath: text.optional(),
  byReviewer: z.boolean().optional(),
  /** By which a retry is known: a hash of what was asked, and the `doc_hash` that came with it. */
  asked: z.object({ key: text, docHash: text, size: count }).optional(),
});

/** What an acceptance is bound to, and what is left to show of a change once it has no plan. */
const shownSchema = z.object({
  block: text,
  diff: text,
  before: text,
  after: text,
  /** They hold for one version of the document, and are dropped with it. */
  warnings: names.optional(),
});

/** With no reviewer, it was accepted automatically. */
const verdictSchema = z.object({
  status: z.enum(['accepted', 'rejected']),
  reviewer: text.optional(),
  at: text,
  clock: count,
});

export const changeSchema = z.object({
  id: text,
  batch: text,
  /** As proposed, and mapped to the current version unless it is `lost` or `closed`. */
  step: storedStepSchema,
  /** The reviewer's words in place of `step.new_text`. */
  rewording: text.optional(),
  /** The agent's own words for these fields of the step, once the reviewer has put theirs there. */
  proposed: z
    .object({ values: names.optional(), rows: z.array(names).optional(), comment: text.optional() })
    .optional(),
  shown: shownSchema,
  reason: text.optional(),
  group: text.optional(),
  decision: verdictSchema.optional(),
  /** An acceptance that holds no more, and why, until the change is decided again. */
  suspended: z.object({ decision: verdictSchema, why: text }).optional(),
  /** Why the gate refused to save it, until it is decided or reworded again. */
  refused: text.optional(),
  note: text.optional(),
  /** Why it fits the document no more. */
  lost: text.optional(),
  closed: z.object({ as: z.enum(['applied', 'rejected', 'moved']), round: count, savedTo: text.optional() }).optional(),
  /** The clock when it last changed in a way that agents are told of. */
  newsAt: count,
});

const requestSchema = z.object({
  id: text,
  text,
  block: text.optional(),
  quote: text.optional(),
  delivered: z.boolean(),
  newsAt: count,
});

/** A comment on a file that has no place for one. `change` and `resolvedBy` name changes, for an undo. */
const commentSchema = z.object({
  id: text,
  author: text,
  date: text,
  text,
  parent: text.optional(),
  anchor: text.optional(),
  quote: text.optional(),
  change: text,
  resolvedBy: text.optional(),
});

const carriedSchema = z.object({
  step: storedStepSchema,
  /** Why its acceptance holds no more. */
  waitsAgain: text.optional(),
  /** The outside change is undone, so an acceptance that it suspended holds again. */
  isRestored: z.boolean().optional(),
});

/** By change id: its step in a new version, or why it has none. */
const mappingSchema = z.record(text, z.union([carriedSchema, z.object({ lost: text })]));

const issuedSchema = z.object({ batches: count, changes: count, requests: count });

/** All that a save to a new file hands on to that file's journal. */
export const inheritedStateSchema = z.object({
  /** Counts events. Cursors are readings of it. */
  clock: count,
  /** Counts saves. One save may write several files. */
  round: count,
  issued: issuedSchema,
  version: versionSchema.optional(),
  /** Earlier versions with only our own saves since, oldest first, each with the blocks that its save changed. */
  lineage: z.array(z.object({ hash: text, touched: names })),
  batches: z.array(batchSchema),
  changes: z.array(changeSchema),
  requests: z.array(requestSchema),
  comments: z.array(commentSchema),
  shared: z.boolean(),
  mode: mode.optional(),
  provenance: z.array(provenanceSchema),
});

/** All that it takes to finish a save once the file is in place. */
const intentSchema = z.object({
  target: text,
  round: count,
  receipt: receiptBodySchema,
  version: versionSchema,
  touched: names,
  mapping: mappingSchema,
  comments: z.array(commentSchema),
  /** In the journal of the original: the open changes that go on in the new file, and whether all else does too. */
  handsOn: z.object({ changes: names, isSuccessor: z.boolean() }).optional(),
  /** In the journal of a new file. */
  inherits: inheritedStateSchema.optional(),
  /** The changes of a save that is undone, which wait for a decision again. */
  reopens: z.object({ batches: z.array(batchSchema), changes: z.array(changeSchema) }).optional(),
});

/** An outside change that nobody has answered, with all that it takes to go back. */
const outsideSchema = z.object({
  baseline: versionSchema,
  steps: z.record(text, storedStepSchema),
  disclosures: z.array(disclosureSchema),
  /** Saving waits while one of these changes is staged. */
  holds: names,
  /** The clock before the change. */
  seenAt: count.optional(),
  /** What differs, in a sentence or two. */
  summary: text,
});

const stateSchema = inheritedStateSchema.extend({
  path: text.optional(),
  formerPath: text.optional(),
  /** The file that the review last moved to, by Save As or by the first save of a converted file. */
  successor: text.optional(),
  /** The clock at that move, until a new review begins here. */
  movedAt: count.optional(),
  /** Present after an event that this release does not know: the changes that such events name. */
  needsNewer: names.optional(),
  /** Changes that were last updated up to this clock may have left the state. */
  prunedAt: count,
  lastReceipt: receiptLinkSchema.optional(),
  /** For the next receipt. */
  disclosures: z.array(disclosureSchema),
  outside: outsideSchema.optional(),
  saving: intentSchema.optional(),
});

const event = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

const decisionSchema = z.object({
  id: text,
  status: z.enum(['pending', 'accepted', 'rejected']),
  note: text.optional(),
  /** Where the reviewer saw another plan than the change records. */
  shown: shownSchema.optional(),
});

const adoption = { version: versionSchema, mapping: mappingSchema, disclosures: z.array(disclosureSchema) };

export const eventSchema = z.discriminatedUnion('type', [
  event('checkpoint', { state: stateSchema }),
  event('opened', { path: text, version: versionSchema, provenance: z.array(provenanceSchema) }),
  event('renamed', { path: text }),
  event('staged', { batch: batchSchema, changes: z.array(changeSchema) }),
  event('decided', { reviewer: text, decisions: z.array(decisionSchema) }),
  event('reworded', { id: text, rewording: text.optional(), shown: shownSchema }),
  event('amended', {
    removed: names,
    batches: z.array(batchSchema),
    changes: z.array(changeSchema),
    issued: issuedSchema,
  }),
  event('discarded', { ids: names }),
  event('requested', { request: requestSchema }),
  event('request_withdrawn', { id: text }),
  event('requests_delivered', { ids: names }),
  event('shared', { shared: z.boolean() }),
  event('mode_chosen', { mode }),
  event('saving', { intent: intentSchema }),
  event('saved', { receipt: receiptLinkSchema }),
  event('save_dropped', { mapping: mappingSchema.optional(), refused: z.record(text, text).optional() }),
  event('resaved', adoption),
  event('changed_outside', { ...adoption, outside: outsideSchema.optional() }),
  event('outside_kept', { reviewer: text.optional() }),
]);

export type Version = z.infer<typeof versionSchema>;
export type Batch = z.infer<typeof batchSchema>;
export type Shown = z.infer<typeof shownSchema>;
export type ChangeRecord = z.infer<typeof changeSchema>;
export type Decision = z.infer<typeof decisionSchema>;
export type Request = z.infer<typeof requestSchema>;
export type JournalComment = z.infer<typeof commentSchema>;
export type Mapping = z.infer<typeof mappingSchema>;
export type InheritedState = z.infer<typeof inheritedStateSchema>;
export type Intent = z.infer<typeof intentSchema>;
export type Outside = z.infer<typeof outsideSchema>;
export type State = z.infer<typeof stateSchema>;
export type JournalEvent = z.infer<typeof eventSchema>;

/** Stands for an event of a later release. Its line stays as it is. */
export interface UnknownEvent {
  type: 'unknown';
  /** Every string in it, among which are the ids of the changes that it is about. */
  strings: string[];
}

export interface Entry {
  at: string;
  event: JournalEvent | UnknownEvent;
}
