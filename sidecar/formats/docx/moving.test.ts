import { describe, expect, it } from 'vitest';
import { listComments } from '../../model/document/comments';
import { listRevisions } from '../../model/revisions/list';
import { TestFile } from '../testing/test-file';
import {
  bookmark,
  buildDocx,
  comment,
  commented,
  control,
  image,
  note,
  noteMark,
  p,
  run,
  styled,
  table,
} from './testing';

const open = async (body: string, more = {}) => TestFile.open(await buildDocx({ body, ...more }));
const values = (xml: string, pattern: RegExp) => Array.from(xml.matchAll(pattern), ([, value]) => value);
const resolved = (tested: TestFile, op) =>
  tested.write(tested.plan(...listRevisions(tested.document).map(({ id }) => ({ op, element_id: id }))), 'direct');

describe('moving a clause', () => {
  const moved = async () => {
    const tested = await open(p('First', noteMark(1)) + p(bookmark(commented(1, 'Second')), noteMark(2)) + p('Third'), {
      footnotes: note(1, ' On the first.') + note(2, ' On the second.'),
      comments: comment(1, 'Why?'),
    });
    return {
      tested,
      ...(await tested.save({ op: 'move_block', at: 'Second', to: tested.idOf('First'), position: 'before' })),
    };
  };

  it('is one revision, whose two ranges have one name and take in the marks', async () => {
    const { tested, tracked } = await moved();
    expect(listRevisions(tracked.document).map(({ kind }) => kind)).toEqual(['move']);
    const [to, from] = values(tracked.xml(), /RangeStart [^>]*w:name="(move\d+)"/g);
    expect(to).toMatch(/^move/);
    expect(from).toBe(to);
    expect(tracked.xml()).toMatch(/<\/w:p><w:moveToRangeEnd .*<\/w:p><w:moveFromRangeEnd /);
    const rejected = await resolved(tracked, 'reject_revision');
    expect(rejected.lines()).toEqual(tested.lines());
    expect(rejected.xml()).not.toContain('move');
  });

  it('takes its id, bookmark, comment and note along', async () => {
    const { tested, direct, tracked } = await moved();
    for (const saved of [direct, await resolved(tracked, 'accept_revision')]) {
      expect(saved.idOf('Second')).toBe(tested.idOf('Second'));
      expect(listComments(saved.document)).toMatchObject([{ quote: 'Second' }]);
      expect(saved.xml()).toMatch(/bookmarkStart.*Second.*bookmarkEnd.*First/);
      // LibreOffice pairs notes and marks by their order.
      expect(saved.xml('word/footnotes.xml')).toMatch(/^(?!.*second.*second).*On the second.*On the first/s);
    }
  });

  it('leaves no second paraId where its mark must stay', async () => {
    const only = p('Only').replace('<w:p>', '<w:p w14:paraId="1234ABCD">');
    const tested = await open(table(1, [only]) + p('End'));
    const { direct } = await tested.save({ op: 'move_block', at: 'Only', to: tested.idOf('End'), position: 'after' });
    expect(direct.lines()).toEqual(['', 'End', 'Only']);
    expect(direct.xml()).toMatch(/^(?!.*paraId.*paraId).*End.*paraId/s);
  });

  it('is untracked for a chart, which cannot be in the file twice, and a copy of one is refused', async () => {
    const chart = '<w:r><w:drawing><c:chart xmlns:c="urn:chart"/></w:drawing></w:r>';
    const tested = await open(p('First') + p('Sales', chart));
    const edit = { at: 'Sales', to: tested.idOf('First'), position: 'before' as const };
    expect(tested.plan({ op: 'move_block', ...edit })[0]!.untracked).toContain('chart');
    expect(tested.refusal({ op: 'copy_block', ...edit }).message).toContain('chart');
  });
});

describe('a copy', () => {
  it('has fresh ids and a note of its own, and no bookmark or section break', async () => {
    const section = '<w:sectPr><w:pgSz w:w="9000" w:h="9000"/></w:sectPr>';
    const source = styled(
      section,
      bookmark('Fee for hosting'),
      image(),
      control('<w:id w:val="7"/>', 'monthly'),
      noteMark(1),
    );
    const tested = await open(source.replace('<w:p>', '<w:p w14:paraId="1234ABCD">') + p('End'), {
      footnotes: note(1, ' Net.'),
    });
    const saved = await tested.save({
      op: 'copy_block',
      at: 'Fee',
      to: tested.idOf('End'),
      position: 'before',
      replacements: [['hosting', 'backup']],
    });
    for (const result of Object.values(saved)) {
      const xml = result.xml();
      expect(result.lines()).toContain('Fee for backup\ufffcmonthly\ufffc');
      for (const ids of [/docPr id="(\d+)/g, /<w:id w:val="(\d+)/g, /footnoteReference w:id="(\d+)/g])
        expect(new Set(values(xml, ids)).size).toBe(2);
      for (const once of [/paraId=/g, /<w:bookmarkStart/g, /w:w="9000"/g]) expect(xml.match(once)).toHaveLength(1);
      expect(xml).not.toContain('<w:del ');
    }
  });

  it('of a table is tracked as new rows', async () => {
    const tested = await open(table(2, ['A', 'B']) + p('End'));
    const { tracked } = await tested.save({
      op: 'copy_block',
      element_id: 't1',
      to: tested.idOf('End'),
      position: 'after',
    });
    expect(listRevisions(tracked.document).filter(({ kind }) => kind === 'row')).toMatchObject([{ newText: 'A | B' }]);
  });
});

describe('splitting and joining', () => {
  it('leaves a section break with the last half, and retypes nothing', async () => {
    const tested = await open(styled('<w:jc w:val="center"/><w:sectPr/>', 'One. ', run('Two.', '<w:b/>')) + p('End'));
    const { tracked, direct } = await tested.save({ op: 'split_block', old_text: 'Two' });
    expect(direct.lines()).toEqual(['One.', 'Two.', 'End']);
    expect(direct.xml()).toMatch(/"center"\/><\/w:pPr>.*One.*"center"\/><w:sectPr\/>.*<w:b\/>.*Two/);
    expect(tracked.lines('markup').join('')).not.toContain('{+');
  });

  it("gives the later paragraph the first one's formatting, so that every reader joins them alike", async () => {
    const tested = await open(styled('<w:jc w:val="center"/>', 'One.') + p('Two.'));
    const { tracked, direct } = await tested.save({ op: 'merge_blocks', at: 'One' });
    expect(direct.lines()).toEqual(['One. Two.']);
    expect(tracked.xml()).toMatch(/One.*<w:jc w:val="center"\/><w:pPrChange .*Two/);
  });

  it('settles a last mark that one author inserted and another deleted', async () => {
    const marks = '<w:ins w:id="1" w:author="Counsel"/><w:del w:id="2" w:author="Us"/>';
    const tested = await open(table(1, [styled(`<w:rPr>${marks}</w:rPr>`, 'Cell')]) + p('End'));
    const { direct } = await tested.save({ op: 'accept_revision', element_id: 'r2' });
    expect(direct.lines()).toEqual(['Cell', 'End']);
    expect(direct.xml()).not.toContain('w:author');
  });
});
