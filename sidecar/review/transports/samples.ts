import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import { editSchema } from '../../model/edits';
import { Refusal } from '../../model/refusal';
import { startClient } from '../../connect/client';
import { demandOwnRuntime, thisInstallation } from '../../connect/installation';
import { writeUnderFreeName } from '../../workspace/disk/files';
import type { Results } from '../api';
import { bundle } from './bundle';

/** Each JSON file in assets/samples. An edit's `find` stands for the id of the first place with that text. */
const sampleSchema = z.object({
  title: z.object({ en: z.string(), ko: z.string() }),
  file: z.string(),
  saveAs: z.string(),
  agent: z.string().default('Sample agent'),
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
  demandOwnRuntime(thisInstallation());
  const content = await readFile(join(bundle.samples(), sample.file));
  const path = await writeUnderFreeName(join(folder, sample.saveAs), content);

  const agent = await startClient(sample.agent, {
    command: process.execPath,
    args: [bundle.script(), 'mcp', '--roots', dirname(path)],
    env: { ...process.env, COUNTERSIGN_READ_ONLY: undefined },
  });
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
