import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Journal } from '../ledger/journal/journal';
import { serviceSchemas } from '../review/api/methods';
import { changeSettings } from './store/settings';
import { blocksOf, CLAUSES, makeSandbox, refusal, replace, statuses, textsIn, wordFile } from './testing/sandbox';

/** One accepted change and one that waits, in a document that is open in the window. */
async function halfReviewed(name = 'contract.docx') {
  const sandbox = makeSandbox();
  const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract(name)];
  await reviewer.open({ path });
  await reviewer.accept(path, await replace(agent, path, 'thirty', 'sixty'));
  await replace(agent, path, 'New York', 'Delaware');
  const journal = new Journal(sandbox.home, path).file;
  return { sandbox, agent, reviewer, path, journal, other: join(sandbox.root, 'other.docx') };
}

const textOf = async (path) => (await textsIn(path)).join();

describe('Save As', () => {
  it('moves the review, the window and the agent to the copy, and leaves the original as itself', async () => {
    const { agent, reviewer, path, other } = await halfReviewed();
    await reviewer.save({ path, mode: 'direct', copyTo: other });
    expect((await reviewer.review({ path })).movedTo).toBe(other);
    const home = await reviewer.home({});
    expect([home.inbox, home.recent[0]]).toMatchObject([[{ path: other, pending: 1 }], { path: other }]);
    expect(await agent.waitForReview(path, { timeoutMs: 0 })).toMatchObject({ status: { path: other }, pending: 1 });

    await reviewer.accept(other, { id: 'e2' });
    await agent.apply(path, {});
    expect(await textOf(other)).toMatch(/sixty.*Delaware/);
    expect((await blocksOf(agent, path)).blocks.map(({ text }) => text)).toEqual(CLAUSES);
    await reviewer.close({ path });
    await reviewer.open({ path });
    expect(await reviewer.review({ path })).toMatchObject({ changes: [] });
    expect((await reviewer.review({ path })).movedTo).toBeUndefined();
  });

  it('tells an agent where its changes went, if the copy is out of its reach', async () => {
    const { sandbox, agent, reviewer, path } = await halfReviewed();
    const copyTo = join(sandbox.scratch, 'private.docx');
    await reviewer.save({ path, mode: 'direct', copyTo });
    expect(await agent.changes(path)).toMatchObject({
      status: { path },
      changes: [{ savedTo: copyTo }, { savedTo: copyTo }],
    });
  });
});

describe('a file that is gone', () => {
  it.each(['other.docx', 'contract.docx'])(
    'opens after a restart, and its accepted work is saved as %s',
    async (name) => {
      const { sandbox, path } = await halfReviewed();
      fs.rmSync(path);
      const [reviewer, copyTo] = [sandbox.reviewer(), join(sandbox.root, name)];
      await reviewer.open({ path });
      expect((await reviewer.review({ path })).problem.code).toBe('document_not_found');
      expect(await refusal(reviewer.save({ path, mode: 'direct' }))).toBe('document_not_found');
      await reviewer.save({ path, mode: 'direct', copyTo });
      expect(await textOf(copyTo)).toMatch(/sixty.*New York/);
      expect((await reviewer.home({})).inbox).toMatchObject([{ path: copyTo, pending: 1 }]);
    },
  );

  it('lets an agent withdraw its changes', async () => {
    const { sandbox, reviewer, path } = await halfReviewed();
    fs.rmSync(path);
    await reviewer.takeBack(path, { id: 'e1' });
    expect((await sandbox.agent().discard(path)).discarded).toEqual(['e1', 'e2']);
    expect((await reviewer.home({})).inbox).toEqual([]);
    expect(await refusal(sandbox.reviewer().open({ path }))).toBe('document_not_found');
  });

  it('can be located after it was moved and edited', async () => {
    const { sandbox, agent, reviewer, path } = await halfReviewed();
    const newPath = await sandbox.contract('sent/v2.docx', [...CLAUSES, 'Signed.']);
    fs.rmSync(path);
    const busy = await sandbox.contract('busy.docx', ['Other words.']);
    await replace(agent, busy, 'Other', 'More');
    for (const wrong of [busy, sandbox.put('notes.md', 'Notes\n')]) {
      expect(await refusal(reviewer.relocate({ path, newPath: wrong }))).toBe('validation_error');
    }
    await reviewer.relocate({ path, newPath });
    expect((await reviewer.review({ path })).movedTo).toBe(newPath);
    expect((await reviewer.review({ path: newPath })).changedOutside).toBe(true);
    expect(await statuses(agent, newPath)).toEqual({ e1: 'accepted', e2: 'pending' });
  });

  it('is known again by a store that has no index yet', async () => {
    const { sandbox, agent, path, other } = await halfReviewed();
    fs.rmSync(join(sandbox.home, 'card-index'), { recursive: true });
    fs.renameSync(path, other);
    expect(await statuses(agent, other)).toEqual({ e1: 'accepted', e2: 'pending' });
  });
});

