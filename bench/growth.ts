// Work whose cost must grow no faster than its size. run.mjs bundles this file, and lends it the means to measure.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as word from '../sidecar/formats/docx/testing';

type Json = Record<string, unknown>;
type Row = [label: string, value: number, target: number];

interface Server {
  call(name: string, parameters: Json): Promise<Json>;
  peakMegabytes(): number;
}

export interface Means {
  /** A new folder, with `documents` in it and a fresh server on that. */
  withServer: <Result>(work: (server: Server, folder: string) => Promise<Result>) => Promise<Result>;
  /** The bytes of the benchmark's Word contract. */
  contract: (pages: number) => Buffer;
  report: (title: string, rows: Row[]) => void;
}

/** One server at work in its folder. */
interface Session {
  server: Server;
  pathOf: (name: string) => string;
  put: (name: string, content: Buffer | string) => string;
}

interface Job {
  title: string;
  /** Sets the job up at a scale of 1 or 10, and gives what is timed. */
  prepare(session: Session, scale: number, means: Means): Promise<() => Promise<unknown>>;
  /** At the larger scale. */
  mostSeconds?: number;
  /** Its edits are the same at both scales, so what is recorded of them must not grow. */
  keepsJournalSize?: boolean;
}

const MOST_GROWTH = 12;
const WORDS = 'the party shall provide services under this agreement and give reasonable written notice of any breach';
const WORD_CHANGE = { op: 'replace_text', new_text: 'NEW-Y' };

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** 100 KB of text for each step of the scale. */
function longParagraph(scale: number): Promise<Buffer> {
  const sentences = upTo(800 * scale).map(
    (index) => word.run(`${WORDS} REF-${index}-X `) + word.run('Services. ', '<w:b/>'),
  );
  return word.buildDocx({ body: word.p(sentences.join('')) });
}

/** 160 KB for each step of the scale. */
function longMarkdown(scale: number): string {
  const line = (page: number, index: number): string => `${WORDS} **Services** REF-${page * 12 + index}-X`;
  const pageOf = (page: number): string[] => [
    `# Part ${page}`,
    upTo(6)
      .map((index) => `${index + 1}. ${line(page, index)}`)
      .join('\n'),
    ...upTo(6).map((index) => line(page, 6 + index)),
  ];
  return upTo(102 * scale)
    .flatMap(pageOf)
    .join('\n\n');
}

/** Numbered clauses, some of which cite another by a typed number. */
function citingContract(pages: number): Promise<Buffer> {
  const pageOf = (page: number): string[] => [
    word.numbered(0, 'Services'),
    ...upTo(18).map((index) => word.numbered(1, `${WORDS} REF-${page * 18 + index}-X.`)),
    page % 10 === 0 ? word.p(`This is subject to Section ${page + 1}.9.`) : '',
  ];
  return word.buildDocx({ body: upTo(pages).flatMap(pageOf).join(''), numbering: word.CLAUSES });
}

/** Finds so many of the document's own words, `apart` from each other. Gives the work of saving an edit at each. */
async function editing(
  server: Server,
  file: string,
  { count, apart }: { count: number; apart: number },
  editAt: (words: string, index: number) => Json,
): Promise<() => Promise<unknown>> {
  const edits: Json[] = [];
  let hash: unknown;
  for (const index of upTo(count)) {
    const query = `REF-${index * apart}-X`;
    const { matches, doc_hash } = await server.call('find_text', { path: file, query });
    edits.push({ element_id: (matches as Json[])[0]?.element_id, ...editAt(query, index) });
    hash = doc_hash;
  }
  return async () => {
    await server.call('propose_edits', { path: file, doc_hash: hash, edits });
    await server.call('apply_changes', { path: file, mode: 'tracked' });
  };
}

function wordChanges(server: Server, file: string, count: number): Promise<() => Promise<unknown>> {
  return editing(server, file, { count, apart: 10 }, (words) => ({ ...WORD_CHANGE, old_text: words }));
}

function inLongParagraph(title: string, count: number): Job {
  return {
    title: `${title} in a paragraph of 100 KB, 1 MB`,
    keepsJournalSize: true,
    prepare: async ({ server, put }, scale) => wordChanges(server, put('a.docx', await longParagraph(scale)), count),
  };
}

function conversionTo(extension: string): Job {
  return {
    title: `300, 3,000 pages to ${extension}`,
    async prepare({ server, put, pathOf }, scale, { contract }) {
      const file = put('a.docx', contract(300 * scale));
      return () => server.call('export_document', { path: file, output_path: pathOf(`a${extension}`) });
    },
  };
}

