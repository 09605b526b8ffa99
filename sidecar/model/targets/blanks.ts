import type { Fillable } from './fillable';

export type TypedFillable = Omit<Fillable, 'paragraph'>;

interface BlankPattern {
  /** The group `gap` is what a value replaces, or else the whole match; the group `name` names it. */
  pattern: RegExp;
  fit?: Fillable['fit'];
  /** For a blank that the line does not name. */
  name?: string;
}

const SPACE = '[ \\u00a0\\u2007\\u3000]';
/** The first space of a gap. Each gap is matched only from its start, to stay linear. */
const GAP_START = `(?<!${SPACE})`;
const UNITS = '년|월|일|시|분|세|명|원|동|호|층|세대|학년|반|번|개월|회|건|대|부|매|㎡|천원|만원|시간|점|평|개|%';
/** How the caption before a signature ends. Anything else there is a name that was filled in. */
const SIGNERS = '[명인자장표름)]';
/** The last is Hancom's own sign for (인). */
const SEAL = '\\((?:인|印|서명|날인|[가-힣 ]{0,8}직인)[^()]{0,10}\\)|[㊞\\u{f012b}]';
/** Captions in brackets, which the answer follows. */
const PARTS = '전화|휴대폰|휴대전화|자택|직장|팩스|이메일|전자우편|한글|한자|국문|영문';
const WORD_ENDS = '(?=$|[^\\p{L}]|부터|까지|생|간)';
const PLACEHOLDER_NOUNS =
  'name|title|date|address|e-?mail|amount|number|company|party|state|country|city|period|price|fee|percent(?:age)?|year|month|day|description|position|role|jurisdiction|signatory';
const NOT_PLACEHOLDERS = 'Reserved|RESERVED|Intentionally|Signature [Pp]age|Remainder of|Emphasis';
/** A date in figures whose year is there: `2026.   .   .` */
const YEAR_AND_DOT = `(?<!\\d)20(?:\\d\\d|${SPACE}{1,6})\\.`;

function pattern(source: string, fit?: Fillable['fit'], name?: string): BlankPattern {
  return { pattern: new RegExp(source, 'dgu'), fit, name };
}

/** Words or signs in brackets that stand in for the value. */
const BRACKETED_PLACEHOLDERS = [
  pattern('\\{\\{ ?(?<name>[^{}\\n]{1,60}?) ?\\}\\}'),
  pattern('(?:\\$(?=\\{[a-z]+[A-Z]))?\\{(?<name>\\p{L}[\\p{L}\\p{N}_. -]{0,59})\\}'),
  pattern('\\[ ?(?:[●•*#]{1,3}|_{2,}|\\.{3,}|…+) ?\\]'),
  pattern(
    `\\[ ?(?!${NOT_PLACEHOLDERS})(?<name>(?:\\p{Lu}|(?:insert|enter|fill in|describe|specify) )[A-Za-z][A-Za-z '’/&,#-]{1,98}?) ?\\]`,
  ),
  pattern(`\\[ ?(?<name>(?:[a-z'’]{1,20} ){0,3}(?:${PLACEHOLDER_NOUNS})s?(?: of(?: [A-Za-z]{1,20}){1,3})?) ?\\]`),
  pattern(
    '[[<〈](?!해당)(?<name>[^[\\]<>〈〉\\n]{1,60}?)[을를]? ?(?:기재|입력|기입|작성)(?:하세요|하십시오| ?요망| ?바람)?[\\]>〉]',
  ),
];

const UNDERSCORES = pattern('[_＿]{3,}|(?<![\\p{L}\\p{N}_])__(?![\\p{L}\\p{N}_])|(?<=20)__');

/** Letters, noughts or circles in place of the value's own. */
const MASKS = [
  pattern('(?<![A-Za-z])(?:YYYY|yyyy)[./-] ?(?:MM|mm)(?:[./-] ?(?:DD|dd)\\.?)?|(?:MM/DD|DD/MM)/YY(?:YY)?'),
  pattern(
    "(?<![\\d.,])(?:0000|20(?:XX|xx)|[‘’']00)[.-] ?(?:00|XX|xx)[.-] ?(?:00|XX|xx)\\.?|(?<!\\d)0\\d{1,2}-0{3,4}-0000|0{6}-0{7}|000-00-00000|20(?:XX|xx|○○|OO)",
  ),
  pattern(
    '[○◯〇]{2,}|ㅇ{2,}|(?<![A-Za-z])O{3,}(?![A-Za-z])|(?<![A-Za-z])OO(?= ?[가-힣])|(?<![\\d.,:-])(?<!\\d )0{2,4}(?= ?[가-힣])',
  ),
];

