import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VERSION } from '../ledger/version';
import { makeFolders, openSandbox, paragraph } from '../mcp/testing/test-server';
import { settingsOf } from './mcp';
import { COMMAND, countersign } from './testing/command';

const BODY = paragraph('Pay within thirty days.');

it('prints its version and help', () => {
  const folders = makeFolders();
  expect(countersign(folders, ['--version'])).toMatchObject({ status: 0, stdout: `${VERSION}\n` });
  expect(countersign(folders, ['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('verify') });
});

it.each([[[]], [['sign']], [['verify']], [['verify', 'a', '--trust', 'me']], [['open', '--no-launch']]])(
  'exits 2 for the usage %j',
  (args) => expect(countersign(makeFolders(), args)).toMatchObject({ status: 2, stdout: '' }),
);

it('reads the settings of the server from the environment, and refuses one that it cannot understand', () => {
  const environment = {
    COUNTERSIGN_ROOTS: `a${delimiter}b`,
    COUNTERSIGN_READ_ONLY: 'TRUE',
    COUNTERSIGN_IMPORT_MAX_BYTES: '9',
  };
  expect(settingsOf({}, environment)).toMatchObject({ roots: ['a', 'b'], readOnly: true, importMaxBytes: 9 });
  expect(settingsOf({ roots: ['c'] }, environment).roots).toEqual(['c']);
  expect(() => settingsOf({}, { COUNTERSIGN_READ_ONLY: 'ture' })).toThrow('ture');
  expect(() => settingsOf({}, { COUNTERSIGN_IMPORT_MAX_BYTES: '5MB' })).toThrow('5MB');
});

it('digests each file that it can, and names the others', async () => {
  const folders = makeFolders();
  await folders.putDocx(BODY);
  const { status, stdout, stderr } = countersign(folders, ['digest', 'none.docx', 'a.docx']);
  expect(stdout).toMatch(/^sha256:[0-9a-f]{64} {2}a\.docx\n$/);
  expect([status, stderr]).toEqual([1, expect.stringContaining('none.docx')]);
});

it('converts, and never overwrites', async () => {
  const folders = makeFolders();
  await folders.putDocx(BODY);
  expect(countersign(folders, ['convert', 'a.docx', 'a.MD']).status).toBe(0);
  expect(readFileSync(join(folders.root, 'a.MD'), 'utf8')).toContain('thirty days');
  const mine = folders.put('b.md', 'mine');
  expect(countersign(folders, ['convert', 'a.docx', 'b.md']).status).toBe(1);
  expect(readFileSync(mine, 'utf8')).toBe('mine');
});

describe('verify', () => {
  it('gives a verdict for each file, and exits 0 only if all are verified', async () => {
    const sandbox = openSandbox();
    await sandbox.save(await sandbox.putDocx(BODY), 'thirty', 'sixty');
    await sandbox.putDocx(paragraph('Another.'), 'b.docx');
    const key = countersign(sandbox, ['key']).stdout.trim();
    const alone = countersign(sandbox, ['verify', 'a.docx', '--replay', '--trust', key]);
    expect([alone.status, alone.stdout]).toEqual([0, expect.stringMatching(/^verified {2}a\.docx\n.*no review/s)]);

    const { status, stdout } = countersign(sandbox, ['verify', 'a.docx', 'b.docx', 'c.docx', '--json']);
    const verdicts = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).verdict);
    expect([status, verdicts]).toEqual([1, ['verified', 'unknown', 'failed']]);
  });

  it('names the part that changed since the last save', async () => {
    const sandbox = openSandbox();
    await sandbox.save(await sandbox.putDocx(BODY), 'thirty', 'sixty');
    await sandbox.putDocx(paragraph('Pay within ninety days.'));
    expect(countersign(sandbox, ['verify', 'a.docx']).stdout).toMatch(/^failed.*changed word\/document\.xml/s);
  });

  it.skipIf(process.platform === 'win32')('works in the pre-commit hook of the manual', async () => {
    const sandbox = openSandbox();
    const manual = readFileSync(new URL('../../docs/receipts.md', import.meta.url), 'utf8');
    const env = { ...process.env, PATH: sandbox.scratch + delimiter + process.env.PATH };
    const git = (...args) =>
      spawnSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { cwd: sandbox.root, env });
    execFileSync('git', ['init', '-q', sandbox.root]);
    mkdirSync(join(sandbox.root, '.countersign'));
    writeFileSync(join(sandbox.scratch, 'countersign'), `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"`, {
      mode: 0o755,
    });
    writeFileSync(join(sandbox.root, '.git/hooks/pre-commit'), /#!\/bin\/sh[^`]*/.exec(manual)[0], { mode: 0o755 });

    await sandbox.save(await sandbox.putDocx(BODY, '계약 1.docx'), 'thirty', 'sixty');
    git('add', '계약 1.docx');
    expect(git('commit', '-m', 'Without its receipt').status).toBe(1);
    git('add', '.countersign');
    expect(git('commit', '-m', 'With its receipt').status).toBe(0);
  });
});
