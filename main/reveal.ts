import { setTimeout as sleep } from 'node:timers/promises';
import { shell } from 'electron';
import type { Reply, Results } from '../sidecar/review/api';
import type { Sidecar } from './sidecar';

/** On Linux, `openPath` may never answer when it succeeds. */
const LONGEST_WAIT_MS = 3000;

/** Answers `reveal` with the JSON of a `Reply`. The sidecar judges the file, and the app's own shell opens it. */
export async function reveal(sidecar: Sidecar, args: unknown): Promise<string> {
  const judged = await sidecar.call('checkReveal', args);
  const reply = JSON.parse(judged) as Reply<Results['checkReveal']>;
  if ('failure' in reply) return judged;
  const { path, how } = reply.result;
  if (how === 'folder') return sidecar.call('reveal', args);
  const message = await Promise.race([shell.openPath(path), sleep(LONGEST_WAIT_MS, '')]);
  const hint = 'Show the file in its folder, and open it from there.';
  const outcome: Reply = message ? { failure: { code: 'file_error', message, hint } } : { result: null };
  return JSON.stringify(outcome);
}
