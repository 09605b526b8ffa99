// The product's main job, in steps that each way of installing it must get through.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import mammoth from 'mammoth';
import { root } from '../project.mjs';

const WANTED = { old_text: 'In the event that', new_text: 'If' };
const UNWANTED = { old_text: 'reasonable skill', new_text: 'some skill' };

/** Starts a server as a client's configuration says. The agent keeps every reply in `heard`. */
export async function startAgent(user, { command, args, env }, sdk = { Client, StdioClientTransport }) {
  const client = new sdk.Client({ name: 'Release check', version: '1' });
  const transport = new sdk.StdioClientTransport({ command, args, env: { ...user.env, ...env }, cwd: user.home });
  user.atEnd(() => client.close());
  await client.connect(transport);
  const heard = [];
  return {
    heard,
    close: () => client.close(),
    tools: async () => (await client.listTools()).tools.map(({ name }) => name),
    async call(name, input) {
      const result = await client.callTool({ name, arguments: input });
      heard.push(JSON.stringify(result));
      assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
      return JSON.parse(result.content[0].text);
    },
  };
}

/** Stages two edits of the sample contract, and returns the reply. */
export async function propose(agent, file) {
  assert.ok((await agent.tools()).includes('propose_edits'));
  const before = readFileSync(file);
  const { doc_hash, lines } = await agent.call('read_document', { path: file });
  const edits = [WANTED, UNWANTED].map((edit) => {
    const [element_id] = lines.find((line) => line.includes(edit.old_text)).split('|');
    return { op: 'replace_text', element_id, ...edit };
  });
  const reply = await agent.call('propose_edits', { path: file, doc_hash, edits });
  assert.deepEqual(
    reply.changes.map(({ status }) => status),
    ['pending', 'pending'],
  );
  assert.deepEqual(readFileSync(file), before);
  return reply;
}

export function decide(page, words, decision) {
  const card = page.getByRole('list', { name: 'Proposals' }).getByRole('listitem').filter({ hasText: words });
  return card.getByRole('button', { name: decision, exact: true }).click();
}

/** Accepts one proposal, rejects the other and saves. Another library then reads the file. */
export async function reviewAndSave(page, agent, file) {
  await decide(page, UNWANTED.old_text.split(' ')[1], 'Reject');
  await decide(page, WANTED.old_text, 'Accept');
  await page.getByRole('button', { name: /^Save/ }).first().click();
  await page.getByRole('button', { name: 'Show in folder' }).first().waitFor();

  const { value: text } = await mammoth.extractRawText({ path: file });
  assert.match(text, /If a party is in breach/);
  assert.ok(text.includes(UNWANTED.old_text) && !text.includes(WANTED.old_text));
  assert.equal((await agent.call('verify_document', { path: file })).verdict, 'verified');
}

/** These calls load libraries that lie beside the sidecar's script. */
export async function useWhatLoadsLate(agent, folder) {
  const content_base64 = readFileSync(path.join(root, 'assets', 'samples', 'application-ko.hwpx')).toString('base64');
  const form = await agent.call('import_document', { name: 'form.hwpx', content_base64 });
  const [markdown, output_path] = ['form.md', 'form.docx'].map((name) => path.join(folder, name));
  await agent.call('export_document', { path: form.path, target_format: 'markdown', output_path: markdown });
  await agent.call('export_document', { path: markdown, target_format: 'docx', output_path });
  const { matches } = await agent.call('find_text', { path: output_path, query: '신청.', is_regex: true });
  assert.ok(matches.length > 0);
  assert.ok((await agent.call('view_page', { path: form.path })).page_count > 0);
  const hwp = await agent.call('export_document', { path: form.path, output_path: path.join(folder, 'form.hwp') });
  assert.ok(hwp.bytes > 0);
}

/** Every package holds all of the sidecar's files, our licence and the notices. */
export function demandContents(folder, licence) {
  assert.match(readFileSync(licence, 'utf8'), /^MIT License/);
  const notices = readFileSync(path.join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  assert.match(notices, /^@hyzyla\/pdfium \d[^]*^@resvg\/resvg-wasm \d[^]*^pdfkit \d[^]*^react \d[^]*^zod \d/m);
  const list = (parent) => readdirSync(path.join(parent, 'sidecar')).sort();
  assert.deepEqual(list(folder), list(path.join(root, 'dist')));
}
