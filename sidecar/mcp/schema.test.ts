import { expect, it } from 'vitest';
import * as z from 'zod';
import { abridged, advertise, parseArguments, spellOut } from './schema';

const look = z.strictObject({
  bold: z.boolean().nullable().optional(),
  align: z.enum(['left', 'right']).nullable().optional().describe('Of the paragraph'),
  size: z.number().optional(),
});

it('advertises no type list and no null', () => {
  expect(advertise(look).properties).toEqual({
    bold: { type: 'boolean' },
    align: { type: 'string', enum: ['left', 'right'], description: 'Of the paragraph' },
    size: { type: 'number' },
  });
});

it('keeps a null that means something, and drops one that stands for an argument left out', () => {
  const given = { look: '{"bold": null, "size": null, "align": "left"}' };
  expect(parseArguments(z.strictObject({ look }), given)).toEqual({ look: { bold: null, align: 'left' } });
});

it('advertises less of an abridged object or list, and still takes and names every key', () => {
  const schema = z.strictObject({
    one: abridged(look.optional(), ['bold']).describe('Also align and size'),
    many: abridged(z.array(look)).optional(),
  });
  expect(advertise(schema).properties).toEqual({
    one: { type: 'object', description: 'Also align and size', properties: { bold: { type: 'boolean' } } },
    many: { type: 'array', items: { type: 'object' } },
  });
  expect(spellOut(schema).properties.many.items).toEqual(advertise(look));
  expect(parseArguments(schema, { many: [{ size: '12' }] })).toEqual({ many: [{ size: 12 }] });
  expect(() => parseArguments(schema, { one: { blod: true } })).toThrow('It takes: bold, align, size');
});
