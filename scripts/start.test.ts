import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { root } from './project.mjs';

async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

it('says in one line that Electron cannot be downloaded, and serves the window to a browser', async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'start-'));
  const env = {
    ...process.env,
    COUNTERSIGN_HOME: join(scratch, 'home'),
    DISPLAY: ':99',
    ELECTRON_MIRROR: `http://127.0.0.1:${await closedPort()}/`,
    ELECTRON_OVERRIDE_DIST_PATH: scratch,
    electron_config_cache: scratch,
  };
  const start = spawn(process.execPath, [join(root, 'scripts', 'start.mjs'), '--no-launch'], { env });
  onTestFinished(async () => {
    if (start.kill()) await once(start, 'exit');
    rmSync(scratch, { recursive: true });
  });
  let said = '';
  start.stderr.on('data', (chunk) => (said += chunk));

  const [address] = await once(createInterface(start.stdout), 'line');
  expect(await (await fetch(address)).text()).toContain('<title>Countersign</title>');
  expect(said).toBe('Electron could not be downloaded, so the window is served to a browser instead.\n');
}, 120_000);
