import { join } from 'node:path';
import * as z from 'zod';
import { keyOf } from '../../ledger/journal/journal';
import { liveTickets, Ticket } from '../../ledger/journal/tickets';
import { readJson } from '../store/json-files';

// What processes tell each other for only as long as they run.

export function presenceFolder(home: string): string {
  return join(home, 'presence');
}

export function announceWaiting(home: string, path: string): Ticket {
  return new Ticket(presenceFolder(home), `waiting-${keyOf(path)}`);
}

export function isAgentWaiting(home: string, path: string): boolean {
  return liveTickets(presenceFolder(home), `waiting-${keyOf(path)}`).length > 0;
}

const focusSchema = z.object({ path: z.string(), since: z.number() });

export function announceFrontmost(home: string, path: string): Ticket {
  return new Ticket(presenceFolder(home), 'frontmost', JSON.stringify({ path, since: Date.now() }));
}

/** Of several windows, the one that was turned to last. */
export function frontmostDocument(home: string): string | undefined {
  const claims = liveTickets(presenceFolder(home), 'frontmost').flatMap((file) => readJson(file, focusSchema) ?? []);
  return claims.sort((a, b) => b.since - a.since)[0]?.path;
}
