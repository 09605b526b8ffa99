import * as fs from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { blocksOf, CLAUSES, makeSandbox, propose, refusal, replace, statuses, textsIn } from '../testing/sandbox';

const EDITED = ['A new preamble, typed in Word.', CLAUSES[0].replace('Payment', 'Each payment'), CLAUSES[2]];

async function rewrite(path, change) {
  const zip = await JSZip.loadAsync(fs.readFileSync(path));
  await change(zip, await zip.file('word/document.xml').async('string'));
  fs.writeFileSync(path, await zip.generateAsync({ type: 'nodebuffer' }));
}

/** Two accepted changes, of which the outside edit removes the second one's paragraph. */
async function editedOutside() {
  const sandbox = makeSandbox();
  const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract()];
  const original = fs.readFileSync(path);
  await reviewer.open({ path });
  await reviewer.accept(path, await replace(agent, path, 'thirty', 'sixty'));
  await reviewer.accept(path, await replace(agent, path, 'Territory', 'Region'));
  await sandbox.contract('contract.docx', EDITED);
  return { sandbox, agent, reviewer, path, original };
}

const kindsOf = ({ files }) => files[0].disclosures.map(({ kind }) => kind);

describe('an outside change', () => {
  it('holds every save, until a person keeps it', async () => {
    const { agent, reviewer, path } = await editedOutside();
    await expect(agent.apply(path, {})).rejects.toThrow(/word\/document\.xml/);
    expect(await refusal(reviewer.save({ path, mode: 'direct' }))).toBe('gate_refused');
    expect((await reviewer.outsideChange({ path })).differences.map(({ kind }) => kind)).toEqual([
      'inserted',
      'changed',
      'deleted',
    ]);

    await reviewer.resolveOutsideChange({ path, action: 'keep' });
    expect(await statuses(agent, path)).toEqual({ e1: 'pending', e2: 'conflict' });
    await reviewer.accept(path, { id: 'e1' });
    expect(kindsOf(await agent.apply(path, {}))).toContain('outside_change');
    expect(await textsIn(path)).toEqual([EDITED[0], EDITED[1].replace('thirty', 'sixty'), EDITED[2]]);
  });

  it('can be undone, which keeps it as a copy and brings back every change', async () => {
    const { sandbox, agent, reviewer, path, original } = await editedOutside();
    await agent.read(path);
    await sandbox.contract('contract.docx', [...EDITED, 'And a second edit.']);
    const { copy } = await sandbox.reviewer().resolveOutsideChange({ path, action: 'restore' });
    expect(await textsIn(copy)).toEqual([...EDITED, 'And a second edit.']);
    expect(fs.readFileSync(path)).toEqual(original);
    expect((await reviewer.review({ path })).changedOutside).toBe(false);
    expect(await statuses(agent, path)).toEqual({ e1: 'accepted', e2: 'accepted' });
    expect(kindsOf(await agent.apply(path, {}))).not.toContain('outside_change');
  });

  it('holds nothing once the changes are discarded, and is still disclosed', async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract()];
    await replace(agent, path, 'thirty', 'sixty');
    await sandbox.contract('contract.docx', EDITED);
    await replace(agent, path, 'New York', 'Ohio');
    expect(await refusal(agent.apply(path, {}))).toBe('gate_refused');
    await agent.discard(path, ['e1']);
    expect(kindsOf(await agent.apply(path, {}))).toContain('outside_change');
  });

  it('keeps the ids of what survived, in a process that never saw the old file', async () => {
    const sandbox = makeSandbox();
    const path = await sandbox.contract();
    const { blocks: before } = await blocksOf(sandbox.agent(), path);
    await sandbox.contract('contract.docx', EDITED);
    const { blocks: after } = await blocksOf(sandbox.agent(), path);
    expect(after.map(({ id }) => id)).toEqual(['p4', before[0].id, before[2].id]);
  });

  it('retires every id if the old version is no longer stored', async () => {
    const sandbox = makeSandbox();
    const path = await sandbox.contract();
    await replace(sandbox.agent(), path, 'thirty', 'sixty');
    fs.rmSync(join(sandbox.home, 'baselines'), { recursive: true });
    await sandbox.contract('contract.docx', EDITED);
    const agent = sandbox.agent();
    expect((await blocksOf(agent, path)).blocks.map(({ id }) => id)).toEqual(['p4', 'p5', 'p6']);
    expect(await statuses(agent, path)).toEqual({ e1: 'conflict' });
  });

  it('is no alarm if only the churn of a save differs, and a disclosure if only the blocks are the same', async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract()];
    await replace(agent, path, 'thirty', 'sixty');
    await rewrite(path, (zip, xml) => zip.file('word/document.xml', xml.replace('<w:r>', '<w:r w:rsidR="00A1">')));
    expect(kindsOf(await agent.apply(path, {}))).toEqual(['unreviewed', 'untracked']);

    await replace(agent, path, 'New York', 'Ohio');
    const split = (xml) => xml.replace('exclusivity', 'exclu</w:t></w:r><w:r><w:t>sivity');
    await rewrite(path, (zip, xml) => zip.file('word/document.xml', split(xml)));
    expect(kindsOf(await agent.apply(path, {}))).toEqual(['unreviewed', 'untracked', 'resaved']);
  });

  it('names a part that changed with no text to show for it', async () => {
    const sandbox = makeSandbox();
    const [reviewer, path, otherPath] = [
      sandbox.reviewer(),
      await sandbox.contract(),
      await sandbox.contract('b.docx', EDITED),
    ];
    await rewrite(otherPath, (zip) => zip.file('customXml/item1.xml', '<secret/>'));
    expect((await reviewer.compare({ path, otherPath })).parts).toEqual(['customXml/item1.xml']);
  });

  it('sends a reply to the same comment when Word has numbered them afresh', async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent({ autoAccept: true }), await sandbox.contract()];
    await propose(agent, path, 'thirty', { op: 'add_comment', new_text: 'First.' });
    await propose(agent, path, 'York', { op: 'add_comment', new_text: 'Second.' });
    await agent.apply(path, {});
    const { status, threads } = await agent.read(path);
    const [a, b] = threads().map(({ id }) => id.slice(1));
    const edits = [{ op: 'reply_comment', element_id: `m${a}`, new_text: 'Agreed.' }];
    await agent.propose(path, { docHash: status.docHash, edits });

    const swap = (xml) => xml.replace(/(<w:comment\w*[^>]* w:id=")(\d+)/g, (_, tag, id) => tag + (id === a ? b : a));
    await rewrite(path, async (zip, xml) => {
      zip.file('word/document.xml', swap(xml));
      zip.file('word/comments.xml', swap(await zip.file('word/comments.xml').async('string')));
    });
    await sandbox.reviewer().resolveOutsideChange({ path, action: 'keep' });
    await agent.apply(path, {});
    expect((await agent.read(path)).threads()[0]).toMatchObject({ text: 'First.', replies: [{ text: 'Agreed.' }] });
  });

  it('loses nothing while the file is damaged or gone', async () => {
    const sandbox = makeSandbox();
    const [agent, reviewer, path] = [sandbox.agent({ autoAccept: true }), sandbox.reviewer(), await sandbox.contract()];
    const bytes = fs.readFileSync(path);
    await replace(agent, path, 'thirty', 'sixty');
    await reviewer.open({ path });
    fs.writeFileSync(path, bytes.subarray(0, 200));
    expect(await refusal(agent.apply(path, {}))).toBe('damaged_document');
    fs.rmSync(path);
    expect(await reviewer.review({ path })).toMatchObject({ problem: { code: 'document_not_found' }, changes: [{}] });
    fs.writeFileSync(path, bytes);
    await agent.apply(path, {});
    expect((await textsIn(path))[0]).toContain('sixty');
  });
});

