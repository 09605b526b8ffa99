import { describe, expect, it } from 'vitest';
import { buildDocx, p, table } from '../../formats/docx/testing';
import { subjectOf } from '../../formats/format';
import { TestFile, type LooseEdit } from '../../formats/testing/test-file';
import { Refusal } from '../refusal';
import { intersects, planStep, rebaseStep, rewordStep } from '.';

const open = async (text = 'The buyer pays the fee to the seller 😀.') =>
  TestFile.open(await buildDocx({ body: p(text) + table(2, ['A', 'B'], ['C', 'D']) + p('End') }));

describe('an edit that does not fit', () => {
  it.each<[LooseEdit, string, RegExp]>([
    [{ element_id: 'p99', old_text: 'x', new_text: 'y' }, 'element_not_found', /p99/],
    [{ element_id: 'p1', new_text: 'y' }, 'validation_error', /old_text, or start and end/],
    [{ op: 'delete_block', element_id: 'p1', new_text: 'y' }, 'validation_error', /takes no new_text/],
    [{ element_id: 'p1', start: 37, end: 38, new_text: 'y' }, 'validation_error', /splits a character/],
    [{ element_id: 'p1', start: 0, end: 99, new_text: 'y' }, 'validation_error', /no range/],
    [{ old_text: 'fee', new_text: 'fee' }, 'validation_error', /same as the old/],
    [{ old_text: 'fee', new_text: '\ud83d' }, 'validation_error', /U\+D83D/],
    [{ old_text: 'fee', new_text: 'x\ufffc' }, 'validation_error', /U\+FFFC/],
    [{ old_text: 'fee', new_text: 'x', spans: [{ text: 'y', bold: true }] }, 'validation_error', /span "y"/],
    [{ op: 'insert_row', element_id: 'p1' }, 'validation_error', /not in a cell/],
    [{ op: 'insert_row', at: 'A', values: ['1', '2', '3'] }, 'validation_error', /2 cells/],
    [{ op: 'format', element_id: 'p1', format: { shading: 'ffffff' } }, 'validation_error', /paragraph has no shading/],
    [{ op: 'format', element_id: 'p1', format: { style: 'Nothing' } }, 'validation_error', /no paragraph style/],
  ])('is refused by name: %j', async (edit, code, message) => {
    expect((await open()).refusal(edit)).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('gets the nearest text, or each occurrence in context', async () => {
    const tested = await open();
    expect(tested.refusal({ element_id: 'p1', old_text: 'pays a fee', new_text: 'x' }).details!.nearest).toContain(
      'pays the fee',
    );
    expect(tested.refusal({ old_text: 'the', new_text: 'a' }).details!.occurrences).toHaveLength(2);
    expect(tested.plan({ old_text: 'the', occurrence: 2, new_text: 'a' })[0]!.after).toContain('the fee to a seller');
  });

  it("has the first fault's code, and lists them all", async () => {
    const refusal = (await open()).refusal(
      { old_text: 'fee', new_text: 'x' },
      { element_id: 'p1', old_text: 'zz', new_text: 'x' },
      { op: 'delete_block', element_id: 'p99' },
    );
    expect(refusal).toMatchObject({
      code: 'match_not_found',
      details: { faults: [{ edit: 1 }, { edit: 2, code: 'element_not_found' }] },
    });
  });
});

describe('footprints', () => {
  const cellText: LooseEdit = { old_text: 'A', new_text: 'x' };
  it.each<[LooseEdit, LooseEdit, boolean]>([
    [{ old_text: 'buyer pays', new_text: 'x' }, { old_text: 'pays the', new_text: 'y' }, true],
    [{ old_text: 'buyer', new_text: 'x' }, { old_text: ' pays', new_text: 'y' }, false],
    [{ old_text: 'buyer', new_text: 'x' }, { op: 'delete_block', at: 'buyer' }, true],
    [{ op: 'insert_block', at: 'buyer', new_text: 'x' }, { op: 'delete_block', at: 'buyer' }, false],
    [{ old_text: 'buyer', new_text: 'x' }, { op: 'add_comment', old_text: 'buyer', new_text: 'y' }, false],
    [cellText, { op: 'set_text', element_id: 'c3', new_text: 'y' }, true],
    [cellText, { op: 'delete_row', at: 'B' }, true],
    [cellText, { op: 'delete_row', at: 'C' }, false],
    [cellText, { op: 'delete_column', at: 'C' }, true],
    [cellText, { op: 'delete_block', element_id: 't2' }, true],
    [{ op: 'insert_row', at: 'A' }, { op: 'insert_column', at: 'D' }, true],
  ])('of %j and %j intersect: %s', async (first, second, expected) => {
    const tested = await open();
    const [[a], [b]] = [tested.plan(first), tested.plan(second)];
    expect([intersects(a!, b!), intersects(b!, a!)]).toEqual([expected, expected]);
  });
});

describe('a staged step', () => {
  it.each(['direct', 'tracked'] as const)('follows its words through a %s save', async (mode) => {
    const tested = await open('one two two two');
    const [staged] = tested.plan({ old_text: 'two', occurrence: 2, new_text: 'THIS' });
    const applied = tested.plan({ old_text: 'one', new_text: 'two two' });
    const saved = await tested.write(applied, mode);
    const step = rebaseStep(staged!.step, subjectOf(tested.file), subjectOf(saved.file), applied);
    expect(planStep(subjectOf(saved.file), step as never)).toMatchObject({ after: 'two two two THIS two' });
  });

  it.each(['direct', 'tracked'] as const)('follows its words over a split or a join, saved %s', async (mode) => {
    const tested = await TestFile.open(await buildDocx({ body: p('Pay the fee. Keep the fee.') + p('Bank the fee.') }));
    const carry = async (edit, ...saved) => {
      const [{ step }, applied] = [tested.plan({ ...edit, new_text: 'sum' })[0], tested.plan(...saved)];
      const next = await tested.write(applied, mode);
      const plan = planStep(
        subjectOf(next.file),
        rebaseStep(step, subjectOf(tested.file), subjectOf(next.file), applied),
      );
      return (await next.write([plan], 'direct')).lines();
    };
    const [second, third] = [
      { at: 'Pay', old_text: 'fee', occurrence: 2 },
      { at: 'Bank', old_text: 'fee' },
    ];
    expect(await carry(second, { op: 'split_block', old_text: 'Keep' })).toEqual([
      'Pay the fee.',
      'Keep the sum.',
      'Bank the fee.',
    ]);
    expect((await carry(third, { op: 'merge_blocks', at: 'Pay' })).join('')).toBe(
      'Pay the fee. Keep the fee. Bank the sum.',
    );
  });

  it('follows its words through an outside edit, unless they changed', async () => {
    const tested = await open('Pay the fee.');
    const [{ step }] = tested.plan({ old_text: 'fee', new_text: 'price' });
    const into = async (text: string) =>
      rebaseStep(step, subjectOf(tested.file), subjectOf((await open(text)).file), []);
    expect(await into('Please pay the fee.')).toMatchObject({ start: 15, end: 18 });
    expect(await into('Pay the fine.')).toBeInstanceOf(Refusal);
  });

  it('loses the spans that a rewording leaves no words for', async () => {
    const [{ step }] = (await open()).plan({
      old_text: 'fee',
      new_text: 'Net Fee',
      spans: [
        { text: 'Net', bold: true },
        { text: 'Fee', italic: true },
      ],
    });
    expect(rewordStep(step, 'Gross Fee').spans).toEqual([{ text: 'Fee', italic: true }]);
  });
});
