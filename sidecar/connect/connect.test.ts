import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { COMMAND } from '../cli/testing/command';
import { Connector } from './index';
import { startClient } from './client';
import { CLIENT_IDS } from './types';

let home;
let access;

beforeEach(() => {
  home = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'countersign-connect-')));
  access = { roots: [folder("Kim's 계약서 $1 [a]")], readOnly: false };
  vi.stubEnv('COUNTERSIGN_HOME', join(home, '.countersign'));
});

afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

function folder(...names) {
  fs.mkdirSync(join(home, ...names), { recursive: true });
  return join(home, ...names);
}

function connector(installation = {}, machine = {}) {
  return new Connector(
    { runtime: 'node', executable: process.execPath, script: COMMAND, env: process.env, ...installation },
    { platform: 'linux', home, env: {}, ...machine },
  );
}

function put(client, content) {
  const { file } = connector().describe(client);
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}

const read = (file) => fs.readFileSync(file, 'utf8');
const onPosix = test.skipIf(process.platform === 'win32');

describe('writing', () => {
  test.each(CLIENT_IDS)('connects and disconnects %s where it has no file', async (client) => {
    expect(connector().describe(client).state).toBe('absent');
    const { text } = await connector().preview(client, access);
    const { file, backup } = await connector().connect(client, access);
    expect([read(file), backup]).toEqual([`${text}\n`, undefined]);
    expect(connector().describe(client)).toMatchObject({ state: 'configured', access });
    await connector().disconnect(client);
    expect(connector().describe(client).state).toBe('absent');
  });

  test('keeps the other servers and settings of a JSON file as they are spelt, and a backup', async () => {
    const other = '\t\t"other": {\r\n\t\t\t"command": "x"\r\n\t\t}';
    const before = `\ufeff{\r\n\t"id": 12345678901234567890,\r\n\t"mcpServers": {\r\n${other}\r\n\t},\r\n\t"z": [1,2.0]\r\n}`;
    const file = put('claude-code', before);
    const { backup } = await connector().connect('claude-code', access);
    expect(read(backup)).toBe(before);
    expect(read(file)).toContain(
      `\ufeff{\r\n\t"id": 12345678901234567890,\r\n\t"mcpServers": {\r\n${other},\r\n\t\t"countersign"`,
    );
    expect(await connector().connect('claude-code', access)).toEqual({ file });
    await connector().disconnect('claude-code');
    expect(read(file)).toBe(before);
    expect(read(backup)).toBe(before);
  });

  test("keeps a TOML file's comments, and what the user added to our entry", async () => {
    const ours = '[mcp_servers."countersign"]\ncommand = "old"\nargs = [\n  "a",\n]\ntool_timeout_sec = 90\n';
    const env = '[mcp_servers.countersign.env]\nELECTRON_RUN_AS_NODE = "1"\nMINE = "x"\n';
    const others = '# Search\n[mcp_servers.countersign-old] # keep\ncommand = "s"\n';
    const file = put('codex', `model = "m" # mine\n\n${ours}${env}${others}`);
    await connector().connect('codex', access);
    expect(read(file)).toContain(`model = "m" # mine\n\n${others}`);
    const entry = parseToml(read(file)).mcp_servers.countersign;
    expect(entry).toMatchObject({ command: process.execPath, tool_timeout_sec: 90 });
    expect(Object.keys(entry.env)).toEqual(['MINE', 'COUNTERSIGN_HOME']);
  });

  test.each([
    ['cursor', '{"mcpServers": {"a": {"env": {"KEY": "secret"}},}}', /does not parse/],
    ['cursor', '{"KEY": secret}', /does not parse/],
    ['cursor', '[]', /holds no settings/],
    ['cursor', '{"mcpServers": []}', /no table of servers/],
    ['cursor', Buffer.from('\ufeff{}', 'utf16le'), /does not parse/],
    ['cursor', '{"mcpServers": {}, "mcpServers": {"a": {}}}', /cannot be changed safely/],
    ['codex', 'KEY = secret', /does not parse/],
    ['codex', 'mcp_servers = { a = { command = "x" } }', /cannot be changed safely/],
    ['codex', 'note = """\n[mcp_servers.countersign]\n[x]\n"""', /cannot be changed safely/],
  ])('leaves the %s file %j alone', async (client, content, message) => {
    const file = put(client, content);
    const refusal = await connector()
      .connect(client, access)
      .catch((error) => error);
    expect(refusal.message).toMatch(message);
    expect(refusal.message).not.toContain('secret');
    expect(fs.readFileSync(file)).toEqual(Buffer.from(content));
    expect(fs.readdirSync(dirname(file))).toHaveLength(1);
    expect((await connector().preview(client, access)).text).toContain('countersign');
  });

  onPosix('writes through a link, and keeps the permissions', async () => {
    const real = join(folder('dotfiles'), 'mcp.json');
    fs.writeFileSync(real, '', { mode: 0o600 });
    fs.symlinkSync(real, join(folder('.cursor'), 'mcp.json'));
    const { file, backup } = await connector().connect('cursor', access);
    expect(fs.lstatSync(file).isSymbolicLink()).toBe(true);
    expect(read(real)).toContain('countersign');
    expect([real, backup].map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
  });

  test('refuses a folder that is not there, and keeps one that goes', async () => {
    await expect(connector().connect('cursor', { ...access, roots: [join(home, 'no')] })).rejects.toThrow(
      'not a folder',
    );
    await connector().connect('cursor', access);
    fs.rmdirSync(access.roots[0]);
    expect(connector().describe('cursor')).toMatchObject({ state: 'configured', missingRoots: access.roots });
    await connector().connect('cursor', { ...access, readOnly: true });
    expect(connector().describe('cursor').access).toEqual({ ...access, readOnly: true });
  });

  test('keeps the first backup alone, however often it connects', async () => {
    const file = put('cursor', '{}');
    for (const readOnly of [false, true, false]) await connector().connect('cursor', { ...access, readOnly });
    expect(fs.readdirSync(dirname(file)).sort()).toEqual(['mcp.json', 'mcp.json.before-countersign.bak']);
    expect(read(`${file}.before-countersign.bak`)).toBe('{}');
  });
});

describe('places', () => {
  const desktopFolder = (platform) => dirname(connector({}, { platform }).describe('claude-desktop').file);

  test("finds Claude Desktop's file on each system", () => {
    expect(desktopFolder('darwin')).toBe(join(home, 'Library', 'Application Support', 'Claude'));
    const roaming = folder('AppData', 'Roaming', 'Claude');
    expect(desktopFolder('win32')).toBe(roaming);
    const msix = folder('AppData', 'Local', 'Packages', 'Claude_abc', 'LocalCache', 'Roaming', 'Claude');
    expect(desktopFolder('win32')).toBe(msix);
    for (const holder of [roaming, msix]) {
      fs.writeFileSync(join(holder, 'claude_desktop_config.json'), '{}');
      expect(desktopFolder('win32')).toBe(holder);
    }
  });

  test.each([
    '/private/var/folders/x/AppTranslocation/1/d/Countersign.app/Contents/MacOS/Countersign',
    '/Volumes/Countersign 0.1.0-arm64/Countersign.app/Contents/MacOS/Countersign',
  ])('refuses to connect from %s', async (executable) => {
    const moving = connector({ runtime: 'electron', executable });
    expect(moving.list().mustMove).toBe(true);
    await expect(moving.connect('cursor', access)).rejects.toThrow('temporary place');
  });

  test("names an AppImage and a copy of the sidecar, which outlast the mount, but not another program's", async () => {
    const mount = folder('mount');
    fs.cpSync(join(COMMAND, '..', '..'), join(mount, 'resources'), { recursive: true });
    const installation = {
      runtime: 'electron',
      executable: join(mount, 'countersign-app'),
      script: join(mount, 'resources', 'sidecar', 'countersign.cjs'),
      env: { ...process.env, APPDIR: mount, APPIMAGE: process.execPath },
    };
    const { server } = await connector(installation).preview('cursor', access);
    fs.rmSync(mount, { recursive: true });
    expect(server.env.ELECTRON_RUN_AS_NODE).toBe('1');
    expect(await connector().test(server)).toContain('propose_edits');

    const inherited = await connector({ env: { APPDIR: mount, APPIMAGE: '/Other.AppImage' } }).preview(
      'cursor',
      access,
    );
    expect(inherited.server).toMatchObject({ command: process.execPath });
  });
});

describe('starting the server', () => {
  test('lists the tools of the command, read-only too', async () => {
    const { server } = await connector().preview('codex', { ...access, readOnly: true });
    const tools = await connector().test(server);
    expect(tools).toContain('read_document');
    expect(tools).not.toContain('propose_edits');
  });

  test('says why a command does not start', async () => {
    await expect(connector().test({ command: join(home, 'gone'), args: [] })).rejects.toThrow('ENOENT');
    const args = [COMMAND, 'mcp', '--roots', COMMAND];
    await expect(connector().test({ command: process.execPath, args })).rejects.toThrow('is not a folder');
  });

  test('shows an agent as running for as long as it is', async () => {
    folder('.countersign', 'presence');
    const client = await startClient('Some agent', {
      command: process.execPath,
      args: [COMMAND, 'mcp'],
      env: process.env,
    });
    await client.listTools();
    await expect.poll(() => connector().list().running).toEqual(['Some agent']);
    client.close();
    await expect.poll(() => connector().list().running, { timeout: 20_000 }).toEqual([]);
  });
});
