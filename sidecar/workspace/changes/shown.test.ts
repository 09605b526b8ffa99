import * as fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Journal } from '../../ledger/journal/journal';
import { rewriteJournal, stagedIn } from '../testing/journals';
import { blocksOf, CLAUSES, makeSandbox, propose, refusal, replace, statuses, wordFile } from '../testing/sandbox';

async function setUp() {
  const sandbox = makeSandbox();
  return { home: sandbox.home, agent: sandbox.agent(), reviewer: sandbox.reviewer(), path: await sandbox.contract() };
}

describe('an acceptance', () => {
  it.each([
    ['other words', (shown) => (shown.after = shown.after.replace('Ohio', 'Iowa')), /something other/],
    ['no warning', (shown) => (shown.warnings = []), /warning that was not shown/],
  ])('lapses with its group where the reviewer was shown %s', async (_, alter, reason) => {
    const { home, agent, reviewer, path } = await setUp();
    const { docHash } = await blocksOf(agent, path);
    const edits = [
      { op: 'replace_text', element_id: 'p3', old_text: 'New Yor', new_text: 'Ohio', group: 'g' },
      { op: 'replace_text', element_id: 'p1', old_text: 'thirty', new_text: 'sixty', group: 'g' },
    ];
    await reviewer.accept(path, ...(await agent.propose(path, { docHash, edits })).changes);
    rewriteJournal(home, path, (events) => alter(stagedIn(events)[0].shown));
    expect((await agent.changes(path)).changes).toMatchObject([
      { status: 'pending', waitsAgain: expect.stringMatching(reason) },
      { status: 'pending', waitsAgain: expect.stringMatching(/belongs with e1/) },
    ]);
    expect(await refusal(agent.apply(path, {}))).toBe('review_required');
  });

  it('outlasts other marks, and our own saves in its paragraph', async () => {
    const { home, agent, reviewer, path } = await setUp();
    const doubled = await replace(agent, path, 'days', 'days days');
    await reviewer.accept(path, doubled, await replace(agent, path, ' of', ' days of'));
    rewriteJournal(home, path, (events) => (stagedIn(events)[0].shown.diff = '[-days-]{+days days+}'));
    await agent.apply(path, { changeIds: ['e2'] });
    expect(await statuses(agent, path)).toEqual({ e1: 'accepted', e2: 'applied' });
  });

  it.each([
    [
      'sentence',
      { op: 'replace_text', old_text: 'invoice.', new_text: 'invoice. No fees apply.' },
      CLAUSES.with(0, `${CLAUSES[0]} No fees apply.`),
    ],
    [
      'paragraph',
      { op: 'insert_block', position: 'after', new_text: 'No fees apply.' },
      CLAUSES.toSpliced(1, 0, 'No fees apply.'),
    ],
  ])('waits again once another program has typed the same %s, until that is undone', async (_, edit, typed) => {
    const { agent, reviewer, path } = await setUp();
    await reviewer.accept(
      path,
      await propose(agent, path, 'invoice', edit),
      await replace(agent, path, 'York', 'Jersey'),
    );
    fs.writeFileSync(path, await wordFile(typed));
    expect((await agent.changes(path)).changes).toMatchObject([
      { status: 'pending', waitsAgain: expect.stringMatching(/text around it/) },
      { status: 'accepted' },
    ]);
    await reviewer.resolveOutsideChange({ path, action: 'restore' });
    expect(await statuses(agent, path)).toEqual({ e1: 'accepted', e2: 'accepted' });
  });
});

it('journals no more of a long paragraph than the surroundings of each change', async () => {
  const sandbox = makeSandbox();
  const words = Array.from({ length: 10_000 }, (_, index) => `word${index}x`);
  const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract('long.docx', [words.join(' ')])];
  const edits = words
    .slice(5000, 5010)
    .map((word) => ({ op: 'replace_text', element_id: 'p1', old_text: word, new_text: 'new' }));
  await agent.propose(path, { docHash: (await blocksOf(agent, path)).docHash, edits });
  await agent.apply(path, { changeIds: ['e1'] });
  await agent.apply(path, {});
  expect(fs.statSync(new Journal(sandbox.home, path).file).size).toBeLessThan(words.join(' ').length / 2);
});