const JOBS: Job[] = [
  inLongParagraph('1 edit', 1),
  inLongParagraph('50 edits', 50),
  {
    title: '30 new or deleted clauses in 30 pages, 300 in 300',
    async prepare({ server, put }, scale) {
      const file = put('a.docx', await citingContract(30 * scale));
      const insertion = { op: 'insert_block', position: 'after', new_text: 'Each party keeps records.' };
      const editAt = (_: string, index: number): Json => (index % 2 === 0 ? insertion : { op: 'delete_block' });
      return editing(server, file, { count: 30 * scale, apart: 17 }, editAt);
    },
  },
  {
    title: 'Markdown of 160 KB, 1.6 MB: open and save 1 edit',
    async prepare({ server, put }, scale) {
      const file = put('a.md', longMarkdown(scale));
      return async () => (await wordChanges(server, file, 1))();
    },
  },
  conversionTo('.md'),
  conversionTo('.html'),
  {
    title: 'Redline of 10 changes in 30 pages, 100 in 300',
    async prepare({ server, put, pathOf }, scale, { contract }) {
      const bytes = contract(30 * scale);
      const [older, newer] = [put('a.docx', bytes), put('b.docx', bytes)];
      await (await wordChanges(server, newer, 10 * scale))();
      return () => server.call('export_document', { path: newer, redline_from: older, output_path: pathOf('c.docx') });
    },
  },
  {
    title: '20, 200 filled copies, staged and saved',
    mostSeconds: 20,
    async prepare({ server, put, pathOf }, scale) {
      const blanks = upTo(10).map((index) => word.p(`${WORDS} {{value ${index}}}.`));
      const file = put('a.docx', await word.buildDocx({ body: blanks.join('') }));
      const { targets, doc_hash } = await server.call('list_template_targets', { path: file, target_kinds: ['blank'] });
      const element_ids = (targets as Json[]).map(({ element_id }) => element_id);
      const copies = upTo(20 * scale).map((copy) => ({
        output_path: pathOf(`copy ${copy}.docx`),
        values: element_ids.map((_, index) => `Value ${index} of ${copy}`),
      }));
      return async () => {
        await server.call('propose_copies', { path: file, doc_hash, element_ids, copies });
        await server.call('apply_changes', { path: file });
      };
    },
  },
];

function sessionOf(server: Server, folder: string): Session {
  const pathOf = (name: string): string => path.join(folder, 'documents', name);
  const put = (name: string, content: Buffer | string): string => {
    writeFileSync(pathOf(name), content);
    return pathOf(name);
  };
  return { server, pathOf, put };
}

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

function journalBytes(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsonl'));
  return names.reduce((sum, name) => sum + statSync(path.join(folder, name)).size, 0);
}

async function benchJob(job: Job, means: Means): Promise<void> {
  const costAt = (scale: number): Promise<{ seconds: number; megabytes: number; journal: number }> =>
    means.withServer(async (server, folder) => {
      const seconds = await secondsFor(await job.prepare(sessionOf(server, folder), scale, means));
      return { seconds, megabytes: server.peakMegabytes(), journal: journalBytes(folder) };
    });
  const [small, large] = [await costAt(1), await costAt(10)];
  const costs = [small, large].map(
    ({ seconds, megabytes, journal }) =>
      `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, journals of ${(journal / 1024).toFixed(0)} KB`,
  );
  const rows: Row[] = [
    ['time / that of a tenth', large.seconds / small.seconds, MOST_GROWTH],
    ['peak memory / that of a tenth', large.megabytes / small.megabytes, MOST_GROWTH],
  ];
  if (job.keepsJournalSize) rows.push(['journals / those of a tenth', large.journal / small.journal, 1.2]);
  if (job.mostSeconds) rows.push(['seconds', large.seconds, job.mostSeconds]);
  means.report(`${job.title}: ${costs.join('; ')}`, rows);
}

/** Each read is of a new document, and each figure the mean of a hundred. */
async function benchStore({ withServer, report }: Means): Promise<void> {
  const times = await withServer(async (server, folder) => {
    const { put } = sessionOf(server, folder);
    const found: number[] = [];
    for (const index of upTo(2000)) {
      const file = put(`${index}.md`, `Document ${index}`);
      found.push(1000 * (await secondsFor(() => server.call('read_document', { path: file }))));
    }
    return found;
  });
  const meanBefore = (end: number): number => times.slice(end - 100, end).reduce((sum, time) => sum + time) / 100;
  const [few, many] = [meanBefore(200), meanBefore(2000)];
  report(`A first read with 200, 2,000 documents in the store: ${few.toFixed(1)} ms; ${many.toFixed(1)} ms`, [
    ['time / that with a tenth', many / few, 2],
  ]);
}

export async function benchGrowth(means: Means): Promise<void> {
  for (const job of JOBS) await benchJob(job, means);
  await benchStore(means);
}
