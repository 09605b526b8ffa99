import { randomUUID } from 'node:crypto';
import { existsSync, promises, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { VERSION } from '../ledger/version';
import { Refusal } from '../model/refusal';
import { homeFolder, isInside } from '../workspace/disk/paths';
import { explaining } from '../workspace/disk/system-errors';
import type { Access, ServerCommand } from './types';

/** What runs this sidecar. */
export interface Installation {
  runtime: 'node' | 'electron' | 'extension';
  executable: string;
  script: string;
  env: NodeJS.ProcessEnv;
}

/** The built folders that the sidecar needs beside it, its own included. */
const BUNDLE_FOLDERS = ['sidecar', 'renderer', 'samples'];

/** Holds only inside the bundle. Claude Desktop runs an extension in a utility process of its own executable. */
export function thisInstallation(): Installation {
  const isUtility = (process as { type?: string }).type === 'utility';
  const runtime = isUtility ? 'extension' : process.versions.electron ? 'electron' : 'node';
  return { runtime, executable: process.execPath, script: __filename, env: process.env };
}

/** macOS runs an app that was never moved from a random path, or from its disk image. */
export function mustMove({ executable }: Installation): boolean {
  return /\/AppTranslocation\/|^\/Volumes\/Countersign[^/]*\/Countersign\.app\//.test(executable);
}

/** The command that will still start this sidecar after a restart. */
export async function serverCommand(installation: Installation, access: Access): Promise<ServerCommand> {
  demandLasting(installation);
  const { runtime, executable, script, env } = installation;
  const appImage = appImageOf(installation);
  const isPassing = appImage !== undefined || script.split(/[\\/]/).includes('_npx');
  const args = [isPassing ? await keepCopy(script) : script, 'mcp'];
  // Where this is missing, an AppImage's launcher may put it first, and Node mode refuses it there.
  if (appImage) args.push('--no-sandbox');
  if (runtime === 'node') args.push('--browser-window');
  if (access.readOnly) args.push('--read-only');
  if (access.roots.length > 0) args.push('--roots', ...access.roots);
  return {
    command: appImage ?? executable,
    args,
    env: {
      ...(runtime === 'electron' && { ELECTRON_RUN_AS_NODE: '1' }),
      ...(env.COUNTERSIGN_HOME && { COUNTERSIGN_HOME: homeFolder() }),
    },
  };
}

/** The inverse of `serverCommand`, for arguments that may have been edited by hand. */
export function accessOf(args: string[]): Access {
  const following = args.includes('--roots') ? args.slice(args.indexOf('--roots') + 1) : [];
  const end = following.findIndex((arg) => arg.startsWith('--'));
  return { roots: end < 0 ? following : following.slice(0, end), readOnly: args.includes('--read-only') };
}

export function demandOwnRuntime({ runtime }: Installation): void {
  if (runtime !== 'extension') return;
  throw new Refusal('validation_error', "This needs the Countersign app. Claude Desktop's extension cannot do it.");
}

function demandLasting(installation: Installation): void {
  demandOwnRuntime(installation);
  if (!mustMove(installation)) return;
  throw new Refusal('validation_error', 'Countersign is running from a temporary place.', {
    hint: 'Quit it, drag it into the Applications folder, and open it from there.',
  });
}

/** A program that is started from another's AppImage inherits that one's variables. */
function appImageOf({ executable, env }: Installation): string | undefined {
  return env.APPDIR && isInside(env.APPDIR, executable) ? env.APPIMAGE : undefined;
}

/** An AppImage is mounted somewhere new on each run, and npx clears its cache. Returns the copy of the script. */
async function keepCopy(script: string): Promise<string> {
  const folder = join(homeFolder(), 'versions', VERSION);
  const copy = join(folder, 'sidecar', basename(script));
  if (existsSync(copy)) return copy;
  const temporary = `${folder}.${randomUUID()}.tmp`;
  await explaining(async () => {
    await promises.mkdir(temporary, { recursive: true, mode: 0o700 });
    for (const name of BUNDLE_FOLDERS) {
      await promises.cp(join(dirname(script), '..', name), join(temporary, name), { recursive: true });
    }
    // Another process may have been quicker.
    if (!existsSync(copy)) renameSync(temporary, folder);
  }, `Could not copy the sidecar to ${folder}`).finally(() => promises.rm(temporary, { recursive: true, force: true }));
  return copy;
}
