import { describe, expect, it } from 'vitest';
import { buildDocx, cell, control, del, p, row, run, styled, table } from '../../formats/docx/testing';
import { TestFile } from '../../formats/testing/test-file';
import { placesOf } from '../document/places';
import { listTargets } from '.';
import { promptRanges } from './prompts';
import { formWarnings } from './warnings';

const GREY = '<w:color w:val="808080"/>';
const BLUE = '<w:color w:val="0000FF"/>';
const LINE = '<w:r><w:rPr><w:u w:val="single"/></w:rPr><w:tab/></w:r>';
const TAB = '<w:r><w:tab/></w:r>';
const leader = (kind) => `<w:tabs><w:tab w:val="right" w:leader="${kind}" w:pos="8000"/></w:tabs>`;
const shaded = (text, more = '') => cell(`${more}<w:shd w:val="clear" w:fill="DDDDDD"/>`, text);

const open = async (...body: string[]) => TestFile.open(await buildDocx({ body: body.join('') }));
const blanksOf = ({ document }) => listTargets(document, { onlyBlank: true });
const labelsIn = async (...body: string[]) => blanksOf(await open(...body)).map(({ label }) => label);
const fills = (file, value) =>
  blanksOf(file).map(({ element_id, kind }) =>
    kind === 'checkbox'
      ? { op: 'set_checked', element_id, checked: true }
      : { op: 'set_text', element_id, new_text: value },
  );

describe('blanks in a line', () => {
  it.each([
    ['within [ # ] days, to [name]', 'within 7 days, to 7'],
    ['a fee of ${fee_amount}', 'a fee of $7'],
    ['[사업명 기재] 계획', '7 계획'],
    ['1. 주        소 :', '1. 주        소 : 7'],
    ['전화 :      -     -     ', '전화 :     7-  7  -7'],
    ['2026.    .    .', '2026.   7.   7.'],
    ['YYYY. MM. DD(  년  개월)', '7( 7년 7개월)'],
    ['Name and Title:', 'Name and Title: 7'],
  ])('fills %s', async (text, filled) => {
    const file = await open(p(text));
    expect((await file.save(...fills(file, '7'))).direct.lines()).toEqual([filled]);
  });

  it.each([
    p('   동 신청서를 접수한 기관의 장이 확인합니다.'),
    p('다음과 같이 정비되어야 한다:'),
    p('See ', run('[별표 2]', BLUE), ' and ', run('[sic]', '<w:i/>')),
    p('성명 : 홍길동 ', run('(서명 또는 인)', GREY)),
    p('Pay ', control('<w:tag w:val="goog_rdk_0"/>', del('promptly ')), 'now'),
    styled(leader('dot'), '1. Purpose', TAB),
    table(2, ['Policy Number:', 'P-104']),
    p('□ 추진 배경') + p('□ 추진 내용'),
  ])('finds none in %#', async (body) => {
    expect(await labelsIn(body)).toEqual([]);
  });

  it("labels a signature page's lines by party, and keeps each line drawn", async () => {
    const block = (party, line) => [p(party), line, p('Address:', LINE), p(LINE)];
    const file = await open(
      ...block('SELLER:', p('Name:', LINE)),
      ...block('BUYER:', styled(leader('underscore'), 'Name:', TAB)),
    );
    expect(blanksOf(file).map(({ label }) => label)).toEqual(
      ['SELLER', 'BUYER'].flatMap((party) =>
        ['Name', 'Address (1)', 'Address (2)'].map((each) => `${party} > ${each}`),
      ),
    );
    const { direct } = await file.save(...fills(file, 'A B'));
    expect(direct.lines().slice(1, 4)).toEqual(['Name: A B\t', 'Address: A B\t', 'A B\t']);
    expect(blanksOf(direct)).toEqual([]);
    expect(placesOf(direct.document).paragraphs[1].node.inlines.at(-1)).toMatchObject({
      text: ' A B\t',
      style: { look: { underline: true } },
    });
  });

  it('gives a blank with its line, and takes guidance for a prompt', async () => {
    const file = await open(p('직위 :   ', run('예) 과장', GREY)));
    expect(blanksOf(file)).toMatchObject([{ label: '직위', text: '예) 과장', line: '직위 : ⟦예) 과장⟧' }]);
    expect(promptRanges(placesOf(file.document).paragraphs[0])).toMatchObject([{ start: 7, end: 12 }]);
  });
});

