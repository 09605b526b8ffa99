import type { Fillable } from './fillable';

export type TypedFillable = Omit<Fillable, 'paragraph'>;

interface BlankPattern {
  /** The group `gap` is what a value replaces, or else the whole match; the group `name` names it. */
  pattern: RegExp;
  fit?: Fillable['fit'];
}

const SPACE = '[ \\u00a0\\u2007\\u3000]';
const UNITS = '년|월|일|시|분|세|명|원|동|호|층|세대|학년|반|번|개월|회|건|대|부|매|㎡';
/** How the caption before a signature ends. Anything else there is a name that was filled in. */
const SIGNERS = '[명인자장표름)]';
const CONTACTS = '전화|휴대폰|휴대전화|자택|직장|팩스|이메일|전자우편';
const WORD_ENDS = '(?=$|[^\\p{L}]|부터|까지|생|간)';

function pattern(source: string, fit?: Fillable['fit']): BlankPattern {
  return { pattern: new RegExp(source, 'dgu'), fit };
}

/** Earlier patterns win where two overlap. Each gap of spaces is matched only from its start, to stay linear. */
const BLANKS: BlankPattern[] = [
  pattern('\\{\\{ ?(?<name>[^{}\\n]{1,60}?) ?\\}\\}'),
  pattern('\\$?\\{(?<name>\\p{L}[\\p{L}\\p{N}_. -]{0,39})\\}'),
  pattern('\\[(?:[●•*]|_{2,}|\\.{3,}|…+)\\]'),
  pattern(
    "\\[(?!Reserved|RESERVED|Intentionally|Signature [Pp]age)(?<name>(?:\\p{Lu}|insert )[A-Za-z][A-Za-z '’/&,-]{1,58})\\]",
  ),
  pattern('[_＿]{3,}|(?<![\\p{L}\\p{N}_])__(?![\\p{L}\\p{N}_])|(?<=20)__'),
  pattern(`[(（](?<gap>${SPACE}{2,})[)）]`, 'center'),
  pattern(`\\[(?<gap>${SPACE}{4,})\\]`, 'center'),
  pattern('(?<![\\d.,])0000[.-] ?00[.-] ?00\\.?|(?<!\\d)0[01]0-0{3,4}-0000|20(?:XX|xx|○○|OO)'),
  pattern('[○◯〇]{2,}|(?<![A-Za-z])O{3,}(?![A-Za-z])'),
  pattern(`(?<=(?<!\\d)20)(?<gap>${SPACE}+)(?<name>년)`, 'left'),
  pattern(`(?<!\\d|${SPACE})(?<gap>${SPACE}*)(?<name>년)(?=${SPACE}+\\d{0,2}월${SPACE}+\\d{0,2}일)`, 'right'),
  pattern(`(?<=년)(?<gap>${SPACE}+)(?<name>월)(?=${SPACE}+\\d{0,2}일)`, 'right'),
  pattern(`(?<=년${SPACE}{0,20}\\d{0,2}월)(?<gap>${SPACE}+)(?<name>일)${WORD_ENDS}`, 'right'),
  // "성   명" and "년   월   일" look alike, so a unit after a lone syllable is a padded word.
  pattern(
    `(?<!\\d|${SPACE})(?<!(?:^|[^\\p{L}])(?!${UNITS}|제|만|금|총|약)\\p{L})(?<gap>${SPACE}{3,})(?<name>${UNITS})${WORD_ENDS}`,
    'right',
  ),
  pattern(`(?<=\\d-|${SPACE}-)(?<gap>${SPACE}{3,})(?=-)`, 'center'),
  pattern(`(?<=-${SPACE}{3,20}-|\\d-\\d{3,4}-)(?<gap>${SPACE}*)$`),
  pattern(`(?<=[:：]${SPACE})(?<gap>${SPACE}{3,})(?=${SPACE}[^ \\u00a0\\u2007\\u3000])`, 'left'),
  pattern(`(?<=^|${SIGNERS})${SPACE}(?<gap>${SPACE}{4,})(?=${SPACE}\\((?:인|印|서명|날인)[^()]{0,10}\\))`, 'left'),
  pattern(`(?<=[:：]${SPACE})(?<gap>${SPACE}{2,})$`),
  pattern(`(?<=\\((?:${CONTACTS})\\)${SPACE})(?<gap>${SPACE}{4,})(?=${SPACE}\\(|$)`, 'left'),
  pattern(`(?<=${SPACE}\\((?:${CONTACTS})\\))${SPACE}{0,4}$`, 'apart'),
];

/** `생 년 월 일` and `작 성 년 월 일` are words, spaced out to fill their cell. */
const PADDED_DATE_CAPTION = /(?:생 {0,8}|(?<![가-힣])[가-힣] {1,3}(?!일)[가-힣] {1,3})년 {1,8}월 {1,8}일/g;

/** A short caption that ends in a colon. In running text that introduces a list, so only Korean ones count. */
const CAPTION_AT_END = /^[^:：\n.]{0,14}[가-힣] ?[:：]( {0,2})$/u;

/** The typed blanks of a line, possibly overlapping, the surest first. */
export function typedBlanks(text: string): TypedFillable[] {
  const found: TypedFillable[] = [];
  const unpadded = text.replace(PADDED_DATE_CAPTION, (caption) => '가'.repeat(caption.length));
  for (const { pattern: blank, fit } of BLANKS) {
    for (const match of unpadded.matchAll(blank)) {
      const [start, end] = match.indices?.groups?.gap ?? [match.index, match.index + match[0].length];
      // A number keeps one space between itself and the word before it.
      const keepsSpace = fit === 'right' && start > 0 && end > start;
      found.push({
        kind: 'blank',
        start: start + Number(keepsSpace),
        end,
        fit,
        name: match.groups?.name,
        isBlank: true,
        isPrompt: /\p{L}|●/u.test(text.slice(start, end)),
      });
    }
  }
  const caption = CAPTION_AT_END.exec(text);
  if (caption) found.push(blankAtEnd(text));
  return found;
}

export function blankAtEnd(text: string): TypedFillable {
  const fit = /\s$/.test(text) ? undefined : 'apart';
  return { kind: 'blank', start: text.length, end: text.length, fit, isBlank: true };
}
