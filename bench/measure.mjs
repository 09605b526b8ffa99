import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { manifest, root } from '../scripts/project.mjs';
import { median } from './median.mjs';

const ROUNDS = 5;

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return [performance.now() - began, result];
}

export async function inFolder(work) {
  const folder = mkdtempSync(path.join(tmpdir(), 'countersign-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function floorOf({ file, offset, length }, folder) {
  const args = [path.join(root, 'bench', 'floor.mjs'), file, offset, length, path.join(folder, 'floor')];
  const [node] = await timed(() => execFileSync(process.execPath, ['-e', '']));
  return { node, ...JSON.parse(execFileSync(process.execPath, args.map(String))) };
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
    env: { ...process.env, COUNTERSIGN_HOME: path.join(folder, 'home') },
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

export function withServer(work) {
  return inFolder(async (folder) => {
    mkdirSync(path.join(folder, 'documents'));
    const server = await startServer(folder);
    try {
      return await work(server, folder);
    } finally {
      await server.close();
    }
  });
}

/** Known only where there is /proc. */
function peakMegabytes(pid) {
  const status = `/proc/${pid}/status`;
  return existsSync(status) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1]) / 1024 : Number.NaN;
}

function withCopy(document, work) {
  return inFolder((folder) => {
    const file = path.join(folder, 'documents', path.basename(document.file));
    mkdirSync(path.dirname(file));
    copyFileSync(document.file, file);
    return work(folder, file);
  });
}

async function saveEdits(server, file, doc_hash, edits) {
  await server.call('propose_edits', { path: file, doc_hash, edits });
  return server.call('apply_changes', { path: file, mode: 'tracked' });
}

/**
 * A fresh process opens the document, finds words, and saves tracked edits of them. A machine's speed drifts, so each
 * round has a floor of its own. Gives the median of each time, and of each multiple of the floor.
 */
export async function measure(document, editCount = 1) {
  const once = async (folder, file) => {
    const floor = await floorOf(document, folder);
    const [start, server] = await timed(() => startServer(folder));
    const [open, page] = await timed(() => server.call('read_document', { path: file }));
    const [finds, edits] = [[], []];
    for (let n = 0; n < editCount; n++) {
      const [time, found] = await timed(() => server.call('find_text', { path: file, query: `REF-${n * 50}-X` }));
      const [{ element_id, text }] = found.matches;
      finds.push(time);
      edits.push({ op: 'replace_text', element_id, old_text: text, new_text: 'NEW-Y' });
    }
    const [save] = await timed(() => saveEdits(server, file, page.doc_hash, edits));
    const memory = server.peakMegabytes();
    await server.close();
    return {
      open,
      save,
      memory,
      floorOpen: floor.open,
      floorSave: floor.save,
      startRatio: (start - floor.node) / floor.open,
      openRatio: open / floor.open,
      findRatio: finds[0] / floor.open,
      saveRatio: save / floor.save,
    };
  };
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) runs.push(await withCopy(document, once));
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((each) => each[key]))]));
}

export function bytesToRead(document) {
  return withCopy(document, async (folder, file) => {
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

async function saveOften(folder, file, count) {
  const server = await startServer(folder);
  let { doc_hash, matches } = await server.call('find_text', { path: file, query: 'REF-0-X' });
  for (let save = 1; save <= count; save++) {
    const edit = { op: 'set_text', element_id: matches[0].element_id, new_text: `Version ${save}` };
    await server.call('propose_edits', { path: file, doc_hash, edits: [edit] });
    ({ doc_hash } = await server.call('apply_changes', { path: file, mode: 'direct' }));
  }
  await server.close();
}

async function openingTime(folder, file) {
  const server = await startServer(folder);
  const [time] = await timed(() => server.call('read_document', { path: file }));
  await server.close();
  return time;
}

/** How long a fresh process takes to open a document after few saves, and after many. They take turns, against drift. */
export function openingAfterSaves(document, [few, many]) {
  return withCopy(document, (...young) =>
    withCopy(document, async (...old) => {
      await saveOften(...young, few);
      await saveOften(...old, many);
      const [early, late] = [[], []];
      for (let round = 0; round < 3 * ROUNDS; round++) {
        early.push(await openingTime(...young));
        late.push(await openingTime(...old));
      }
      return [median(early), median(late)];
    }),
  );
}
