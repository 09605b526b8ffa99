import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COMMAND } from '../../cli/testing/command';
import { makeSandbox, replace } from '../../workspace/testing/sandbox';

const ENDINGS = {
  'the app quits': (sidecar) => sidecar.disconnect(),
  // Windows has no signals.
  ...(process.platform !== 'win32' && { 'Ctrl+C is pressed': (sidecar) => sidecar.kill('SIGINT') }),
};

it.each(Object.keys(ENDINGS))('finishes a save that is under way when %s', async (ending) => {
  const sandbox = makeSandbox();
  const path = await sandbox.contract();
  await replace(sandbox.agent({ autoAccept: true }), path, 'thirty', 'sixty');
  const before = readFileSync(path);
  const sidecar = fork(COMMAND, ['serve-window'], {
    env: { ...process.env, COUNTERSIGN_HOME: sandbox.home },
    execArgv: [],
  });
  sidecar.send({ id: 1, method: 'save', args: { path, mode: 'direct' } });
  // The answer to a later call shows that the save has begun.
  sidecar.send({ id: 2, method: 'none', args: {} });
  await once(sidecar, 'message');
  ENDINGS[ending](sidecar);
  expect(await once(sidecar, 'exit')).toEqual([0, null]);
  expect(readFileSync(path)).not.toEqual(before);
});
