import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openSandbox } from '../sidecar/mcp/testing/test-server';

const CORPUS = process.env.COUNTERSIGN_CORPUS ?? '';
/** The corpus says by a file's name that it is encrypted. Every other file must open. */
const ENCRYPTED = /-password\./;

const files = ['docx', 'revisions', 'hwpx', 'pptx', 'md'].flatMap((folder) =>
  readdirSync(join(CORPUS, folder))
    .filter((name) => !name.endsWith('.json'))
    .map((name) => [`${folder}/${name}`, name]),
);

it.each(files)('every reading tool pages through %s, and gives ids that the others know', async (file, name) => {
  const { put, attempt, call, pages } = openSandbox('read-only');
  const path = put(name, readFileSync(join(CORPUS, file)));
  const { reply, isError } = await attempt('get_outline', { path });
  if (isError) return expect([name, reply.code]).toEqual([expect.stringMatching(ENCRYPTED), 'protected_document']);
  const all = async (tool, list, args) => (await pages(tool, { path, ...args })).flatMap((page) => page[list]);

  const blocks = await all('read_document', 'blocks', { story: 'all', include_spans: true });
  const texts = new Map();
  for (const { id, text = '', offset = 0, spans = [] } of blocks) {
    expect(texts.get(id)?.length, id).toBe(offset || undefined);
    texts.set(id, (texts.get(id) ?? '') + text);
    for (const span of spans) expect(texts.get(id).slice(span.start, span.end)).toBe(span.text);
  }
  for (const match of await all('find_text', 'matches', { query: 'the|한다', is_regex: true })) {
    expect(texts.get(match.element_id).slice(match.start, match.end)).toBe(match.text);
  }
  for (const { id } of reply.headings.slice(0, 5)) {
    expect((await call('read_document', { path, section_id: id })).lines[0]).toMatch(`${id}|`);
  }

  const marked = await all('read_document', 'lines', { story: 'all', view: 'markup' });
  const known = new Set(marked.flatMap((line) => line.split('|', 2).join(' ').split(' ')));
  const revisions = await all('get_comments', 'revisions');
  expect(revisions).toHaveLength(reply.revisions ?? 0);
  expect(revisions.filter(({ block }) => !known.has(block))).toEqual([]);
  const targets = await all('list_template_targets', 'targets', { only_blank: true });
  expect(targets.filter(({ element_id }) => !known.has(element_id.split('.')[0]))).toEqual([]);
});
