import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Journal } from '../ledger/journal/journal';
import { signerOf } from '../ledger/receipts/key';
import { seal } from '../ledger/receipts/seal';
import { ReceiptStore } from '../ledger/receipts/store';
import { verifyDocument } from '../ledger/verify';
import { rewriteJournal, stagedIn } from './testing/journals';
import { makeSandbox, propose, replace, statuses, textsIn } from './testing/sandbox';

async function withTwoAccepted() {
  const sandbox = makeSandbox();
  const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract()];
  const changes = [await replace(agent, path, 'thirty', 'sixty'), await replace(agent, path, 'New York', 'Delaware')];
  await reviewer.accept(path, ...changes);
  return { sandbox, agent, reviewer, path, home: sandbox.home };
}

describe('a journal that a newer release has written to', () => {
  it.each([
    ['an op', { op: 'translate_block' }],
    ['a field', { language: 'fr' }],
    ['a format key', { format: { glow: true } }],
  ])('keeps a step with %s that is not known, through a checkpoint and a save', async (_, addition) => {
    const { sandbox, agent, reviewer, path, home } = await withTwoAccepted();
    let written;
    rewriteJournal(home, path, (events) => {
      written = Object.assign(stagedIn(events)[0], { colour: 'teal' });
      Object.assign(written.step, addition);
    });
    const [first] = (await agent.changes(path)).changes;
    expect(first).toMatchObject({ status: 'conflict', conflict: expect.stringMatching(/needs a newer Countersign/) });

    await reviewer.request({ path, text: 'x'.repeat(70_000) });
    await sandbox.agent().apply(path, {});
    expect((await textsIn(path)).join()).toMatch(/thirty.*Delaware/);
    const journal = new Journal(home, path);
    expect(journal.entries().some(({ event }) => event.type === 'checkpoint')).toBe(true);
    expect(journal.refresh().changes[0]).toMatchObject({ step: written.step, colour: 'teal' });
  });

  it('makes a conflict of just the change that an unknown event names', async () => {
    const { agent, reviewer, path, home } = await withTwoAccepted();
    rewriteJournal(home, path, (events) => events.push({ type: 'escalated', to: 'Partner', ids: ['e2'] }));
    await reviewer.request({ path, text: 'x'.repeat(70_000) });
    expect(await statuses(agent, path)).toEqual({ e1: 'accepted', e2: 'conflict' });
    await agent.apply(path, {});
    expect((await textsIn(path)).join()).toMatch(/sixty.*New York/);
  });

  it('reads a save whose receipt has new keys and kinds', async () => {
    const { agent, reviewer, path, home } = await withTwoAccepted();
    await agent.apply(path, {});
    rewriteJournal(home, path, (events) => {
      const { receipt } = events.find(({ type }) => type === 'saving').intent;
      receipt.witness = 'Notary';
      receipt.disclosures.push({ kind: 'translated', message: 'Translated.' });
    });
    expect(await statuses(agent, path)).toEqual({ e1: 'applied', e2: 'applied' });
    expect((await reviewer.history({ path })).saves[0].disclosures).toContain('Translated.');
  });
});

/** Saves the edit, and returns what verifies the file by its receipt as another release might have sealed it. */
async function saveAndReseal(edit, mode) {
  const sandbox = makeSandbox();
  const { home } = sandbox;
  const agent = sandbox.agent({ autoAccept: true });
  const path = await sandbox.contract();
  await propose(agent, path, 'thirty', edit);
  const { files } = await agent.apply(path, { mode });
  const stored = await (await ReceiptStore.of(home, path)).get(files[0].receipt);
  return async (alter, options = {}) => {
    const { hash: _hash, signature: _signature, signer: _signer, ...receiptBody } = structuredClone(stored.value);
    alter(receiptBody);
    const bytes = Buffer.from(JSON.stringify(seal(receiptBody, await signerOf(home))));
    const receipt = { path: join(sandbox.root, 'r.json'), bytes };
    return verifyDocument({ path, bytes: fs.readFileSync(path) }, { home, receipt, ...options });
  };
}

const SIXTY = { op: 'replace_text', old_text: 'thirty', new_text: 'sixty' };

it('calls a sound receipt of a newer release unknown', async () => {
  const verify = await saveAndReseal(SIXTY, 'direct');
  const unknown = { verdict: 'unknown', reasons: [expect.stringMatching(/needs a newer Countersign/)] };
  expect(await verify(({ changes }) => (changes[0].step.op = 'translate_block'), { replay: true })).toMatchObject(
    unknown,
  );
  expect(await verify((body) => (body.witness = 'Notary'))).toMatchObject(unknown);
  expect(await verify((body) => body.disclosures.push({ kind: 'translated', message: '' }))).toMatchObject(unknown);
  expect((await verify((body) => delete body.mode)).verdict).toBe('failed');
});

describe.each(['tracked', 'direct'])('replaying a %s save that another planner made', (mode) => {
  const replay = { replay: true };
  const older = (alter) => (body) => {
    body.tool = 'countersign 0.0.1';
    alter(body.changes[0].step);
  };
  // Without its spans, the step is planned today with other formatting than the file has.
  const unformatted = (step) => delete step.spans;

  it.each([
    ['words', SIXTY],
    ['paragraph', { op: 'insert_block', position: 'after', new_text: 'Or sixty.' }],
  ])('passes where new %s took other formatting, and says so', async (_, edit) => {
    const verify = await saveAndReseal({ ...edit, spans: [{ text: 'sixty', bold: true }] }, mode);
    const { verdict, disclosures } = await verify(older(unformatted), replay);
    expect(verdict).toBe('verified');
    expect(disclosures.map(({ kind }) => kind)).toContain('replayed_by_text');
    expect((await verify(({ changes }) => unformatted(changes[0].step), replay)).verdict).toBe('failed');
    const reworded = older((step) => Object.assign(step, { new_text: 'ninety', spans: undefined }));
    expect((await verify(reworded, replay)).verdict).toBe('failed');
  });

  it('fails where text outside the step was formatted', async () => {
    const spans = [{ text: 'days', bold: true }];
    const verify = await saveAndReseal({ ...SIXTY, old_text: 'thirty days', new_text: 'sixty days', spans }, mode);
    const narrowed = older((step) => Object.assign(step, SIXTY, { end: step.start + 6, spans: undefined }));
    expect((await verify(narrowed, replay)).verdict).toBe('failed');
  });
});
