import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildDocx } from '../../formats/docx/testing';
import { verifyDocument } from '../../ledger/verify';
import { blocksOf, makeSandbox, propose, replace, textsIn } from '../../workspace/testing/sandbox';

async function setUp(paragraphs) {
  const sandbox = makeSandbox();
  const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract('a.docx', paragraphs)];
  const save = async (oldText, newText) => {
    await reviewer.accept(path, await replace(agent, path, oldText, newText));
    await reviewer.save({ path, mode: 'direct' });
  };
  const undo = async () => reviewer.undoSave({ path, id: (await reviewer.history({ path })).saves[0].id });
  return { sandbox, agent, reviewer, path, save, undo };
}

describe('the history', () => {
  it('says when another program has put back an earlier save', async () => {
    const { reviewer, path, save } = await setUp();
    await save('thirty', 'sixty');
    const earlier = fs.readFileSync(path);
    await save('New York', 'Delaware');
    fs.writeFileSync(path, earlier);
    expect(await reviewer.history({ path })).toMatchObject({
      isSuperseded: true,
      saves: [{ takenBack: 'overwritten' }, { takenBack: undefined }],
    });
  });

  it('marks a save that was undone, whose receipt does not speak for an untouched copy', async () => {
    const { sandbox, reviewer, path, save, undo } = await setUp();
    const copy = { path: sandbox.put('other/a.docx', fs.readFileSync(path)), bytes: fs.readFileSync(path) };
    await save('thirty', 'sixty');
    await undo();
    expect(await reviewer.history({ path })).toMatchObject({
      verdict: 'verified',
      saves: [{ isUndo: true, takenBack: undefined }, { takenBack: 'undone' }],
    });
    expect((await verifyDocument(copy, { home: sandbox.home })).verdict).toBe('unknown');
  });
});

it('reports the signer, the saves that stand, and where changes went', async () => {
  const { sandbox, agent, reviewer, path, save, undo } = await setUp();
  await reviewer.updateSettings({ reviewerName: 'login' });
  await reviewer.accept(path, await replace(agent, path, 'thirty', 'sixty'));
  await reviewer.updateSettings({ reviewerName: 'Dana Reyes' });
  await reviewer.save({ path, mode: 'direct' });
  await save('Territory', 'Region');
  await undo();
  await reviewer.accept(path, await replace(agent, path, 'New York', 'Delaware'));
  await reviewer.save({ path, mode: 'direct', copyTo: join(sandbox.root, 'b.docx') });
  const report = await reviewer.exportReport({ path, outputPath: join(sandbox.root, 'report.docx') });
  const text = (await textsIn(report.path)).join(' ');
  expect(text).toMatch(/Saves\W+2\W+Saves taken back\W+1/);
  expect(text).toMatch(/Dana Reyes.*moved on to b\.docx/);
  expect(text).not.toMatch(/login|pending/);
});

describe('tracking', () => {
  it('is offered first, unless the changes only fill blanks', async () => {
    const { agent, reviewer, path } = await setUp(['Name: ________', 'Due within thirty days.']);
    const offered = async () => (await reviewer.review({ path })).mode;
    await reviewer.accept(path, await replace(agent, path, 'Name: ________', 'Name: Kim'));
    expect(await offered()).toBe('direct');
    await reviewer.save({ path, mode: 'direct' });
    await replace(agent, path, 'thirty', 'sixty');
    expect(await offered()).toBe('tracked');
    await reviewer.setMode({ path, mode: 'direct' });
    expect(await offered()).toBe('direct');
  });

  it('is warned of once for a batch, not at all for a direct save, and counted when it is saved', async () => {
    const sandbox = makeSandbox();
    const cell = (text) => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`;
    const table = (text) =>
      `<w:tbl><w:tblGrid><w:gridCol w:w="2000"/></w:tblGrid><w:tr>${cell(text)}</w:tr></w:tbl><w:p><w:r><w:t>After ${text}</w:t></w:r></w:p>`;
    const path = sandbox.put('a.docx', await buildDocx({ body: table('One') + table('Two') }));
    const [agent, reviewer] = [sandbox.agent(), sandbox.reviewer()];
    const { docHash, blocks } = await blocksOf(agent, path);
    const edits = [blocks[0], blocks[2]].map(({ id }) => ({ op: 'insert_column', element_id: id, position: 'after' }));
    const warningsIn = ({ changes }) =>
      changes.flatMap(({ warnings }) => warnings.filter((text) => /track/.test(text)));
    const proposed = await agent.propose(path, { docHash, edits });
    expect(warningsIn(proposed)).toHaveLength(1);
    await reviewer.setMode({ path, mode: 'direct' });
    expect(warningsIn(await agent.changes(path))).toEqual([]);

    const tracked = await propose(agent, path, 'After One', {
      op: 'replace_text',
      old_text: 'After',
      new_text: 'Past',
    });
    await reviewer.accept(path, tracked, ...proposed.changes);
    expect((await reviewer.save({ path, mode: 'tracked' })).files).toMatchObject([{ changes: 3, untracked: 2 }]);
  });
});
