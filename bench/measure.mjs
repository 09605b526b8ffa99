import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { manifest, root } from '../scripts/project.mjs';

export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return [performance.now() - began, result];
}

async function medianOfFive(work) {
  const times = [];
  for (let round = 0; round < 5; round++) times.push((await timed(work))[0]);
  return median(times);
}

async function inFolder(work) {
  const folder = mkdtempSync(path.join(tmpdir(), 'countersign-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The least that the job can cost: hash, inflate and find the tags; then deflate, hash and write. */
export function floorOf(bytes, storedPart) {
  const hash = (data) => createHash('sha256').update(data).digest();
  return inFolder(async (folder) => {
    const file = path.join(folder, 'floor');
    writeFileSync(file, bytes);
    let xml = '';
    const open = await medianOfFive(() => {
      hash(readFileSync(file));
      xml = inflateRawSync(storedPart).toString();
      for (let at = xml.indexOf('<'); at >= 0; ) at = xml.indexOf('<', xml.indexOf('>', at));
    });
    const save = await medianOfFive(() => {
      const saved = Buffer.concat([bytes.subarray(storedPart.length), deflateRawSync(xml.replace('REF-0-X', 'NEW-Y'))]);
      hash(saved);
      writeFileSync(file, saved, { flush: true });
    });
    return { open, save, node: await medianOfFive(() => spawnSync(process.execPath, ['-e', ''])) };
  });
}

async function startServer(folder) {
  const args = [
    path.join(root, manifest.bin.countersign),
    'mcp',
    '--auto-accept',
    '--roots',
    path.join(folder, 'documents'),
  ];
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env: { COUNTERSIGN_HOME: path.join(folder, 'home') },
  });
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  const call = async (name, parameters) => {
    const { content, isError } = await client.callTool({ name, arguments: parameters });
    if (isError) throw new Error(content[0].text);
    return { ...JSON.parse(content[0].text), bytes: Buffer.byteLength(content[0].text) };
  };
  return { call, close: () => client.close(), peakMegabytes: () => peakMegabytes(transport.pid) };
}

/** Known only where there is /proc. */
function peakMegabytes(pid) {
  const status = `/proc/${pid}/status`;
  return existsSync(status) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1]) / 1024 : Number.NaN;
}

function withDocument(bytes, extension, work) {
  return inFolder((folder) => {
    const file = path.join(folder, 'documents', `document${extension}`);
    mkdirSync(path.dirname(file));
    writeFileSync(file, bytes);
    return work(folder, file);
  });
}

async function saveEdits(server, file, doc_hash, edits) {
  await server.call('propose_edits', { path: file, doc_hash, edits });
  return server.call('apply_changes', { path: file, mode: 'tracked' });
}

/** A fresh process opens the document, finds words, and saves tracked edits of them. Each figure is a median of three. */
export async function measure(bytes, extension, editCount = 1) {
  const once = async (folder, file) => {
    const [start, server] = await timed(() => startServer(folder));
    const [open, page] = await timed(() => server.call('read_document', { path: file }));
    const finds = [];
    for (let n = 0; n < editCount; n++)
      finds.push(await timed(() => server.call('find_text', { path: file, query: `REF-${n * 50}-X` })));
    const edits = finds.map(
      ([
        ,
        {
          matches: [{ element_id, text }],
        },
      ]) => ({ op: 'replace_text', element_id, old_text: text, new_text: 'NEW-Y' }),
    );
    const [save] = await timed(() => saveEdits(server, file, page.doc_hash, edits));
    const memory = server.peakMegabytes();
    await server.close();
    return { start, open, find: finds[0][0], save, memory };
  };
  const runs = [];
  for (let round = 0; round < 3; round++) runs.push(await withDocument(bytes, extension, once));
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((each) => each[key]))]));
}

export function bytesToRead(bytes, extension) {
  return withDocument(bytes, extension, async (folder, file) => {
    const server = await startServer(folder);
    let [total, page] = [0, {}];
    do {
      page = await server.call('read_document', { path: file, cursor: page.next_cursor });
      total += page.bytes;
    } while (page.next_cursor);
    await server.close();
    return total;
  });
}

/** How long a fresh process takes to open a document after each of these numbers of saves. */
export function openingAfterSaves(bytes, extension, counts) {
  return withDocument(bytes, extension, async (folder, file) => {
    const server = await startServer(folder);
    let { doc_hash, matches } = await server.call('find_text', { path: file, query: 'REF-0-X' });
    const times = [];
    for (let save = 1; save <= counts.at(-1); save++) {
      const edit = { op: 'set_text', element_id: matches[0].element_id, new_text: `Version ${save}` };
      await server.call('propose_edits', { path: file, doc_hash, edits: [edit] });
      ({ doc_hash } = await server.call('apply_changes', { path: file, mode: 'direct' }));
      if (!counts.includes(save)) continue;
      const openings = [];
      for (let round = 0; round < 7; round++) {
        const fresh = await startServer(folder);
        openings.push((await timed(() => fresh.call('read_document', { path: file })))[0]);
        await fresh.close();
      }
      times.push(median(openings));
    }
    await server.close();
    return times;
  });
}
