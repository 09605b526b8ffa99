import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { getMcpConfigForManifest } from '@anthropic-ai/mcpb';
import { root } from '../project.mjs';
import { demandContents, propose, reviewAndSave, startAgent, useWhatLoadsLate } from './main-job.mjs';
import { until } from './user.mjs';

/** The .mcpb where no app is installed: its server opens the browser window, and keeps the address from the agent. */
export async function checkExtension(user) {
  const bundle = user.at('Countersign.mcpb');
  const folder = user.at('Claude Extensions', 'countersign');
  const mcpb = (...args) => user.run(path.join(root, 'node_modules', '.bin', 'mcpb'), args);
  await user.run('npm', ['run', 'mcpb', '--', bundle], { cwd: root });
  await mcpb('unpack', bundle, folder);
  await mcpb('validate', path.join(folder, 'manifest.json'));
  demandContents(folder, path.join(folder, 'LICENSE'));

  const manifest = JSON.parse(readFileSync(path.join(folder, 'manifest.json'), 'utf8'));
  const folders = [user.documents, user.folder('신청 서류')];
  async function startWith(userConfig) {
    const options = { manifest, extensionPath: folder, systemDirs: {}, pathSeparator: path.sep, userConfig };
    return startAgent(user, await getMcpConfigForManifest(options));
  }

  const reader = await startWith({ folders, read_only: true });
  assert.ok(!(await reader.tools()).includes('propose_edits'));
  assert.deepEqual((await reader.call('server_info', {})).roots, folders);

  let agent = await startWith({ folders });
  assert.deepEqual(
    await agent.tools(),
    manifest.tools.map(({ name }) => name),
  );
  const file = user.contract('contract.docx', folders[1]);
  await propose(agent, file);
  const first = await until('the browser to open', () => user.opened()[0]);
  demandUnheard(agent, first);

  // Claude Desktop is restarted while the proposals wait.
  await agent.close();
  agent = await startWith({ folders });
  await agent.call('wait_for_review', { path: file, timeout_seconds: 0 });
  const address = await until('the browser to open again', () => user.opened()[1]);
  await reviewAndSave(await user.browse(address), agent, file);
  await useWhatLoadsLate(agent, user.documents);
  assert.deepEqual(user.opened(), [first, address]);
  demandUnheard(agent, address);
}

function demandUnheard(agent, address) {
  const { host, pathname } = new URL(address);
  assert.ok(agent.heard.every((reply) => !reply.includes(host) && !reply.includes(pathname.slice(1, -1))));
}
