import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { ifPossible } from './system-errors';
import { runPowerShell } from './system-tools';

const ASK_WINDOWS = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('MyDocuments')";

let windowsAnswer: Promise<string | undefined> | undefined;

/** OneDrive and administrators move it, and Linux desktops name it in the user's language. */
export async function documentsFolder(): Promise<string> {
  const home = homedir();
  const named = (await folderNamedBySystem(home))?.trim();
  const isUsable = named && isAbsolute(named) && relative(home, named) !== '';
  const candidates = [...(isUsable ? [named] : []), join(home, 'Documents')];
  return candidates.find((folder) => existsSync(folder)) ?? home;
}

async function folderNamedBySystem(home: string): Promise<string | undefined> {
  if (process.platform === 'win32') return (windowsAnswer ??= runPowerShell(ASK_WINDOWS));
  const file = join(process.env.XDG_CONFIG_HOME || join(home, '.config'), 'user-dirs.dirs');
  const settings = await ifPossible(() => readFileSync(file, 'utf8'));
  return /^XDG_DOCUMENTS_DIR="(.*)"/m.exec(settings ?? '')?.[1]?.replace(/^\$HOME/, () => home);
}
