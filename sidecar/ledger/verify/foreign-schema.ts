import * as z from 'zod';
import { hashSchema } from '../receipts/schema';

// The receipts of mcp-ooxml-ledger. Its hashes cover every default, so parsing fills them all in.

const integer = z.number().int();
const name = z.string().min(1);
const text = z.string();

function orNull<Schema extends z.ZodType>(schema: Schema): z.ZodDefault<z.ZodNullable<Schema>> {
  return schema.nullable().default(null);
}

const target = z
  .strictObject({
    part: orNull(text),
    para_id: orNull(text),
    para_hash: orNull(text),
    sheet: orNull(text),
    ref: orNull(text),
    para_index: orNull(integer),
    offset: orNull(integer),
    slide_id: orNull(integer),
    shape_id: orNull(integer),
  })
  .refine((keys) => Object.values(keys).some((value) => value !== null), 'a target names nothing');

const common = z.strictObject({
  seq: integer,
  author: name,
  at: text,
  mode: z.enum(['tracked', 'direct']),
  target,
  note: orNull(text),
  prev_hash: orNull(hashSchema),
  hash: hashSchema,
});

const properties = z.record(text, text).default({});
const count = integer.default(1);

const operation = z.discriminatedUnion('op', [
  common.extend({ op: z.enum(['text_edit', 'notes_edit']), before: text, after: text }),
  common.extend({ op: z.literal('paragraph_insert'), after: text, at_index: integer }),
  common.extend({ op: z.literal('paragraph_delete'), before: text, at_index: integer }),
  common.extend({
    op: z.literal('cell_write'),
    before: orNull(text),
    after: orNull(text),
    before_formula: orNull(text),
    after_formula: orNull(text),
  }),
  common.extend({ op: z.literal('format_change'), before: properties, after: properties }),
  common.extend({ op: z.enum(['row_insert', 'row_delete']), sheet: text, at_row: integer, count }),
  common.extend({
    op: z.enum(['column_insert', 'column_delete']),
    sheet: text,
    at_column: z.union([integer, text]),
    count,
  }),
  common.extend({ op: z.enum(['slide_insert', 'slide_delete']), at_index: integer, slide_id: integer }),
  common.extend({ op: z.literal('slide_reorder'), before_order: z.array(integer), after_order: z.array(integer) }),
]);

const version = z.strictObject({ canon: orNull(text), digest: hashSchema, parts: orNull(z.record(text, text)) });

const attestation = z
  .strictObject({
    tool: text,
    created: text,
    gate: z.enum(['passed', 'failed']),
    forced: z.boolean().default(false),
    gate_failures: z.array(text).default([]),
  })
  .refine(({ gate, forced }) => gate === 'passed' || forced, 'a failed gate was not forced')
  .refine(({ forced, gate_failures }) => !forced || gate_failures.length > 0, 'a forced save lists no failure');

const provenance = z.strictObject({
  origin: z.literal('import'),
  via: z.literal('import_document'),
  name,
  imported_at: text,
  tool: text,
  digest: hashSchema,
  sha256: hashSchema,
  size: integer,
  chunks: integer.min(1),
  hash: hashSchema,
});

export const foreignReceiptSchema = z
  .strictObject({
    schema: z.enum(['ooxml-ledger/1', 'ooxml-ledger/2']).default('ooxml-ledger/1'),
    document: z.strictObject({ name: text, kind: z.enum(['docx', 'pptx', 'xlsx']) }),
    baseline: version.extend({ canon: text }),
    operations: z.array(operation),
    result: version,
    attestation,
    signature: z.strictObject({ alg: text, key_id: text, value: text, covers: z.unknown().optional() }).nullable(),
    provenance: orNull(provenance),
  })
  .refine((receipt) => (receipt.schema === 'ooxml-ledger/2') === (receipt.provenance !== null), {
    path: ['provenance'],
    error: 'version 2 has it, and version 1 has not',
  });

export type ForeignReceipt = z.infer<typeof foreignReceiptSchema>;
