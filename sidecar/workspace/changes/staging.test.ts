import * as fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { blocksOf, CLAUSES, makeSandbox, propose, refusal, replace, statuses, textsIn } from '../testing/sandbox';

async function setUp(options) {
  const sandbox = makeSandbox();
  return { sandbox, agent: sandbox.agent(options), reviewer: sandbox.reviewer(), path: await sandbox.contract() };
}

async function proposeGroup(agent, path) {
  const { docHash, blocks } = await blocksOf(agent, path);
  const edits = [
    { op: 'replace_text', element_id: blocks[0].id, old_text: 'thirty', new_text: 'ninety', group: 'deal' },
    { op: 'replace_text', element_id: blocks[2].id, old_text: 'New York', new_text: 'Ohio', group: 'deal' },
  ];
  return (await agent.propose(path, { docHash, edits })).changes;
}

describe('staging', () => {
  it('writes what a person accepted, and nothing else', async () => {
    const { sandbox, agent, reviewer, path } = await setUp();
    const sixty = await replace(agent, path, 'thirty', 'sixty');
    const delaware = await replace(agent, path, 'New York', 'Delaware');
    const region = await replace(agent, path, 'Territory', 'Region');
    expect(await refusal(agent.apply(path, {}))).toBe('review_required');
    await reviewer.accept(path, sixty);
    await reviewer.reject(path, delaware);
    expect(await refusal(agent.apply(path, { changeIds: [region.id] }))).toBe('review_required');
    expect(await refusal(agent.apply(path, { changeIds: ['e99'] }))).toBe('change_not_found');

    await sandbox.agent().apply(path, {});
    expect(await textsIn(path)).toEqual([CLAUSES[0].replace('thirty', 'sixty'), CLAUSES[1], CLAUSES[2]]);
    expect(await statuses(agent, path)).toEqual({ e1: 'applied', e2: 'rejected', e3: 'pending' });
    await reviewer.accept(path, region);
    await reviewer.save({ path, mode: 'direct' });
    expect(await statuses(agent, path)).toEqual({ e3: 'applied' });
  });

  it('stages a retry once, even after it was saved', async () => {
    const { sandbox, agent, path } = await setUp({ autoAccept: true });
    const { docHash, blocks } = await blocksOf(agent, path);
    const edit = {
      op: 'insert_block',
      element_id: blocks[0].id,
      position: 'after',
      kind: 'paragraph',
      new_text: 'New.',
    };
    const again = () => sandbox.agent({ autoAccept: true }).propose(path, { docHash, edits: [edit] });
    const answers = await Promise.all([again(), again(), again()]);
    expect(answers.filter(({ isRetry }) => !isRetry)).toHaveLength(1);
    await agent.apply(path, {});
    expect(await again()).toMatchObject({ isRetry: true, changes: [{ status: 'applied' }] });
  });

  it('leaves no trace of a dry run', async () => {
    const { agent, path } = await setUp();
    const before = fs.readFileSync(path);
    expect(await replace(agent, path, 'thirty', 'sixty', { dryRun: true })).toMatchObject({ id: '' });
    expect(await statuses(agent, path)).toEqual({});
    expect(fs.readFileSync(path)).toEqual(before);
  });

  it('takes an older hash only for blocks that our own saves left alone', async () => {
    const { sandbox, agent, path } = await setUp({ autoAccept: true });
    const { docHash, blocks } = await blocksOf(agent, path);
    await replace(agent, path, 'thirty', 'sixty');
    await agent.apply(path, {});
    const late = ({ id }) =>
      agent.propose(path, { docHash, edits: [{ op: 'set_text', element_id: id, new_text: 'X' }] });
    expect(await refusal(late(blocks[0]))).toBe('stale_document');
    expect(await refusal(late(blocks[1]))).toBeUndefined();
    await sandbox.contract('contract.docx', [...CLAUSES, 'Added in Word.']);
    expect(await refusal(late(blocks[2]))).toBe('stale_document');
    expect(await refusal(agent.read(path, docHash))).toBe('stale_document');
  });

  it('maps what is staged through a save in the same paragraph', async () => {
    const { agent, reviewer, path } = await setUp();
    const first = await replace(agent, path, 'Payment', 'The whole fee');
    const second = await replace(agent, path, 'invoice', 'bill');
    for (const change of [first, second]) {
      await reviewer.accept(path, change);
      await reviewer.save({ path, mode: 'tracked' });
    }
    expect((await textsIn(path))[0]).toBe('The whole fee is due within thirty days of the bill.');
  });
});

