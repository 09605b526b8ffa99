import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../e2e/support/sandbox.mjs';
import { root } from '../project.mjs';

const LONGEST_WAIT_MS = 60_000;
/** A program may be installing the project's packages. */
const LONGEST_RUN_MS = 400_000;

/** Settings of this machine's user that would lead a program out of the temporary home. */
const PERSONAL = /^(XDG_|COUNTERSIGN_|CODEX_HOME$|CLAUDE_CONFIG_DIR$|INIT_CWD$|npm_config_prefix$)/i;

/** Returns the first answer that is not false or undefined. */
export async function until(what, ask, longest = LONGEST_WAIT_MS) {
  for (const deadline = Date.now() + longest; Date.now() < deadline; await sleep(100)) {
    const answer = ask();
    if (answer) return answer;
  }
  assert.fail(`Waited in vain for ${what}`);
}

/** Someone new: an empty home with a Documents folder, and a browser that only notes what it was asked to open. */
export class User {
  #undo = [];

  constructor() {
    this.home = fs.realpathSync.native(fs.mkdtempSync(path.join(tmpdir(), 'countersign-release-')));
    this.documents = this.folder('Documents');
    this.bin = this.folder('bin');
    const script = `#!/bin/sh\nprintf '%s\\n' "$1" >> '${this.at('opened')}'\n`;
    fs.writeFileSync(path.join(this.bin, 'xdg-open'), script, { mode: 0o755 });
    this.env = {
      npm_config_cache: path.join(homedir(), '.npm'),
      npm_config_userconfig: path.join(homedir(), '.npmrc'),
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PERSONAL.test(name))),
      npm_config_prefix: this.home,
      npm_config_prefer_offline: 'true',
      HOME: this.home,
      TMPDIR: this.folder('tmp'),
      XDG_CACHE_HOME: path.join(tmpdir(), 'countersign-test-cache'),
      PATH: `${this.bin}${path.delimiter}${process.env.PATH}`,
    };
  }

  at(...names) {
    return path.join(this.home, ...names);
  }

  folder(...names) {
    fs.mkdirSync(this.at(...names), { recursive: true });
    return this.at(...names);
  }

  /** A copy of the sample contract. */
  contract(name = 'contract.docx', folder = this.documents) {
    const file = path.join(folder, name);
    fs.copyFileSync(path.join(root, 'assets', 'samples', 'agreement.docx'), file);
    return file;
  }

  /** What the browser was asked to open. */
  opened() {
    return fs.existsSync(this.at('opened')) ? fs.readFileSync(this.at('opened'), 'utf8').split('\n').slice(0, -1) : [];
  }

  /** The process id of a sidecar that serves a window, from the name of its ticket. */
  windowSidecar() {
    const presence = this.at('.countersign', 'presence');
    const tickets = fs.existsSync(presence) ? fs.readdirSync(presence) : [];
    const pids = tickets.filter((name) => name.startsWith('window.')).map((name) => name.split('.')[2]);
    return pids.find((pid) => fs.existsSync(`/proc/${pid}`));
  }

  async browse(address) {
    const browser = await launchBrowser();
    this.atEnd(() => browser.close());
    const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1400, height: 900 } });
    await page.goto(address);
    return page;
  }

  /** Starts a program in a process group of its own, which ends with the check at the latest. */
  start(command, args, options) {
    const stdio = ['ignore', 'pipe', 'pipe'];
    const child = spawn(command, args, { cwd: this.home, env: this.env, stdio, detached: true, ...options });
    const program = { stdout: '', stderr: '', hasEnded: false };
    child.stdout.setEncoding('utf8').on('data', (text) => (program.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (program.stderr += text));
    const ended = once(child, 'close').finally(() => (program.hasEnded = true));
    const report = () => `${[command, ...args].join(' ')}\n${program.stdout}\n${program.stderr}`;

    program.stop = async () => {
      if (child.pid && !program.hasEnded) process.kill(-child.pid);
      await ended;
    };
    program.succeed = async () => {
      await until(`the end of ${command}`, () => program.hasEnded, LONGEST_RUN_MS);
      assert.equal((await ended)[0], 0, report());
      return program.stdout;
    };
    /** As `until`, but fails as soon as the program has ended. */
    program.until = (what, ask) =>
      until(what, () => ask() || assert.ok(!program.hasEnded, `It ended before ${what}: ${report()}`), LONGEST_RUN_MS);
    this.atEnd(program.stop);
    return program;
  }

  /** Demands success, and returns the output. */
  run(command, args, options) {
    return this.start(command, args, options).succeed();
  }

  /** A git repository of the project's files as they are now, committed or not. */
  async snapshot() {
    const repository = this.folder('countersign.git');
    const identity = ['-c', 'user.name=Release check', '-c', 'user.email=check@example.com'];
    const git = (...args) =>
      this.run('git', [...identity, '--git-dir', repository, '--work-tree', root, ...args], { cwd: root });
    await this.run('git', ['init', '--quiet', '--bare', repository]);
    await git('add', '--all');
    await git('commit', '--quiet', '--message', 'Snapshot');
    return repository;
  }

  atEnd(undo) {
    this.#undo.unshift(undo);
  }

  async clear() {
    for (const undo of this.#undo) await undo().catch(console.error);
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
