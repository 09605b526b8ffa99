import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLAUSES, makeSandbox, replace } from '../testing/sandbox';
import { Workspace } from '../workspace';

it('keeps parsed documents under the memory cap, and one that is over it alone', async () => {
  const sandbox = makeSandbox();
  const paths = ['a', 'b', 'c'].map((name) => sandbox.put(`${name}.md`, 'x'.repeat(14_000)));
  const workspace = new Workspace({ home: sandbox.home, cacheBytes: 40_000 });
  const read = (path) => workspace.document(path).read();
  const { file } = await read(paths[0]);
  await read(paths[1]);
  expect((await read(paths[0])).file).toBe(file);
  await read(paths[2]);
  expect(workspace.cached()).toEqual([paths[2], paths[0]]);

  const large = await sandbox.contract('large.docx', Array(50).fill(CLAUSES[0]));
  expect((await read(large)).file).toBe((await read(large)).file);
  expect(workspace.cached()).toEqual([large]);
});

it('keeps stored versions under their cap, but for those that staged changes need', async () => {
  const sandbox = makeSandbox();
  const path = await sandbox.contract();
  const baselineCapBytes = 3 * fs.statSync(path).size;
  const agent = sandbox.agent({ baselineCapBytes });
  await replace(agent, path, 'thirty', 'sixty');
  for (let n = 0; n < 8; n++) await agent.read(await sandbox.contract(`${n}.docx`, [`Text ${n}`]));

  const folder = join(sandbox.home, 'baselines');
  const stored = fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name)));
  expect(Buffer.concat(stored).length).toBeLessThanOrEqual(baselineCapBytes);
  expect(stored).toContainEqual(fs.readFileSync(path));
});
