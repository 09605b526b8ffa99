import { describe, expect, it } from 'vitest';
import { listComments } from '../../../model/document/comments';
import { placesOf } from '../../../model/document/places';
import { listRevisions } from '../../../model/revisions/list';
import { TestFile } from '../../testing/test-file';
import {
  BOLD,
  CLICK_HERE,
  control,
  hwpxBytes,
  list,
  MERGED_TABLE,
  memo,
  note,
  p,
  run,
  SECTION,
  t,
} from '../testing/fixtures';
import { saveBoth } from '../testing/saving';

const open = async (paragraphs, blocks?) => TestFile.open(await hwpxBytes(paragraphs, blocks), 'a.hwpx');
const three = () => open(p('하나') + p('둘') + p('셋'));
const insert = (at, position, new_text) => ({ op: 'insert_block', at, position, new_text });
const decideAll = (tested, op) => listRevisions(tested.document).map(({ id }) => ({ op, element_id: id }));

describe('tracked paragraphs', () => {
  it('marks the words and the end of a new and of a deleted paragraph', async () => {
    const { tracked } = await saveBoth(await three(), insert('하나', 'after', '새 조'), {
      op: 'delete_block',
      at: '둘',
    });
    expect(tracked.xml(SECTION)).toContain(
      t('<hp:insertBegin Id="1" TcId="1"/>새 조<hp:insertEnd Id="1" TcId="1" paraend="1"/>'),
    );
    expect(tracked.xml(SECTION)).toContain(
      t('<hp:deleteBegin Id="2" TcId="2"/>둘<hp:deleteEnd Id="2" TcId="2" paraend="1"/>'),
    );
  });

  it.each([
    ['a new first paragraph', [insert('하나', 'before', '새')], ['새', '하나', '둘', '셋']],
    [
      'new last paragraphs',
      [insert('셋', 'after', '넷'), insert('셋', 'after', '다섯')],
      ['하나', '둘', '셋', '넷', '다섯'],
    ],
    ['a deleted first paragraph', [{ op: 'delete_block', at: '하나' }], ['둘', '셋']],
    ['a deleted last paragraph', [{ op: 'delete_block', at: '셋' }], ['하나', '둘']],
    [
      'a replaced last paragraph',
      [{ op: 'delete_block', at: '셋' }, insert('셋', 'after', '넷')],
      ['하나', '둘', '넷'],
    ],
    ['a merge', [{ op: 'merge_blocks', at: '하나' }], ['하나 둘', '셋']],
    ['a move', [{ op: 'move_block', at: '하나', to: 'p3', position: 'after' }], ['둘', '셋', '하나']],
    ['a copy', [{ op: 'copy_block', at: '하나', to: 'p2', position: 'after' }], ['하나', '둘', '하나', '셋']],
  ])('%s can be accepted and rejected later', async (_, edits, lines) => {
    const { direct, tracked } = await saveBoth(await three(), ...edits);
    expect(direct.lines()).toEqual(lines);
    expect((await saveBoth(tracked, ...decideAll(tracked, 'accept_revision'))).direct.lines()).toEqual(lines);
    expect((await saveBoth(tracked, ...decideAll(tracked, 'reject_revision'))).direct.lines()).toEqual([
      '하나',
      '둘',
      '셋',
    ]);
  });

  it('never marks the last end of a list, which cannot go', async () => {
    const { tracked } = await saveBoth(await three(), insert('셋', 'after', '넷'));
    expect(tracked.xml(SECTION)).toMatch(
      /셋<hp:insertBegin[^>]*><hp:insertEnd[^>]*paraend="1"\/>.*넷<hp:insertEnd[^>]*paraend="0"/,
    );
  });

  it('marks a deleted clause with its footnote, and leaves its bookmark', async () => {
    const before = await open(
      p('하나') + p('둘', run(note(1, '주') + control('bookmark', '', ' name="곳"'))) + p('셋'),
    );
    const { tracked } = await saveBoth(before, { op: 'delete_block', at: '둘' });
    expect(tracked.resolvedLines('reject')).toEqual(before.lines());
    expect(tracked.resolvedLines('accept')).toEqual(['하나', '셋']);
  });

  it.each([
    ['nothing', '', undefined],
    ['a new memo', '', '빼는 까닭'],
    ['a bookmark', control('bookmark', '', ' name="곳"'), undefined],
  ])('deletes a last paragraph with %s after an empty one of another look', async (_, anchor, comment) => {
    const plain = await open(p('하나') + p() + p('끝', run(anchor)));
    const { direct: before } = await saveBoth(plain, { op: 'format', at: '끝', format: { alignment: 'right' } });
    const { tracked } = await saveBoth(before, { op: 'delete_block', at: '끝', comment });
    expect(tracked.resolvedLines('accept')).toEqual(['하나', '']);
  });

  it('says that a paragraph with a table is written untracked', async () => {
    const { file } = await open(p('하나'), [MERGED_TABLE]);
    expect(file.assess({ type: 'delete_block', block: 'p2' }).untracked).toMatch(/a table/);
  });
});

