import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { builtScript, CALL_LIMIT_MS, type Job, runThread } from '../thread';

export const MOST_PAGES = 100;

interface Results {
  /** To HWPX. */
  convert: Uint8Array;
  /** An SVG for each page. */
  render: string[];
}

const JOB_NAMES = { convert: 'Converting the HWP file', render: 'Drawing the pages' };

const HINT = 'Open the file in Hancom Office, save it as HWPX, and use that file.';

let compiled: Promise<WebAssembly.Module> | undefined;

/** Runs @rhwp/core in a thread of its own. */
export async function runEngine<Name extends keyof Results>(
  job: Name,
  bytes: Buffer,
  options: Pick<Job, 'signal' | 'timeLimitMs'> = {},
): Promise<Results[Name]> {
  const { script, wasm } = locateEngine();
  compiled ??= readFile(wasm).then((code) => WebAssembly.compile(new Uint8Array(code)));
  const input = { engine: await compiled, job, bytes, mostPages: MOST_PAGES };
  return runThread(script, input, { name: JOB_NAMES[job], hint: HINT, timeLimitMs: CALL_LIMIT_MS, ...options });
}

function locateEngine(): { script: string; wasm: string } {
  const script = builtScript('rhwp-worker.cjs');
  if (script) return { script, wasm: path.join(__dirname, 'rhwp_bg.wasm') };
  const wasm = createRequire(__filename).resolve('@rhwp/core/rhwp_bg.wasm');
  return { script: path.join(__dirname, 'worker.mjs'), wasm };
}
