import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { buildDocx } from '../../formats/docx/testing';
import { openFile } from '../../formats/registry';
import { assignIds } from '../../model/document/ids';
import { placesOf } from '../../model/document/places';
import { textOf } from '../../model/document/text';
import { createReviewService } from '../../review/service';
import { createAgentApi } from '../agent/agent';

export const CLAUSES = [
  'Payment is due within thirty days of the invoice.',
  'The Supplier has exclusivity in the Territory.',
  'This Agreement is governed by the laws of New York.',
];

export async function wordFile(paragraphs = CLAUSES) {
  return buildDocx({ body: paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join('') });
}

/** The paragraphs of a file, read past the workspace. */
export async function textsIn(path) {
  const { document } = await openFile(fs.readFileSync(path), path);
  assignIds(document);
  return placesOf(document).paragraphs.map(({ node }) => textOf(node));
}

export async function blocksOf(agent, path) {
  const { status, file } = await agent.read(path);
  const blocks = placesOf(file.document).paragraphs.map(({ node }) => ({ id: node.id, text: textOf(node) }));
  return { docHash: status.docHash, blocks };
}

/** Proposes one edit to the paragraph that holds `text`, and returns its change. */
export async function propose(agent, path, text, edit, options = {}) {
  const { docHash, blocks } = await blocksOf(agent, path);
  const { id } = blocks.find((block) => block.text.includes(text));
  const { changes } = await agent.propose(path, { docHash, edits: [{ element_id: id, ...edit }], ...options });
  return changes[0];
}

export function replace(agent, path, oldText, newText, options = {}) {
  return propose(agent, path, oldText, { op: 'replace_text', old_text: oldText, new_text: newText }, options);
}

export async function statuses(agent, path) {
  return Object.fromEntries((await agent.changes(path)).changes.map(({ id, status }) => [id, status]));
}

/** The code that a call is refused with. */
export function refusal(call) {
  return Promise.resolve(call).then(
    () => undefined,
    (error) => error.code ?? Promise.reject(error),
  );
}

/** An empty root and home store. Each agent and reviewer shares nothing with the others but the disk. */
export function makeSandbox() {
  const scratch = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'countersign-')));
  const [root, home] = [join(scratch, '내 문서'), join(scratch, 'home')];
  fs.mkdirSync(root);
  const users = [];
  const dispose = async () => {
    for (const user of users.splice(0)) await user.dispose();
    fs.rmSync(scratch, { recursive: true, force: true });
  };
  onTestFinished(dispose);
  const keep = (user) => users[users.push(user) - 1];

  return {
    scratch,
    root,
    home,
    dispose,
    agent: ({ name = 'Claude', ...options } = {}) =>
      keep(createAgentApi({ home, roots: [root], client: () => name, ...options })),
    reviewer(options = {}) {
      const service = keep(createReviewService({ home, ...options }));
      const deciding =
        (status) =>
        (path, ...changes) =>
          service.decide({ path, decisions: changes.map(({ id }) => ({ id, status })) });
      return { ...service, accept: deciding('accepted'), reject: deciding('rejected'), takeBack: deciding('pending') };
    },
    put(name, content) {
      const path = join(root, name);
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, content);
      return path;
    },
    async contract(name = 'contract.docx', paragraphs = CLAUSES) {
      return this.put(name, await wordFile(paragraphs));
    },
  };
}
