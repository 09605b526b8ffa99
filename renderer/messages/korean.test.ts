import { afterAll, beforeAll, expect, it } from 'vitest';
import { CLAUSES, numbered, p, table } from '../../sidecar/formats/docx/testing';
import { describeDetail } from '../../sidecar/model/compare/aspects';
import { diffText, engineText, failureText } from '../engine-text';
import { setLanguage } from '../language';
import { underReview } from '../state/testing/review';
import { AREAS } from './catalogue';
import { ASSEMBLED } from './catalogue/assembled';
import { DIFFS, REVISIONS } from './catalogue/diffs';
import { RETIRED } from './catalogue/retired';
import { PROPERTIES } from './catalogue/sending';
import { detailText } from './formatting';
import { particleAfter } from './particles';
import { MESSAGES, readerOf, readSentence } from './read';
import { PLACEHOLDER } from './template';

beforeAll(() => setLanguage('ko'));
afterAll(() => setLanguage('en'));

const namesIn = (template) => [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);

it('gives each message one code, and a Korean wording with the same values', () => {
  const entries = [...AREAS, ASSEMBLED, RETIRED, DIFFS, REVISIONS, PROPERTIES].flatMap(Object.entries);
  const codes = entries.map(([code]) => code);
  expect(codes.filter((code, at) => codes.indexOf(code) !== at)).toEqual([]);
  for (const [code, [english, korean]] of entries) {
    expect(
      namesIn(english).filter((name) => !readerOf(name)),
      code,
    ).toEqual([]);
    const told = namesIn(english).filter((name) => !/^(field|id)\d?$/.test(name));
    expect(new Set(namesIn(korean)), code).toEqual(new Set(told));
    // A particle that depends on a value is written in both its forms.
    expect(korean, code).not.toMatch(/\}”?(?:[은는이가을를과와]|으?로)[ .]/);
  }
});

it('reads each English template back as its own code', () => {
  const samples = {
    count: '3',
    number: '3',
    place: 'p1',
    places: 'p1, p2',
    change: 'e1',
    what: 'table',
    cause: 'the disk is full',
  };
  for (const [code, [english]] of Object.entries(MESSAGES)) {
    const sentence = english.replace(PLACEHOLDER, (_, name) => samples[name.replace(/\d$/, '')] ?? 'x');
    expect(readSentence(sentence)?.code, sentence).toBe(code);
  }
});

it('words a real conflict and real diffs, with names for ids', async () => {
  const { propose, act } = await underReview({
    body:
      p('Between us') + numbered(0, 'Pay in thirty days.') + table(2, ['Hosting', '5'], ['Support', '9']) + p('End'),
    numbering: CLAUSES,
  });
  const [first] = await propose([{ old_text: 'thirty', new_text: '육십' }]);
  await propose([{ old_text: 'thirty', new_text: 'ninety' }]);
  await propose([
    { op: 'delete_row', at: '9' },
    { op: 'format', at: 'End', format: { bold: true } },
    { op: 'add_comment', at: 'Between', new_text: 'Why?' },
  ]);
  const shown = await act(() => ({ decisions: [{ id: first.id, status: 'accepted' }] }));
  const { changes } = shown.review;
  expect(engineText(changes[1].conflict, shown)).toBe('이미 수락한 Claude의 “육십” (1.)과 겹칩니다.');
  expect(changes.map(({ diff }) => diffText(diff))).toEqual([
    changes[0].diff,
    changes[1].diff,
    '행 [-Support | 9-]',
    'End {+굵게+}',
    'Between us {+메모: Why?+}',
  ]);
});

it.each([
  [
    'Could not save /a: b/p1.docx: the disk is full (ENOSPC).',
    '/a: b/p1.docx 파일을 저장하지 못했습니다. 디스크가 가득 찼습니다(ENOSPC).',
  ],
  ['Hidden text says “comments {words} $& 은(는)”.', '숨은 글이 있습니다: “comments {words} $& 은(는)”.'],
  [
    '"a" in b" in p2 is typed text and goes stale: 3 becomes 4.1.',
    '해당 위치의 “a" in b”은(는) 직접 입력한 글이어서 번호가 맞지 않게 됩니다. 3이 4.1로 바뀝니다.',
  ],
  [
    'Saving converts the file, which loses: the text of 1 memo; comments (2); gadgets',
    '저장하면 파일이 변환되면서 다음이 빠집니다: 메모 1개의 내용, 메모 2개, (영어 원문: gadgets)',
  ],
  [
    'The file was changed outside Countersign (changed a.xml; added b.xml): p3 [-a-]{+b+}; and 2 more paragraphs',
    'Countersign 밖에서 파일이 바뀌었습니다: [-a-]{+b+}, 그 밖의 문단 2개',
  ],
  [
    'A clean copy made from its original a (1).docx (sha256:1).',
    '원본인 a (1).docx 파일로 만든 정리본입니다(sha256:1).',
  ],
  ['Nobody wrote this.', '한국어로 옮기지 못한 안내입니다. (영어 원문: Nobody wrote this.)'],
])('translates the engine’s words and no others: %s', (english, korean) => expect(engineText(english)).toBe(korean));

it.each([
  { aspect: 'hidden', words: 'a”: b', after: true },
  { aspect: 'alignment', before: 'left', after: 'center' },
  { aspect: 'picture' },
  { aspect: 'pictureSize', before: '1 × 2', after: '3 × 4' },
  { aspect: 'number', before: '1.', after: '2.', following: 3 },
])('words a difference of $aspect as Compare does', (detail) => {
  expect(engineText(`This differs, and has no mark: ${describeDetail(detail)}`)).toBe(
    `다음 차이는 표시되지 않습니다: ${detailText(detail)}`,
  );
});

it('falls back on what the code means, and drops a hint that is for agents', () => {
  expect(failureText({ code: 'file_locked', message: 'Odd.', hint: 'Wait.' })).toBe(
    '다른 프로그램이 파일을 사용하고 있습니다. 그 프로그램에서 닫은 뒤 다시 시도하세요. (영어 원문: Odd. Wait.)',
  );
  const failure = { code: 'validation_error', message: 'This is a check box.' };
  expect(failureText({ ...failure, hint: 'Use set_checked.' })).toBe('이곳은 확인란입니다.');
  expect(failureText({ ...failure, hint: 'Try again.' })).toBe('이곳은 확인란입니다. 다시 시도하세요.');
});

it.each([
  ['“성명”', '은(는)', '은'],
  ['주소', '을(를)', '를'],
  ['서울', '(으)로', '로'],
  ['30', '(으)로', '으로'],
  ['2.', '이(가)', '가'],
  ['Word', '과(와)', '과(와)'],
])('follows %s with the right form of %s', (word, particle, form) => expect(particleAfter(word, particle)).toBe(form));

// Matching that backtracks, or nests without a bound, would not end on these.
it.each([': ', '; ', ' (1)', 'in p1, ', '" in ', 'edits[0]: '])('gets through a long run of "%s"', (piece) => {
  const run = piece.repeat(20_000);
  for (const text of [run, `"${run}.`, `${run} (1).`]) expect(readSentence(text)).toBeUndefined();
  expect(diffText(`accept ${run}`)).toBe(`accept ${run}`);
});
