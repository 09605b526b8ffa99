/** Each thing that can differ while the words stay, by its name in English and in Korean. */
export const ASPECTS = {
  hidden: ['Hidden', '숨김'],
  bold: ['Bold', '굵게'],
  italic: ['Italic', '기울임'],
  underline: ['Underline', '밑줄'],
  strike: ['Strikethrough', '취소선'],
  superscript: ['Superscript', '위 첨자'],
  subscript: ['Subscript', '아래 첨자'],
  caps: ['Capitals', '대문자'],
  smallCaps: ['Small capitals', '작은 대문자'],
  color: ['Colour', '글자 색'],
  highlight: ['Highlight', '형광펜'],
  shading: ['Shading', '음영'],
  size_pt: ['Size', '글자 크기'],
  font: ['Font', '글꼴'],
  spacing: ['Letter spacing', '자간'],
  link: ['Link', '링크'],
  checked: ['Tick', '체크'],
  choice: ['Choice', '선택'],
  object: ['Object', '개체'],
  equation: ['Formula', '수식'],
  picture: ['Picture', '그림'],
  pictureSize: ['Picture size', '그림 크기'],
  alignment: ['Alignment', '정렬'],
  left_indent_pt: ['Left indent', '왼쪽 여백'],
  right_indent_pt: ['Right indent', '오른쪽 여백'],
  first_line_indent_pt: ['First line', '첫 줄'],
  spaceBefore: ['Space before', '문단 위 간격'],
  spaceAfter: ['Space after', '문단 아래 간격'],
  lineHeight: ['Line spacing', '줄 간격'],
  pageBreakBefore: ['Page break before', '문단 앞 쪽 나눔'],
  headingLevel: ['Heading level', '제목 수준'],
  listLevel: ['List level', '목록 수준'],
  number: ['Number', '번호'],
  cellShading: ['Cell shading', '셀 음영'],
} as const;

export type Aspect = keyof typeof ASPECTS;

/** Absent where it is off, or there is none. */
export type Value = string | number | true | undefined;

export interface Detail {
  aspect: Aspect;
  /** Those that it is about, unless it is the whole paragraph. */
  words?: string;
  /** Equal where the difference cannot be put in words, as of two pictures. */
  before?: Value;
  after?: Value;
  /** How many later clauses are renumbered along with this one. */
  following?: number;
}

/** What a reader takes for other content, and not for other formatting. */
export const CONTENT_ASPECTS: ReadonlySet<Aspect> = new Set([
  'checked',
  'choice',
  'object',
  'equation',
  'picture',
  'number',
]);

const LONGEST_QUOTE = 60;
const WORDS = {
  en: { name: 0, on: 'on', off: 'off', none: 'none', other: 'changed', following: (n: number) => `and ${n} after it` },
  ko: { name: 1, on: '켬', off: '끔', none: '없음', other: '바뀜', following: (n: number) => `뒤의 ${n}개도 바뀜` },
} as const;

/** Such as `Hidden “not”: off → on`. */
export function describeDetail(
  { aspect, words, before, after, following }: Detail,
  language: 'en' | 'ko' = 'en',
): string {
  const { name, on, off, none, other, ...phrases } = WORDS[language];
  const isSwitch = before === true || after === true;
  const show = (value: Value): string => {
    if (isSwitch) return value ? on : off;
    return typeof value === 'number' ? String(Math.round(value * 100) / 100) : String(value ?? none);
  };
  const letters = Array.from(words ?? '');
  const quote = words
    ? ` “${letters.slice(0, LONGEST_QUOTE).join('')}${letters.length > LONGEST_QUOTE ? '…' : ''}”`
    : '';
  const change = before === after ? other : `${show(before)} → ${show(after)}`;
  return `${ASPECTS[aspect][name]}${quote}: ${change}${following ? `, ${phrases.following(following)}` : ''}`;
}
