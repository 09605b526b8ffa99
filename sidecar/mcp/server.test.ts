import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import JSZip from 'jszip';
import { expect, it, onTestFinished } from 'vitest';
import { COMMAND } from '../cli/testing/command';
import { convert } from '../formats/convert';
import { buildDocx } from '../formats/docx/testing';
import { buildPdf, buildPdfBomb } from '../formats/pdf/testing/pages';
import { opened } from '../formats/testing/edit';
import { jsonBytes } from './json';
import { makeFolders, paragraph } from './testing/test-server';

async function connect(flags = [], variables = {}) {
  const folders = makeFolders();
  const client = new Client({ name: 'tester', version: '1' });
  const args = [COMMAND, 'mcp', ...flags, '--roots', folders.root];
  const env = { COUNTERSIGN_HOME: folders.home, ...variables };
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  onTestFinished(() => client.close());
  const call = async (name, given = {}, options = {}) =>
    JSON.parse((await client.callTool({ name, arguments: given }, undefined, options)).content[0].text);
  return { ...folders, client, call };
}

it('lists tools that fit real clients, and touches nothing at start-up', async () => {
  const { client, home } = await connect();
  const { tools } = await client.listTools();
  expect(jsonBytes(tools)).toBeLessThanOrEqual(26_000);
  for (const { name, description, inputSchema, annotations } of tools) {
    expect(jsonBytes(inputSchema), name).toBeLessThanOrEqual(4800);
    expect(JSON.stringify(inputSchema), name).not.toMatch(/\$ref|anyOf|oneOf|allOf|"type":\[|[[,:]"?null"?[\],}]/);
    expect(jsonBytes(description), name).toBeLessThan(2000);
    expect(Object.keys(annotations), name).toHaveLength(4);
  }
  expect(jsonBytes(client.getInstructions())).toBeLessThan(2000);
  expect(existsSync(home)).toBe(false);
});

it('offers only tools that write nothing when it is read-only', async () => {
  const { client } = await connect(['--auto-accept'], { COUNTERSIGN_READ_ONLY: '1' });
  const { tools } = await client.listTools();
  expect(tools.filter((tool) => !tool.annotations.readOnlyHint)).toEqual([]);
  expect(tools.find(({ name }) => name === 'export_document').inputSchema.properties).not.toHaveProperty('output_path');
});

it('offers prompts that name only tools that exist', async () => {
  const { client } = await connect();
  const known = JSON.stringify(await client.listTools());
  const { prompts } = await client.listPrompts();
  expect(prompts).toHaveLength(3);
  for (const { name } of prompts) {
    const { messages } = await client.getPrompt({ name, arguments: { path: '계약.docx' } });
    const text = messages[0].content.text + client.getInstructions();
    expect(text).toContain('계약.docx');
    for (const word of text.match(/[a-z]+_[a-z_]+/g)) expect(known).toContain(`"${word}"`);
  }
});

it('reports progress while it waits, can be cancelled, and goes on', async () => {
  const { call, putDocx } = await connect();
  const path = await putDocx(paragraph('Text'));
  const { doc_hash } = await call('read_document', { path });
  await call('propose_edits', { path, doc_hash, edits: [{ op: 'set_text', element_id: 'p1', new_text: 'New' }] });
  const cancellation = new AbortController();
  const options = {
    signal: cancellation.signal,
    onprogress: ({ progress }) => progress > 0 && cancellation.abort('seen progress'),
  };
  await expect(call('wait_for_review', { path }, options)).rejects.toThrow('seen progress');
  expect((await call('get_changes', { path })).changes).toMatchObject([{ author: 'tester', status: 'pending' }]);
});

