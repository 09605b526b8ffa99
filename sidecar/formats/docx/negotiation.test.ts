import { describe, expect, it } from 'vitest';
import { listComments } from '../../model/document/comments';
import { labelsOf } from '../../model/numbering/labels';
import { listRevisions } from '../../model/revisions/list';
import { TestFile, type LooseEdit } from '../testing/test-file';
import { buildDocx, by, CLAUSES, cell, del, ins, mark, p, row, styled, table } from './testing';

const open = async (...body: string[]) => TestFile.open(await buildDocx({ body: body.join(''), numbering: CLAUSES }));
const clause = (end: string, ...content: string[]) =>
  styled(`<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>${end}`, ...content);
const firstRevision = (tested: TestFile) => listRevisions(tested.document)[0]!.id;
const countering = (tested: TestFile, edit: LooseEdit): LooseEdit[] => [
  { op: 'reject_revision', element_id: firstRevision(tested), group: 'g' },
  { ...edit, group: 'g' },
];
const acceptAll = async (tested: TestFile) =>
  (
    await tested.save(
      ...listRevisions(tested.document).map(({ id }) => ({ op: 'accept_revision' as const, element_id: id })),
    )
  ).direct;
const comments = (tested: TestFile) => listComments(tested.document).map(({ anchor, quote }) => `${anchor}: ${quote}`);

describe.each([
  ['after', () => [clause('', 'One'), clause(mark('ins'), ins('Their clause')), clause('', 'Three')]],
  ['before', () => [clause(mark('ins'), 'One'), clause('', ins('Their clause')), clause('', 'Three')]],
])("the other side's clause, inserted with the mark %s it", (_, body) => {
  it.each<LooseEdit>([
    { op: 'set_text', at: 'Their', new_text: 'Our clause' },
    { old_text: 'Their', new_text: 'Our' },
    { op: 'insert_block', at: 'Their', new_text: 'Our clause' },
    { op: 'insert_block', at: 'Their', position: 'before', new_text: 'Our clause' },
    { op: 'insert_block', at: 'One', new_text: 'Our clause' },
    { op: 'insert_block', at: 'Three', position: 'before', new_text: 'Our clause' },
  ])('is countered by %j', async (edit) => {
    const tested = await open(...body());
    const { tracked } = await tested.save(...countering(tested, { ...edit, comment: 'Narrower' }));
    expect(tracked.lines('markup')).toEqual(['One', '{+Our clause+}', 'Three']);
    expect([...labelsOf(tracked.document).values()]).toEqual(['1.', '2.', '3.']);
  });

  it('is rejected beside a comment on the next clause', async () => {
    const tested = await open(...body());
    const { tracked } = await tested.save(
      { op: 'reject_revision', element_id: firstRevision(tested) },
      { op: 'add_comment', at: 'Three', new_text: 'Fine' },
    );
    expect([tracked.lines(), comments(tracked)]).toEqual([['One', 'Three'], ['p3: Three']]);
  });
});

describe('a counter', () => {
  it('keeps the rest of an insertion that it quotes in part', async () => {
    const tested = await open(p('Pay', ins(' within 90 days'), '.'));
    const { tracked } = await tested.save(...countering(tested, { old_text: '90', new_text: '45' }));
    expect(listRevisions(tracked.document)).toMatchObject([
      { author: expect.stringMatching(/Agent/), newText: ' within 45 days' },
    ]);
  });

  it('never falls on other words that happen to match', async () => {
    const tested = await open(p('Pay 900 dollars in ', del('30'), ins('90'), ' days.'));
    expect(tested.refusal(...countering(tested, { old_text: '90', new_text: '45' })).code).toBe('ambiguous_match');
    const { direct } = await tested.save(...countering(tested, { old_text: '90', occurrence: 2, new_text: '45' }));
    expect(direct.lines()).toEqual(['Pay 900 dollars in 45 days.']);
  });

  it("sets a cell's text", async () => {
    const tested = await open(table(1, [p('$', del('100'), ins('900'))]), p());
    const { tracked } = await tested.save(
      ...countering(tested, { op: 'set_text', element_id: 'c2', new_text: '$500' }),
    );
    expect(tracked.lines('markup')[0]).toBe('$[-100-]{+500+}');
  });

  it('is refused in a row that goes with the rejection', async () => {
    const tested = await open(table(1, ['Kept'], row(`<w:ins ${by()}/>`, cell('', p(ins('Theirs'))))), p());
    const refusal = tested.refusal(...countering(tested, { op: 'set_text', at: 'Theirs', new_text: 'Ours' }));
    expect(refusal).toMatchObject({ code: 'not_editable', hint: expect.stringContaining('insert_row') });
  });
});

