// A reviewer's sandbox: a home folder, documents, agents and a window. The tests, the benchmark and the screenshot share it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { _electron, chromium } from 'playwright-core';
import { electronFlags, findChromium, findElectron, manifest, root } from '../../scripts/project.mjs';

export const CLI = path.join(root, manifest.bin.countersign);
const SIZE = { width: 1400, height: 900 };

export async function launchBrowser() {
  return chromium.launch({ executablePath: await findChromium() });
}

export class Sandbox {
  /** What the window has logged as an error or thrown. */
  errors = [];
  #closeWindow;
  #agents = [];

  /** With a browser, the window opens in that; else in Electron. */
  constructor(browser) {
    this.browser = browser;
    this.scratch = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'countersign-')));
    this.documents = path.join(this.scratch, 'Documents');
    mkdirSync(this.documents);
    this.env = {
      ...process.env,
      HOME: this.scratch,
      USERPROFILE: this.scratch,
      XDG_CACHE_HOME: path.join(tmpdir(), 'countersign-test-cache'),
      XDG_CONFIG_HOME: path.join(this.scratch, '.config'),
      COUNTERSIGN_HOME: path.join(this.scratch, '.countersign'),
    };
  }

  put(name, content) {
    const file = path.join(this.documents, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }

  async connectAgent(name = 'Claude', roots = [this.documents]) {
    const client = new Client({ name, version: '1' });
    const args = [CLI, 'mcp', '--roots', ...roots];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env: this.env }));
    this.#agents.push(client);
    return new Agent(client);
  }

  async openWindow(files = [], { locale = 'en-US', size = SIZE, scale = 1 } = {}) {
    await this.closeWindow();
    this.page = this.browser
      ? await this.#openTab(files, locale, size, scale)
      : await this.#openApp(files, locale, scale);
    this.page.setDefaultTimeout(20_000);
    return this.page;
  }

  electronArguments(...rest) {
    return [...electronFlags, `--user-data-dir=${path.join(this.scratch, '.app')}`, root, ...rest];
  }

  async #openApp(files, locale, scale) {
    const args = [`--lang=${locale}`, `--force-device-scale-factor=${scale}`, ...this.electronArguments(...files)];
    const env = { ...this.env, LANGUAGE: locale.replace('-', '_') };
    this.app = await _electron.launch({ executablePath: findElectron(), args, env, colorScheme: null });
    this.#closeWindow = () => this.app.close();
    return this.#watch(await this.app.firstWindow());
  }

  async #openTab(files, locale, viewport, deviceScaleFactor) {
    const args = [CLI, 'open', ...files, '--browser', '--no-launch'];
    const server = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', 'inherit'] });
    const ended = once(server, 'exit');
    const permissions = ['clipboard-read', 'clipboard-write'];
    const context = await this.browser.newContext({ locale, viewport, deviceScaleFactor, permissions });
    this.#closeWindow = async () => {
      await context.close();
      server.kill();
      await ended;
    };
    const page = this.#watch(await context.newPage());
    const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    await page.goto(address);
    return page;
  }

  #watch(page) {
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(error.stack));
    return page;
  }

  async closeWindow() {
    await this.#closeWindow?.();
    this.#closeWindow = undefined;
  }

  async clear() {
    await Promise.all([this.closeWindow(), ...this.#agents.map((client) => client.close())]);
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

class Agent {
  constructor(client) {
    this.client = client;
  }

  /** Throws a refusal, with its `code`. */
  async call(name, args) {
    const { content, isError } = await this.client.callTool({ name, arguments: args });
    const result = JSON.parse(content[0].text);
    if (isError) throw Object.assign(new Error(result.message), result);
    return result;
  }

  /** An edit without an id goes where its `find`, or else its `old_text`, first occurs. The default op is replace_text. */
  async propose(file, edits, options = {}) {
    const { doc_hash } = await this.call('get_outline', { path: file });
    const pinned = [];
    for (const { find, ...edit } of edits) {
      const query = edit.element_id || edit.all ? undefined : (find ?? edit.old_text);
      const found = query && (await this.call('find_text', { path: file, query }));
      pinned.push({ op: 'replace_text', element_id: found?.matches[0].element_id, ...edit });
    }
    return this.call('propose_edits', { path: file, doc_hash, edits: pinned, ...options });
  }

  async read(file, view = 'final') {
    return (await this.call('read_document', { path: file, story: 'all', view })).lines.join('\n');
  }
}
