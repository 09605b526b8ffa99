import { setImmediate } from 'node:timers/promises';

const LONGEST_STRETCH_MS = 100;

let lastPause = 0;

/**
 * For long work to call often. Every tenth of a second it lets the process send progress, answer others and hear of a
 * cancellation, which it then throws.
 */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  if (performance.now() - lastPause > LONGEST_STRETCH_MS) {
    await setImmediate();
    lastPause = performance.now();
  }
  signal?.throwIfAborted();
}
