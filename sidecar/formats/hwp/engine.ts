import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../model/refusal';

/** Below the minute after which MCP clients give up on a call. */
export const TIME_LIMIT_MS = 45_000;
export const MOST_PAGES = 100;

interface Results {
  /** To HWPX. */
  convert: Uint8Array;
  /** An SVG for each page. */
  render: string[];
}

const JOB_NAMES = { convert: 'Converting the HWP file', render: 'Drawing the pages' };

let compiled: Promise<WebAssembly.Module> | undefined;

/** Runs @rhwp/core in a thread of its own, which is stopped at the time limit and takes its memory with it. */
export async function runEngine<Job extends keyof Results>(
  job: Job,
  bytes: Buffer,
  timeLimitMs = TIME_LIMIT_MS,
): Promise<Results[Job]> {
  const { script, wasm } = locateEngine();
  compiled ??= readFile(wasm).then((code) => WebAssembly.compile(new Uint8Array(code)));
  const workerData = { engine: await compiled, job, bytes, mostPages: MOST_PAGES };
  // Whatever the engine prints must stay out of this process's stdout, which carries MCP.
  const worker = new Worker(script, { workerData, stdout: true, stderr: true, execArgv: [] });
  worker.stdout.resume();
  worker.stderr.resume();
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Results[Job]>((resolve, reject) => {
      const fail = (cause: string): void => reject(failure(JOB_NAMES[job], cause));
      timer = setTimeout(() => reject(tooSlow(JOB_NAMES[job], timeLimitMs)), timeLimitMs);
      worker.once('error', (error) => fail(error.message));
      worker.once('exit', () => fail('the converter stopped'));
      worker.once('message', (reply: { result: Results[Job] } | { failure: string }) =>
        'failure' in reply ? fail(reply.failure) : resolve(reply.result),
      );
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

/** The build puts both files beside the bundle. */
function locateEngine(): { script: string; wasm: string } {
  const script = path.join(__dirname, 'rhwp-worker.cjs');
  if (existsSync(script)) return { script, wasm: path.join(__dirname, 'rhwp_bg.wasm') };
  const wasm = createRequire(__filename).resolve('@rhwp/core/rhwp_bg.wasm');
  return { script: path.join(__dirname, 'worker.mjs'), wasm };
}

const HINT = 'Open the file in Hancom Office, save it as HWPX, and use that file.';

function failure(job: string, cause: string): Refusal {
  return new Refusal('damaged_document', `${job} failed: ${cause.slice(0, 300)}`, { hint: HINT });
}

function tooSlow(job: string, limitMs: number): Refusal {
  return new Refusal('limit_exceeded', `${job} took more than ${limitMs / 1000} seconds, and was stopped.`, {
    hint: HINT,
  });
}
