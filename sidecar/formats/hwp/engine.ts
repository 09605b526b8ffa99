import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { PageRange, Paged } from '../pages/types';
import { builtScript, CALL_LIMIT_MS, type Job, runThread } from '../thread';
import { webAssemblyPath } from '../web-assembly';

interface Results {
  /** To HWPX. */
  convert: Uint8Array;
  /** With the number of pages before and after. */
  toHwp: { bytes: Uint8Array; pageCounts: [number, number] };
  /** An SVG for each page, as on screen. */
  render: Paged<string>;
  /** The same as on paper. */
  print: Paged<string>;
  texts: Paged<string>;
}

const DRAWING = { name: 'Drawing the pages', hint: 'Open the file in Hancom Office to see or print its pages.' };

const JOBS: Record<keyof Results, Job> = {
  convert: {
    name: 'Converting the HWP file',
    hint: 'Open the file in Hancom Office, save it as HWPX, and use that file.',
    timeLimitMs: CALL_LIMIT_MS,
  },
  toHwp: { name: 'Writing the HWP file', hint: 'Open the file in Hancom Office, and save it as HWP there.' },
  render: DRAWING,
  print: DRAWING,
  texts: DRAWING,
};

let compiled: Promise<WebAssembly.Module> | undefined;

/** Runs @rhwp/core in a thread of its own. Without a `range`, a job on pages takes them all. */
export async function runEngine<Name extends keyof Results>(
  job: Name,
  bytes: Buffer,
  { range, ...limits }: Pick<Job, 'signal' | 'timeLimitMs'> & { range?: PageRange } = {},
): Promise<Results[Name]> {
  const script = builtScript('rhwp-worker.cjs') ?? path.join(__dirname, 'worker.mjs');
  compiled ??= readFile(webAssemblyPath('@rhwp/core/rhwp_bg.wasm')).then((code) =>
    WebAssembly.compile(new Uint8Array(code)),
  );
  return runThread(script, { engine: await compiled, job, bytes, range }, { ...JOBS[job], ...limits });
}
