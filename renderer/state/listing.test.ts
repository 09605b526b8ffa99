import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { del, ins, p } from '../../sidecar/formats/docx/testing';
import { columnsOf, valuesOf } from '../panel/copies';
import { deciding } from './amendments';
import { stillAs, triage, withPartners } from './bulk';
import { tally, warningsOf } from './entries';
import { filterEntries } from './filter';
import { keepUnchanged, sectionOf, unfold } from './listing';
import { underReview } from './testing/review';

const VENDORS = p('The Vendor sells.') + p('The Vendor ships.') + p('The Vendor bills.') + p('The Vendor rests.');
const RENAME = { old_text: 'Vendor', new_text: 'Seller', all: true };

describe('the list', () => {
  it("has the batches first, then the file's tracked changes, then her own changes as one section", async () => {
    const { propose, act } = await underReview(p('One ', del('two'), ins('three')) + p('Four five six'));
    const own = (old_text) => () => ({ edits: [{ op: 'replace_text', element_id: 'p2', old_text, new_text: 'x' }] });
    await act(own('six'));
    await propose([{ old_text: 'five', new_text: 'seven' }]);
    const { entries } = await act(own('Four'));
    expect(entries.map(sectionOf)).toEqual(['b2', 'tracked', 'own', 'own']);
    expect(entries.slice(2).map(({ changes }) => changes[0].plan.step.old_text)).toEqual(['Four', 'six']);
    expect(tally(entries)).toEqual({ total: 4, left: 2 });
  });

  it('folds like changes, counts each once, and leaves alone one that was decided singly', async () => {
    const { propose, act, save } = await underReview(VENDORS);
    const [, second] = await propose([RENAME]);
    const { entries, document } = await act(() => ({ decisions: [{ id: second.id, status: 'rejected' }] }));
    const opened = unfold(entries, new Set([entries[0].id]));
    expect(opened.map(({ type }) => type)).toEqual(['fold', 'proposal', 'proposal', 'proposal', 'proposal']);
    expect(tally(opened)).toEqual({ total: 4, left: 3 });
    expect(filterEntries(entries, { status: 'rejected' }, document)).toMatchObject([{ changes: [{ id: second.id }] }]);

    await act(({ entries, document }) => deciding(entries[0], 'accepted', document));
    expect((await save()).map((text) => text.split(' ')[1])).toEqual(['Seller', 'Vendor', 'Seller', 'Seller']);
  });

  it('takes a change with an alternative out of its fold', async () => {
    const { propose, look } = await underReview(VENDORS);
    await propose([RENAME]);
    await propose([{ at: 'ships', old_text: 'Vendor', new_text: 'Carrier' }]);
    expect((await look()).entries.map(({ changes }) => changes.length)).toEqual([3, 1, 1]);
  });

  it('warns of what two values do wrong only together, until one is rejected', async () => {
    const { propose, look, act } = await underReview(p('Select one:') + p('☐ Yes') + p('☐ No'));
    const [first] = await propose(['Yes', 'No'].map((at) => ({ op: 'set_checked', at, checked: true })));
    expect((await look()).entries.flatMap(warningsOf)).toHaveLength(1);
    const { entries } = await act(() => ({ decisions: [{ id: first.id, status: 'rejected' }] }));
    expect(entries.flatMap(warningsOf)).toEqual([]);
  });

  it('keeps the object of a card that shows the same', async () => {
    const { propose, look } = await underReview(VENDORS);
    await propose([RENAME, { old_text: 'rests', new_text: 'waits' }]);
    const [fold, single] = (await look()).entries;
    const [same, other] = keepUnchanged([{ ...fold }, { ...single, status: 'accepted' }], [fold, single]);
    expect([same === fold, other === single]).toEqual([true, false]);
  });

  it("makes copies the rows of a table, under the form's captions", async () => {
    const { sandbox, propose, look } = await underReview(p('Name: ______') + p('Dear reader'));
    for (const name of ['Ann', 'Bob']) {
      const edits = [{ op: 'set_text', at: 'Dear', new_text: `Dear ${name}` }];
      await propose(edits, { outputPath: join(sandbox.root, `${name}.docx`) });
    }
    await propose([{ old_text: 'Dear', new_text: 'Hello' }], { outputPath: join(sandbox.root, 'other.docx') });
    const { entries, document } = await look();
    expect(entries.map(({ type }) => type)).toEqual(['copy', 'copy', 'proposal']);
    const keys = columnsOf(entries.slice(0, 2), document).map(({ key }) => key);
    expect(entries.slice(0, 2).map((copy) => valuesOf(copy, keys))).toEqual([['Dear Ann'], ['Dear Bob']]);
  });
});

describe('accepting many', () => {
  const wordsOf = (entries) =>
    entries.map(({ changes, revision }) => revision?.newText ?? changes[0].plan.step.new_text);

  it('leaves out alternatives, flags, drafts and what is advised against, each with its group', async () => {
    const { propose, look } = await underReview(VENDORS + p('Pay ', ins('soon')));
    const [drafted] = await propose([
      { old_text: 'rests', new_text: 'waits' },
      { old_text: 'sells', new_text: 'lends' },
      { old_text: 'ships', new_text: 'never ships', group: 'g' },
      { at: 'ships', old_text: 'The', new_text: 'A', group: 'g' },
      { old_text: 'bills', new_text: 'charges' },
      { op: 'reject_revision', element_id: (await look()).entries[0].id },
    ]);
    await propose([{ old_text: 'sells', new_text: 'rents' }]);
    const { entries, document } = await look();
    const sorted = triage(withPartners(entries, entries), document, new Set([drafted.id]));
    expect(Object.values(sorted).map(wordsOf)).toEqual([
      ['charges'],
      ['A', 'never ships'],
      ['lends', 'soon', 'rents'],
      ['waits'],
    ]);
    const shown = entries.filter((entry) => wordsOf([entry])[0] === 'A');
    expect(wordsOf(withPartners(shown, entries))).toEqual(['A', 'never ships']);
  });

  it('later acts only on what still stands and says the same', async () => {
    const { propose, look, act } = await underReview(VENDORS);
    const [first, second] = await propose(
      ['sells', 'ships', 'bills'].map((old_text) => ({ old_text, new_text: 'acts' })),
    );
    const { entries } = await look();
    const now = await act(() => ({
      decisions: [{ id: first.id, status: 'rejected' }],
      rewordings: [{ id: second.id, text: 'sails' }],
    }));
    const state = { review: now.review, unfiltered: now.entries, ownTracked: [] };
    expect(stillAs(entries, 'pending', state).map(({ id }) => id)).toEqual([entries[2].id]);
  });
});
