import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { expandPath } from './paths';
import { makeSandbox, refusal, replace } from '../testing/sandbox';

const isWindows = process.platform === 'win32';

describe('a path as people type it', () => {
  it('finds the same file in every spelling', async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent(), await sandbox.contract('계약 #1.DOCX')];
    const spellings = [path, `"${path}"`, ` '${path}'\n`, `“${path}”`, pathToFileURL(path).href, `file://${path}`];
    spellings.push(path.normalize('NFD'), '계약 #1.DOCX', './x/../계약 #1.DOCX');
    if (!isWindows) spellings.push(path.replaceAll(' ', '\\ '));
    for (const typed of spellings) expect((await agent.read(typed)).status.path).toBe(path);
  });

  it('finds a decomposed name by its composed spelling', async () => {
    const sandbox = makeSandbox();
    const path = await sandbox.contract('신청/서식.docx'.normalize('NFD'));
    expect(sandbox.agent().resolve('신청/서식.docx')).toBe(path);
    expect(await sandbox.agent().list('서식')).toMatchObject([{ path }]);
  });

  it('starts at the home folder with a tilde alone', () => {
    expect(expandPath('~/a.docx')).toBe(join(homedir(), 'a.docx'));
    expect(expandPath('~$a.docx', homedir())).toBe(join(homedir(), '~$a.docx'));
  });

  it.each([
    ['', 'validation_error'],
    ['a\0.docx', 'validation_error'],
    ['none.docx', 'document_not_found'],
    ['.', 'document_not_found'],
    ['contract.docx/inside.docx', 'document_not_found'],
    [`${'long'.repeat(100)}.docx`, 'document_not_found'],
    ['../none.docx', 'outside_roots'],
  ])('refuses %j', async (typed, code) => {
    const sandbox = makeSandbox();
    await sandbox.contract();
    expect(await refusal(sandbox.agent().read(typed))).toBe(code);
  });
});

describe('the roots', () => {
  it.skipIf(isWindows)('hold against links and look-alike folders', async () => {
    const sandbox = makeSandbox();
    const [agent, outside] = [sandbox.agent(), await sandbox.contract('../내 문서 2/other.docx')];
    fs.symlinkSync(outside, join(sandbox.root, 'link.docx'));
    fs.symlinkSync(join(outside, '..'), join(sandbox.root, 'folder'));
    for (const path of [outside, 'link.docx', 'folder/other.docx', 'folder/none.docx']) {
      expect(await refusal(agent.read(path))).toBe('outside_roots');
    }
    expect(await refusal(agent.writeNew('folder/new.md', ['.md'], ''))).toBe('outside_roots');
    expect(await agent.list('other')).toEqual([]);
  });

  it('never hold the home store', async () => {
    const sandbox = makeSandbox();
    const agent = sandbox.agent({ roots: [sandbox.scratch] });
    const path = await sandbox.contract('../home/stored.docx');
    expect(await refusal(agent.read(path))).toBe('outside_roots');
    expect(await refusal(agent.writeNew('home/new.md', ['.md'], ''))).toBe('outside_roots');
    expect(await agent.list('stored')).toEqual([]);
  });

  it('let in a document for as long as the reviewer shares it', async () => {
    const sandbox = makeSandbox();
    const [agent, reviewer, path] = [
      sandbox.agent(),
      sandbox.reviewer(),
      await sandbox.contract('../elsewhere/a.docx'),
    ];
    await reviewer.focus({ path: (await reviewer.open({ path })).path });
    expect(await agent.list()).toEqual([]);

    await reviewer.share({ path, shared: true });
    await replace(agent, path, 'thirty', 'sixty');
    expect(await agent.list()).toEqual([{ path, shared: true, frontmost: true, pending: 1, accepted: 0 }]);
    expect(await refusal(agent.writeNew('../elsewhere/b.md', ['.md'], ''))).toBe('outside_roots');

    await reviewer.share({ path, shared: false });
    expect(await refusal(agent.read(path))).toBe('outside_roots');
    expect(await agent.list()).toEqual([]);
  });

  it('may not be files', async () => {
    const sandbox = makeSandbox();
    const file = await sandbox.contract();
    expect(() => sandbox.agent({ roots: [file] })).toThrow(/not a folder/);
  });

  it('may be missing, are never made, and work once they are back, also as a link', async () => {
    const sandbox = makeSandbox();
    const disk = join(sandbox.scratch, 'disk');
    const agent = sandbox.agent({ roots: [disk, sandbox.root] });
    const [near, far] = [await sandbox.contract(), await sandbox.contract('../mounted/far.docx')];
    expect((await agent.read(near)).status.path).toBe(near);
    await expect(agent.read('far.docx')).rejects.toThrow(`The shared folder ${disk} is missing.`);
    await expect(agent.writeNew('new.md', ['.md'], '')).rejects.toThrow('is missing');
    expect(fs.existsSync(disk)).toBe(false);

    fs.symlinkSync(join(far, '..'), disk, 'junction');
    expect((await agent.read('far.docx')).status.path).toBe(far);
  });
});
