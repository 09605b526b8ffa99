import { describe, expect, it } from 'vitest';
import { listComments } from '../../../model/document/comments';
import { paragraphOf } from '../../../model/document/places';
import { TestFile } from '../../testing/test-file';
import { HEADER, hwpxBytes, memo, note, p, run, SECTION, withParts } from '../testing/fixtures';
import { saveBoth } from '../testing/saving';

const open = async (paragraphs, blocks?, parts = {}) =>
  TestFile.open(withParts(await hwpxBytes(paragraphs, blocks), parts), 'a.hwpx');
const inlinesOf = (tested, words) => paragraphOf(tested.document, tested.idOf(words)).inlines;

describe('links and references', () => {
  it('puts a link on words, and takes it off again with its look', async () => {
    const url = 'https://example.com/a?b=1&c=2';
    const { direct } = await saveBoth(await open(p('우리 누리집 참고')), { op: 'set_link', old_text: '누리집', url });
    expect(direct.xml(SECTION)).toContain('https\\://example.com/a\\?b=1&amp;c=2;1;0;0;');
    expect(inlinesOf(direct, '누리집').slice(1, 3)).toMatchObject([
      { kind: 'link', content: url },
      { style: { format: { underline: true } } },
    ]);
    const off = await saveBoth(direct, { op: 'set_link', old_text: '누리집', url: '' });
    expect(inlinesOf(off.direct, '누리집')).toMatchObject([{ text: '우리 누리집 참고' }]);
  });

  it('links a reference to a bookmark, and says that its words stay as they are', async () => {
    const before = await open(p('제1조 목적') + p('위에 따른다'));
    const edit = { old_text: '위에', new_text: '제1조 목적에', spans: [{ text: '제1조 목적', refers_to: 'p1' }] };
    expect(before.plan(edit)[0].warnings).toContainEqual(expect.stringContaining('does not update'));
    const { tracked } = await saveBoth(before, edit);
    const [{ bookmark }] = paragraphOf(tracked.document, 'p1').inlines;
    expect(inlinesOf(tracked, '따른다')).toContainEqual(
      expect.objectContaining({ content: `#${bookmark}`, inserted: expect.anything() }),
    );
  });
});

it('asks Hancom to rebuild a list of contents', async () => {
  const begin = '<hp:ctrl><hp:fieldBegin id="9" type="TABLEOFCONTENTS" dirty="0"/></hp:ctrl>';
  const before = await open(p(run(begin), '차례', run('<hp:ctrl><hp:fieldEnd beginIDRef="9"/></hp:ctrl>')));
  const after = await before.write([{ operations: [{ type: 'mark_stale', block: 'p1', at: 0 }] }], 'tracked');
  expect(after.xml(SECTION)).toContain('type="TABLEOFCONTENTS" dirty="1"');
});

describe('footnotes', () => {
  it('numbers a new note, and the later ones anew', async () => {
    const before = await open(p('앞 글') + p('뒤 글', run(note(1, '옛 주'))));
    const { direct } = await saveBoth(before, { op: 'insert_note', old_text: '앞', new_text: '새 주' });
    expect(direct.xml(SECTION)).toMatch(
      /앞<\/hp:t><hp:ctrl><hp:footNote number="1" suffixChar="41" instId="\d+">.*num="1".*<hp:t> 새 주<.*number="2".*num="2".*옛 주/,
    );
    const removed = await saveBoth(direct, { op: 'delete_block', at: '앞' });
    expect(removed.direct.xml(SECTION)).toMatch(/number="1".*num="1".*옛 주/);
  });

  it('refuses a note in a note', async () => {
    const before = await open(p('글', run(note(1, '옛 주'))));
    expect(before.refusal({ op: 'insert_note', old_text: '옛 주', new_text: '새 주' }).code).toBe('not_editable');
  });
});