it('keeps only the outside change that the reviewer saw', async () => {
  const { reviewer, path } = await halfReviewed();
  fs.writeFileSync(path, await wordFile([...CLAUSES, 'Seen.']));
  const { version } = await reviewer.outsideChange({ path });
  fs.writeFileSync(path, await wordFile([...CLAUSES, 'Seen.', 'Unseen.']));
  expect(await refusal(reviewer.resolveOutsideChange({ path, action: 'keep' }))).toBe('stale_document');
  expect((await reviewer.outsideChange({ path })).differences).toHaveLength(2);
  expect(await refusal(reviewer.resolveOutsideChange({ path, action: 'keep', version }))).toBe('stale_document');
  await reviewer.resolveOutsideChange({ path, action: 'keep' });
  expect((await reviewer.review({ path })).changedOutside).toBe(false);
});

describe('a damaged journal', () => {
  const damaged = (path) => ({ code: 'file_error', details: { damaged_journal_of: path } });

  it.each([
    ['the last line', '"New York"', { e1: 'accepted' }],
    ['a decision', '"decided"', { e1: 'pending' }],
  ])('is kept, and the review goes on from before %s', async (_, word, expected) => {
    const { sandbox, path, journal } = await halfReviewed();
    const altered = fs.readFileSync(journal, 'utf8').replace(word, word.toUpperCase());
    fs.writeFileSync(journal, altered);
    const reviewer = sandbox.reviewer();
    await expect(reviewer.open({ path })).rejects.toMatchObject(damaged(path));
    const { kept } = await reviewer.repairJournal({ path });
    expect(fs.readFileSync(kept, 'utf8')).toBe(altered);
    expect(await statuses(sandbox.agent(), path)).toEqual(expected);
    await reviewer.forget({ path });
    expect(fs.readdirSync(dirname(journal))).toEqual([]);
  });

  it('does not bring back an acceptance that a lost line took back', async () => {
    const { sandbox, reviewer, path, journal } = await halfReviewed();
    await reviewer.reject(path, { id: 'e1' });
    fs.writeFileSync(
      journal,
      fs.readFileSync(journal, 'utf8').replace('New York', 'New Yolk').replace('Delaware', 'D'),
    );
    await reviewer.repairJournal({ path });
    expect(await statuses(sandbox.agent(), path)).toEqual({ e1: 'pending' });
  });

  it('loses nothing of the review to damage before a checkpoint', async () => {
    const { sandbox, reviewer, path, journal } = await halfReviewed();
    await reviewer.request({ path, text: 'x'.repeat(70_000) });
    fs.writeFileSync(journal, fs.readFileSync(journal, 'utf8').replace('"decided"', '"derided"'));
    await expect(reviewer.history({ path })).rejects.toMatchObject(damaged(path));
    await reviewer.repairJournal({ path });
    expect((await reviewer.history({ path })).saves).toEqual([]);
    expect(await statuses(sandbox.agent(), path)).toEqual({ e1: 'accepted', e2: 'pending' });
  });

  it.each([0, 4096])('does not start afresh unasked from %i zeros', async (length) => {
    const { agent, reviewer, path, journal } = await halfReviewed();
    fs.writeFileSync(journal, Buffer.alloc(length));
    await expect(agent.read(path)).rejects.toMatchObject(damaged(path));
    expect((await reviewer.review({ path })).problem).toMatchObject(damaged(path));
    await reviewer.repairJournal({ path });
    expect(await statuses(agent, path)).toEqual({});
  });
});

it('restores a file whose name is nearly as long as a name can be', async () => {
  const { reviewer, path } = await halfReviewed(`${'가'.repeat(80)}.docx`);
  fs.writeFileSync(path, await wordFile([...CLAUSES, 'More.']));
  const { copy } = await reviewer.resolveOutsideChange({ path, action: 'restore' });
  expect(basename(copy)).toMatch(/^가+ \(outside version\)\.docx$/);
  expect(await textsIn(path)).toEqual(CLAUSES);
});

it('takes no control character into a name, and saves under one that was stored with it', async () => {
  const { sandbox, reviewer, path } = await halfReviewed();
  expect(serviceSchemas.updateSettings.safeParse({ reviewerName: 'Kim\u0007' }).success).toBe(false);
  changeSettings(sandbox.home, { reviewerName: 'Kim\u0007Lee' });
  await reviewer.save({ path, mode: 'tracked' });
  expect((await reviewer.history({ path })).saves).toMatchObject([{ reviewer: 'Kim Lee' }]);
});