describe('alternatives', () => {
  it('become conflicts while one is accepted, and for good once it is saved', async () => {
    const { sandbox, agent, reviewer, path } = await setUp();
    const sixty = await replace(agent, path, 'thirty', 'sixty');
    const ten = await replace(sandbox.agent({ name: 'Codex' }), path, 'thirty days', 'ten weeks');
    expect(ten).toMatchObject({ status: 'pending', alternatives: [sixty.id] });

    await reviewer.accept(path, sixty, ten);
    expect(await statuses(agent, path)).toEqual({ e1: 'accepted', e2: 'conflict' });
    await reviewer.takeBack(path, sixty);
    expect(await statuses(agent, path)).toEqual({ e1: 'pending', e2: 'pending' });

    await reviewer.accept(path, ten);
    await reviewer.save({ path, mode: 'direct' });
    await reviewer.accept(path, sixty);
    expect(await statuses(agent, path)).toEqual({ e1: 'conflict', e2: 'applied' });
  });

  it('are never both accepted automatically', async () => {
    const { agent, path } = await setUp({ autoAccept: true });
    await replace(agent, path, 'thirty', 'sixty');
    expect(await replace(agent, path, 'thirty', 'ten')).toMatchObject({ status: 'conflict' });
    await agent.apply(path, {});
    expect((await textsIn(path))[0]).toContain('within sixty days');
  });
});

describe('a group', () => {
  it('is decided, saved and discarded together', async () => {
    const { agent, reviewer, path } = await setUp();
    expect((await agent.discard(path, [(await proposeGroup(agent, path))[0].id])).discarded).toEqual(['e1', 'e2']);
    const [first, second] = await proposeGroup(agent, path);
    await reviewer.accept(path, first);
    const { files } = await agent.apply(path, { changeIds: [second.id] });
    expect(files[0].changeIds).toEqual([first.id, second.id]);
  });

  it('is a conflict as a whole', async () => {
    const { agent, reviewer, path } = await setUp();
    const [, second] = await proposeGroup(agent, path);
    await reviewer.accept(path, await replace(agent, path, 'thirty', 'sixty'), second);
    expect(await statuses(agent, path)).toEqual({ e1: 'conflict', e2: 'conflict', e3: 'accepted' });
  });
});

describe('an agent', () => {
  it('stages nothing for a call that was cancelled', async () => {
    const { agent, path } = await setUp();
    const [{ docHash, blocks }, before] = [await blocksOf(agent, path), await statuses(agent, path)];
    const edits = [{ op: 'set_text', element_id: blocks[0].id, new_text: 'New' }];
    await expect(agent.heeding(AbortSignal.abort('gone')).propose(path, { docHash, edits })).rejects.toBe('gone');
    expect(await statuses(agent, path)).toEqual(before);
  });

  it("cannot discard a person's decision, or another's change", async () => {
    const { sandbox, agent, reviewer, path } = await setUp();
    const accepted = await replace(agent, path, 'thirty', 'sixty');
    const rejected = await replace(agent, path, 'New York', 'Delaware');
    const pending = await replace(agent, path, 'Territory', 'Region');
    const theirs = await replace(sandbox.agent({ name: 'Codex' }), path, 'invoice', 'bill');
    await reviewer.accept(path, accepted);
    await reviewer.reject(path, rejected);
    for (const { id } of [accepted, rejected, theirs]) {
      expect(await refusal(agent.discard(path, [id]))).toBe('validation_error');
    }
    expect(await agent.discard(path)).toMatchObject({ discarded: [pending.id], kept: [accepted.id] });
    expect(await statuses(agent, path)).toEqual({ e1: 'accepted', e2: 'rejected', e4: 'pending' });
  });

  it("never accepts another's change, whatever its flags", async () => {
    const { sandbox, agent, path } = await setUp();
    await replace(agent, path, 'thirty', 'sixty');
    const eager = sandbox.agent({ autoAccept: true });
    await replace(eager, path, 'New York', 'Delaware');
    const { files } = await eager.apply(path, {});
    expect(files[0].disclosures).toContainEqual(expect.objectContaining({ kind: 'unreviewed' }));
    expect((await textsIn(path))[0]).toBe(CLAUSES[0]);
  });

  it("saves in the reviewer's mode, words and name", async () => {
    const { agent, reviewer, path } = await setUp();
    const change = await replace(agent, path, 'thirty', 'sixty');
    await reviewer.reword({ path, id: change.id, text: 'forty-five' });
    await reviewer.accept(path, change);
    await reviewer.setMode({ path, mode: 'tracked' });
    await reviewer.updateSettings({ reviewerName: 'Kim' });
    expect((await agent.apply(path, { mode: 'direct' })).files[0].mode).toBe('tracked');

    const { inlines } = (await agent.read(path)).file.document.stories[0].blocks[0];
    expect(inlines.find(({ inserted }) => inserted)).toMatchObject({ text: 'forty-five', inserted: { author: 'Kim' } });
    expect((await agent.changes(path)).changes[0]).toMatchObject({ proposedText: 'sixty', status: 'applied' });
  });

  it('writes nothing when read-only', async () => {
    const { sandbox, agent, path } = await setUp({ readOnly: true });
    const calls = [
      () => propose(agent, path, 'thirty', { op: 'delete_block' }),
      () => agent.apply(path, {}),
      () => agent.writeNew('new.md', ['.md'], 'text'),
      () => agent.importDocument({ name: 'new.md', contentBase64: 'dGV4dA==' }),
    ];
    for (const call of calls) expect(await refusal(call())).toBe('validation_error');
    expect(fs.readdirSync(sandbox.root)).toEqual(['contract.docx']);
  });
});

