import * as fs from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../model/refusal';
import { blocksOf, makeSandbox, textsIn, wordFile } from './testing/sandbox';

// Each paragraph opens with a tag that nothing changes, so the model knows which block it is whatever its id.
// Each proposal writes a word of its own, so the model knows who let it into the file.

const paragraph = (tag) => `${tag} ${['alpha', 'beta', 'gamma', 'delta', 'kappa'].map((w) => w + tag).join(' ')}`;
const tagOf = (text) => text.split(' ')[0];

class World {
  sandbox = makeSandbox();
  counter = 0;
  tagsById = new Map();
  /** By change id: its word, and what the reviewer last made of it. */
  proposals = new Map();
  written = new Set();

  async start() {
    this.path = await this.sandbox.contract('a.docx', ['T1', 'T2', 'T3', 'T4'].map(paragraph));
    await this.restart();
  }

  async restart() {
    await this.reviewer?.dispose();
    this.agents = ['Claude', 'Codex'].map((name) => this.sandbox.agent({ name }));
    this.reviewer = this.sandbox.reviewer();
  }

  async propose(who, pick) {
    const agent = this.agents[who % 2];
    const { docHash, blocks } = await blocksOf(agent, this.path);
    const { id, text } = blocks[pick % blocks.length];
    const word = `W${++this.counter}x`;
    const edits = [
      { op: 'replace_text', old_text: text.split(' ')[1 + (pick % 2)], occurrence: 1, new_text: word },
      { op: 'insert_block', position: pick % 2 ? 'after' : 'before', kind: 'paragraph', new_text: paragraph(word) },
      { op: 'delete_block' },
    ];
    const edit = { element_id: id, ...edits[[0, 0, 0, 1, 1, 2][who % 6]] };
    if (edit.op === 'delete_block' && (blocks.length < 4 || [...this.proposals.values()].some(isOpenDeletion))) return;
    const [change] = (await agent.propose(this.path, { docHash, edits: [edit] })).changes;
    if (!this.proposals.has(change.id)) {
      this.proposals.set(change.id, { op: edit.op, word, tag: tagOf(text), decision: 'pending' });
    }
  }

  async decide(how, pick) {
    const { changes } = await this.reviewer.review({ path: this.path });
    if (changes.length === 0) return;
    const { id } = changes.at(-1 - (pick % Math.min(3, changes.length)));
    const status = ['accepted', 'accepted', 'accepted', 'accepted', 'rejected', 'pending'][how % 6];
    await this.reviewer.decide({ path: this.path, decisions: [{ id, status }] });
    this.proposals.get(id).decision = status;
  }

  async save(who) {
    const before = await textsIn(this.path);
    const { changes } = await this.agents[0].changes(this.path);
    const accepted = changes.filter(({ status }) => status === 'accepted');
    if (who % 2) await this.reviewer.save({ path: this.path, mode: 'direct' });
    else await this.agents[1].apply(this.path, {});

    const after = await textsIn(this.path);
    const saved = accepted.map(({ id }) => this.proposals.get(id));
    for (const proposal of saved) {
      expect(proposal.decision).toBe('accepted');
      const home = after.find(
        (text) => tagOf(text) === (proposal.op === 'insert_block' ? proposal.word : proposal.tag),
      );
      if (proposal.op === 'delete_block') expect(home).toBeUndefined();
      else expect(home.split(' ')).toContain(proposal.word);
      this.written.add(proposal.word);
      proposal.isClosed = true;
    }
    const isLeftAlone = (text) => !saved.some(({ op, tag }) => op !== 'insert_block' && tag === tagOf(text));
    expect(after).toEqual(expect.arrayContaining(before.filter(isLeftAlone)));
    this.closeRejected();
  }

  closeRejected() {
    for (const proposal of this.proposals.values()) proposal.isClosed ||= proposal.decision === 'rejected';
  }

  async discard(who) {
    for (const id of (await this.agents[who % 2].discard(this.path)).discarded) this.proposals.get(id).isClosed = true;
  }

  async editOutside(how, pick) {
    const texts = await textsIn(this.path);
    const at = pick % texts.length;
    if (how % 4 === 0) texts.splice(at, 0, paragraph(`T${100 + ++this.counter}`));
    else if (how % 4 === 1 && texts.length > 4) texts.splice(at, 1);
    else if (how % 4 === 2) texts.push(...texts.splice(at, 1));
    else texts[at] += ` O${++this.counter}`;
    fs.writeFileSync(this.path, await wordFile(texts));
  }

  answerOutside(how) {
    return this.reviewer.resolveOutsideChange({ path: this.path, action: how % 3 ? 'keep' : 'restore' });
  }

  async undo() {
    const save = (await this.reviewer.history({ path: this.path })).saves.find(({ canUndo }) => canUndo);
    if (!save) return;
    await this.reviewer.undoSave({ path: this.path, id: save.id });
    this.closeRejected();
  }

  async check(who) {
    const { blocks } = await blocksOf(this.agents[who % 2], this.path);
    expect(blocks.map(({ text }) => text)).toEqual(await textsIn(this.path));
    for (const { id, text } of blocks) {
      expect(this.tagsById.get(id) ?? tagOf(text), `what ${id} names`).toBe(tagOf(text));
      this.tagsById.set(id, tagOf(text));
      for (const word of text.match(/W\d+x/g) ?? []) expect(this.written, 'what was accepted').toContain(word);
    }
    const listed = (await this.agents[who % 2].changes(this.path)).changes.map(({ id }) => id);
    for (const [id, { isClosed }] of this.proposals) if (!isClosed) expect(listed, 'what is staged').toContain(id);
  }
}

const isOpenDeletion = ({ op, isClosed }) => op === 'delete_block' && !isClosed;

const WEIGHTS = { propose: 6, decide: 6, save: 4, editOutside: 2, answerOutside: 2, restart: 1, discard: 1, undo: 1 };
const actions = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
const step = fc.tuple(fc.constantFrom(...actions), fc.nat(59), fc.nat(59));

it('two agents, a reviewer, outside edits and restarts never move an id or write unaccepted text', async () => {
  const done = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
    const world = new World();
    await world.start();
    for (const [action, how, pick] of steps) {
      try {
        await world[action](how, pick);
        done.add(action);
      } catch (error) {
        const isExpected = ['review_required', 'gate_refused'].includes(error.code);
        if (!(error instanceof Refusal && isExpected && ['save', 'undo'].includes(action))) throw error;
        if (error.code === 'gate_refused') expect(error.details).toEqual({ outside_change: true });
        done.add(error.code);
      }
      // Now and then nobody looks, so that one outside edit follows another unseen.
      if (pick % 4 > 0) await world.check(how);
    }
    await world.sandbox.dispose();
  });
  const numRuns = Number(process.env.COUNTERSIGN_RUNS ?? 15);
  await fc.assert(property, { seed: 6, numRuns, endOnFailure: true });
  expect(done).toEqual(new Set([...Object.keys(WEIGHTS), 'review_required', 'gate_refused']));
}, 600_000);
