import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { liveTickets, Ticket } from '../../ledger/journal/tickets';
import { homeFolder } from '../../workspace/paths';
import { presenceFolder } from '../../workspace/presence';
import { hasDisplay, type Program, startDetached } from './system';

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

/**
 * Gets proposals in front of a person. With no window open, it starts the installed app behind the other windows,
 * once: whoever closes it is not to have it back. Returns what the agent should pass on, if anything.
 */
export function summonWindow(path: string): string | undefined {
  if (isWindowOpen()) return undefined;
  const howToOpen = `open the Countersign app, or run: countersign open "${path}"`;
  const app = hasSummoned || !hasDisplay() ? undefined : installedApp();
  if (!app) return `No review window is open. Ask the user to ${howToOpen}`;
  hasSummoned = true;
  startDetached({ ...app, args: [...app.args, '--background', path] }).catch(console.error);
  return `The review window is opening behind the others. If the user does not find it, they can ${howToOpen}`;
}
