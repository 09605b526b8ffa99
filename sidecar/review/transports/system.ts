import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, isAbsolute } from 'node:path';
import { Refusal } from '../../model/refusal';
import { windowsTool } from '../../workspace/disk/system-tools';

export interface Program {
  command: string;
  args: string[];
  /** On Windows, the arguments are quoted already. */
  isVerbatim?: boolean;
}

export function hasDisplay(): boolean {
  if (process.platform === 'win32' || process.platform === 'darwin') return true;
  return Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Starts a program that outlives this one. No shell sees the arguments. */
export async function startDetached({ command, args, isVerbatim }: Program): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const child = spawn(command, args, { env, detached: true, stdio: 'ignore', windowsVerbatimArguments: isVerbatim });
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
    // That handler takes no Unicode, so it gets addresses alone.
    if (isAbsolute(target)) return startExplorer(target);
    return startDetached({
      command: windowsTool('System32', 'rundll32.exe'),
      args: ['url.dll,FileProtocolHandler', target],
    });
  }
  return startDetached({ command: process.platform === 'darwin' ? 'open' : 'xdg-open', args: [target] });
}

export function showInFolder(file: string): Promise<void> {
  if (process.platform === 'darwin') return startDetached({ command: 'open', args: ['-R', file] });
  if (process.platform === 'win32') return startExplorer(file, '/select,');
  return openWithSystem(dirname(file));
}

/** Explorer splits its arguments at commas, unless they are in quotes. No path holds a quote there. */
function startExplorer(path: string, option = ''): Promise<void> {
  return startDetached({ command: windowsTool('explorer.exe'), args: [`${option}"${path}"`], isVerbatim: true });
}

/** As one word for the user's shell: PowerShell on Windows, and else a POSIX one. */
export function quoteForShell(word: string, platform = process.platform): string {
  if (platform === 'win32') return /[$`“-„]/.test(word) ? `'${word.replace(/['‘-‛]/g, '$&$&')}'` : `"${word}"`;
  return /[$`"\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
