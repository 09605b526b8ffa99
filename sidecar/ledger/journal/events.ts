import * as z from 'zod';
import { stepSchema } from '../../model/edits';
import { idStateSchema } from '../../model/document/ids';
import { disclosureSchema, provenanceSchema, receiptBodySchema, receiptLinkSchema } from '../receipts/schema';

// Version 1 is frozen: whatever it has accepted, it must accept in every later release.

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

const batchSchema = z.object({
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

/** What is left to show of a change once it has no plan. */
const shownSchema = z.object({ block: text, diff: text, before: text, after: text });

const changeSchema = z.object({
  id: text,
  batch: text,
  /** As proposed, and mapped to the current version unless it is `lost` or `closed`. */
  step: stepSchema,
  /** The reviewer's words in place of `step.new_text`. */
  rewording: text.optional(),
  shown: shownSchema,
  reason: text.optional(),
  group: text.optional(),
  /** With no reviewer, it was accepted automatically. */
  decision: z
    .object({ status: z.enum(['accepted', 'rejected']), reviewer: text.optional(), at: text, clock: count })
    .optional(),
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

/** By change id: its step in a new version, or why it has none. */
const mappingSchema = z.record(text, z.union([z.object({ step: stepSchema }), z.object({ lost: text })]));

/** All that a save to a new file hands on to that file's journal. */
export const inheritedStateSchema = z.object({
  /** Counts events. Cursors are readings of it. */
  clock: count,
  /** Counts saves. One save may write several files. */
  round: count,
  issued: z.object({ batches: count, changes: count, requests: count }),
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
  steps: z.record(text, stepSchema),
  disclosures: z.array(disclosureSchema),
  /** Saving waits while one of these changes is staged. */
  holds: names,
  /** What differs, in a sentence or two. */
  summary: text,
});

const stateSchema = inheritedStateSchema.extend({
  path: text.optional(),
  formerPath: text.optional(),
  /** The file that a converted one was first saved as. */
  successor: text.optional(),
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
});

const adoption = { version: versionSchema, mapping: mappingSchema, disclosures: z.array(disclosureSchema) };

export const eventSchema = z.discriminatedUnion('type', [
  event('checkpoint', { state: stateSchema }),
  event('opened', { path: text, version: versionSchema, provenance: z.array(provenanceSchema) }),
  event('renamed', { path: text }),
  event('staged', { batch: batchSchema, changes: z.array(changeSchema) }),
  event('decided', { reviewer: text, decisions: z.array(decisionSchema) }),
  event('reworded', { id: text, rewording: text.optional(), shown: shownSchema }),
  event('discarded', { ids: names }),
  event('requested', { request: requestSchema }),
  event('request_withdrawn', { id: text }),
  event('requests_delivered', { ids: names }),
  event('shared', { shared: z.boolean() }),
  event('mode_chosen', { mode }),
  event('saving', { intent: intentSchema }),
  event('saved', { receipt: receiptLinkSchema }),
  event('save_dropped', { mapping: mappingSchema.optional() }),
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

export interface Entry {
  at: string;
  event: JournalEvent;
}
