// Usage: npm run mcpb [-- OUTPUT.mcpb]
// Builds the extension for Claude Desktop.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { installWhatIsMissing, manifest, root, runNode } from './project.mjs';

const CONTENTS = {
  sidecar: 'dist/sidecar',
  renderer: 'dist/renderer',
  samples: 'dist/samples',
  'THIRD-PARTY-NOTICES.txt': 'dist/THIRD-PARTY-NOTICES.txt',
  LICENSE: 'LICENSE',
  'icon.png': 'packaging/icons/512x512.png',
};

/** Claude Desktop shows them before it installs. */
async function listTools() {
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
  const client = new Client({ name: 'Packager', version: manifest.version });
  const args = [path.join(root, manifest.bin.countersign), 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  const { tools } = await client.listTools().finally(() => client.close());
  return tools.map(({ name, description }) => ({ name, description }));
}

installWhatIsMissing();
runNode('scripts/build.mjs');

const { name, version, description, license, author } = manifest;
const [given] = process.argv.slice(2);
const output = given
  ? path.resolve(process.env.INIT_CWD ?? '', given)
  : path.join(root, 'release', `Countersign-${version}.mcpb`);
const settings = JSON.parse(readFileSync(path.join(root, 'packaging', 'mcpb-manifest.json'), 'utf8'));
const whole = { name, version, description, license, author: { name: author }, ...settings, tools: await listTools() };

const folder = mkdtempSync(path.join(tmpdir(), 'countersign-mcpb-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const [to, from] of Object.entries(CONTENTS)) {
  cpSync(path.join(root, from), path.join(folder, to), { recursive: true });
}
writeFileSync(path.join(folder, 'manifest.json'), JSON.stringify(whole, null, 2));
mkdirSync(path.dirname(output), { recursive: true });
runNode('node_modules/@anthropic-ai/mcpb/dist/cli/cli.js', ['pack', folder, output]);
