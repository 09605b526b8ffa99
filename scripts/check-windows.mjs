// Usage: WINDOWS_NODE scripts/check-windows.mjs
// Does the main job with the built sidecar, under Node for Windows: on Windows itself, or in Wine.
import assert from 'node:assert/strict';
import { fork, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Agent } from '../e2e/support/agent.mjs';
import { manifest, root } from './project.mjs';

if (process.platform !== 'win32') {
  console.error('Run this with Node for Windows.');
  process.exit(2);
}

const CLI = path.join(root, manifest.bin.countersign);
const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(tmpdir(), 'countersign-')));
const documents = path.join(scratch, '내 문서 (2026)');
const env = {
  ...process.env,
  USERPROFILE: scratch,
  APPDATA: path.join(scratch, 'Roaming'),
  LOCALAPPDATA: path.join(scratch, 'Local'),
  COUNTERSIGN_HOME: path.join(scratch, '보관함'),
};

function putSample(sample, name) {
  fs.mkdirSync(documents, { recursive: true });
  fs.writeFileSync(path.join(documents, name), fs.readFileSync(path.join(root, 'assets', 'samples', sample)));
  return path.join(documents, name);
}

function countersign(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { env, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** The sidecar as the desktop app runs it. */
class Reviewer {
  sidecar = fork(CLI, ['serve-window'], {
    env,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  #lastId = 0;

  async call(method, args) {
    const id = ++this.#lastId;
    this.sidecar.send({ id, method, args });
    for await (const [message] of on(this.sidecar, 'message')) {
      if (message.id !== id) continue;
      const { result, failure } = JSON.parse(message.reply);
      if (failure) throw Object.assign(new Error(failure.message), failure);
      return result;
    }
  }

  decide(file, changes, status = 'accepted') {
    return this.call('decide', { path: file, decisions: changes.map(({ id }) => ({ id, status })) });
  }
}

async function check(name, work) {
  const started = Date.now();
  await work();
  console.log(`ok  ${name}, ${Math.round((Date.now() - started) / 1000)} s`);
}

const contract = putSample('agreement.docx', '용역 계약서.docx');
const reviewer = new Reviewer();
const agents = [];

async function connect() {
  countersign('connect', 'claude-desktop', '--roots', documents);
  const file = path.join(env.APPDATA, 'Claude', 'claude_desktop_config.json');
  const { command, args } = JSON.parse(fs.readFileSync(file, 'utf8')).mcpServers.countersign;
  assert.equal(args.at(-1), documents);
  // As Claude Desktop does, it starts that command twice. The last root is on a drive that is not there.
  const server = { command, args: [...args, 'Q:\\계약'], env };
  agents.push(...(await Promise.all(['First', 'Second'].map((name) => Agent.connect(name, server)))));
  assert.deepEqual((await agents[0].call('server_info', {})).missing_roots, ['Q:\\계약']);
}

async function proposeDecideSaveVerify() {
  const [agent] = agents;
  await reviewer.call('open', { path: contract });
  const edits = [
    { old_text: 'thirty', new_text: 'sixty' },
    { old_text: 'Supplier', new_text: 'Vendor' },
  ];
  const { changes } = await agent.propose(contract, edits);
  await assert.rejects(agent.call('apply_changes', { path: contract }), { code: 'review_required' });
  await reviewer.decide(contract, changes.slice(0, 1));
  await reviewer.decide(contract, changes.slice(1), 'rejected');
  await reviewer.call('save', { path: contract, mode: 'tracked' });
  const text = await agent.read(contract, 'markup');
  assert.ok(text.includes('[-thirty-]{+sixty+}') && !text.includes('Vendor'), text);
  assert.match(countersign('verify', contract, '--replay'), /verified/i);
}

async function koreanPaths() {
  const [agent] = agents;
  const form = putSample('application-ko.hwpx', '지원 신청서.hwpx');
  const { documents: found } = await agent.call('list_documents', { query: '신청서' });
  assert.deepEqual(found, [{ path: form }]);
  const { targets } = await agent.call('list_template_targets', {
    path: form.toUpperCase(),
    only_blank: true,
    target_kinds: ['cell'],
  });
  const copy = path.join(documents, '제출', '홍길동 신청서.hwpx');
  const edit = { op: 'set_text', element_id: targets[0].element_id, new_text: '홍길동' };
  await reviewer.decide(form, (await agent.propose(form, [edit], { output_path: copy })).changes);
  await agent.call('apply_changes', { path: form });
  assert.match(await agent.read(copy), /홍길동/);
  assert.equal((await agent.call('verify_document', { path: copy })).verdict, 'verified');
}

async function twoWriters() {
  const file = path.join(documents, '회의록.md');
  const words = ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot'];
  fs.writeFileSync(file, words.join('\r\n\r\n'));
  const write = async (agent, own) => {
    for (const word of own) {
      const { changes } = await agent.propose(file, [{ old_text: word, new_text: word.toUpperCase() }]);
      await reviewer.decide(file, changes);
      await agent.call('apply_changes', { path: file, change_ids: [changes[0].id] });
    }
  };
  await Promise.all([write(agents[0], words.slice(0, 3)), write(agents[1], words.slice(3))]);
  assert.equal(fs.readFileSync(file, 'utf8'), words.join('\r\n\r\n').toUpperCase());
  assert.equal((await agents[1].call('list_receipts', { path: file })).receipts.length, words.length);
}

async function heldFile() {
  const [agent] = agents;
  const file = putSample('agreement.docx', '열린 계약서.docx');
  await reviewer.decide(file, (await agent.propose(file, [{ old_text: 'thirty', new_text: 'ninety' }])).changes);
  const before = fs.readFileSync(file);
  const holder = fs.openSync(file, 'r');
  await assert.rejects(agent.call('apply_changes', { path: file }), { code: 'file_locked' });
  assert.deepEqual(fs.readFileSync(file), before);
  fs.closeSync(holder);
  await agent.call('apply_changes', { path: file });
  assert.match(await agent.read(file), /ninety/);
}

async function heldStoreFile() {
  const catalog = path.join(env.COUNTERSIGN_HOME, 'catalog');
  const holders = fs.readdirSync(catalog).map((name) => fs.openSync(path.join(catalog, name), 'r'));
  await agents[0].propose(contract, [{ old_text: 'Customer', new_text: 'Client' }]);
  const { inbox } = await reviewer.call('home', {});
  holders.forEach((holder) => fs.closeSync(holder));
  assert.equal(inbox.find((row) => row.path === contract)?.pending, 1);
}

async function unusableNames() {
  const before = fs.readdirSync(documents);
  for (const output_path of ['CON.md', 'what?.md', 'Re: offer.md', 'dot.', 'dot.\\a.md']) {
    const exporting = agents[0].call('export_document', { path: contract, target_format: 'markdown', output_path });
    await assert.rejects(exporting, { code: 'validation_error', message: /Windows cannot use the name/ }, output_path);
  }
  assert.deepEqual(fs.readdirSync(documents), before);
  assert.deepEqual(
    before.filter((name) => name.endsWith('.tmp')),
    [],
  );
}

try {
  await check('connect', connect);
  await check('propose, decide, save and verify', proposeDecideSaveVerify);
  await check('Korean paths', koreanPaths);
  await check('two writers', twoWriters);
  await check('a held document', heldFile);
  await check('a held store file', heldStoreFile);
  await check('names that Windows cannot use', unusableNames);
  console.log(`The main job passes under Node ${process.version} for Windows.`);
} finally {
  const ended = reviewer.sidecar.connected && once(reviewer.sidecar, 'exit');
  if (ended) reviewer.sidecar.disconnect();
  await Promise.all([ended, ...agents.map(({ client }) => client.close())]);
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
