import * as z from 'zod';
import { blockFormatSchema, textFormatSchema } from '../document/formatting';

export const EDIT_OPS = [
  'replace_text',
  'set_text',
  'set_checked',
  'insert_block',
  'delete_block',
  'insert_row',
  'insert_column',
  'delete_row',
  'delete_column',
  'format',
  'add_comment',
  'reply_comment',
  'resolve_comment',
  'accept_revision',
  'reject_revision',
] as const;

export type EditOp = (typeof EDIT_OPS)[number];

type Clearable<Shape extends Record<string, z.ZodType>> = {
  [Key in keyof Shape]: z.ZodOptional<z.ZodNullable<Shape[Key]>>;
};

function clearable<Shape extends Record<string, z.ZodType>>(shape: Shape): Clearable<Shape> {
  const entries = Object.entries(shape).map(([key, schema]) => [key, schema.nullable().optional()]);
  return Object.fromEntries(entries) as Clearable<Shape>;
}

const count = z.number().int().min(0);

export const spanSchema = textFormatSchema.extend({ text: z.string().min(1), occurrence: count.min(1).optional() });

/** An edit as an agent or a reviewer words it. `pinEdits` checks which fields its `op` takes. */
export const editSchema = z.strictObject({
  op: z.enum(EDIT_OPS),
  element_id: z.string().optional(),
  old_text: z.string().optional(),
  occurrence: count.min(1).optional(),
  start: count.optional(),
  end: count.optional(),
  all: z.boolean().optional(),
  new_text: z.string().optional(),
  spans: z.array(spanSchema).optional(),
  checked: z.boolean().optional(),
  position: z.enum(['before', 'after']).optional(),
  kind: z.enum(['paragraph', 'heading', 'list_item', 'table']).optional(),
  level: count.min(1).max(9).optional(),
  rows: z.array(z.array(z.string())).optional(),
  values: z.array(z.string()).optional(),
  format: z.strictObject(clearable({ ...textFormatSchema.shape, ...blockFormatSchema.shape })).optional(),
  comment: z.string().optional(),
  reason: z.string().optional(),
  group: z.string().optional(),
});

/**
 * An edit pinned to one place in one version of a document: what journals and receipts store.
 * A step about part of a paragraph has its paragraph's id, `start` and `end`, and the exact `old_text`.
 */
export const stepSchema = editSchema.omit({ all: true, occurrence: true, reason: true, group: true }).extend({
  element_id: z.string(),
  /** The offsets count the text as it reads once these revisions, of the step's own group, are rejected. */
  rejecting: z.array(z.string()).optional(),
  /** The step fills the paragraph's nth field, from 1. */
  field: count.min(1).optional(),
  /** A fingerprint of the target when the step was pinned. */
  basis: z.string(),
});

export type Span = z.infer<typeof spanSchema>;
export type Edit = z.infer<typeof editSchema>;
export type Step = z.infer<typeof stepSchema>;

export type SaveMode = 'tracked' | 'direct';
