import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openSandbox, paragraph } from '../../mcp/testing/test-server';
import { createReviewService } from '../../review/service';
import { hexOf } from '../digest';
import { signerOf } from '../receipts/key';
import { seal } from '../receipts/seal';
import { verifyDocument } from '.';

const BODY = paragraph('Pay within thirty days.') + paragraph('New York law governs.');

const named = (path) => ({ path, bytes: readFileSync(path) });
const fileOf = (store, { digest, hash }) => join(store, 'receipts', hexOf(digest), `${hexOf(hash)}.json`);

/** A document that was saved twice. */
async function history({ hasProjectStore = false } = {}) {
  const sandbox = openSandbox();
  if (hasProjectStore) mkdirSync(join(sandbox.root, '.countersign'));
  const path = await sandbox.putDocx(BODY);
  const original = named(path);
  const first = (await sandbox.save(path, 'thirty', 'sixty', { mode: 'direct' })).receipt;
  const middle = named(path);
  const last = (await sandbox.save(path, 'New York', 'Ohio', { mode: 'tracked' })).receipt;
  const verify = (options) => verifyDocument(named(path), { home: sandbox.home, ...options });
  return {
    ...sandbox,
    path,
    original,
    middle,
    first,
    last,
    verify,
    elsewhere: join(sandbox.scratch, 'another machine'),
  };
}

describe('the chain', () => {
  it('carries the disclosures of earlier saves forward', async () => {
    const { verify } = await history();
    const { verdict, disclosures, receipt } = await verify();
    expect([verdict, receipt.summary.earlier]).toEqual(['verified', 1]);
    expect(disclosures.map(({ message }) => message)).toContain('1 earlier save wrote changes with no revision marks.');
  });

  it('discloses the saves of the document that a copy was made from', async () => {
    const { save, path, home } = await history();
    const { output_path } = await save(path, 'Pay', 'Remit', { output_path: 'copy.docx' });
    const { disclosures } = await verifyDocument(named(output_path), { home });
    expect(disclosures.map(({ message }) => message)).toContain(
      '2 earlier saves wrote changes that no person reviewed.',
    );
  });

  it('breaks where an earlier receipt is altered or gone', async () => {
    const { verify, home, first } = await history();
    const file = fileOf(home, first);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"reviewer": null', '"reviewer": "Counsel"'));
    expect(await verify()).toMatchObject({ verdict: 'failed', reasons: [expect.stringContaining(file)] });
    rmSync(file);
    expect(await verify()).toMatchObject({ verdict: 'failed', reasons: [expect.stringContaining(first.hash)] });
  });

  it('is only disclosed as incomplete where a receipt has travelled alone', async () => {
    const { verify, home, last, elsewhere } = await history();
    expect((await verify({ home: elsewhere })).verdict).toBe('unknown');
    const { verdict, checks, disclosures } = await verify({ home: elsewhere, receipt: named(fileOf(home, last)) });
    expect([verdict, checks]).toEqual(['verified', ['digest', 'signature']]);
    expect(disclosures.at(-1).kind).toBe('chain_incomplete');
  });

  it("is whole on another machine, from the project's own folder", async () => {
    const { verify, elsewhere } = await history({ hasProjectStore: true });
    expect(await verify({ home: elsewhere })).toMatchObject({
      verdict: 'verified',
      checks: expect.arrayContaining(['chain']),
    });
  });

  it('says that a file put back to an earlier save is not the last', async () => {
    const { verify, path, middle, last } = await history();
    writeFileSync(path, middle.bytes);
    const { verdict, disclosures } = await verify({ lastReceipt: last });
    expect([verdict, disclosures.at(-1).kind]).toEqual(['verified', 'superseded']);
  });
});

