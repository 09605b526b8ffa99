import * as z from 'zod';
import { blockFormatSchema, textFormatSchema } from '../document/formatting';
import { EDITS } from './table';

export type EditOp = keyof typeof EDITS;
export const EDIT_OPS = Object.keys(EDITS) as [EditOp, ...EditOp[]];

type Clearable<Shape extends Record<string, z.ZodType>> = {
  [Key in keyof Shape]: z.ZodOptional<z.ZodNullable<Shape[Key]>>;
};

function clearable<Shape extends Record<string, z.ZodType>>(shape: Shape): Clearable<Shape> {
  const entries = Object.entries(shape).map(([key, schema]) => [key, schema.nullable().optional()]);
  return Object.fromEntries(entries) as Clearable<Shape>;
}

const count = z.number().int().min(0);

export const spanSchema = textFormatSchema.extend({
  text: z.string().min(1),
  occurrence: count.min(1).optional(),
  link: z.string().optional(),
  /** The id of the block that the text is a live cross-reference to. */
  refers_to: z.string().optional(),
});

const formatSchema = z.strictObject(clearable({ ...textFormatSchema.shape, ...blockFormatSchema.shape }));

/** A picture whose bytes are in the home store, with the size in points that it has by itself. */
const imageSchema = z.strictObject({
  sha256: z.string().regex(/^sha256:[0-9a-f]{64}$/),
  media_type: z.enum(['image/png', 'image/jpeg']),
  width_pt: z.number().positive(),
  height_pt: z.number().positive(),
});

/** An edit as an agent or a reviewer words it. `pinEdits` checks which fields its `op` takes. */
export const editSchema = z.strictObject({
  op: z.enum(EDIT_OPS),
  element_id: z.string().optional(),
  old_text: z.string().optional(),
  occurrence: count.min(1).optional(),
  start: count.optional(),
  end: count.optional(),
  all: z.boolean().optional(),
  by: z.string().optional(),
  through: z.string().optional(),
  to: z.string().optional(),
  like: z.string().optional(),
  new_text: z.string().optional(),
  spans: z.array(spanSchema).optional(),
  checked: z.boolean().optional(),
  position: z.enum(['before', 'after']).optional(),
  kind: z.enum(['paragraph', 'heading', 'list_item', 'table', 'image']).optional(),
  level: count.min(1).max(9).optional(),
  rows: z.array(z.array(z.string())).optional(),
  values: z.array(z.string()).optional(),
  merges: z.array(z.string()).optional(),
  replacements: z.array(z.array(z.string()).length(2)).optional(),
  url: z.string().optional(),
  image: imageSchema.optional(),
  format: formatSchema.optional(),
  clear: z.array(formatSchema.keyof()).optional(),
  comment: z.string().optional(),
  reason: z.string().optional(),
  group: z.string().optional(),
  /** The reviewer typed it in the page. It is in the way only of changes to the very same words. */
  typed: z.boolean().optional(),
});

/**
 * An edit pinned to one place in one version of a document: what journals and receipts store.
 * A step about part of a paragraph has its paragraph's id, `start` and `end`, and the exact `old_text`.
 */
export const stepSchema = editSchema.omit({ occurrence: true, clear: true, reason: true, group: true }).extend({
  element_id: z.string(),
  /** The offsets count the text as it reads once these revisions, of the step's own group, are rejected. */
  rejecting: z.array(z.string()).optional(),
  /** The step fills the paragraph's nth field, from 1. */
  field: count.min(1).optional(),
  /** A fingerprint of the target when the step was pinned. */
  basis: z.string(),
});

export type Span = z.infer<typeof spanSchema>;
export type StoredImage = z.infer<typeof imageSchema>;
export type Edit = z.infer<typeof editSchema>;
export type Step = z.infer<typeof stepSchema>;

export type SaveMode = 'tracked' | 'direct';
