import * as fs from 'node:fs';
import { expect, it } from 'vitest';
import { verifyDocument } from '../../ledger/verify';
import { makeSandbox, propose } from '../testing/sandbox';

const BRIEF = '# Brief\n\nGrowth of thirty percent.\n';

it('keeps the comments on Markdown out of the file, through a restart, a reply and an undo', async () => {
  const sandbox = makeSandbox();
  const [agent, path] = [sandbox.agent({ autoAccept: true }), sandbox.put('brief.md', BRIEF)];
  const threads = async () => (await sandbox.agent().read(path)).threads();
  const change = await propose(agent, path, 'thirty', { op: 'add_comment', old_text: 'thirty', new_text: 'Source?' });
  expect(change.warnings.join()).toMatch(/not in the Markdown file/);
  const { files, status } = await agent.apply(path, {});
  expect(files[0].disclosures.map(({ kind }) => kind)).toContain('not_in_file');
  const [thread] = await threads();
  expect(thread).toMatchObject({ text: 'Source?', quote: 'thirty', anchor: change.block, author: 'Claude' });

  const edits = [
    { op: 'reply_comment', element_id: thread.id, new_text: 'The audit.' },
    { op: 'resolve_comment', element_id: thread.id },
  ];
  await agent.propose(path, { docHash: status.docHash, edits });
  await agent.apply(path, {});
  expect(await threads()).toMatchObject([{ resolved: true, replies: [{ text: 'The audit.' }] }]);
  expect(fs.readFileSync(path, 'utf8')).toBe(BRIEF);
  const verification = await verifyDocument({ path, bytes: Buffer.from(BRIEF) }, { home: sandbox.home, replay: true });
  expect(verification.verdict).toBe('verified');

  const reviewer = sandbox.reviewer();
  await reviewer.undoSave({ path, id: (await reviewer.history({ path })).saves[0].id });
  expect(await threads()).toMatchObject([{ resolved: false, replies: [] }]);
});

it('anchors the comment of a new paragraph to that paragraph', async () => {
  const sandbox = makeSandbox();
  const [agent, path] = [sandbox.agent({ autoAccept: true }), sandbox.put('brief.md', BRIEF)];
  const edit = { op: 'insert_block', position: 'after', kind: 'paragraph', new_text: 'Costs fell.', comment: 'New.' };
  await propose(agent, path, 'thirty', edit);
  await agent.apply(path, {});
  expect((await agent.read(path)).threads()).toMatchObject([{ text: 'New.', anchor: 'p3', quote: 'Costs fell.' }]);
  expect(fs.readFileSync(path, 'utf8')).toBe(`${BRIEF}\nCosts fell.\n`);
});
