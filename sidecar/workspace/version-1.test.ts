import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { Journal } from '../ledger/journal/journal';
import { EMPTY_STATE, reduce } from '../ledger/journal/state';
import { blocksOf, makeSandbox } from './testing/sandbox';

// The fixture is frozen, and has every kind of event. Never write it again: every release must open it as it is.

const BRIEF =
  'Brief\n=====\n\nPayment is due within forty days.\n\nThe Supplier has exclusivity.\n\nNew York law governs.\n';

function openFixture() {
  const sandbox = makeSandbox();
  const path = sandbox.put('brief.md', BRIEF);
  const journal = new Journal(sandbox.home, path);
  fs.mkdirSync(dirname(journal.file), { recursive: true });
  fs.copyFileSync(new URL('fixtures/journal-v1.jsonl', import.meta.url), journal.file);
  return { sandbox, path, journal };
}

it('reads the same state from the events of a version 1 journal as from its checkpoint', () => {
  const entries = openFixture().journal.entries();
  const at = entries.findIndex(({ event }) => event.type === 'checkpoint');
  expect(new Set(entries.map(({ event }) => event.type)).size).toBe(18);
  expect(entries.slice(0, at).reduce(reduce, EMPTY_STATE)).toMatchObject(entries[at].event.state);
});

it('goes on with the review that a version 1 journal holds', async () => {
  const { sandbox, path } = openFixture();
  const agent = sandbox.agent();
  expect((await blocksOf(agent, path)).blocks.map(({ id }) => id)).toEqual(['p1', 'p2', 'p3', 'p4']);
  expect((await agent.read(path)).threads()).toMatchObject([{ text: 'For how long?', anchor: 'p3' }]);
  expect(await agent.changes(path)).toMatchObject({
    changes: [
      { id: 'e6', status: 'accepted', reviewer: 'Reviewer' },
      { id: 'e7', status: 'rejected', note: 'Keep it.' },
      { id: 'e8', status: 'conflict' },
      { id: 'e9', status: 'pending' },
    ],
    requests: [{ text: 'Add a cap.' }],
  });
  expect((await sandbox.reviewer().history({ path })).saves).toHaveLength(4);

  const { files } = await agent.apply(path, {});
  expect(fs.readFileSync(path, 'utf8')).toBe(BRIEF.replace('New York', 'Delaware'));
  expect(files[0].disclosures.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['imported', 'outside_change']));
});
