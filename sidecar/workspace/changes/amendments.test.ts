import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildDocx, p, table } from '../../formats/docx/testing';
import { CLAUSES, makeSandbox, propose, refusal, replace, statuses, textsIn } from '../testing/sandbox';

async function setUp(body) {
  const sandbox = makeSandbox();
  const path = body ? sandbox.put('table.docx', await buildDocx({ body })) : await sandbox.contract();
  const [agent, reviewer] = [sandbox.agent(), sandbox.reviewer()];
  const amend = async (amendment) =>
    reviewer.amend({ path, version: (await reviewer.review({ path })).version, ...amendment });
  const reverse = (...acts) => reviewer.reverse({ path, reversals: acts.map(({ reversal }) => reversal) });
  const changes = async () => (await reviewer.review({ path })).changes;
  return { sandbox, agent, reviewer, path, amend, reverse, changes };
}

const own = (old_text, new_text, element_id = 'p1') => ({ op: 'replace_text', element_id, old_text, new_text });

describe('an act of the reviewer', () => {
  it('is undone and done again whole, by another process too', async () => {
    const { sandbox, agent, path, amend, reverse, changes } = await setUp();
    const { id } = await replace(agent, path, 'York', 'Jersey');
    const first = await amend({ edits: [own('thirty', 'six')] });
    const before = await changes();
    const act = await amend({
      withdraw: first.ids,
      rewordings: [{ id, text: 'Mexico' }],
      decisions: [{ id, status: 'accepted' }],
      edits: [own('thirty', 'sixty')],
    });
    const after = await changes();
    expect(after.map(({ status, plan }) => `${status} ${plan.step.new_text}`)).toEqual([
      'accepted Mexico',
      'accepted sixty',
    ]);

    const undone = await sandbox.reviewer().reverse({ path, reversals: [act.reversal] });
    expect(await changes()).toEqual(before);
    await reverse(undone);
    expect(await changes()).toEqual(after);
    await reverse(first, act);
    expect(await statuses(agent, path)).toEqual({ [id]: 'pending' });
  });

  it('leaves all as it was if a part is refused, and names the change in the way', async () => {
    const { agent, path, amend, changes } = await setUp();
    const [{ ids }, { ids: others }] = [
      await amend({ edits: [own('thirty', 'six')] }),
      await amend({ edits: [own('invoice', 'bill')] }),
    ];
    const proposed = await replace(agent, path, 'York', 'Jersey');
    const before = await changes();
    await expect(amend({ withdraw: others, edits: [own('thirty days', 'a month')] })).rejects.toMatchObject({
      code: 'conflicting_edits',
      details: { change: ids[0] },
    });
    expect(await refusal(amend({ withdraw: [proposed.id] }))).toBe('validation_error');
    expect(await refusal(amend({ version: 'old', edits: [own('due', 'owed')] }))).toBe('stale_document');
    expect(await changes()).toEqual(before);
  });

  it('skips what does not fit if asked to, and counts it', async () => {
    const { amend, changes } = await setUp();
    const edits = [own('thirty', 'six'), own('thirty', 'nine'), own('absent', 'x'), own('invoice', 'bill')];
    expect(await amend({ edits, skipsUnfit: true })).toMatchObject({ skipped: 2 });
    expect((await changes()).map(({ plan }) => plan.step.new_text)).toEqual(['six', 'bill']);
  });

  it('can add to a new file that an agent is filling, and leave the template alone', async () => {
    const { sandbox, agent, reviewer, path, amend } = await setUp();
    const outputPath = join(sandbox.root, 'copy.docx');
    const typing = { outputPath, edits: [own('thirty', 'six')] };
    expect(await refusal(amend(typing))).toBe('validation_error');
    await reviewer.accept(path, await replace(agent, path, 'York', 'Jersey', { outputPath }));
    await amend(typing);
    await reviewer.save({ path, mode: 'direct' });
    expect((await textsIn(outputPath)).join(' ')).toMatch(/six days.*New Jersey/);
    expect(await textsIn(path)).toEqual(CLAUSES);
  });

  it('cannot be undone across a save, nor bring back what an agent withdrew', async () => {
    const { agent, reviewer, path, amend, reverse, changes } = await setUp();
    const { id } = await replace(agent, path, 'York', 'Jersey');
    const reworded = await amend({ rewordings: [{ id, text: 'Mexico' }] });
    await agent.discard(path, [id]);
    expect(await reverse(reworded)).toEqual({ reversal: undefined });
    expect(await changes()).toEqual([]);

    const edited = await amend({ edits: [own('thirty', 'six')] });
    await reviewer.save({ path, mode: 'direct' });
    expect(await refusal(reverse(edited))).toBe('stale_document');
    expect(await refusal(reverse({ reversal: '{}' }))).toBe('validation_error');
  });
});

it('keeps a note when a rejection is taken back, until the change is accepted', async () => {
  const { agent, reviewer, path, changes } = await setUp();
  const change = await replace(agent, path, 'York', 'Jersey');
  await reviewer.decide({ path, decisions: [{ id: change.id, status: 'rejected', note: 'Not there' }] });
  await reviewer.takeBack(path, change);
  expect(await changes()).toMatchObject([{ status: 'pending', note: 'Not there' }]);
  await reviewer.accept(path, change);
  expect((await changes())[0].note).toBeUndefined();
});

it("saves a new row's reworded values and an edit's reworded comment", async () => {
  const { agent, reviewer, path, amend, changes } = await setUp(p('Fees are due.') + table(2, ['A', 'B']) + p('End'));
  const row = await propose(agent, path, 'A', { op: 'insert_row', position: 'after', values: ['C', 'D'] });
  const edit = await propose(agent, path, 'due', { ...own('due', 'owed'), comment: 'Rude' });
  await reviewer.accept(path, row, edit);
  await amend({
    rewordings: [
      { id: row.id, values: ['C', 'Free'] },
      { id: edit.id, comment: 'Polite' },
    ],
  });
  expect(await changes()).toMatchObject([
    { status: 'accepted', proposed: { values: ['C', 'D'] } },
    { status: 'accepted', proposed: { comment: 'Rude' } },
  ]);
  expect(await refusal(amend({ rewordings: [{ id: edit.id, values: ['x'] }] }))).toBe('validation_error');
  await reviewer.save({ path, mode: 'tracked' });
  expect(await textsIn(path)).toEqual(['Fees are owed.', 'A', 'B', 'C', 'Free', 'End']);
  expect((await reviewer.content({ path })).document.comments).toMatchObject([{ text: 'Polite' }]);
});
