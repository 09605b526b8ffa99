// What `npm start` and `npm test` share. It runs before anything is installed, so it imports only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const manifest = readJson('package.json');

function readJson(file) {
  const whole = path.join(root, file);
  return existsSync(whole) ? JSON.parse(readFileSync(whole, 'utf8')) : undefined;
}

/** Runs a program in the project's folder, and ends this process if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

export function runNode(script, args = [], options = {}) {
  run(process.execPath, [path.join(root, script), ...args], options);
}

export function installWhatIsMissing() {
  const wanted = Object.entries({ ...manifest.dependencies, ...manifest.devDependencies });
  if (wanted.every(([name, version]) => readJson(`node_modules/${name}/package.json`)?.version === version)) return;
  console.error('Installing dependencies…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'];
  run('npm', args, { shell: process.platform === 'win32' });
}

export function hasDisplay() {
  return ['win32', 'darwin'].includes(process.platform) || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Electron's binary, if it is there. Importing `electron` would download it. */
export function findElectron() {
  const folder = path.join(root, 'node_modules', 'electron');
  const record = path.join(folder, 'path.txt');
  const executable = existsSync(record) ? readFileSync(record, 'utf8') : 'electron';
  const binary = path.join(process.env.ELECTRON_OVERRIDE_DIST_PATH || path.join(folder, 'dist'), executable);
  return existsSync(binary) ? binary : undefined;
}

/** As root, Electron starts only without Chromium's sandbox. */
export const electronFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));
}

/** The system's Chromium or Chrome, else the one that Playwright downloaded. */
export async function findChromium() {
  const installed = findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}