describe('cells', () => {
  it('takes examples for blanks and not for captions, but leaves coloured captions and values', async () => {
    const examples = row('', cell('', run('ㅇㅇ과', GREY)), cell('', run('과장', GREY)));
    expect(await labelsIn(table(2, ['부서', '직위'], examples, ['', '']))).toEqual([
      '부서 (1)',
      '직위 (1)',
      '부서 (2)',
      '직위 (2)',
    ]);
    expect(await labelsIn(table(2, ['품명', ''], row('', cell('', run('모델명', BLUE)), '')))).toEqual([
      '품명',
      '모델명',
    ]);
    expect(await labelsIn(table(2, row('', '매출', cell('', run('120', BLUE)))))).toEqual([]);
  });

  it('labels a matrix by its row and all the headers over its column', async () => {
    const wide = '<w:gridSpan w:val="2"/>';
    const rows = [
      row('', shaded('구분'), shaded('부담금', wide)),
      row('', '', shaded('현금'), shaded('현물')),
      ['1년차', '', ''],
    ];
    expect((await labelsIn(table(3, ...rows))).slice(-2)).toEqual(['1년차 > 부담금 > 현금', '1년차 > 부담금 > 현물']);
  });

  it('tells the parties apart by headers that hold blanks themselves', async () => {
    expect(await labelsIn(table(3, ['Party', 'SELLER: {company}', 'BUYER: {company}'], ['Date', '', '']))).toEqual([
      'Party > SELLER > company',
      'Party > BUYER > company',
      'Date > SELLER',
      'Date > BUYER',
    ]);
  });

  it('passes over an open row between the parts of a form', async () => {
    const spacer = row('', cell('<w:gridSpan w:val="2"/><w:tcBorders><w:left w:val="nil"/></w:tcBorders>', ''));
    expect(await labelsIn(table(2, ['성명', ''], spacer, ['주소', '']))).toEqual(['성명', '주소']);
  });

  it('narrows the list to some places', async () => {
    const { document } = await open(p('[Buyer]'), p('[Seller]'));
    const within = placesOf(document).all.slice(1);
    expect(listTargets(document, { onlyBlank: true, within })).toMatchObject([{ label: 'Seller' }]);
  });
});

describe('choices', () => {
  it('finds those that open their lines', async () => {
    expect(await labelsIn(p('수령 방법을 선택하세요'), p('□ 방문'), p('□ 우편'))).toEqual(['방문', '우편']);
  });

  it.each([
    ['[V] 위탁 [  ] 자문', '[  ] 수렴', '[V] 수렴'],
    ['■ 신규 □ 변경', '구분 □ 개인', '구분 ■ 개인'],
    ['( x ) Monthly', '[    ] Invoice', '[ x ] Invoice'],
  ])('spells a tick as in %s', async (own, empty, ticked) => {
    const file = await open(p(own), p('Next'), p(empty));
    expect((await file.save(fills(file, '').at(-1))).direct.lines().at(-1)).toBe(ticked);
  });
});

describe('warnings about a batch', () => {
  const warned = (file, edits) => {
    const steps = file.plan(...edits).map(({ step }) => step);
    return [...formWarnings(file.document, steps).keys()];
  };

  it.each([
    [p('Select one:') + p('( x ) Monthly') + p('(   ) Yearly'), [0]],
    [p('□ 동의함 □ 동의하지 않음'), [1]],
    [table(3, ['자격 (택1)', '□ 경력', '□ 학위']), [1]],
    [p('□ 신청 (택1: □ 판매 □ 폐차)'), [2]],
    [p('Choose one or both:') + p('☐ Email') + p('☐ Post'), []],
  ])('tells of a second tick only where one is asked for: %#', async (body, indexes) => {
    const file = await open(body);
    expect(warned(file, fills(file, ''))).toEqual(indexes);
  });

  it('lets a tick move from one choice to another', async () => {
    const file = await open(p('Select one: ☒ A ☐ B'));
    const boxes = listTargets(file.document, { kinds: ['checkbox'] });
    expect(
      warned(
        file,
        boxes.map(({ element_id, checked }) => ({ op: 'set_checked', element_id, checked: !checked })),
      ),
    ).toEqual([]);
  });

  it('tells once of values that overfill their line together', async () => {
    const file = await open(p('Name: ____ Title: ____ Date: ____'));
    expect([warned(file, fills(file, 'x'.repeat(5))), warned(file, fills(file, 'x'.repeat(40)))]).toEqual([[], [2]]);
  });
});