describe('waiting for review', () => {
  it('returns with the first decision, once', async () => {
    const { agent, reviewer, path } = await setUp();
    const { id } = await replace(agent, path, 'thirty', 'sixty');
    const waiting = agent.waitForReview(path, { timeoutMs: 30_000 });
    await expect.poll(async () => (await reviewer.review({ path })).agentWaiting).toBe(true);
    await reviewer.decide({ path, decisions: [{ id, status: 'rejected', note: 'Too long.' }] });
    expect(await waiting).toMatchObject({ changes: [{ status: 'rejected', note: 'Too long.' }], timedOut: false });
    expect(await agent.waitForReview(path, { timeoutMs: 10 })).toMatchObject({ changes: [], timedOut: true });
    expect((await reviewer.review({ path })).agentWaiting).toBe(false);
  });

  it('misses no decision, however many saves have passed', async () => {
    const { sandbox, agent, reviewer, path } = await setUp();
    const changes = [];
    for (const word of ['thirty', 'Territory', 'York']) changes.push(await replace(agent, path, word, 'x'));
    const { cursor } = await agent.waitForReview(path, { timeoutMs: 0 });
    for (const change of changes) {
      await reviewer.accept(path, change);
      await reviewer.save({ path, mode: 'direct' });
    }
    const updates = await sandbox.agent().waitForReview(path, { cursor, timeoutMs: 0 });
    expect(updates.changes.map(({ id, status }) => `${id} ${status}`)).toEqual([
      'e1 applied',
      'e2 applied',
      'e3 applied',
    ]);
  });

  it('hands over requests and suggestions, and a save loses none that is undelivered', async () => {
    const { agent, reviewer, path } = await setUp();
    const { docHash, blocks } = await blocksOf(agent, path);
    await reviewer.request({ path, text: 'Soften this.', block: blocks[1].id });
    await reviewer.suggest({ path, version: docHash, edit: { op: 'delete_block', element_id: blocks[2].id } });
    await reviewer.save({ path, mode: 'direct' });
    expect((await agent.read(path)).status.waitingRequests).toBe(1);
    expect(await agent.waitForReview(path, { timeoutMs: 0 })).toMatchObject({
      status: { waitingRequests: 0 },
      requests: [{ text: 'Soften this.' }],
      changes: [{ status: 'applied', batch: { byReviewer: true } }],
    });
  });

  it('ends when it is cancelled', async () => {
    const { agent, path } = await setUp();
    const waiting = agent.heeding(AbortSignal.timeout(50)).waitForReview(path, { timeoutMs: 45_000 });
    await expect(waiting).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});
