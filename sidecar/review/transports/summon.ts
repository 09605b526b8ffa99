import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { liveTickets, Ticket } from '../../ledger/journal/tickets';
import { readCard } from '../../workspace/store/catalog';
import { homeFolder } from '../../workspace/disk/paths';
import { presenceFolder } from '../../workspace/agent/presence';
import type { BrowserWindow } from './browser-window';
import { hasDisplay, type Program, quoteForShell, startDetached } from './system';

const appRecord = (): string => join(homeFolder(), 'app');

/** These records are a convenience. A home store that takes no writes is reported where it matters: at a decision. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Tells other processes that a reviewer has a window. Returns what takes that back. */
export function announceWindow(): () => void {
  const ticket = attempt(() => new Ticket(presenceFolder(homeFolder()), 'window'));
  return () => ticket?.release();
}

export function isWindowOpen(): boolean {
  return attempt(() => liveTickets(presenceFolder(homeFolder()), 'window').length > 0) ?? false;
}

/** The installed app says where it is each time it runs. */
export function rememberApp(executable: string): void {
  attempt(() => writeFileSync(appRecord(), executable, { mode: 0o600 }));
}

export function installedApp(): Program | undefined {
  const command = attempt(() => readFileSync(appRecord(), 'utf8'));
  return command && existsSync(command) ? { command, args: [] } : undefined;
}

let hasSummoned = false;
let mayUseBrowser = false;
let browserWindow: Promise<BrowserWindow> | undefined;

/** Where no app is installed, this process serves the window itself. Returns what closes it. */
export function allowBrowserWindow(): () => Promise<void> {
  mayUseBrowser = true;
  return async () => (await browserWindow)?.close();
}

/** Nobody else can open this window, so it comes back with each batch. Returns whether it is opening. */
function showInBrowser(path: string): boolean {
  if (!mayUseBrowser || !hasDisplay() || installedApp()) return false;
  browserWindow ??= import('./browser-window').then(({ startBrowserWindow }) => startBrowserWindow());
  browserWindow.then((window) => window.show(path)).catch(console.error);
  return true;
}

/** For proposals that an earlier run left waiting: the browser window of that run is gone. */
export function resumeBrowserWindow(path: string): void {
  if (!mayUseBrowser || browserWindow || isWindowOpen()) return;
  if (readCard(homeFolder(), path)?.pending) showInBrowser(path);
}

/**
 * Gets proposals in front of a person. With no window open, it starts the installed app behind the other windows,
 * once: whoever closes it is not to have it back. Returns what the agent should pass on, if anything.
 */
export function summonWindow(path: string): string | undefined {
  if (isWindowOpen()) return undefined;
  if (showInBrowser(path)) return "The review window is opening in the user's browser. Repeating this call reopens it.";
  const howToOpen = `open the Countersign app, or run: countersign open ${quoteForShell(path)}`;
  const app = hasSummoned || !hasDisplay() ? undefined : installedApp();
  if (!app) return `No review window is open. Ask the user to ${howToOpen}`;
  hasSummoned = true;
  startDetached({ ...app, args: [...app.args, '--background', path] }).catch(console.error);
  return `The review window is opening behind the others. If the user does not find it, they can ${howToOpen}`;
}
