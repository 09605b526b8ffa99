import type { NewBlock, NewCell, NewDocument, NewParagraph, NewText } from './types';

const SHADE = '#E8EDF3';

function line(
  text: string,
  alignment: NewParagraph['alignment'] = 'left',
  format: Omit<NewText, 'text'> = {},
): NewBlock {
  return { type: 'paragraph', alignment, runs: [{ text, ...format }] };
}

function caption(text: string, more: NewCell = {}): NewCell {
  return { runs: [{ text, bold: true }], alignment: 'center', shading: SHADE, ...more };
}

function answer(text = '', span = 1): NewCell {
  return { runs: [{ text }], span };
}

const PEOPLE: NewBlock = {
  type: 'table',
  columns: [2, 3, 5, 3, 5],
  rowHeight: 26,
  rows: [
    [caption('신청인', { rowSpan: 3 }), caption('성    명'), answer(), caption('생년월일'), answer()],
    [caption('전화번호'), answer(), caption('전자우편'), answer()],
    [caption('주    소'), answer('', 3)],
    [caption('대리인', { rowSpan: 2 }), caption('성    명'), answer(), caption('관    계'), answer()],
    [caption('전화번호'), answer('', 3)],
  ],
};

const BOOKING: NewBlock = {
  type: 'table',
  columns: [5, 13],
  rowHeight: 26,
  rows: [
    [caption('시    설'), answer('[  ] 대강당    [  ] 소회의실    [  ] 공유 부엌')],
    [caption('사 용 일'), answer('      년    월    일')],
    [caption('예상 인원'), answer('(      )명')],
    [caption('사용 목적'), { runs: [{ clickHere: { name: '사용 목적', prompt: '사용 목적을 적어 주십시오' } }] }],
  ],
};

const EQUIPMENT: NewBlock = {
  type: 'table',
  header: true,
  columns: [8, 3, 7],
  rowHeight: 22,
  rows: [
    [caption('품    명'), caption('수    량'), caption('비    고')],
    [answer(), answer(), answer()],
    [answer(), answer(), answer()],
  ],
};

/** The form behind "Try a sample". It has one of each kind of blank, and belongs to no real office. */
export const SAMPLE_FORM: NewDocument = {
  title: '주민 공동시설 사용 신청서',
  blocks: [
    line('[예시 서식]', 'left', { size_pt: 9 }),
    line('주민 공동시설 사용 신청서', 'center', { size_pt: 20, bold: true }),
    line('※ [  ]에는 해당하는 곳에 √ 표시를 합니다.', 'left', { size_pt: 9 }),
    line('1. 신청인과 대리인', 'left', { size_pt: 12, bold: true }),
    PEOPLE,
    line(''),
    line('2. 사용 내용', 'left', { size_pt: 12, bold: true }),
    BOOKING,
    line(''),
    line('3. 빌릴 물품', 'left', { size_pt: 12, bold: true }),
    EQUIPMENT,
    line(''),
    line('개인정보 수집과 이용에 동의합니까?    □ 동의함    □ 동의하지 않음'),
    line(''),
    line('위와 같이 주민 공동시설의 사용을 신청합니다.', 'center', { size_pt: 11 }),
    line('      년    월    일', 'center', { size_pt: 11 }),
    line('신청인 :                (서명 또는 인)', 'right', { size_pt: 11 }),
    line(''),
    line('주민센터장 귀하', 'left', { size_pt: 15, bold: true }),
  ],
};
