import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { verifyDocument } from '../../ledger/verify';
import {
  blocksOf,
  CLAUSES,
  makeSandbox,
  propose,
  refusal,
  replace,
  statuses,
  textsIn,
} from '../../workspace/testing/sandbox';

async function setUp() {
  const sandbox = makeSandbox();
  const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract()];
  const save = async (change) => {
    await reviewer.accept(path, change);
    await reviewer.save({ path, mode: 'direct' });
  };
  return { sandbox, agent, reviewer, path, save };
}

const patiently = { timeout: 10_000 };

describe('events', () => {
  it('tell of a proposal for a document that is not open, and of one that is', async () => {
    const { agent, reviewer, path } = await setUp();
    const events = [];
    reviewer.subscribe((event) => events.push(event));
    await reviewer.home({});
    await replace(agent, path, 'thirty', 'sixty', { author: 'Counsel' });
    await expect.poll(() => events, patiently).toContainEqual({ type: 'home' });
    expect((await reviewer.home({})).inbox).toMatchObject([{ path, pending: 1, agents: ['Counsel'] }]);

    const [{ plan }] = (await reviewer.review({ path })).changes;
    await replace(agent, path, 'York', 'Jersey');
    await expect.poll(() => events, patiently).toContainEqual({ type: 'review', path });
    expect((await reviewer.review({ path })).changes[0].plan).toBe(plan);
  });

  it('tell of an outside change while the document is open, but not of one from before', async () => {
    const { sandbox, agent, reviewer, path } = await setUp();
    await agent.read(path);
    await sandbox.contract('contract.docx', CLAUSES.slice(1));
    await reviewer.open({ path });
    const { version, changedOutside } = await reviewer.review({ path });
    expect(changedOutside).toBe(false);

    const events = [];
    reviewer.subscribe((event) => events.push(event));
    await sandbox.contract('contract.docx', CLAUSES.slice(2));
    await expect.poll(() => events, patiently).toContainEqual({ type: 'review', path });
    expect((await reviewer.review({ path })).changedOutside).toBe(true);
    expect((await reviewer.content({ path })).version).not.toBe(version);
    expect((await reviewer.outsideChange({ path })).differences).toMatchObject([{ before: CLAUSES[1], after: '' }]);
  });
});

describe('the reviewer', () => {
  it('finds decisions, mode and settings again after a restart', async () => {
    const { sandbox, agent, reviewer, path } = await setUp();
    await reviewer.accept(path, await replace(agent, path, 'thirty', 'sixty'));
    await reviewer.setMode({ path, mode: 'tracked' });
    await reviewer.updateSettings({ theme: 'dark' });
    await reviewer.updateSettings({ reviewerName: '김지은' });
    const again = sandbox.reviewer();
    expect(await again.review({ path })).toMatchObject({ mode: 'tracked', changes: [{ status: 'accepted' }] });
    expect((await again.home({})).settings).toEqual({ reviewerName: '김지은', theme: 'dark', language: 'system' });
  });

  it('can reword, and bring the words back, but not to what no document can hold', async () => {
    const { agent, reviewer, path } = await setUp();
    const { id } = await replace(agent, path, 'thirty', 'sixty');
    const shown = async () => (await reviewer.review({ path })).changes[0];
    await reviewer.reword({ path, id, text: 'ten' });
    expect(await refusal(reviewer.reword({ path, id, text: 'a\fb' }))).toBe('validation_error');
    expect(await shown()).toMatchObject({
      proposedText: 'sixty',
      plan: { after: expect.stringContaining('ten days') },
    });
    await reviewer.reword({ path, id, text: null });
    expect(await shown()).toMatchObject({ proposedText: undefined, diff: expect.stringContaining('{+sixty+}') });
  });

  it('cannot suggest over an accepted change, or on a version that is gone', async () => {
    const { agent, reviewer, path } = await setUp();
    await reviewer.accept(path, await replace(agent, path, 'thirty', 'sixty'));
    const { version } = await reviewer.content({ path });
    const suggestion = { path, version, edit: { op: 'delete_block', element_id: 'p1' } };
    expect(await refusal(reviewer.suggest(suggestion))).toBe('conflicting_edits');
    await reviewer.save({ path, mode: 'direct' });
    expect(await refusal(reviewer.suggest(suggestion))).toBe('stale_document');
  });

  it('leaves nothing in the home store for a file that does not open', async () => {
    const { sandbox, reviewer } = await setUp();
    expect(await refusal(reviewer.open({ path: sandbox.put('cut.docx', 'PK\x03\x04') }))).toBe('damaged_document');
    expect(await reviewer.home({})).toMatchObject({ recent: [], inbox: [] });
    expect(fs.readdirSync(join(sandbox.home, 'journals'))).toEqual([]);
  });
});