it.each([
  ['long.docx', () => buildDocx({ body: paragraph('<w:r><w:tab/></w:r>').repeat(300_000) })],
  ['long.md', () => 'Some *words*.\n\n'.repeat(20_000)],
  ['long.pdf', () => buildPdf(Array.from({ length: 2000 }, (_, page) => [[`Line ${page}`, 50, 400]]))],
])('stops reading %s when the call is cancelled', async (name, build) => {
  const { root, home, put } = makeFolders();
  const call = { name: 'read_document', arguments: { path: put(name, await build()) }, _meta: { progressToken: 1 } };
  const server = spawn(process.execPath, [COMMAND, 'mcp', '--roots', root]);
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  send({ id: 1, method: 'tools/call', params: call });
  expect(String(await once(server.stdout, 'data'))).toContain('notifications/progress');
  send({ method: 'notifications/cancelled', params: { requestId: 1 } });
  server.stdin.end();
  // A server ends only when its calls have, and a file that was read to the end has a journal.
  expect(await once(server, 'exit')).toEqual([0, null]);
  expect(existsSync(join(home, 'journals'))).toBe(false);
});

it('reads a PDF and long Markdown in threads, and refuses a PDF that inflates without end', async () => {
  const { call, put } = await connect();
  const read = (name, content) => call('read_document', { path: put(name, content) });
  expect(await read('bomb.pdf', buildPdfBomb())).toMatchObject({
    code: 'limit_exceeded',
    message: expect.stringMatching(/memory/),
  });
  expect(await read('cut.pdf', '%PDF-1.4\n')).toMatchObject({
    code: 'damaged_document',
    hint: expect.stringMatching(/fresh copy/),
  });
  expect((await read('a.pdf', buildPdf([[['Hello', 50, 700]]]))).lines).toEqual(['p1||Hello']);
  expect((await read('a.md', '> Some *words*\n> go on.\n\n'.repeat(2000))).lines[0]).toMatch(
    /^p1\|quote\|Some words\sgo on.$/,
  );
}, 180_000);

it('converts a long document in a thread as it would outside one', async () => {
  const { call, putDocx, root } = await connect();
  const path = await putDocx(paragraph('Some *words*').repeat(5001));
  for (const target_format of ['markdown', 'html']) {
    const output_path = join(root, `a.${target_format}`);
    const { dropped } = await call('export_document', { path, target_format, output_path });
    const expected = await convert(await opened(readFileSync(path), path), target_format);
    expect([dropped, readFileSync(output_path, 'utf8')]).toEqual([expected.dropped, expected.bytes.toString()]);
  }
});

it('imports 12 MB in one call', async () => {
  const { call } = await connect();
  const zip = await JSZip.loadAsync(await buildDocx({ body: paragraph('Text') }));
  const bytes = await zip.file('word/media/a.bin', randomBytes(12_000_000)).generateAsync({ type: 'nodebuffer' });
  const { path } = await call('import_document', { name: 'big.docx', content_base64: bytes.toString('base64') });
  expect(statSync(path).size).toBe(bytes.length);
});

it('refuses a request that is too long to read, and goes on', async () => {
  const { call } = await connect([], { COUNTERSIGN_IMPORT_MAX_BYTES: '1000' });
  const refused = await call('import_document', { name: 'big.docx', content_base64: 'A'.repeat(20_000_000) });
  expect(refused.code).toBe('limit_exceeded');
  expect((await call('server_info')).limits.import_bytes).toBe(1000);
});

it('survives a line that is no message, answers what it was asked, and exits when its input ends', async () => {
  const { root, home, putDocx } = makeFolders();
  const path = await putDocx(paragraph('Text'));
  const request = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'wait_for_review', arguments: { path } },
  };
  const input = `nonsense\n${JSON.stringify(request)}\n`;
  const env = { ...process.env, COUNTERSIGN_HOME: home };
  const { status, stdout } = spawnSync(process.execPath, [COMMAND, 'mcp'], { cwd: root, env, input, timeout: 30_000 });
  const replies = String(stdout)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(replies).toMatchObject([{ error: { code: -32700 } }, { id: 1, result: {} }]);
  expect(status).toBe(0);
});

it('answers a request with null or faulty parameters under its id', () => {
  const requests = [null, 7].map((params, id) => JSON.stringify({ jsonrpc: '2.0', id, method: 'ping', params }));
  const { stdout } = spawnSync(process.execPath, [COMMAND, 'mcp'], { input: `${requests.join('\n')}\n` });
  const replies = String(stdout)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(replies.sort((a, b) => a.id - b.id)).toMatchObject([
    { id: 0, result: {} },
    { id: 1, error: { code: -32600 } },
  ]);
});
