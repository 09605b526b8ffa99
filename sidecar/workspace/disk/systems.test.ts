// What differs between systems. A test that needs Windows or macOS itself runs only there.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { listDocuments } from '../agent/listing';
import { Roots } from '../agent/roots';
import { writeJson } from '../store/json-files';
import { intercepting, systemError } from '../testing/intercept';
import { makeSandbox, replace } from '../testing/sandbox';
import { copyOriginMark } from './attributes';
import { documentsFolder } from './documents-folder';
import { demandNotOpenElsewhere } from './file-locks';
import { asCopyOf, asReplacementOf, writeNewFile } from './files';
import { demandUsableNames } from './names';
import { realPathOf } from './paths';

const { platform } = process;
const ZONE = '[ZoneTransfer]\r\nZoneId=3\r\n';
const run = (command, ...args) => spawnSync(command, args, { encoding: 'utf8' }).stdout;
const failing = (call, code) => (name) => (name === call ? systemError(code) : undefined);

function put(folder, name, content = 'old content') {
  fs.writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it.each(['CON.md', 'nul', 'what?.md', 'Re: offer.md', 'dot.', 'dot.\\a.md', 'Aux\\a.md'])(
  'refuses %s by name on Windows alone',
  (name) => {
    expect(() => demandUsableNames(`C:\\계약\\${name}`, 'win32')).toThrow(
      `Windows cannot use the name ${name.split('\\')[0]}`,
    );
    expect(() => demandUsableNames(`/계약/${name}`, 'linux')).not.toThrow();
  },
);

it('takes ordinary names on drives and shares', () => {
  for (const path of ['C:\\Contracts\\console.v2.md', '\\\\server\\c$\\계약 (1).docx']) {
    expect(() => demandUsableNames(path, 'win32')).not.toThrow();
  }
});

it.each([
  ['for a moment', 2],
  ['for good', Infinity],
])('writes a store file that another program holds %s', async (_when, times) => {
  const { root } = makeSandbox();
  const file = put(root, 'card.json');
  let renames = 0;
  const held = (name) => (name === 'renameSync' && renames++ < times ? systemError('EPERM') : undefined);
  await intercepting(held, () => writeJson(file, { pending: 2 }));
  expect(renames).toBeGreaterThan(2);
  expect([fs.readdirSync(root), fs.readFileSync(file, 'utf8')]).toEqual([['card.json'], '{"pending":2}\n']);
});

it.each(['EINVAL', 'UNKNOWN'])('makes a file on a drive that answers a hard link with %s', async (code) => {
  const { root } = makeSandbox();
  await intercepting(failing('link', code), () => writeNewFile(join(root, 'a.md'), 'text'));
  expect(fs.readdirSync(root)).toEqual(['a.md']);
});

it('follows links on a virtual drive, where the native call fails', async () => {
  const { root, scratch } = makeSandbox();
  fs.symlinkSync(root, join(scratch, 'link'), 'junction');
  const real = await intercepting(failing('realpathSync', 'EISDIR'), () => realPathOf(join(scratch, 'link', 'a.md')));
  expect(real).toBe(join(root, 'a.md'));
});

describe('a search', () => {
  const search = ({ home, root }) => listDocuments(home, new Roots([root], home, () => false), '');

  it("finds files in folders that a listing takes for links, as it does OneDrive's", async () => {
    const sandbox = makeSandbox();
    const path = await sandbox.contract('OneDrive/a.docx');
    const answers = { isSymbolicLink: true, isFile: false, isDirectory: false };
    for (const [question, answer] of Object.entries(answers)) {
      const spy = vi.spyOn(fs.Dirent.prototype, question).mockReturnValue(answer);
      onTestFinished(() => spy.mockRestore());
    }
    expect(await search(sandbox)).toMatchObject([{ path }]);
  });
});

it('tells apart two files that share an owner file on Windows, and elsewhere names both', async () => {
  const { root } = makeSandbox();
  const [first] = ['v1 Contract.docx', 'v2 Contract.docx', '~$ Contract.docx'].map((name) => put(root, name));
  expect(() => demandNotOpenElsewhere(first, 'win32')).not.toThrow();
  await expect(
    intercepting(failing('openSync', 'EBUSY'), () => demandNotOpenElsewhere(first, 'win32')),
  ).rejects.toThrow('v1 Contract.docx is open in Microsoft Office.');
  expect(() => demandNotOpenElsewhere(first, 'darwin')).toThrow('v1 Contract.docx or v2 Contract.docx is open');
});

describe('the mark of a mailed file', () => {
  // Where there are no streams, the name with the colon is a file of its own.
  it('is copied as a stream for Windows, and none is made up', async () => {
    const { root } = makeSandbox();
    const [mailed, own, copy] = ['mailed.docm', 'own.docm', 'copy.docm'].map((name) => put(root, name));
    await copyOriginMark(own, copy, 'win32');
    expect(fs.existsSync(`${copy}:Zone.Identifier`)).toBe(false);
    fs.writeFileSync(`${mailed}:Zone.Identifier`, ZONE);
    await copyOriginMark(mailed, copy, 'win32');
    expect(fs.readFileSync(`${copy}:Zone.Identifier`, 'utf8')).toBe(ZONE);
  });

  it.runIf(platform !== 'linux').each([asCopyOf, asReplacementOf])('goes with a new file (%#)', async (like) => {
    const { root } = makeSandbox();
    const [mailed, next] = [put(root, 'mailed.docm'), join(root, 'next.docm')];
    if (platform === 'win32') fs.writeFileSync(`${mailed}:Zone.Identifier`, ZONE);
    else run('xattr', '-w', 'com.apple.quarantine', '0081;5f000000;Mail;', mailed);
    await writeNewFile(next, 'new', like(mailed));
    if (platform === 'win32') expect(fs.readFileSync(`${next}:Zone.Identifier`, 'utf8')).toBe(ZONE);
    else expect(run('xattr', '-p', 'com.apple.quarantine', next)).toMatch(/^\w{4};/);
    expect(fs.readFileSync(next, 'utf8')).toBe('new');
  });
});

it.runIf(platform === 'linux' && run('setfacl', '--version'))(
  "keeps a restricted file's access list through a save",
  async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract()];
    run('setfacl', '-m', 'user:12345:rw,group::-,other::-', path);
    const before = fs.readFileSync(path);
    await replace(agent, path, 'thirty', 'sixty');
    await sandbox.reviewer().save({ path, mode: 'direct' });
    expect(fs.readFileSync(path)).not.toEqual(before);
    expect(run('getfacl', '-cn', path)).toContain('user:12345:rw-\ngroup::---');
  },
);

it.skipIf(platform === 'win32')('finds a documents folder that was moved', async () => {
  const { scratch, root } = makeSandbox();
  for (const name of ['HOME', 'XDG_CONFIG_HOME']) vi.stubEnv(name, scratch);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await documentsFolder()).toBe(scratch);
  put(scratch, 'user-dirs.dirs', `XDG_DOCUMENTS_DIR="${root.replace(scratch, () => '$HOME')}"\n`);
  expect(await documentsFolder()).toBe(root);
});
