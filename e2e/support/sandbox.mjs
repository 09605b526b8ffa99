// A reviewer's sandbox: a home folder, documents, agents and a window. The tests, the benchmark and the screenshot share it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, chromium } from 'playwright-core';
import { electronFlags, findChromium, findElectron, manifest, root } from '../../scripts/project.mjs';
import { Agent } from './agent.mjs';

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
      APPDATA: path.join(this.scratch, 'AppData', 'Roaming'),
      LOCALAPPDATA: path.join(this.scratch, 'AppData', 'Local'),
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
    const args = [CLI, 'mcp', '--roots', ...roots];
    const agent = await Agent.connect(name, { command: process.execPath, args, env: this.env });
    this.#agents.push(agent.client);
    return agent;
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
    // Only on Linux does Electron open things through a program on the path.
    if (this.openingsLog && process.platform !== 'linux') await this.#recordShell();
    return this.#watch(await this.app.firstWindow());
  }

  #recordShell() {
    return this.app.evaluate(({ shell }, log) => {
      const { appendFile } = process.mainModule.require('node:fs/promises');
      shell.openPath = shell.openExternal = (target) => appendFile(log, `${target}\n`).then(() => '');
    }, this.openingsLog);
  }

  async #openTab(files, locale, viewport, deviceScaleFactor) {
    const args = [CLI, 'open', ...files, '--browser', '--no-launch'];
    const server = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', 'inherit'] });
    const ended = once(server, 'exit');
    this.server = server;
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
