import assert from 'node:assert/strict';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI } from '../../e2e/support/sandbox.mjs';
import { root } from '../project.mjs';
import { propose, startAgent } from './main-job.mjs';

/** The Inspector starts a server for each call, so this also shows that none keeps any state. */
export async function checkInspector(user) {
  const inspector = path.join(root, 'node_modules', '@modelcontextprotocol', 'inspector-cli', 'build');
  const options = { cwd: inspector, env: { ...user.env, COUNTERSIGN_ROOTS: user.documents } };
  const inspect = async (...args) =>
    JSON.parse(
      await user.run(process.execPath, ['index.js', process.execPath, CLI, 'mcp', '--method', ...args], options),
    );
  const asArgument = ([key, value]) => [
    '--tool-arg',
    `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  ];

  const agent = {
    tools: async () => (await inspect('tools/list')).tools.map(({ name }) => name),
    async call(name, input) {
      const result = await inspect('tools/call', '--tool-name', name, ...Object.entries(input).flatMap(asArgument));
      assert.ok(!result.isError, result.content[0].text);
      return JSON.parse(result.content[0].text);
    },
  };
  const file = user.contract();
  await propose(agent, file);
  assert.equal((await agent.call('get_changes', { path: file })).changes.length, 2);
}

/** This client first asks for the protocol's 2026 revision, and has to fall back to `initialize`. */
export async function checkVersion2Client(user) {
  class ProbingClient extends Client {
    constructor(info) {
      super(info, { versionNegotiation: { mode: 'auto' } });
    }
  }
  const server = { command: process.execPath, args: [CLI, 'mcp', '--roots', user.documents] };
  await propose(await startAgent(user, server, { Client: ProbingClient, StdioClientTransport }), user.contract());
}
