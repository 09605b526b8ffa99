import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../model/limits';
import { Refusal } from '../model/refusal';
import { watchMemory } from './thread-memory';

// Other people's parsers can be neither paused nor bounded, so they run in a thread, which can be stopped.

/** Below the minute after which MCP clients give up on a call. */
export const CALL_LIMIT_MS = 45_000;
/** Where a person waits, and no client. */
const PATIENCE_MS = 600_000;

export interface Job {
  /** Begins a sentence: "Reading the PDF". */
  name: string;
  /** What to do if it fails. */
  hint: string;
  /** Of an agent's call. */
  signal?: AbortSignal;
  timeLimitMs?: number;
  memoryLimitBytes?: number;
}

type Reply<Result> = { result: Result } | { failure: string; code?: Refusal['code']; hint?: string };

/** A script that the build puts beside the bundle. Run from source, there is none. */
export function builtScript(name: string): string | undefined {
  const script = join(__dirname, name);
  return existsSync(script) ? script : undefined;
}

/** Runs a script that posts one reply. The thread is stopped at a limit or a cancellation, and takes its memory with it. */
export async function runThread<Result>(script: string, input: unknown, job: Job): Promise<Result> {
  const { name, hint, signal, memoryLimitBytes = LIMITS.inflatedBytes } = job;
  const { timeLimitMs = signal ? CALL_LIMIT_MS : PATIENCE_MS } = job;
  const { Worker } = await import('node:worker_threads');
  signal?.throwIfAborted();
  // Whatever it prints must stay out of this process's stdout, which carries MCP.
  const worker = new Worker(script, { workerData: input, stdout: true, stderr: true, execArgv: [] });
  worker.stdout.resume();
  worker.stderr.resume();
  const cleanups: (() => void)[] = [];
  try {
    return await new Promise<Result>((resolve, reject) => {
      const fail = (cause: string): void =>
        reject(new Refusal('damaged_document', `${name} failed: ${cause.slice(0, 300)}`, { hint }));
      const stop = (excess: string): void =>
        reject(new Refusal('limit_exceeded', `${name} took more than ${excess}, and was stopped.`, { hint }));
      const stopForMemory = (): void => stop(`${Math.round(memoryLimitBytes / 1024 / 1024)} MB of memory`);
      const cancel = (): void => reject(signal?.reason);

      const deadline = setTimeout(() => stop(`${timeLimitMs / 1000} seconds`), timeLimitMs);
      const stopWatching = watchMemory(memoryLimitBytes, stopForMemory);
      signal?.addEventListener('abort', cancel);
      cleanups.push(
        () => clearTimeout(deadline),
        stopWatching,
        () => signal?.removeEventListener('abort', cancel),
      );

      worker.once('error', (error: NodeJS.ErrnoException) =>
        error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? stop('all the memory that it may have') : fail(error.message),
      );
      worker.once('messageerror', (error) => fail(error.message));
      worker.once('exit', () => fail('it stopped without an answer'));
      worker.once('message', (reply: Reply<Result>) => {
        if ('result' in reply) resolve(reply.result);
        else if (reply.code) reject(new Refusal(reply.code, reply.failure, { hint: reply.hint }));
        else fail(reply.failure);
      });
    });
  } finally {
    await worker.terminate();
    for (const cleanup of cleanups) cleanup();
  }
}

/** The whole of such a script. */
export async function answer<Input>(work: (input: Input) => unknown): Promise<void> {
  const { parentPort, workerData } = await import('node:worker_threads');
  try {
    parentPort?.postMessage({ result: await work(workerData as Input) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort?.postMessage({ failure: error.message, code: error.code, hint: error.hint });
  }
}
