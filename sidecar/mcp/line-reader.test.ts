import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineReader } from './line-reader';

function read(text, limit, chunkSize) {
  const seen = [];
  const feed = lineReader(limit, { line: (line) => seen.push(line), overflow: (id) => seen.push({ id }) });
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += chunkSize) feed(bytes.subarray(at, at + chunkSize));
  return seen;
}

it('gives the same lines however the bytes arrive', () => {
  const lines = ['{"a":"한글😀"}', '{"b":2}'];
  const property = fc.property(fc.integer({ min: 1, max: 40 }), (chunkSize) => {
    expect(read(`${lines[0]}\n\r\n${lines[1]}\n{"unfinished"`, 100, chunkSize)).toEqual(lines);
  });
  fc.assert(property, { seed: 1 });
});

it.each([7, 300, 10_000])("finds the request's id in a line that is too long, in chunks of %i, and goes on", (size) => {
  const params = { id: 99, text: 'x'.repeat(2000), also: { id: 98 } };
  const requests = [{ id: 4, params }, { params, jsonrpc: '2.0', id: 'last' }, { params }, { id: 5 }];
  const text = requests.map((request) => `${JSON.stringify(request)}\n`).join('');
  expect(read(text, 1000, size)).toEqual([{ id: 4 }, { id: 'last' }, { id: undefined }, '{"id":5}']);
});
