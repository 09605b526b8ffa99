import { describe, expect, it } from 'vitest';
import { cell, hwpxOf, p } from '../../formats/hwpx/testing/fixtures';
import { saved, textsOf } from '../../formats/testing/edit';
import { listTargets, resolveTarget } from '.';

const blanksOf = ({ document }) => listTargets(document, { onlyBlank: true });
const labelsOf = (file) => blanksOf(file).map(({ label }) => label);
const table = (...rows) => ({
  type: 'table',
  rows: rows.map((row) => row.map((each) => (typeof each === 'string' ? cell(each) : each))),
});

describe('typed blanks', () => {
  it.each([
    ['Dear {name}, of {{ company }}', ['name', 'company'], 'Dear X, of X'],
    ['between [Party A] and [insert name]', ['Party A', 'insert name'], 'between X and X'],
    ['Name: ____ Date: ______', ['Name', 'Date'], 'Name: X Date: X'],
    ['성   명 :         (인)', ['성명'], '성   명 : X       (인)'],
    ['인원 (     )명', ['인원'], '인원 (  X  )명'],
    ['20  년   월   일', ['년', '월', '일'], '20X 년  X월  X일'],
    ['     동     세대', ['동', '세대'], '    X동    X세대'],
    ['담당자 ○○○', ['담당자'], '담당자 X'],
    ['전화 010-     -      ', ['전화 010 (1)', '전화 010 (2)'], '전화 010-  X  -X'],
    ['(전화)        (이메일)', ['(전화)', '(이메일)'], '(전화) X      (이메일) X'],
    ['신청인        (서명)', ['신청인'], '신청인 X      (서명)'],
    ['주소:', ['주소'], '주소: X'],
  ])('finds and fills %s', async (text, labels, filled) => {
    const before = await hwpxOf(p(text));
    expect(labelsOf(before)).toEqual(labels);
    const { file } = await saved(
      before,
      blanksOf(before).map(({ element_id }) => ({ op: 'set_text', element_id, new_text: 'X' })),
    );
    expect(textsOf(file)).toEqual([filled]);
  });

  it.each([
    '2026년 3월 14일',
    '□ 추진 배경',
    '■ 여권법 시행규칙 [별지 제1호서식]',
    '성    명',
    '성명 : 홍길동         (인)',
    '생  년  월  일',
    'see [1] and [sic], [Reserved]',
    'The parties agree as follows:',
    'call __init__ or f()',
    '(x) Taxes',
    '※ [  ]에는 √ 표시를 합니다.',
  ])('finds none in %s', async (text) => {
    expect(blanksOf(await hwpxOf(p(text)))).toEqual([]);
  });

  it('keeps the id of a blank when its neighbour is filled', async () => {
    const before = await hwpxOf(p('Name: ____ Date: ____ Place: ____'));
    const [name, date] = blanksOf(before);
    const { file } = await saved(before, [{ op: 'set_text', element_id: name.element_id, new_text: 'X' }]);
    expect(blanksOf(file)[0]).toMatchObject({ element_id: date.element_id });
    expect(resolveTarget(file.document, name.element_id)).toBeUndefined();
  });

  it('retires the ids of blanks that only their order tells apart', async () => {
    const before = await hwpxOf(p('{item} {item} {item}'));
    const ids = blanksOf(before).map(({ element_id }) => element_id);
    const { file } = await saved(before, [{ op: 'set_text', element_id: ids[0], new_text: 'X' }]);
    expect(ids.map((id) => resolveTarget(file.document, id))).toEqual([undefined, undefined, undefined]);
  });
});

describe('typed check boxes', () => {
  it.each([
    ['구분: [  ] 신규 [  ] 변경', ['구분 > 신규', '구분 > 변경'], '구분: [√] 신규 [  ] 변경'],
    ['□ 남 □ 여', ['남', '여'], '☑ 남 □ 여'],
    ['(  ) Monthly', ['Monthly'], '(X) Monthly'],
    ['Yes ☐ No ☐', ['Yes', 'No'], 'Yes ☒ No ☐'],
    ['예(  ), 아니오(  )', ['예', '아니오'], '예(○), 아니오(  )'],
  ])('ticks and unticks the first of %s', async (text, labels, ticked) => {
    const before = await hwpxOf(p(text));
    expect(labelsOf(before)).toEqual(labels);
    const [{ element_id }] = blanksOf(before);
    const { file } = await saved(before, [{ op: 'set_checked', element_id, checked: true }]);
    expect(textsOf(file)).toEqual([ticked]);
    expect(textsOf((await saved(file, [{ op: 'set_checked', element_id, checked: false }])).file)).toEqual([text]);
  });
});

describe('the labels of cells', () => {
  const labelsIn = async (...blocks) => labelsOf(await hwpxOf('', blocks));

  it("tells the applicant's name from the agent's by the enclosing group", async () => {
    const group = (name) => [
      [cell(name, { rowSpan: 2 }), '성  명', ''],
      ['주  소', ''],
    ];
    expect(await labelsIn(table(...group('신청인'), ...group('대리인')))).toEqual([
      '신청인 > 성명',
      '신청인 > 주소',
      '대리인 > 성명',
      '대리인 > 주소',
    ]);
  });

  it('tells them apart by a band across the table, or by the line above it', async () => {
    const band = (name) => [[cell(name, { span: 2 })], ['성명', '']];
    expect(await labelsIn(table(...band('신청인'), ...band('대리인')))).toEqual(['신청인 > 성명', '대리인 > 성명']);
    const titled = (text) => [{ type: 'paragraph', runs: [{ text }] }, table(['Name', ''])];
    expect(await labelsIn(...titled('Buyer'), ...titled('Seller'))).toEqual(['Buyer > Name', 'Seller > Name']);
  });

  it('takes the header of a column, with the name or the number of the row', async () => {
    expect(await labelsIn(table(['품명', '수량'], ['', ''], ['', '']))).toEqual([
      '품명 (1)',
      '수량 (1)',
      '품명 (2)',
      '수량 (2)',
    ]);
    expect(await labelsIn(table(['', '2025', '2026'], ['매출', '10', '']))).toContain('매출 > 2026');
  });

  it('does not take the value above for a header', async () => {
    expect(await labelsIn(table(['성명', '홍길동', '관계', '본인'], ['주소', '', '전화', '']))).toEqual([
      '주소',
      '전화',
    ]);
  });

  it('finds the room after a caption in the corner of its own cell', async () => {
    const before = await hwpxOf('', [table(['성명', '생년월일'])]);
    const [{ element_id }] = blanksOf(before);
    const { file } = await saved(before, [{ op: 'set_text', element_id, new_text: '홍길동' }]);
    expect(textsOf(file)).toContain('성명 홍길동');
  });

  it('lists every kind, and only those asked for', async () => {
    const { document } = await hwpxOf(p('Name: ____'), [table(['a', ''])]);
    expect(listTargets(document).map(({ kind }) => kind)).toEqual([
      'paragraph',
      'blank',
      'paragraph',
      'table',
      'cell',
      'cell',
    ]);
    expect(listTargets(document, { kinds: ['cell'], onlyBlank: true })).toMatchObject([
      { label: 'a', display_width: 0 },
    ]);
  });
});
