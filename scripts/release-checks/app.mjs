import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { electronFlags, findElectron, root } from '../project.mjs';
import { demandContents, propose, reviewAndSave, startAgent, useWhatLoadsLate } from './main-job.mjs';
import { until } from './user.mjs';

/** The packaged app, on a machine without Node: connected from its own window, then used for a review. */
export async function checkApp(user) {
  const folder = await buildApp(user);
  const executable = path.join(folder, 'countersign-app');
  const resources = path.join(folder, 'resources');
  demandContents(resources, path.join(resources, 'LICENSE'));
  const { ELECTRON_OVERRIDE_DIST_PATH: _, ...env } = user.env;
  // The sidecar starts the app without the flag that root needs.
  user.env = { ...env, PATH: user.bin, ...(electronFlags.length > 0 && { ELECTRON_DISABLE_SANDBOX: '1' }) };

  const script = path.join(resources, 'sidecar', 'countersign.cjs');
  const nodeMode = { env: { ...user.env, ELECTRON_RUN_AS_NODE: '1' } };
  await user.run(executable, [script, 'connect', 'claude-desktop', '--roots', user.documents], nodeMode);
  const file = user.contract();
  const { app, page } = await openApp(user, executable);

  await page.getByRole('button', { name: 'Connect an agent…' }).click();
  await page.getByRole('button', { name: 'Test connection' }).click();
  await page.getByText(/The server starts, and has \d+ tools/).waitFor();
  await page.getByRole('radio', { name: 'Cursor' }).click();
  await page.getByRole('button', { name: 'Connect Cursor' }).click();
  await page.getByText('Quit Cursor fully').waitFor();
  await page.keyboard.press('Escape');

  const serverIn = (...names) => JSON.parse(readFileSync(user.at(...names), 'utf8')).mcpServers.countersign;
  const server = serverIn('.cursor', 'mcp.json');
  assert.deepEqual(server, serverIn('.config', 'Claude', 'claude_desktop_config.json'));
  assert.deepEqual([server.command, server.args[0]], [executable, script]);

  const agent = await startAgent(user, server);
  await propose(agent, file);
  await page.getByText('Running now: Release check').waitFor();
  await page.getByRole('list', { name: 'Waiting for you' }).getByRole('button').click();
  await reviewAndSave(page, agent, file);
  await useWhatLoadsLate(agent, user.documents);

  await page.getByRole('button', { name: /^Home/ }).click();
  await page.getByRole('button', { name: 'Try a sample' }).last().click();
  await page.getByRole('button', { name: 'Pages' }).click();
  await page.getByRole('dialog').getByRole('img').first().waitFor();

  await page.close();
  await app.succeed();
  await until('the window to close', () => !user.windowSidecar());
  await checkSummons(user, agent, executable);
}

async function buildApp(user) {
  const runtime = path.dirname(findElectron());
  const options = [
    `-c.electronDist=${runtime}`,
    `-c.electronVersion=${readFileSync(path.join(runtime, 'version'), 'utf8').trim()}`,
    `-c.directories.output=${user.at('Program Files')}`,
  ];
  await user.run('npm', ['run', 'dist', '--', '--linux', 'dir', ...options], { cwd: root });
  return user.at('Program Files', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
}

/** Playwright's own launcher needs Node's inspector, which the fuses turn off. */
async function openApp(user, executable) {
  const app = user.start(executable, [...electronFlags, '--lang=en-US', '--remote-debugging-port=0']);
  const [address] = await app.until('it listened', () => /ws:\/\/\S+(?=\n)/.exec(app.stderr));
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  user.atEnd(() => browser.close());
  const page = await app.until('it opened a window', () => browser.contexts()[0]?.pages()[0]);
  return { app, page };
}

/** With the app closed, a proposal starts it in the background, and only once. */
async function checkSummons(user, agent, executable) {
  const file = user.contract('second.docx');
  assert.match((await propose(agent, file)).next, /is opening/);
  const sidecar = await until('the app to start', () => user.windowSidecar());
  const app = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${sidecar}/status`, 'utf8'))[1]);
  const commandLine = readFileSync(`/proc/${app}/cmdline`, 'utf8').replaceAll('\0', ' ');
  assert.ok(commandLine.startsWith(executable), commandLine);
  process.kill(app, 'SIGKILL');
  assert.ok(commandLine.includes(`--background ${file}`), commandLine);

  await until('the window to close', () => !user.windowSidecar());
  assert.match((await propose(agent, user.contract('third.docx'))).next, /No review window is open/);
}