describe('memos', () => {
  const edits = [
    { op: 'edit_comment', element_id: 'm1', new_text: '고친 말\n둘째 줄' },
    { op: 'delete_comment', element_id: 'm2' },
  ];
  const paragraphs = p(memo(1, '옛말', '앞'), memo(2, '지울 말', '뒤'));
  const grouped = (number, text) => `<hp:memo id="memo${number}"><hp:paraList>${p(text)}</hp:paraList></hp:memo>`;
  const group = `<hp:memogroup>${grouped(1, '옛말')}${grouped(2, '지울 말')}</hp:memogroup>`;

  it.each([
    ['in its field', {}],
    ['in a group too', { [SECTION]: (text) => text.replace('</hs:sec>', `${group}$&`) }],
  ])('edits and deletes a memo that is kept %s', async (_, parts) => {
    const { tracked } = await saveBoth(await open(paragraphs, [], parts), ...edits);
    expect(listComments(tracked.document)).toMatchObject([{ author: '김검토', text: '고친 말\n둘째 줄', quote: '앞' }]);
    expect(tracked.xml(SECTION)).not.toMatch(/옛말|지울 말/);
  });
});

describe('formatting', () => {
  it('adds a font to the list of every script', async () => {
    const { direct } = await saveBoth(await open(p('하나 둘')), {
      op: 'format',
      old_text: '둘',
      format: { font: '휴먼명조' },
    });
    expect(direct.xml(HEADER).match(/<hh:font id="3" face="휴먼명조"/g)).toHaveLength(7);
    expect(direct.xml(HEADER).match(/fontCnt="4"/g)).toHaveLength(7);
    const cleared = await saveBoth(direct, { op: 'format', old_text: '둘', format: { font: null } });
    expect(inlinesOf(cleared.direct, '둘')).toHaveLength(1);
  });

  it('sets spacing, a page break and the lack of a number, and gives the number back', async () => {
    const before = await open('', [{ type: 'paragraph', heading: 1, runs: [{ text: '제목' }] }]);
    const format = {
      space_before_pt: 12,
      space_after_pt: 6,
      line_spacing: 2,
      page_break_before: true,
      numbered: false,
    };
    const { direct } = await saveBoth(before, { op: 'format', at: '제목', format });
    expect(paragraphOf(direct.document, 'p1').style.format).toMatchObject(format);
    const back = await saveBoth(direct, {
      op: 'format',
      at: '제목',
      format: { numbered: null, page_break_before: false },
    });
    expect(paragraphOf(back.direct.document, 'p1').style.look).toMatchObject({ headingLevel: 1, spaceBefore: 12 });
    expect(paragraphOf(back.direct.document, 'p1').style.look.pageBreakBefore).toBeUndefined();
  });

  it('formats a new paragraph, and makes a heading without a number', async () => {
    const insert = { op: 'insert_block', at: '글', position: 'after', kind: 'heading', level: 1, new_text: '붙임' };
    const { direct } = await saveBoth(await open(p('글')), {
      ...insert,
      format: { numbered: false, page_break_before: true },
    });
    const { style, inlines } = paragraphOf(direct.document, direct.idOf('붙임'));
    expect([style.look.numbering, style.look.pageBreakBefore, inlines[0].style.format.bold]).toEqual([
      undefined,
      true,
      true,
    ]);
  });

  it('formats text and cells that name entries which the header lacks, and leaves their neighbours alone', async () => {
    const table = { type: 'table', rows: [[{ runs: [{ text: '가' }] }, { runs: [{ text: '나' }] }]] };
    const dangle = (text) =>
      text.replaceAll('borderFillIDRef="2"', 'borderFillIDRef="3"').replaceAll('charPrIDRef="0"', 'charPrIDRef="2"');
    const before = await open('', [table], { [SECTION]: dangle });
    const { direct } = await saveBoth(
      before,
      { op: 'format', element_id: 'c3', format: { shading: '#FFFF00' } },
      { op: 'format', old_text: '가', format: { italic: true } },
    );
    expect(inlinesOf(direct, '나')[0].style.format.italic).toBeUndefined();
    expect(direct.xml(SECTION).match(/(?<=<hp:tc [^>]*borderFillIDRef=")\d+/g)).toEqual(['4', '3']);
  });
});