describe('a file under another name', () => {
  it('keeps its history if it was renamed, and starts its own if it was copied', async () => {
    const sandbox = makeSandbox();
    const [agent, reviewer, path] = [sandbox.agent(), sandbox.reviewer(), await sandbox.contract()];
    const [copy, renamed] = [join(sandbox.root, 'copy.docx'), join(sandbox.root, 'final.docx')];
    await reviewer.accept(path, await replace(agent, path, 'thirty', 'sixty'));
    await reviewer.save({ path, mode: 'direct' });
    await replace(agent, path, 'New York', 'Ohio');
    await reviewer.open({ path });

    fs.copyFileSync(path, copy);
    expect(await statuses(agent, copy)).toEqual({});
    fs.renameSync(path, renamed);
    expect((await reviewer.review({ path })).movedTo).toBe(renamed);
    expect(await statuses(agent, renamed)).toEqual({ e1: 'applied', e2: 'pending' });
    expect((await reviewer.review({ path })).movedTo).toBe(renamed);
    expect(await reviewer.history({ path: renamed })).toMatchObject({ saves: [{ path: renamed, canUndo: true }] });
    expect(await reviewer.home({})).toMatchObject({ inbox: [{ path: renamed }], recent: [{ path: renamed }] });
  });

  it('keeps its history through a move to another disk, which makes a new file', async () => {
    const sandbox = makeSandbox();
    const [agent, path] = [sandbox.agent(), await sandbox.contract()];
    await replace(agent, path, 'thirty', 'sixty');
    const [moved, unrelated] = ['archive/contract.docx', 'b.docx'].map((name) =>
      sandbox.put(name, fs.readFileSync(path)),
    );
    fs.rmSync(path);
    expect(await statuses(agent, unrelated)).toEqual({});
    expect(await statuses(agent, moved)).toEqual({ e1: 'pending' });
  });
});
