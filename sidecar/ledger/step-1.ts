import * as z from 'zod';

// The steps of the first release. This file is frozen, and shares nothing with the model's live schema.

const count = z.number().int().min(0);
const color = z.string().regex(/^#?[0-9a-fA-F]{6}$/);
const length = z.number().min(0).max(1584);
const indent = z.number().min(-1584).max(1584);
const size = z.number().min(1).max(1638);

const spanSchema = z.strictObject({
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  underline: z.boolean().optional(),
  strike: z.boolean().optional(),
  superscript: z.boolean().optional(),
  subscript: z.boolean().optional(),
  color: color.optional(),
  highlight: z.string().optional(),
  size_pt: size.optional(),
  text: z.string().min(1),
  occurrence: count.min(1).optional(),
});

/** Null clears a key. */
const formatSchema = z.strictObject({
  bold: z.boolean().nullish(),
  italic: z.boolean().nullish(),
  underline: z.boolean().nullish(),
  strike: z.boolean().nullish(),
  superscript: z.boolean().nullish(),
  subscript: z.boolean().nullish(),
  color: color.nullish(),
  highlight: z.string().nullish(),
  size_pt: size.nullish(),
  alignment: z.enum(['left', 'center', 'right', 'justify']).nullish(),
  left_indent_pt: indent.nullish(),
  right_indent_pt: indent.nullish(),
  first_line_indent_pt: indent.nullish(),
  style: z.string().min(1).nullish(),
  shading: color.nullish(),
  vertical_alignment: z.enum(['top', 'center', 'bottom']).nullish(),
  width_pt: length.nullish(),
  height_pt: length.nullish(),
  borders: z.enum(['none', 'thin', 'thick', 'double']).nullish(),
  padding_pt: length.nullish(),
});

export const step1Schema = z.strictObject({
  op: z.enum([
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
  ]),
  element_id: z.string(),
  old_text: z.string().optional(),
  start: count.optional(),
  end: count.optional(),
  new_text: z.string().optional(),
  spans: z.array(spanSchema).optional(),
  checked: z.boolean().optional(),
  position: z.enum(['before', 'after']).optional(),
  kind: z.enum(['paragraph', 'heading', 'list_item', 'table']).optional(),
  level: count.min(1).max(9).optional(),
  rows: z.array(z.array(z.string())).optional(),
  values: z.array(z.string()).optional(),
  format: formatSchema.optional(),
  comment: z.string().optional(),
  rejecting: z.array(z.string()).optional(),
  field: count.min(1).optional(),
  basis: z.string(),
});
