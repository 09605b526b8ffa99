import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { countersign } from './testing/command';

let root;

beforeEach(() => {
  root = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'countersign-connect-')));
});
afterEach(() => fs.rmSync(root, { recursive: true, force: true }));

function connect(...args) {
  const moved = { XDG_CONFIG_HOME: '', APPDATA: '', LOCALAPPDATA: '', CODEX_HOME: '', CLAUDE_CONFIG_DIR: '' };
  return countersign({ root, home: join(root, 'store') }, ['connect', ...args], {
    ...moved,
    HOME: root,
    USERPROFILE: root,
  });
}

test('--print gives the configuration alone, and writes nothing', () => {
  const { args } = JSON.parse(connect('claude-desktop', '--print', '--roots', '.').stdout).mcpServers.countersign;
  expect(args.slice(-2)).toEqual(['--roots', root]);
  expect(fs.readdirSync(root)).toEqual([]);
});

test('connects, keeps the access when run again, lists and removes', () => {
  expect(connect('codex', '--read-only', '--roots', '.').stdout).toContain('goes to its provider');
  connect('codex');
  expect(connect().stdout).toContain(`codex           connected, read-only: ${root}`);
  connect('codex', '--remove');
  expect(connect().stdout).toContain('codex           not connected');
});

test('a file that does not parse is a failure, and an unknown client a usage error', () => {
  fs.writeFileSync(join(root, '.claude.json'), '{');
  expect(connect('claude-code')).toMatchObject({ status: 1, stderr: expect.stringContaining('left as it is') });
  expect(connect('emacs').status).toBe(2);
});

test('says that Claude Desktop reaches no folder, and may undo the connection', () => {
  const { stdout } = connect('claude-desktop');
  expect(stdout).toContain('no folder, only documents shared in the window');
  expect(stdout).toContain('may undo this as it quits');
});
