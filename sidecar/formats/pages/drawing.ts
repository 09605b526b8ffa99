import { builtScript, runThread } from '../thread';
import type { Jobs } from './jobs';

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Runs a job of the libraries that draw, in a thread. */
export async function draw<Name extends keyof Jobs>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  signal?: AbortSignal,
): Promise<Result<Name>> {
  const script = builtScript('pages-thread.cjs');
  if (script) {
    const hint = 'Open the file in the program that made it, to see or print its pages.';
    return await runThread<Result<Name>>(script, { job, input }, { name: 'Drawing the pages', hint, signal });
  }
  // Run from source. The name is no literal, so that the libraries stay out of the sidecar's own bundle.
  const module = './jobs';
  const { runJob } = (await import(module)) as typeof import('./jobs');
  return (await runJob({ job, input })) as Result<Name>;
}