describe('splitting', () => {
  it('leaves the page setup and a typed page break with the first half', async () => {
    const before = await open(p('앞 ', run(t('굵은 뒤'), BOLD)).replace('pageBreak="0"', 'pageBreak="1"'));
    const { direct } = await saveBoth(before, { op: 'split_block', old_text: '뒤' });
    expect(direct.lines().map((line) => line.trim())).toEqual(['앞 굵은', '뒤']);
    expect(direct.xml(SECTION).match(/pageBreak="\d"/g)).toEqual(['pageBreak="1"', 'pageBreak="0"']);
    expect(direct.xml(SECTION)).toContain(run(t('뒤'), BOLD));
  });
});

describe('moving and copying', () => {
  const rich = () =>
    open(
      p(run(control('header', list(p('머리말')))), '첫 ', memo(1, '메모', '글'), run(note(1, '첫 주'))) +
        p('끝 글', run(note(2, '끝 주'))),
      [MERGED_TABLE, CLICK_HERE],
    );

  it('moves a memo and a note with their paragraph, leaves the header, and renumbers', async () => {
    const before = await rich();
    const { direct, tracked } = await saveBoth(before, {
      op: 'move_block',
      at: '첫 ',
      to: before.idOf('끝 글'),
      position: 'after',
    });
    expect(tracked.resolvedLines('reject')).toEqual(before.lines());
    expect(listComments(tracked.document)).toMatchObject([{ text: '메모', quote: '글' }]);
    expect(listComments(direct.document)).toMatchObject([{ text: '메모', anchor: before.idOf('첫 ') }]);
    expect(direct.xml(SECTION)).toMatch(/머리말.*끝 글.*number="1".*num="1".*끝 주.*number="2".*num="2".*첫 주/);
  });

  it('gives a copy fresh ids, and neither page setup, header nor memo', async () => {
    const before = await rich();
    const last = before.idOf('담당');
    const copy = {
      op: 'copy_block',
      at: '첫 ',
      through: last,
      to: last,
      position: 'after',
      replacements: [['in4', '사본']],
    };
    const { direct } = await saveBoth(before, copy);
    const xml = direct.xml(SECTION);
    const ids = xml.match(/(?<=<hp:(?:tbl|fieldBegin) id="|instId=")\d+/g);
    expect([ids.length, new Set(ids).size]).toEqual([11, 11]);
    expect(['<hp:secPr', '머리말', 'type="MEMO"', 'in4', '사본'].map((each) => xml.split(each).length - 1)).toEqual([
      1, 1, 1, 1, 1,
    ]);
    const marks = placesOf(direct.document).paragraphs.flatMap(({ node }) =>
      node.inlines.filter(({ kind }) => kind === 'footnote'),
    );
    expect(marks.map(({ caption }) => caption)).toEqual(['1', '2', '3', '4']);
  });
});
