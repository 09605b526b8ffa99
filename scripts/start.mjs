// Usage: npm start [-- FILE... --browser --no-launch]
// Installs what is missing, builds, and opens the window: in Electron if that can run, else in a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { electronFlags, findElectron, hasDisplay, installWhatIsMissing, manifest, root, runNode } from './project.mjs';

const FIRST_BYTE_MS = 6000;
const START_UP_MS = 5000;

const given = process.argv.slice(2);
const options = given.filter((arg) => arg.startsWith('-'));
// npm runs scripts in the project's folder, wherever it was called.
const files = given.filter((arg) => !arg.startsWith('-')).map((file) => path.resolve(process.env.INIT_CWD ?? '', file));

/** Runs Electron's own installer, and gives up on a network that swallows the request. */
async function downloadElectron() {
  const scratch = mkdtempSync(path.join(tmpdir(), 'countersign-'));
  const folder = path.join(root, 'node_modules', 'electron');
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch };
  const installer = spawn(process.execPath, [path.join(folder, 'install.js')], { env, stdio: 'ignore' });
  const check = setTimeout(() => {
    const isArriving = readdirSync(scratch, { recursive: true }).some((name) => name.endsWith('.zip'));
    if (isArriving || existsSync(path.join(folder, 'dist'))) console.error('Downloading Electron…');
    else installer.kill();
  }, FIRST_BYTE_MS);
  await once(installer, 'exit');
  clearTimeout(check);
  rmSync(scratch, { recursive: true, force: true });
  return findElectron();
}

async function runUntilItEnds(command, args) {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const child = spawn(command, args, { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      child.once('exit', () => process.exit());
      child.kill(signal);
    });
  }
  const [code] = await once(child, 'close').catch(() => [1]);
  return code ?? 1;
}

/** Returns why the app cannot be used, or ends this process when the app ends. */
async function runApp() {
  if (!hasDisplay()) return 'There is no display';
  const electron = findElectron() ?? (await downloadElectron());
  if (!electron) return 'Electron could not be downloaded';
  const started = Date.now();
  const code = await runUntilItEnds(electron, [...electronFlags, root, ...files]);
  if (code !== 0 && Date.now() - started < START_UP_MS) return 'Electron could not start';
  process.exit(code);
}

installWhatIsMissing();
runNode('scripts/build.mjs');
if (!options.includes('--browser')) console.error(`${await runApp()}, so the window is served to a browser instead.`);
const cli = path.join(root, manifest.bin.countersign);
process.exit(await runUntilItEnds(process.execPath, [cli, 'open', ...files, '--browser', ...options]));
