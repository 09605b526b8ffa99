import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { Refusal } from '../../model/refusal';

export interface Program {
  command: string;
  args: string[];
}

export function hasDisplay(): boolean {
  if (process.platform === 'win32' || process.platform === 'darwin') return true;
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Starts a program that outlives this one. No shell sees the arguments. */
export async function startDetached({ command, args }: Program): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const child = spawn(command, args, { env, detached: true, stdio: 'ignore' });
  child.unref();
  try {
    await once(child, 'spawn');
  } catch (error) {
    throw new Refusal('file_error', `${command} could not be started: ${(error as Error).message}.`);
  }
}

/** Opens a file, a folder or an address as a double click would. */
export async function openWithSystem(target: string): Promise<void> {
  if (!hasDisplay()) throw new Refusal('file_error', 'The computer that holds the document has no desktop.');
  if (process.platform === 'win32') {
    return startDetached({ command: 'rundll32.exe', args: ['url.dll,FileProtocolHandler', target] });
  }
  return startDetached({ command: process.platform === 'darwin' ? 'open' : 'xdg-open', args: [target] });
}

export function showInFolder(file: string): Promise<void> {
  if (process.platform === 'darwin') return startDetached({ command: 'open', args: ['-R', file] });
  if (process.platform === 'win32') return startDetached({ command: 'explorer.exe', args: ['/select,', file] });
  return openWithSystem(dirname(file));
}