describe('a comment', () => {
  const replaced = () => open(p('Pay in ', del('30'), ins('90'), ' days.'));

  it('explains a rejection, on the words that return', async () => {
    const tested = await replaced();
    const { tracked } = await tested.save({ op: 'reject_revision', element_id: firstRevision(tested), comment: 'No' });
    expect(comments(tracked)).toEqual(['p1: 30']);
  });

  it('goes on a tracked change, named by its id or its deleted words', async () => {
    const tested = await replaced();
    for (const place of [{ element_id: firstRevision(tested) }, { element_id: 'p1', old_text: '30' }]) {
      const { tracked } = await tested.save({ op: 'add_comment', new_text: 'Why?', ...place });
      expect(tracked.xml()).toMatch(/in <\/w:t><\/w:r><w:commentRangeStart.*>30<.*>90<.*commentRangeEnd.* days/);
    }
  });

  it('goes on a deleted paragraph, restored or not', async () => {
    const tested = await open(p('One'), styled(mark('del'), del('Gone')), p('Three'));
    const remark: LooseEdit = { op: 'add_comment', element_id: 'p2', new_text: 'Why?' };
    expect((await tested.save(remark)).tracked.xml()).toMatch(/commentRangeStart.*Gone.*commentRangeEnd/);
    expect(comments((await tested.save(...countering(tested, remark))).tracked)).toEqual(['p2: Gone']);
  });

  it('explains a deletion, on its words or beside the row that goes', async () => {
    const tested = await open(p('Indemnity'), p('Fees'), table(1, ['Kept'], ['Struck']), p());
    const { direct, tracked } = await tested.save(
      { op: 'delete_block', at: 'Indemnity', comment: 'Not agreed' },
      { op: 'delete_row', at: 'Struck', comment: 'Out of scope' },
    );
    expect(tracked.xml()).toMatch(/commentRangeStart[^/]*\/><w:del .*Indemnity.*commentRangeEnd.*Fees/);
    expect(comments(direct)).toEqual(['p2: ', 'p5: Kept']);
  });
});

it('keeps a new paragraph apart where it follows a deleted section break', async () => {
  const tested = await open(p('One'), styled(`${mark('del')}<w:sectPr/>`, del('Gone')), p('Three'));
  const { tracked } = await tested.save({ op: 'insert_block', element_id: 'p2', new_text: 'New' });
  expect((await acceptAll(tracked)).lines()).toEqual(['One', 'New', 'Three']);
});

describe('after a deletion that is tracked on the mark before it', () => {
  const struck = () => open(p('One'), styled(mark('del'), 'Two'), p(del('Three')), p('Four'));

  it('a new paragraph does not run on from the one before', async () => {
    const { tracked } = await (await struck()).save({ op: 'insert_block', at: 'Two', new_text: 'New' });
    expect((await acceptAll(tracked)).lines()).toEqual(['One', 'Two', 'New', 'Four']);
  });

  it('deleting the paragraph before leaves no empty one', async () => {
    const tested = await struck();
    const plans = tested.plan({ op: 'delete_block', at: 'Two' });
    expect(plans[0]!.warnings).toEqual([]);
    expect((await acceptAll((await tested.writeBoth(plans)).tracked)).lines()).toEqual(['One', 'Four']);
  });
});
