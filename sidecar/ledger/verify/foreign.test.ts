import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import canonicalize from 'canonicalize';
import { expect, it } from 'vitest';
import { makeFolders, paragraph } from '../../mcp/testing/test-server';
import { hashJson, sha256 } from '../digest';
import { verifyDocument } from '.';
import { fingerprintFile } from './findings';

/** The format's published check value, with every default left out. */
const FIRST = {
  op: 'text_edit',
  seq: 1,
  author: 'A',
  at: '2026-01-01T00:00:00Z',
  mode: 'direct',
  target: { part: 'word/document.xml' },
  before: 'a',
  after: 'b',
  hash: 'sha256:6bc4cf9f6b996a9e97e68c394f7be7a6125b989ff0caa98d3bc4d565f5cedeb4',
};
const UNSET = ['para_id', 'para_hash', 'sheet', 'ref', 'para_index', 'offset', 'slide_id', 'shape_id'];

function operationAfter(prev_hash, seq) {
  const { hash: _, ...fields } = FIRST;
  const target = { ...FIRST.target, ...Object.fromEntries(UNSET.map((key) => [key, null])) };
  const operation = { ...fields, seq, target, note: null, prev_hash };
  return { ...operation, hash: sha256(prev_hash + canonicalize(operation)) };
}

async function setUp() {
  const { root, home, putDocx } = makeFolders();
  const named = (path) => ({ path, bytes: readFileSync(path) });
  const [before, after] = [named(await putDocx(paragraph('a'), 'old.docx')), named(await putDocx(paragraph('b')))];
  const [baseline, result] = [await fingerprintFile(before), await fingerprintFile(after)];
  const receipt = {
    document: { name: 'a.docx', kind: 'docx' },
    baseline,
    result: { digest: result.digest },
    operations: [FIRST, operationAfter(FIRST.hash, 2)],
    attestation: { tool: 'other', created: FIRST.at, gate: 'passed' },
    signature: null,
  };
  const store = (folder, name, content) => {
    mkdirSync(join(root, '.ooxml-ledger', folder), { recursive: true });
    writeFileSync(join(root, '.ooxml-ledger', folder, name.replace(':', '-')), content);
  };
  const verify = (changes, options) => {
    store('receipts', `${result.digest}.json`, JSON.stringify({ ...receipt, ...changes }));
    return verifyDocument(after, { home, ...options });
  };
  return { verify, store, before, after, baseline };
}

it('verifies version 1, with its stored baseline', async () => {
  const { verify, store, before, after, baseline } = await setUp();
  store('baselines', `${baseline.digest}.docx`, before.bytes);
  expect(await verify()).toMatchObject({ verdict: 'verified', checks: ['digest', 'chain', 'original'] });
  store('baselines', `${baseline.digest}.docx`, after.bytes);
  expect((await verify()).verdict).toBe('failed');
});

it('verifies version 2, whose chain starts at its provenance', async () => {
  const { verify, before, baseline } = await setUp();
  const source = { name: 'a.docx', digest: baseline.digest, sha256: sha256(before.bytes), size: 1, chunks: 1 };
  const block = { origin: 'import', via: 'import_document', imported_at: FIRST.at, tool: 'other', ...source };
  const provenance = { ...block, hash: hashJson(block) };
  const second = { schema: 'ooxml-ledger/2', provenance, operations: [operationAfter(provenance.hash, 1)] };
  expect(await verify(second)).toMatchObject({ verdict: 'verified', provenance: [{ sha256: source.sha256 }] });
  expect((await verify({ ...second, provenance: { ...provenance, size: 2 } })).verdict).toBe('failed');
  expect((await verify({ ...second, operations: [FIRST] })).verdict).toBe('failed');
});

const forced = { tool: 'other', created: FIRST.at, gate: 'failed', forced: true, gate_failures: ['a stray edit'] };

it.each([
  [
    'an altered operation',
    { operations: [FIRST, { ...operationAfter(FIRST.hash, 2), after: 'c' }] },
    {},
    'operation 2',
  ],
  ['a gap', { operations: [FIRST, operationAfter(FIRST.hash, 3)] }, {}, 'operation 2'],
  ['half a character', { operations: [{ ...FIRST, after: '\ud83d' }] }, {}, 'operation 1'],
  ['a forced save', { attestation: forced }, {}, 'a stray edit'],
  ['an unknown key', { extra: 1 }, {}, 'not sound'],
  ['a demand for a signer', {}, { trust: ['ed25519:00'] }, 'no signature'],
  ['a demand for replay', {}, { replay: true }, 'cannot be replayed'],
])('fails on %s', async (_, changes, options, reason) => {
  const { verify } = await setUp();
  expect(await verify(changes, options)).toMatchObject({
    verdict: 'failed',
    reasons: [expect.stringContaining(reason)],
  });
});
