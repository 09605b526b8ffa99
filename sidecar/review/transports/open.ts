import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expandPath } from '../../workspace/disk/paths';
import { createReviewService } from '../service';
import { serveBrowser } from './browser';
import { bundle } from './bundle';
import { endAfter } from './ending';
import { installedApp } from './summon';
import { hasDisplay, openWithSystem, type Program, startDetached } from './system';

export interface OpenOptions {
  files: string[];
  browser?: boolean;
  /** Start a browser, besides printing the address. */
  launch?: boolean;
}

/** Starts the desktop app and returns, or serves the window to a browser until the process is ended. */
export async function openWindow({ files, browser = false, launch = true }: OpenOptions): Promise<void> {
  const paths = files.map((file) => expandPath(file));
  if (!browser) {
    const app = hasDisplay() ? (projectApp() ?? installedApp()) : undefined;
    if (app) return startDetached({ ...app, args: [...app.args, ...paths] });
    const reason = hasDisplay() ? 'The desktop app is not installed' : 'There is no display';
    console.error(`${reason}, so the window is served to a browser instead.`);
  }

  const service = createReviewService();
  const server = await serveBrowser({ service, paths, pages: bundle.renderer() });
  endAfter(() => server.close().then(() => service.dispose()));
  console.log(server.address);
  if (launch && hasDisplay()) {
    await openWithSystem(server.address).catch(() => console.error('Open that address in a browser.'));
  }
}

/** The Electron beside a checkout, if its binary is there. Importing `electron` would download it. */
function projectApp(): Program | undefined {
  const command = electronBinary();
  if (!command || !existsSync(command)) return undefined;
  const isRoot = process.getuid?.() === 0;
  return { command, args: [...(isRoot ? ['--no-sandbox'] : []), bundle.project()] };
}

function electronBinary(): string | undefined {
  try {
    const folder = dirname(createRequire(bundle.script()).resolve('electron/package.json'));
    const record = join(folder, 'path.txt');
    const executable = existsSync(record) ? readFileSync(record, 'utf8') : 'electron';
    return join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), executable);
  } catch {
    return undefined;
  }
}