const DATE_GAPS = [
  pattern(`(?<=(?<!\\d)20)(?<gap>${SPACE}+)(?<name>년)`, 'left'),
  pattern(`(?<!\\d|${SPACE})(?<gap>${SPACE}*)(?<name>년)(?=${SPACE}+\\d{0,2}월${SPACE}+\\d{0,2}일)`, 'right'),
  pattern(`(?<=년)(?<gap>${SPACE}+)(?<name>월)(?=${SPACE}+\\d{0,2}일)`, 'right'),
  pattern(`(?<=년${SPACE}{0,20}\\d{0,2}월)(?<gap>${SPACE}+)(?<name>일)${WORD_ENDS}`, 'right'),
  pattern(`(?<=\\()(?<gap>${SPACE}{2,})(?<name>${UNITS})${WORD_ENDS}`, 'right'),
  pattern(`(?<=년)(?<gap>${SPACE}{2,})(?<name>개월)`, 'right'),
  pattern(`(?<=(?<!\\d)20)(?<gap>${SPACE}{1,6})(?=\\.[ \\d]{2,12}\\.)`, 'left', '년'),
  pattern(`(?<=${YEAR_AND_DOT})(?<gap>${SPACE}{2,})(?=\\.)`, 'right', '월'),
  pattern(`(?<=${YEAR_AND_DOT}[ \\d]{1,12}\\.)(?<gap>${SPACE}{2,})(?=\\.)`, 'right', '일'),
];

/** The parts of a telephone or registration number, and of a mail address. */
const NUMBER_GAPS = [
  pattern(`(?<=^|[:：)]${SPACE})(?<gap>${SPACE}{3,})(?=[-@](?:${SPACE}{3}|${SPACE}*\\d{3,4}${SPACE}*-))`, 'right'),
  pattern(`(?<=[\\d)]${SPACE}?-|${SPACE}-)(?<gap>${SPACE}{3,})(?=-)`, 'center'),
  pattern(`(?<=-${SPACE}{3,20}-|\\d${SPACE}{0,8}-${SPACE}{0,8}\\d{3,4}${SPACE}{0,8}-)(?<gap>${SPACE}*)$`),
  pattern(`(?<=[^\\s]${SPACE}{3,40}[-@]|\\d{3}${SPACE}?-)(?<gap>${SPACE}{3,})(?=$|${SPACE}[^\\s-])`, 'left'),
  pattern(`(?<=^${SPACE}{3,40}[-@])(?<gap>${SPACE}{3,})$`),
];

const GAPS = [
  // "성   명" and "년   월   일" look alike, so a unit after a lone syllable is a padded word. Nor is an indent a gap.
  pattern(
    `(?<!\\d|${SPACE})(?<!(?:^|[^\\p{L}(])(?!${UNITS}|제|만|금|총|약)\\p{L})(?!(?<=^)${SPACE}+\\S{1,2} \\p{L}{2})(?<gap>${SPACE}{3,})(?<name>${UNITS})${WORD_ENDS}(?!${SPACE}*[:：])`,
    'right',
  ),
  pattern(`(?<=\\(우(?:편번호)?${SPACE})(?<gap>${SPACE}{3,})(?=\\))`, 'left', '우편번호'),
  pattern(`(?<=^${SPACE}{0,8}\\(우(?:편번호)?[ :\\d-]{0,24}\\))${SPACE}*$`, 'apart'),
  pattern(`(?<=[:：]${SPACE})(?<gap>${SPACE}{3,})(?=${SPACE}[^ \\u00a0\\u2007\\u3000])`, 'left'),
  pattern(`(?<=^|${SIGNERS})${SPACE}(?<gap>${SPACE}{4,})(?=${SPACE}(?:${SEAL}))`, 'left'),
  pattern(`(?<=[:：]${SPACE})(?<gap>${SPACE}{2,})$`),
  pattern(`(?<=(?:\\((?:${PARTS})\\)|[①-⑳])${SPACE})(?<gap>${SPACE}{4,})(?=${SPACE}[(①-⑳]|$)`, 'left'),
  pattern(`(?<=(?:^|${SPACE})\\((?:${PARTS})\\))${SPACE}{0,4}$`, 'apart'),
  pattern(`(?<=[:：]${SPACE}?)\\t+(?=\\))`, 'rule'),
  pattern(`(?<=^${SPACE}{0,8}[○ㅇ◦-] ?\\([가-힣 ]{2,8}\\))${SPACE}*$`, 'apart'),
  // A sentence that leaves room for a word, before or after its particle.
  pattern(`(?<=[가-힣]{2}[의은는을를에]${SPACE})(?<gap>${SPACE}{12,})(?=${SPACE}[가-힣])`, 'center'),
  pattern(`${GAP_START}(?<gap>${SPACE}{6,})(?=[을를은는이가]\\([을를은는이가]\\))`, 'right'),
];

