import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../model/refusal';
import { CLAUSES, makeSandbox, propose, refusal, replace, statuses, textsIn, wordFile } from '../testing/sandbox';
import { intercepting, systemError } from '../testing/intercept';

const isWindows = process.platform === 'win32';
const SAVED = [CLAUSES[0], 'A new clause.', CLAUSES[1], CLAUSES[2]];

/** An accepted insertion, which would show if it were written twice, beside a rejected and a pending change. */
async function reviewed(options) {
  const sandbox = makeSandbox();
  const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract()];
  const insertion = { op: 'insert_block', position: 'after', kind: 'paragraph', new_text: 'A new clause.' };
  await reviewer.accept(path, await propose(agent, path, 'thirty', insertion, options));
  await reviewer.reject(path, await replace(agent, path, 'New York', 'Ohio', options));
  await replace(agent, path, 'Territory', 'Region', options);
  await reviewer.dispose();
  return { sandbox, agent, path, original: fs.readFileSync(path) };
}

/** Returns what puts the folders back as they are now. */
function remember(folders) {
  for (const folder of folders) fs.cpSync(folder, `${folder}.before`, { recursive: true });
  return () => {
    for (const folder of folders) {
      fs.rmSync(folder, { recursive: true });
      fs.cpSync(`${folder}.before`, folder, { recursive: true });
    }
  };
}

describe.each([
  ['in place', undefined],
  ['to a new file', 'copy.docx'],
])('a save %s', (_, outputPath) => {
  it.each([
    ['fails', (call, at) => call === at],
    ['is the last before a kill', (call, at) => call >= at],
  ])('loses nothing, whichever file-system call %s', { timeout: 240_000 }, async (_, fails) => {
    const outcomes = new Set();
    const { sandbox, path, original } = await reviewed({ outputPath });
    const target = join(sandbox.root, outputPath ?? 'contract.docx');
    const rewind = remember([sandbox.root, sandbox.home]);
    for (let at = 0, calls = 1; at < calls; at++) {
      rewind();
      const agent = sandbox.agent();
      const names = [];
      const inject = (name) => fails(names.push(name) - 1, at) && systemError('ENOSPC');
      const error = await intercepting(inject, () => agent.apply(path, { mode: 'direct' })).then(
        () => undefined,
        (thrown) => thrown,
      );
      calls = names.length + (names.length > at ? 1 : 0);
      const context = `call ${at}, ${names[at]}`;
      if (error) expect(error, context).toBeInstanceOf(Refusal);
      if (error) expect(error.message, context).toContain('the disk is full');

      const isWritten = outputPath ? fs.existsSync(target) : !fs.readFileSync(path).equals(original);
      if (isWritten) expect(await textsIn(target), context).toEqual(SAVED);
      expect(isWritten || error !== undefined, context).toBe(true);
      outcomes.add(`${isWritten ? 'new' : 'old'} file, ${error ? 'a' : 'no'} message`);

      const successor = sandbox.agent();
      const expected = { e1: isWritten ? 'applied' : 'accepted', e2: 'rejected', e3: 'pending' };
      expect(await statuses(successor, path), context).toEqual(expected);
      if (!isWritten) await successor.apply(path, { mode: 'direct' });
      expect(await textsIn(target), context).toEqual(SAVED);
      expect((await statuses(successor, target)).e3, context).toBe('pending');
      expect(await sandbox.reviewer().history({ path: target }), context).toMatchObject({
        verdict: 'verified',
        saves: [{}],
      });
      expect(fs.readdirSync(sandbox.root), context).toEqual(
        outputPath ? ['contract.docx', outputPath] : ['contract.docx'],
      );
    }
    expect(outcomes).toEqual(new Set(['new file, a message', 'new file, no message', 'old file, a message']));
  });
});