describe('history', () => {
  it('undoes saves from the latest back, each on the record, with their ids and changes', async () => {
    const { agent, reviewer, path, save } = await setUp();
    const [original, { blocks }] = [fs.readFileSync(path), await blocksOf(agent, path)];
    await save(await propose(agent, path, 'exclusivity', { op: 'delete_block' }));
    await save(await replace(agent, path, 'thirty', 'sixty'));
    const [second, first] = (await reviewer.history({ path })).saves;
    expect(await refusal(reviewer.undoSave({ path, id: first.id }))).toBe('not_editable');
    await reviewer.undoSave({ path, id: second.id });
    await reviewer.undoSave({ path, id: first.id });

    expect(fs.readFileSync(path)).toEqual(original);
    expect((await blocksOf(agent, path)).blocks).toEqual(blocks);
    expect(await statuses(agent, path)).toEqual({ e1: 'pending', e2: 'pending' });
    expect(await reviewer.history({ path })).toMatchObject({
      verdict: 'verified',
      saves: [true, true, undefined, undefined].map((isUndo) => ({ isUndo, canUndo: false, verdict: 'verified' })),
    });
    await save({ id: 'e2' });
    expect(await textsIn(path)).toEqual([CLAUSES[0].replace('thirty', 'sixty'), CLAUSES[1], CLAUSES[2]]);
  });

  it('never undoes over an outside change', async () => {
    const { sandbox, agent, reviewer, path, save } = await setUp();
    await save(await replace(agent, path, 'thirty', 'sixty'));
    await sandbox.contract('contract.docx', ['Rewritten in Word.']);
    const { verdict, saves } = await reviewer.history({ path });
    expect([verdict === 'verified', saves[0].canUndo]).toEqual([false, false]);
    expect(await refusal(reviewer.undoSave({ path, id: saves[0].id }))).toBe('not_editable');
  });

  it('exports a receipt that verifies elsewhere, and a report without the private notes', async () => {
    const { sandbox, agent, reviewer, path, save } = await setUp();
    const { id } = await replace(agent, path, 'New York', 'Ohio');
    await reviewer.decide({ path, decisions: [{ id, status: 'rejected', note: 'Our secret limit.' }] });
    await save(await replace(agent, path, 'thirty', 'sixty'));
    const [receiptFile, report] = [join(sandbox.root, 'receipt.json'), join(sandbox.root, 'report.docx')];
    await reviewer.exportReceipt({ path, id: (await reviewer.history({ path })).saves[0].id, outputPath: receiptFile });
    await reviewer.exportReport({ path, outputPath: report });

    const elsewhere = {
      home: join(sandbox.scratch, 'elsewhere'),
      receipt: { path: receiptFile, bytes: fs.readFileSync(receiptFile) },
    };
    expect((await verifyDocument({ path, bytes: fs.readFileSync(path) }, elsewhere)).verdict).toBe('verified');
    expect(fs.readFileSync(receiptFile, 'utf8')).not.toMatch(/Ohio|secret/);
    const text = (await textsIn(report)).join('\n');
    expect(text).toMatch(/Ohio[^]*rejected[^]*sixty[^]*applied/);
    expect(text).not.toContain('secret');
    expect(await refusal(reviewer.exportReport({ path, outputPath: report }))).toBe('validation_error');
  });

  it('forgets all that it holds of a document, even from a damaged journal', async () => {
    const { sandbox, agent, reviewer, path, save } = await setUp();
    await reviewer.open({ path });
    await save(await replace(agent, path, 'thirty', 'sixty'));
    await sandbox.contract('contract.docx', CLAUSES.slice(1));
    await replace(agent, path, 'York', 'Jersey');
    const [journal] = fs
      .readdirSync(join(sandbox.home, 'journals'))
      .map((name) => join(sandbox.home, 'journals', name));
    fs.writeFileSync(journal, fs.readFileSync(journal, 'utf8').replace('"staged"', '"stoned"'));

    await reviewer.forget({ path });
    const files = fs
      .readdirSync(sandbox.home, { recursive: true })
      .filter((name) => fs.statSync(join(sandbox.home, name)).isFile());
    expect(new Set(files)).toEqual(
      new Set(['recent.json', 'signing-key.json', 'baselines-counted', join('card-index', 'complete')]),
    );
    expect((await reviewer.home({})).recent).toEqual([]);
    expect(await statuses(agent, path)).toEqual({});
  });
});
