import { expect, it, onTestFinished, vi } from 'vitest';
import { blocksOf, makeSandbox, statuses, textsIn } from '../testing/sandbox';

/** Plants a fault: the writer of this file spoils a word whenever `isSpoilt` holds for all that it is to write. */
async function withFaultyWriter(isSpoilt) {
  const sandbox = makeSandbox();
  const clauses = Array.from({ length: 9 }, (_, index) => `Clause number ${index + 1} is old.`);
  const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract('a.docx', clauses)];
  const { docHash, blocks } = await blocksOf(agent, path);
  const edits = blocks.map(({ id }) => ({ op: 'replace_text', element_id: id, old_text: 'old', new_text: 'new' }));
  await agent.propose(path, { docHash, edits });
  const { file } = await agent.read(path);
  const write = file.write.bind(file);
  const spy = vi.spyOn(file, 'write').mockImplementation((operations, options) => {
    const spoils = isSpoilt(operations.map(({ block }) => block));
    return write(spoils ? operations.with(0, { ...operations[0], pieces: [{ text: 'wrong' }] }) : operations, options);
  });
  onTestFinished(() => spy.mockRestore());
  return { sandbox, agent, path };
}

it('makes conflicts of the changes that the gate refuses, and then saves the rest', async () => {
  const { sandbox, agent, path } = await withFaultyWriter((ids) => ids.includes('p3') || ids.includes('p8'));
  await expect(agent.apply(path, {})).rejects.toMatchObject({
    code: 'gate_refused',
    hint: expect.stringMatching(/save the rest/),
    details: { change_ids: ['e3', 'e8'], rest: 7 },
  });
  expect((await agent.changes(path)).changes[2]).toMatchObject({
    status: 'conflict',
    conflict: expect.stringMatching(/^It could not be written as it was shown: in p3, the text reads/),
  });
  await agent.apply(path, {});
  expect((await textsIn(path)).filter((text) => text.includes('old'))).toHaveLength(2);

  await sandbox.reviewer().takeBack(path, { id: 'e3' });
  expect(await statuses(agent, path)).toMatchObject({ e3: 'pending', e8: 'conflict' });
});

it('blames the later of two changes that fail only together', async () => {
  const { agent, path } = await withFaultyWriter((ids) => ids.includes('p2') && ids.includes('p6'));
  await expect(agent.apply(path, {})).rejects.toMatchObject({
    message: expect.stringMatching(/e6. It could not be written together with the other/),
    details: { change_ids: ['e6'], rest: 8 },
  });
});
