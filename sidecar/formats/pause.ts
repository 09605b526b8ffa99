import { setImmediate } from 'node:timers/promises';
import type { Stepwise } from '../model/stepwise';

const LONGEST_STRETCH_MS = 100;

let lastPause = 0;

function isPauseDue(): boolean {
  return performance.now() - lastPause > LONGEST_STRETCH_MS;
}

/**
 * For long work to call often. Every tenth of a second it lets the process send progress, answer others and hear of a
 * cancellation, which it then throws.
 */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  if (isPauseDue()) {
    await setImmediate();
    lastPause = performance.now();
  }
  signal?.throwIfAborted();
}

export async function withPauses<Result>(work: Stepwise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  for (;;) {
    const step = work.next();
    if (step.done || isPauseDue()) await pause(signal);
    if (step.done) return step.value;
  }
}