describe('a save', () => {
  const isRenameOnto = (path, name, args) => name === 'renameSync' && args[1] === path;

  it('outlasts a rename that is refused for a moment', async () => {
    const { agent, path } = await reviewed();
    let refusals = 3;
    const inject = (name, args) => isRenameOnto(path, name, args) && refusals-- > 0 && systemError('EPERM');
    await intercepting(inject, () => agent.apply(path, {}));
    expect(await textsIn(path)).toEqual(SAVED);
  });

  it('says that the file is locked if the rename is refused for good', async () => {
    const { sandbox, agent, path, original } = await reviewed();
    const inject = (name, args) => isRenameOnto(path, name, args) && systemError('EBUSY');
    expect(await refusal(intercepting(inject, () => agent.apply(path, {})))).toBe('file_locked');
    expect(fs.readFileSync(path)).toEqual(original);
    expect(fs.readdirSync(sandbox.root)).toEqual(['contract.docx']);
  });

  it('leaves what another program wrote at the last moment', async () => {
    const { agent, path } = await reviewed();
    const theirs = await wordFile(['Saved in Word just now.']);
    const inject = (name) => name === 'handle.chmod' && fs.writeFileSync(path, theirs);
    expect(await refusal(intercepting(inject, () => agent.apply(path, {})))).toBe('gate_refused');
    expect(fs.readFileSync(path)).toEqual(theirs);
  });

  it.each([
    ['after', SAVED, 'conflict'],
    ['before', CLAUSES, 'accepted'],
  ])('is never written twice when Word saves after a kill just %s the rename', async (moment, texts, status) => {
    const { sandbox, agent, path } = await reviewed();
    let isKilled = false;
    const inject = (name, args) => {
      const isRename = isRenameOnto(path, name, args);
      const fails = isKilled || (isRename && moment === 'before');
      isKilled ||= isRename;
      return fails && systemError('EIO');
    };
    await refusal(intercepting(inject, () => agent.apply(path, { mode: 'direct' })));
    expect(await textsIn(path)).toEqual(texts);
    fs.writeFileSync(path, await wordFile([...texts, 'Added in Word.']));
    expect(await statuses(sandbox.agent(), path)).toEqual({ e1: status, e2: 'rejected', e3: 'pending' });
  });

  it('names a read-only folder, and can go to a copy elsewhere', async () => {
    const { sandbox, path } = await reviewed();
    const inject = (name, [file]) => name === 'open' && file.startsWith(sandbox.root) && systemError('EACCES');
    const [reviewer, copyTo] = [sandbox.reviewer(), join(sandbox.scratch, 'copy.docx')];
    await intercepting(inject, async () => {
      await expect(reviewer.save({ path, mode: 'direct' })).rejects.toThrow(/permission is denied/);
      await reviewer.save({ path, mode: 'direct', copyTo });
    });
    expect(await textsIn(copyTo)).toEqual(SAVED);
  });

  it.each(['~$ntract.docx', '~$contract.docx', '.~lock.contract.docx#'])('waits while there is %s', async (sign) => {
    const { sandbox, agent, path } = await reviewed();
    sandbox.put(sign, 'Owner');
    expect(await refusal(agent.apply(path, {}))).toBe('file_locked');
    await sandbox.reviewer().save({ path, mode: 'direct', ignoreLock: true });
    expect(await textsIn(path)).toEqual(SAVED);
  });

  it.skipIf(isWindows)('follows a link, keeps permissions, and keeps the home store private', async () => {
    const { sandbox, agent, path } = await reviewed();
    const link = join(sandbox.root, 'link.docx');
    fs.symlinkSync(path, link);
    fs.chmodSync(path, 0o660);
    await agent.apply(link, {});
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(await textsIn(path)).toEqual(SAVED);
    expect(fs.statSync(path).mode & 0o777).toBe(0o660);
    const stored = ['', ...fs.readdirSync(sandbox.home, { recursive: true })];
    expect(stored.filter((name) => fs.statSync(join(sandbox.home, name)).mode & 0o077)).toEqual([]);
  });
});
