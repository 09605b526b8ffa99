import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../model/refusal';
import { keyOf } from './journal';
import { liveTickets, Ticket } from './tickets';

const PATIENCE_MS = 40_000;

/** Runs `work` while no other caller, in any process, holds the document's lock. It is not reentrant. */
export async function withLock<T>(home: string, documentPath: string, work: () => Promise<T> | T): Promise<T> {
  const ticket = await acquire(join(home, 'locks'), documentPath);
  try {
    return await work();
  } finally {
    ticket.release();
  }
}

/** Whoever lays down a ticket and then sees no other has the lock. Two who see each other both step back. */
async function acquire(folder: string, documentPath: string): Promise<Ticket> {
  const key = keyOf(documentPath);
  const deadline = performance.now() + PATIENCE_MS;
  for (let attempt = 1; performance.now() < deadline; attempt++) {
    const ticket = new Ticket(folder, key);
    let isAlone = false;
    try {
      isAlone = liveTickets(folder, key).length === 1;
    } finally {
      if (!isAlone) ticket.release();
    }
    if (isAlone) return ticket;
    await sleep(1 + Math.random() * Math.min(4 * attempt, 40));
  }
  throw new Refusal('file_locked', `Another Countersign process is busy with ${documentPath}.`, {
    hint: 'Try again in a moment.',
    details: { holder: 'Countersign' },
  });
}
