import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { blocksOf, CLAUSES, makeSandbox, refusal, replace, statuses, textsIn } from '../testing/sandbox';

describe('output_path', () => {
  it('fills one template for ten applicants in one save', async () => {
    const sandbox = makeSandbox();
    const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract()];
    const template = fs.readFileSync(path);
    const names = Array.from({ length: 10 }, (_, n) => `Applicant${n}`);
    for (const name of names) {
      const change = await replace(agent, path, 'Supplier', name, { outputPath: `filled/${name}.docx` });
      expect(change.alternatives).toEqual([]);
      await reviewer.accept(path, change);
    }
    expect((await reviewer.save({ path, mode: 'direct' })).files).toHaveLength(10);

    expect(fs.readFileSync(path)).toEqual(template);
    expect(Object.values(await statuses(agent, path))).toEqual(names.map(() => 'applied'));
    await reviewer.forget({ path });
    for (const name of names) {
      const copy = join(sandbox.root, 'filled', `${name}.docx`);
      expect((await textsIn(copy))[1]).toBe(CLAUSES[1].replace('Supplier', name));
      expect((await reviewer.history({ path: copy })).verdict).toBe('verified');
    }
    expect(fs.readdirSync(join(sandbox.root, 'filled'))).toHaveLength(10);
  });

  it('moves undecided changes on to the copy, with the same ids', async () => {
    const sandbox = makeSandbox();
    const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract()];
    const copy = join(sandbox.root, 'copy.docx');
    const first = await replace(agent, path, 'Payment', 'The fee', { outputPath: copy });
    const second = await replace(agent, path, 'invoice', 'bill', { outputPath: copy });
    await reviewer.accept(path, first);
    await reviewer.save({ path, mode: 'direct' });
    expect((await agent.changes(path)).changes[1]).toMatchObject({ status: 'pending', savedTo: copy });
    expect((await reviewer.home({})).inbox).toMatchObject([{ path: copy, pending: 1 }]);

    await reviewer.accept(copy, second);
    await reviewer.save({ path: copy, mode: 'direct' });
    expect((await textsIn(copy))[0]).toBe('The fee is due within thirty days of the bill.');
    expect((await blocksOf(agent, copy)).blocks[2]).toEqual((await blocksOf(agent, path)).blocks[2]);
  });

  it('keeps the changes when the name is taken meanwhile, for a copy under another', async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract()];
    await replace(agent, path, 'thirty', 'sixty', { outputPath: 'out.docx' });
    const theirs = sandbox.put('out.docx', 'theirs');
    expect(await refusal(agent.apply(path, {}))).toBe('validation_error');
    expect(fs.readFileSync(theirs, 'utf8')).toBe('theirs');
    const { files } = await agent.apply(path, { outputPath: 'other.docx' });
    expect((await textsIn(files[0].path))[0]).toContain('sixty');
  });

  it.skipIf(process.platform === 'win32')('refuses a folder that has become a link since', async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract()];
    await replace(agent, path, 'thirty', 'sixty', { outputPath: 'later/out.docx' });
    fs.symlinkSync(sandbox.scratch, join(sandbox.root, 'later'));
    expect(await refusal(agent.apply(path, {}))).toBe('validation_error');
    expect(fs.existsSync(join(sandbox.scratch, 'out.docx'))).toBe(false);
  });

  it.each([
    ['out.pdf', 'validation_error'],
    ['out.docm', 'validation_error'],
    ['.git/out.docx', 'validation_error'],
    ['contract.docx', 'validation_error'],
    ['../out.docx', 'outside_roots'],
  ])('refuses %s', async (outputPath, code) => {
    const sandbox = makeSandbox();
    expect(await refusal(replace(sandbox.agent(), await sandbox.contract(), 'thirty', 'x', { outputPath }))).toBe(code);
  });
});
