import { createHash, createPublicKey, verify as verifySignature } from 'node:crypto';
import { readFileSync } from 'node:fs';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeFolders } from '../../mcp/testing/test-server';
import { verifyDocument } from '.';

// The fixtures are a save in format version 1. Never make them again: a release that fails here has broken old receipts.

const fixture = (path) => ({ path, bytes: readFileSync(new URL(`fixtures/${path}`, import.meta.url)) });
const RECEIPT = JSON.parse(fixture('receipt-1.json').bytes.toString());
const SETTINGS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

function verifier() {
  const { home } = makeFolders();
  const file = fixture('result.docx');
  return (bytes, options) => verifyDocument(file, { home, receipt: { path: 'r.json', bytes }, ...options });
}

it('verifies and replays a receipt of version 1', async () => {
  const options = { original: fixture('baseline.docx'), trust: [RECEIPT.signer], replay: true };
  expect(await verifier()(fixture('receipt-1.json').bytes, options)).toMatchObject({
    verdict: 'verified',
    checks: ['digest', 'signature', 'chain', 'signer', 'original', 'replay'],
  });
});

it('can be checked by the steps of the manual alone', () => {
  const hashOf = (value) => `sha256:${createHash('sha256').update(canonicalize(value)).digest('hex')}`;
  const { hash, signature, ...rest } = RECEIPT;
  const x = Buffer.from(rest.signer.slice('ed25519:'.length), 'hex').toString('base64url');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  expect([hashOf(rest), hashOf(rest.result.parts)]).toEqual([hash, rest.result.digest]);
  expect(verifySignature(null, Buffer.from(hash, 'ascii'), key, Buffer.from(signature, 'hex'))).toBe(true);
});

/** Every copy of the value with one thing inside it dropped, added, or replaced by `other`. */
function* alterations(value, other) {
  if (typeof value !== 'object' || value === null) return;
  const rebuild = (entries) => (Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries));
  const entries = Object.entries(value);
  yield rebuild([...entries, ['__proto__', other]]);
  for (const [index, [key, item]] of entries.entries()) {
    yield rebuild(entries.toSpliced(index, 1));
    for (const altered of [other, ...alterations(item, other)]) yield rebuild(entries.with(index, [key, altered]));
  }
}

it('fails on any change to any value', async () => {
  const verify = verifier();
  for (const other of ['\ud83d', 12_345, `sha256:${'0'.repeat(64)}`]) {
    for (const forged of alterations(RECEIPT, other)) {
      const text = JSON.stringify(forged);
      expect((await verify(Buffer.from(text))).verdict, text).toBe('failed');
    }
  }
});

it('answers damaged bytes and any JSON with a verdict', async () => {
  const verify = verifier();
  const sound = Buffer.from(JSON.stringify(RECEIPT));
  const damaged = fc
    .tuple(fc.nat(sound.length - 1), fc.integer({ min: 1, max: 40 }), fc.uint8Array({ maxLength: 3 }))
    .map(([at, length, filling]) => Buffer.concat([sound.subarray(0, at), filling, sound.subarray(at + length)]))
    .filter((bytes) => !bytes.equals(sound));
  const foreign = fc.jsonValue().map((attestation) => ({ attestation }));
  const json = fc.oneof(fc.jsonValue(), foreign).map((value) => Buffer.from(JSON.stringify(value)));
  const property = fc.asyncProperty(fc.oneof(damaged, json), async (bytes) => {
    expect((await verify(bytes)).verdict).toBe('failed');
  });
  await fc.assert(property, SETTINGS);
  expect((await verify(Buffer.from('['.repeat(100_000) + ']'.repeat(100_000)))).verdict).toBe('failed');
});
