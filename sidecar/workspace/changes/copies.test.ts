import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { listTargets } from '../../model/targets';
import { makeSandbox, textsIn } from '../testing/sandbox';

async function setUp() {
  const sandbox = makeSandbox();
  const [agent, path] = [sandbox.agent(), await sandbox.contract('form.docx', ['Name: ________', '☐ Member'])];
  const { status, file } = await agent.read(path);
  const elementIds = listTargets(file.document, { kinds: ['blank', 'checkbox'] }).map(({ element_id }) => element_id);
  const propose = (rows, options = {}) => {
    const copies = rows.map(([outputPath, ...values]) => ({ outputPath, values }));
    return agent.proposeCopies(path, { docHash: status.docHash, elementIds, copies, ...options });
  };
  return { sandbox, agent, path, propose, named: (name) => join(sandbox.root, name) };
}

const ROWS = [
  ['kim.docx', 'Kim', 'true'],
  ['lee.docx', 'Lee', 'false'],
  ['park.docx', 'Park', 'true'],
];

it('stages each copy once, to be decided whole, and saves past a name that was taken meanwhile', async () => {
  const { sandbox, agent, path, propose, named } = await setUp();
  const { copies } = await propose(ROWS);
  expect(copies.map((changes) => changes.length)).toEqual([2, 1, 2]);
  expect(await propose(ROWS)).toMatchObject({ isRetry: true, copies });

  await sandbox.reviewer().accept(path, copies[0][0], copies[1][0]);
  sandbox.put('kim.docx', 'theirs');
  const { files, pending } = await agent.apply(path, {});
  expect([files, pending]).toMatchObject([
    [{ path: named('kim (2).docx'), inPlaceOf: named('kim.docx') }, { path: named('lee.docx') }],
    2,
  ]);
  expect(fs.readFileSync(named('kim.docx'), 'utf8')).toBe('theirs');
  expect((await textsIn(named('kim (2).docx'))).join()).toMatch(/^Name: Kim.*[☒☑] Member$/);
  expect((await textsIn(named('lee.docx'))).join()).toMatch(/^Name: Lee.*☐ Member$/);
  expect(await textsIn(path)).toEqual(['Name: ________', '☐ Member']);
});

it('stages nothing if one copy is at fault', async () => {
  const { agent, path, propose } = await setUp();
  const faults = [
    [['x.docx', 'Choi'], 'validation_error', /1 values for 2/],
    [['x.docx', 'Choi', 'yes'], 'validation_error', /check box/],
    [['form.docx', 'Choi', 'true'], 'validation_error', /exists already/],
    [['KIM.docx', 'Choi', 'true'], 'validation_error', /earlier copy/],
    [['x.pdf', 'Choi', 'true'], 'validation_error', /must end in/],
    [['x.docx', 'Ch\u0000oi', 'true'], 'validation_error', /U\+0000/],
    [['../x.docx', 'Choi', 'true'], 'outside_roots', /outside/],
  ];
  for (const [row, code, message] of faults) {
    const expected = { code, message: expect.stringMatching(message), details: { copy: 3 } };
    await expect(propose([...ROWS, row])).rejects.toMatchObject(expected);
  }
  await expect(propose(Array(501).fill(ROWS[0]))).rejects.toMatchObject({ code: 'limit_exceeded' });
  await expect(propose(ROWS, { elementIds: ['p9', 'p1'] })).rejects.toMatchObject({ code: 'element_not_found' });
  await expect(propose(ROWS, { docHash: 'old' })).rejects.toMatchObject({ code: 'stale_document' });
  expect((await agent.changes(path)).changes).toEqual([]);
});
