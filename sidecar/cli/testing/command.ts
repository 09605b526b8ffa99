import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** `npm test` builds it first. */
export const COMMAND = fileURLToPath(new URL('../../../dist/sidecar/countersign.cjs', import.meta.url));

/** Runs the built command in the root of `folders`, with their home store. */
export function countersign({ root, home }, args, variables = {}) {
  const env = { ...process.env, COUNTERSIGN_HOME: home, ...variables };
  return spawnSync(process.execPath, [COMMAND, ...args], { cwd: root, env, encoding: 'utf8', input: '' });
}
