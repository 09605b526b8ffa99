import { existsSync } from 'node:fs';
import * as z from 'zod';
import { liveTickets, Ticket } from '../ledger/journal/tickets';
import { presenceFolder } from '../workspace/agent/presence';
import { readJson } from '../workspace/store/json-files';

/** Tells windows that this agent is there. Starting a server creates no store, so without one this does nothing. */
export function announceAgent(home: string, name: string): Ticket | undefined {
  try {
    const folder = presenceFolder(home);
    return existsSync(folder) ? new Ticket(folder, 'agent', JSON.stringify(name)) : undefined;
  } catch {
    return undefined;
  }
}

/** Each name once, since a client may start several servers. */
export function runningAgents(home: string): string[] {
  const names = liveTickets(presenceFolder(home), 'agent').flatMap((file) => readJson(file, z.string()) ?? []);
  return [...new Set(names)].sort();
}
