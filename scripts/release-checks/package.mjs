import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { manifest, root } from '../project.mjs';
import { demandContents, propose, reviewAndSave, startAgent, useWhatLoadsLate } from './main-job.mjs';
import { until } from './user.mjs';

export async function checkTarball(user) {
  await user.run('npm', ['pack', '--pack-destination', user.home], { cwd: root });
  await checkPackage(user, user.at(`${manifest.name}-${manifest.version}.tgz`));
}

export async function checkGitUrl(user) {
  await checkPackage(user, `git+file://${await user.snapshot()}`);
}

/** Installs into an empty folder, and does the main job with what `countersign connect` prints. */
async function checkPackage(user, source) {
  const folder = user.folder('empty');
  await user.run('npm', ['install', '--prefix', folder, source], { cwd: folder });
  const modules = path.join(folder, 'node_modules');
  const installed = readdirSync(modules).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['countersign']);
  demandContents(path.join(modules, 'countersign', 'dist'), path.join(modules, 'countersign', 'LICENSE'));

  const countersign = (...args) => user.run(path.join(modules, '.bin', 'countersign'), args);
  assert.equal((await countersign('--version')).trim(), manifest.version);
  const configuration = JSON.parse(await countersign('connect', 'cursor', '--print', '--roots', user.documents));
  const server = configuration.mcpServers.countersign;
  assert.ok(server.args[0].startsWith(modules));

  const agent = await startAgent(user, server);
  const file = user.contract();
  await propose(agent, file);
  await reviewAndSave(await user.browse(await until('the browser to open', () => user.opened()[0])), agent, file);
  await countersign('verify', file, '--replay');
  await useWhatLoadsLate(agent, user.documents);
}
