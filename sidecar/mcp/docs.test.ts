import { expect, it } from 'vitest';
import * as z from 'zod';
import { RECEIPT_SCHEMA, receiptSchema } from '../ledger/receipts/schema';
import { writeManual } from './testing/manual';

// `npm run docs` rewrites these files.

it('keeps the manual of the tools current', async () => {
  await expect(writeManual()).toMatchFileSnapshot('../../docs/tools.md');
});

it('keeps the published schema of receipts current', async () => {
  const schema = z.toJSONSchema(receiptSchema.meta({ title: RECEIPT_SCHEMA }));
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/receipt.schema.json');
});