const BRACKETED_GAPS = [
  pattern(`[(（](?<gap>${SPACE}{2,})[)）]`, 'center'),
  pattern(`\\[(?<gap>${SPACE}{4,})\\]`, 'center'),
];

/**
 * Earlier patterns win where two overlap. Each group is tried only on a line that has its `sign`, which all that it
 * matches need: compiling these patterns takes longer than planning an edit of plain prose.
 */
const BLANKS = [
  { sign: /[{[<〈]/, patterns: BRACKETED_PLACEHOLDERS },
  { sign: /[_＿]/, patterns: [UNDERSCORES] },
  { sign: /YY|yy|00|XX|xx|OO|[○◯〇ㅇ]/, patterns: MASKS },
  {
    sign: new RegExp(`${SPACE}{2}|[가-힣\\t]|-${SPACE}?$|20${SPACE}\\.`),
    patterns: [...BRACKETED_GAPS, ...DATE_GAPS, ...NUMBER_GAPS, ...GAPS],
  },
];

/** `생 년 월 일` and `작 성 년 월 일` are words, spaced out to fill their cell. */
const PADDED_DATE_CAPTION = /(?:생 {0,8}|(?<![가-힣])[가-힣] {1,3}(?!일)[가-힣] {1,3})년 {1,8}월 {1,8}일/g;

/** A short caption that ends in a colon, once its spaces are out. In English that may introduce a list, so few count. */
const KOREAN_CAPTION = /^(?:[\d가-하]{1,2}[.)])?[^:：.]{0,18}(?!다)[가-힣](?<!경우)\)?[:：]$/u;
export const SIGNATURE_CAPTION =
  /^(?:by|its|(?:[a-z'’]{1,12}[ /]){0,3}(?:name|title|date|signature|address|(?:e-?)?mail|(?:tele)?phone|fax|attention|number|of birth))$/i;
const LONGEST_CAPTION_LINE = 120;

/** The typed blanks of a line, possibly overlapping, the surest first. */
export function typedBlanks(text: string): TypedFillable[] {
  const found: TypedFillable[] = [];
  const unpadded = text.replace(PADDED_DATE_CAPTION, (caption) => '가'.repeat(caption.length));
  const candidates = BLANKS.flatMap(({ sign, patterns }) => (sign.test(unpadded) ? patterns : []));
  for (const { pattern: blank, fit, name } of candidates) {
    for (const match of unpadded.matchAll(blank)) {
      const [start, end] = match.indices?.groups?.gap ?? [match.index, match.index + match[0].length];
      // A number keeps one space between itself and the word before it.
      const keepsSpace = fit === 'right' && end > start && /[^\s(]/.test(text[start - 1] ?? '');
      found.push({
        kind: 'blank',
        start: start + Number(keepsSpace),
        end,
        fit,
        name: match.groups?.name ?? name,
        isBlank: true,
        isPrompt: /[^\s_＿]/.test(text.slice(start, end)),
      });
    }
  }
  if (endsInCaption(text)) found.push(blankAtEnd(text));
  return found;
}

/** The last caption of a line may follow others and their gaps. */
function endsInCaption(text: string): boolean {
  if (text.length > LONGEST_CAPTION_LINE || !/[:：]\s*$/.test(text)) return false;
  const last = text.split(/\n|[:：]\s{3,}(?=\S)/).at(-1) ?? '';
  return (
    KOREAN_CAPTION.test(last.replace(/\s/g, '')) || SIGNATURE_CAPTION.test(last.replace(/^\P{L}+|[\s:：]+$/gu, ''))
  );
}

export function blankAtEnd(text: string): TypedFillable {
  const fit = /\s$/.test(text) ? undefined : 'apart';
  return { kind: 'blank', start: text.length, end: text.length, fit, isBlank: true };
}
