import { describe, expect, it } from 'vitest';
import { PLAIN_TEXT } from '../document';
import { assignIds } from '../document/ids';
import { clauseOf } from './clauses';
import { markerRank } from './markers';
import { outlineOf } from './outline';
import { placesInSection } from './selection';

const plain = { format: {}, rest: '', look: {} };
const line = (text, look = {}) => ({
  type: 'paragraph',
  inlines: [{ type: 'text', text, style: PLAIN_TEXT }],
  style: { ...plain, look },
  emptyStyle: PLAIN_TEXT,
});
const cell = (text, column) => ({ type: 'cell', column, span: 1, blocks: [line(text)], style: plain });
const row = (...texts) => ({ type: 'table', rows: [{ cells: texts.map(cell), style: plain }], style: plain });

function documentOf(...blocks) {
  const body = blocks.map((block) => (typeof block === 'string' ? line(block) : block));
  const document = { stories: [{ kind: 'body', name: 'body', blocks: body }], comments: [], unmodeled: {} };
  assignIds(document);
  return document;
}

const outline = (document, typedOutline = true) =>
  outlineOf(document, { typedOutline }).headings.map(({ level, text }) => `${level} ${text}`);

describe('typed markers', () => {
  it('nest by their rank, and skip no level', () => {
    const document = documentOf('Ⅰ. 배경', '□ 현황', '○ 본문', '1. 과제', '가. 세부', '나. 일정', '2. 예산', 'Ⅱ. 계획');
    expect(outline(document)).toEqual([
      '1 Ⅰ. 배경',
      '2 □ 현황',
      '2 1. 과제',
      '3 가. 세부',
      '3 나. 일정',
      '2 2. 예산',
      '1 Ⅱ. 계획',
    ]);
  });

  it.each(['2024. 3. 1. 시행', '3. 1. 부터', '1.5배 증가', '□ 예 □ 아니오', '제3조에 따라', '참고로 말하면', '가나다'])(
    'do not include %s',
    (text) => expect(markerRank(text)).toBeUndefined(),
  );

  it('count in a title set as a table, whose section starts there', () => {
    const document = documentOf(row('Ⅰ', '배경'), '본문', row('1. 성명', '주소', '전화'), row('Ⅱ', '계획'), '끝');
    expect(outline(document)).toEqual(['1 Ⅰ 배경', '1 Ⅱ 계획']);
    const [first] = outlineOf(document, { typedOutline: true }).headings;
    const section = placesInSection(document, first.id, { typedOutline: true });
    expect(section.at(-1).node.inlines[0].text).toBe('전화');
  });

  it('end an annex where the chapters go on', () => {
    const document = documentOf('1. 정의', '참고1 사례', '□ 일본', '2. 책무', '붙임 서식', '1. 신청', '2. 동의');
    expect(
      outline(document)
        .map((heading) => heading[0])
        .join(''),
    ).toBe('1121122');
  });

  it('outline an English contract, but not by its references', () => {
    const document = documentOf(
      'ARTICLE I',
      'Section 1.1 Fees.',
      'Section 2 applies.',
      'Exhibit A lists them.',
      'EXHIBIT A',
    );
    expect(outline(document, false)).toEqual(['1 ARTICLE I', '2 Section 1.1 Fees.', '1 EXHIBIT A']);
  });

  it('give way to real headings', () => {
    expect(outline(documentOf('1. 과제', line('제목', { headingLevel: 1 })))).toEqual(['1 제목']);
  });
});

it('outlines a contract without headings by its clauses, and not by its bullets', () => {
  const levels = ['%1.', '%1.%2', '(%3)'].map((pattern) => ({ start: 1, format: 'decimal', pattern }));
  const clause = (text, level) => line(text, { numbering: { counter: 'a', level, levels } });
  const bullets = { counter: 'b', level: 0, levels: [{ start: 1, format: 'bullet', pattern: '•' }] };
  const document = documentOf(
    clause('Fees', 0),
    clause('Due', 1),
    clause('Deep', 2),
    line('Dot', { numbering: bullets }),
  );
  expect(outlineOf(document, {})).toMatchObject({
    basis: 'numbering',
    headings: [
      { label: '1.', level: 1 },
      { label: '1.1', level: 2 },
    ],
  });
});

it('cites a clause in full, for its own paragraph and for those below it', () => {
  const formats = [
    ['decimal', '%1.'],
    ['decimal', '%1.%2'],
    ['lowerLetter', '(%3)'],
    ['lowerRoman', '(%4)'],
  ];
  const levels = formats.map(([format, pattern]) => ({ start: 1, format, pattern }));
  const clauses = [0, 1, 1, 2, 2, 3].map((level) => line('Text', { numbering: { counter: 'a', level, levels } }));
  const document = documentOf('Title', ...clauses, 'Below', line('Signatures', { headingLevel: 1 }), 'Name');
  const cited = document.stories[0].blocks.map(({ id }) => clauseOf(document, id) ?? '-');
  expect(cited.join(' ')).toBe('- 1. 1.1 1.2 1.2(a) 1.2(b) 1.2(b)(i) 1.2(b)(i) - -');
});