describe('further checks', () => {
  it('replays from the baseline of any save, and names the part in which another file differs', async () => {
    const { verify, original, middle, putDocx } = await history();
    for (const start of [middle, original]) {
      expect((await verify({ original: start, replay: true })).checks.slice(-2)).toEqual(['original', 'replay']);
    }
    const other = named(await putDocx(paragraph('Another text.'), 'b.docx'));
    expect((await verify({ original: other })).reasons).toEqual([expect.stringContaining('changed word/document.xml')]);
  });

  it('takes no original from before an outside change', async () => {
    const { verify, original, putDocx, save } = await history();
    await save(await putDocx(paragraph('Pay within ninety days.')), 'Pay', 'Remit');
    const { verdict, disclosures } = await verify({ replay: true });
    expect([verdict, disclosures.map(({ kind }) => kind)]).toEqual([
      'verified',
      expect.arrayContaining(['outside_change']),
    ]);
    expect((await verify({ original })).reasons).toEqual([expect.stringContaining('Another program changed')]);
  });

  it('replays through an undo', async () => {
    const { verify, original, path, home, last } = await history();
    const reviewer = createReviewService({ home });
    await reviewer.undoSave({ path, id: last.hash });
    await reviewer.dispose();
    expect((await verify({ replay: true })).checks).toContain('replay');
    expect((await verify({ original, replay: true })).checks).toContain('replay');
  });

  it('says how to replay when the baseline is not stored', async () => {
    const { verify, home } = await history();
    rmSync(join(home, 'baselines'), { recursive: true });
    expect((await verify({ replay: true })).reasons).toEqual([expect.stringContaining('--original')]);
  });

  it.each([
    ['leaves an edit out', (body) => body.changes.pop()],
    ['records other words', (body) => Object.assign(body.changes[0].step, { new_text: 'Utah' })],
  ])('catches, by replay and by signer, a well-signed receipt that %s', async (_, falsify) => {
    const { verify, home, last, elsewhere } = await history();
    const {
      hash: _hash,
      signature: _signature,
      signer,
      ...body
    } = JSON.parse(readFileSync(fileOf(home, last), 'utf8'));
    falsify(body);
    const receipt = { path: 'r.json', bytes: Buffer.from(JSON.stringify(seal(body, await signerOf(elsewhere)))) };
    expect((await verify({ receipt })).verdict).toBe('verified');
    expect((await verify({ receipt, replay: true })).reasons).toEqual([
      expect.stringContaining('does not give this file'),
    ]);
    expect((await verify({ receipt, trust: [signer] })).reasons).toEqual([
      expect.stringContaining('not a trusted key'),
    ]);
  });
});

it.each(['direct', 'tracked'])('replays every kind of edit of a %s save', async (mode) => {
  const { putDocx, propose, call, home } = openSandbox();
  const path = await putDocx(BODY + paragraph('Third.') + paragraph('Fourth.'));
  await propose(path, [
    { op: 'replace_text', element_id: 'p1', old_text: 'thirty', new_text: 'sixty', comment: 'Why not' },
    { op: 'format', element_id: 'p2', old_text: 'law', format: { bold: true } },
    { op: 'insert_block', element_id: 'p2', position: 'after', kind: 'table', rows: [['a', 'b']] },
    { op: 'insert_block', element_id: 'p4', position: 'after', kind: 'heading', new_text: 'End' },
    { op: 'delete_block', element_id: 'p3' },
  ]);
  await call('apply_changes', { path, mode });
  expect(await verifyDocument(named(path), { home, replay: true })).toMatchObject({ verdict: 'verified', reasons: [] });
});

it('replays a save whose comments are not in the file', async () => {
  const { put, propose, call, home } = openSandbox();
  const path = put('a.md', 'One word.\n\nTwo words.\n');
  await propose(path, [
    { op: 'replace_text', element_id: 'p1', old_text: 'word', new_text: 'line', comment: 'Clearer' },
    { op: 'add_comment', element_id: 'p2', new_text: 'Which?' },
  ]);
  await call('apply_changes', { path });
  expect(await verifyDocument(named(path), { home, replay: true })).toMatchObject({ verdict: 'verified', reasons: [] });
});
