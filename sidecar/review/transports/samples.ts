import { spawn } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { editSchema } from '../../model/edit';
import { Refusal } from '../../model/refusal';
import { writeUnderFreeName } from '../../workspace/files';
import type { Results } from '../api';
import { bundle } from './bundle';

/** Each JSON file in assets/samples. An edit's `find` stands for the id of the first place with that text. */
const sampleSchema = z.object({
  title: z.object({ en: z.string(), ko: z.string() }),
  file: z.string(),
  saveAs: z.string(),
  batches: z.array(z.object({ title: z.string(), edits: z.array(editSchema.extend({ find: z.string().optional() })) })),
});

type Sample = z.infer<typeof sampleSchema> & { id: string };

async function readSamples(): Promise<Sample[]> {
  const names = (await readdir(bundle.samples())).filter((name) => name.endsWith('.json'));
  const samples = names.map(async (name) => {
    const text = await readFile(join(bundle.samples(), name), 'utf8');
    return { id: basename(name, '.json'), ...sampleSchema.parse(JSON.parse(text)) };
  });
  return Promise.all(samples);
}

export async function listSamples(): Promise<Results['samples']> {
  return (await readSamples()).map(({ id, title }) => ({ id, title }));
}

/** Copies a sample into the folder, and stages its proposals as any agent would. Returns the copy's path. */
export async function openSample(id: string, folder: string): Promise<string> {
  const sample = (await readSamples()).find((candidate) => candidate.id === id);
  if (!sample) throw new Refusal('document_not_found', `There is no sample "${id}".`);
  const content = await readFile(join(bundle.samples(), sample.file));
  const path = await writeUnderFreeName(join(folder, sample.saveAs), content);

  const agent = await connectAgent(dirname(path));
  try {
    const { doc_hash } = await agent.call<{ doc_hash: string }>('get_outline', { path });
    for (const batch of sample.batches) {
      const edits = [];
      for (const { find, ...edit } of batch.edits) {
        const found = find ? await agent.call<Found>('find_text', { path, query: find }) : undefined;
        edits.push({ element_id: found?.matches[0]?.element_id, ...edit });
      }
      await agent.call('propose_edits', { path, doc_hash, title: batch.title, edits });
    }
  } finally {
    agent.close();
  }
  return path;
}

interface Found {
  matches: { element_id: string }[];
}

interface ToolResult {
  isError?: boolean;
  content: { text: string }[];
}

interface Agent {
  call<Result>(tool: string, args: object): Promise<Result>;
  close(): void;
}

/** A client of our own server that makes one call at a time, which is too little to bundle the SDK's client for. */
async function connectAgent(root: string): Promise<Agent> {
  const env = { ...process.env, COUNTERSIGN_READ_ONLY: undefined };
  const server = spawn(process.execPath, [bundle.script(), 'mcp', '--roots', root], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
    windowsHide: true,
  });
  // A server that failed to start or died shows below, as the end of its output.
  server.on('error', () => server.stdout.push(null));
  server.stdin.on('error', () => undefined);
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const send = (message: object): boolean => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let lastId = 0;

  async function request<Result>(method: string, params: object): Promise<Result> {
    send({ id: ++lastId, method, params });
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const message = JSON.parse(line.value) as { id?: number; result: Result; error?: { message: string } };
      if (message.error) throw new Error(message.error.message);
      if (message.id === lastId) return message.result;
    }
    throw new Error('The MCP server stopped before it answered.');
  }

  const clientInfo = { name: 'Sample agent', version: '1' };
  await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
  send({ method: 'notifications/initialized' });
  return {
    close: () => void server.stdin.end(),
    async call(name, args) {
      const { isError, content } = await request<ToolResult>('tools/call', { name, arguments: args });
      const result = JSON.parse(content[0]?.text ?? '{}');
      if (isError) throw new Refusal(result.code, result.message);
      return result;
    },
  };
}
