import { describe, expect, it } from 'vitest';
import { buildDocx, CLAUSES, field, link, numbered, p, table } from '../../formats/docx/testing';
import { buildDeck, shape } from '../../formats/pptx/testing/deck';
import { TestFile } from '../../formats/testing/test-file';

const BODY = [
  numbered(0, 'Fees'),
  numbered(1, 'Pay first. Argue later.'),
  numbered(0, 'Term'),
  p('See the ', link('web terms'), ' and ', field('REF _Ref1', 'clause one'), '.'),
  table(2, ['A1', 'B1'], ['A2', 'B2']),
  p('End'),
].join('');
const open = async () => TestFile.open(await buildDocx({ body: BODY, numbering: CLAUSES, header: p('Draft') }));

describe('an edit of structure that cannot be made', () => {
  it.each([
    ['a split at the very start', () => ({ op: 'split_block', old_text: 'Pay' })],
    ['a split inside a link', () => ({ op: 'split_block', old_text: 'terms' })],
    ['a join with a table', () => ({ op: 'merge_blocks', at: 'See the' })],
    ['a join with nothing', () => ({ op: 'merge_blocks', at: 'End' })],
    ['a move into itself', (id) => ({ op: 'move_block', at: 'Fees', to: id('Pay'), position: 'before' })],
    ['a move to another story', (id) => ({ op: 'move_block', at: 'End', to: id('Draft') })],
    ['a range that runs into a header', (id) => ({ op: 'delete_block', at: 'Term', through: id('Draft') })],
    [
      'a replacement that finds nothing',
      (id) => ({ op: 'copy_block', at: 'End', to: id('End'), replacements: [['zz', 'y']] }),
    ],
    ['a link to a script', () => ({ op: 'set_link', old_text: 'first', url: 'javascript:alert(1)' })],
    ['a link to a file', () => ({ op: 'set_link', old_text: 'first', url: 'file:///etc/passwd' })],
    ['a footnote in a header', () => ({ op: 'insert_note', old_text: 'Draft', new_text: 'No' })],
    ['a merge of one cell', (id) => ({ op: 'merge_cells', at: 'A1', through: id('A1') })],
    [
      'a merge over text',
      () => ({ op: 'insert_block', at: 'End', kind: 'table', rows: [['a', 'b']], merges: ['A1:B1'] }),
    ],
    [
      'a merge outside the table',
      () => ({ op: 'insert_block', at: 'End', kind: 'table', rows: [['a', '']], merges: ['A1:C1'] }),
    ],
    ['contents where there are none', () => ({ op: 'update_contents', at: 'End' })],
  ])('is refused when it is proposed: %s', async (_, edit) => {
    const tested = await open();
    expect(tested.refusal(edit((words) => tested.idOf(words))).code).toMatch(
      /^(validation_error|not_editable|match_not_found)$/,
    );
  });
});

it('moves a clause with all that stands under it, and keeps their ids', async () => {
  const tested = await open();
  const { direct } = await tested.save({ op: 'move_block', at: 'Fees', to: tested.idOf('End'), position: 'after' });
  expect(direct.lines().slice(-4, -1)).toEqual(['End', 'Fees', 'Pay first. Argue later.']);
  expect(direct.idOf('Pay')).toBe(tested.idOf('Pay'));
});

describe('in Markdown', () => {
  const TEXT = 'One *two*. Three.\n\nFour\n\n- five\n- six\n';
  it.each([
    [() => ({ op: 'split_block', old_text: 'Three' }), 'One *two*.\n\nThree.\n\nFour\n\n- five\n- six\n'],
    [() => ({ op: 'merge_blocks', at: 'One' }), 'One *two*. Three. Four\n\n- five\n- six\n'],
    [(id) => ({ op: 'move_block', at: 'One', to: id('Four') }), 'Four\n\nOne *two*. Three.\n\n- five\n- six\n'],
    [(id) => ({ op: 'copy_block', at: 'five', to: id('six'), replacements: [['five', 'ten']] }), `${TEXT}- ten\n`],
    [
      () => ({ op: 'set_link', old_text: 'Four', url: 'https://example.com/' }),
      TEXT.replace('Four', '[Four](https://example.com/)'),
    ],
  ])('structure is edited in place: %#', async (edit, wanted) => {
    const tested = await TestFile.open(Buffer.from(TEXT), 'a.md');
    const saved = await tested.write(tested.plan(edit((words) => tested.idOf(words))), 'direct');
    expect(saved.bytes.toString()).toBe(wanted);
  });

  it('a list item’s paragraph before indented code goes, and the code stays', async () => {
    const tested = await TestFile.open(Buffer.from('- one\n- two\n\n      code\n\nEnd\n'), 'a.md');
    const edit = { op: 'delete_block', at: 'two' };
    expect((await tested.write(tested.plan(edit), 'direct')).lines()).toEqual(['one', 'code', 'End']);
  });
});

it('splits, joins and moves the paragraphs of a slide', async () => {
  const tested = await TestFile.open(
    await buildDeck([{ shapes: shape(['One. Two.', 'Three', 'Four', 'Five']) }]),
    'a.pptx',
  );
  const plans = tested.plan(
    { op: 'split_block', old_text: 'Two' },
    { op: 'merge_blocks', at: 'Three' },
    { op: 'move_block', at: 'Five', to: tested.idOf('One'), position: 'before' },
  );
  expect((await tested.write(plans, 'direct')).lines()).toEqual(['Five', 'One.', 'Two.', 'Three Four']);
});
