import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { buildDocx } from '../../formats/docx/testing';
import { LIMITS } from '../../model/limits';
import { createAgentApi } from '../../workspace/agent/agent';
import { callTool } from '../dispatch';

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (text, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${text.startsWith('<') ? text : run(text)}</w:p>`;
export const heading = (text, level = 1) => paragraph(text, `<w:outlineLvl w:val="${level - 1}"/>`);

export function table(rows) {
  const cell = (text) => `<w:tc>${text.startsWith('<') ? text : paragraph(text)}</w:tc>`;
  const grid = '<w:gridCol w:w="2000"/>'.repeat(rows[0].length);
  return `<w:tbl><w:tblPr/><w:tblGrid>${grid}</w:tblGrid>${rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;
}

/** An empty root and home store, for one test. */
export function makeFolders() {
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'countersign-')));
  const [root, home] = [join(scratch, '내 문서'), join(scratch, 'home')];
  mkdirSync(root);
  vi.stubEnv('COUNTERSIGN_HOME', home);
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const put = (name, content) => {
    writeFileSync(join(root, name), content);
    return join(root, name);
  };
  const putDocx = async (body, name = 'a.docx') => put(name, await buildDocx({ body }));
  return { scratch, root, home, put, putDocx };
}

/** The tools of one server, called in this process. Every reply is held to the size limit. */
export function openSandbox(mode = 'auto-accept', folders = makeFolders()) {
  const options = { readOnly: mode === 'read-only', autoAccept: mode === 'auto-accept', client: () => 'tester' };
  const api = createAgentApi({ ...options, roots: [folders.root], home: folders.home });
  onTestFinished(() => api.dispose());

  async function attempt(name, args = {}) {
    const { content, isError } = await callTool(name, args, { api, mode, signal: new AbortController().signal });
    expect(Buffer.byteLength(content[0].text)).toBeLessThanOrEqual(LIMITS.replyBytes);
    return { reply: JSON.parse(content[0].text), isError, resources: content.slice(1).map((item) => item.resource) };
  }
  async function call(name, args) {
    const { reply, isError } = await attempt(name, args);
    if (isError) throw new Error(`${name}: ${JSON.stringify(reply)}`);
    return reply;
  }
  async function refusal(name, args) {
    const { reply, isError } = await attempt(name, args);
    expect(isError, JSON.stringify(reply)).toBe(true);
    return reply;
  }
  async function pages(name, args) {
    const replies = [await call(name, args)];
    while (replies.at(-1).next_cursor) replies.push(await call(name, { ...args, cursor: replies.at(-1).next_cursor }));
    return replies;
  }
  async function propose(path, edits, more = {}) {
    const { doc_hash } = await call('get_outline', { path });
    return call('propose_edits', { path, doc_hash, edits, ...more });
  }
  async function save(path, old_text, new_text, more = {}) {
    await propose(path, [{ op: 'replace_text', all: true, old_text, new_text }]);
    return call('apply_changes', { path, ...more });
  }
  return { ...folders, attempt, call, refusal, pages, propose, save };
}
