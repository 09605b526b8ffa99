import type { Document } from '../document';
import { placesOf } from '../document/places';
import { textOf } from '../document/text';
import { viewOf } from '../revisions/resolve';
import type { Finding } from './finding';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ENGLISH_VALUES = new Map<string, number>([
  ...SMALL.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, index): [string, number] => [word, (index + 2) * 10]),
  ['hundred', 100],
  ['thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
]);
const KOREAN_VALUES = new Map<string, number>([
  ...Array.from('일이삼사오육칠팔구', (sign, index): [string, number] => [sign, index + 1]),
  ...Object.entries({ 십: 10, 백: 100, 천: 1e3, 만: 1e4, 억: 1e8, 조: 1e12 }),
]);

const WORD = `(?:${[...ENGLISH_VALUES.keys()].join('|')})`;
const FIGURE = String.raw`(\d{1,3}(?:,\d{3})+|\d+)(?:\.0+)?`;
/** "sixty (60) days", "ten percent (10%)", "Five Thousand Dollars ($5,000)". */
const ENGLISH = new RegExp(
  String.raw`(?<![\w-])(${WORD}(?:(?:\s|-|\sand\s)${WORD}){0,12})(?:\s(?:percent|per cent|(?:U\.?S\.? )?dollars?|euros?|pounds?))?\s?\(\s?(?:US|USD\s?)?\p{Sc}?${FIGURE}\s?%?\s?\)`,
  'giu',
);
/** "금 오백만 원정(₩5,000,000)", and the same the other way round. */
const SIGNS = `((?:[${[...KOREAN_VALUES.keys()].join('')}] ?){2,24})`;
const KOREAN = new RegExp(String.raw`(?:금 ?|(?<![가-힣\d] ?))${SIGNS}원정? ?\( ?[₩\\￦]? ?${FIGURE} ?원?-? ?\)`, 'gu');
const KOREAN_REVERSED = new RegExp(String.raw`(?<![\d,.])${FIGURE} ?원정? ?\( ?(?:일?금 ?)?${SIGNS}원정? ?\)`, 'gu');

/** Numbers that are given in words and in figures, and are not the same. */
export function figureFindings(document: Document): Finding[] {
  return placesOf(viewOf(document, 'final')).paragraphs.flatMap(({ node }) => {
    const text = textOf(node);
    if (!text.includes('(')) return [];
    const pairs = [
      ...Array.from(text.matchAll(ENGLISH), ([whole, words = '', figure]) => ({
        whole,
        figure,
        value: inEnglish(words),
      })),
      ...Array.from(text.matchAll(KOREAN), ([whole, signs = '', figure]) => ({
        whole,
        figure,
        value: inKorean(signs),
      })),
      ...Array.from(text.matchAll(KOREAN_REVERSED), ([whole, figure, signs = '']) => ({
        whole,
        figure,
        value: inKorean(signs),
      })),
    ];
    return pairs
      .filter(({ figure = '', value }) => !value.includes(Number(figure.replaceAll(',', ''))))
      .map(
        ({ whole }): Finding => ({
          kind: 'mismatch',
          element_id: node.id,
          message: `The words and the figure of "${whole}" disagree.`,
        }),
      );
  });
}

/** "between one and five (5)" has two readings. */
function inEnglish(words: string): number[] {
  const valueOf = (phrase: string): number =>
    total(
      phrase.split(/[\s-]/).flatMap((word) => ENGLISH_VALUES.get(word) ?? []),
      100,
      1e3,
    );
  const lower = words.toLowerCase();
  return [valueOf(lower), valueOf(lower.split(/\sand\s/).at(-1) ?? '')];
}

function inKorean(signs: string): number[] {
  return [
    total(
      Array.from(signs).flatMap((sign) => KOREAN_VALUES.get(sign) ?? []),
      10,
      1e4,
    ),
  ];
}

/** A value from `unit` up multiplies the digits before it, and one from `group` up all since the last such. */
function total(values: readonly number[], unit: number, group: number): number {
  let [sum, part, digits] = [0, 0, 0];
  for (const value of values) {
    if (value >= group) [sum, part, digits] = [sum + (part + digits || 1) * value, 0, 0];
    else if (value >= unit) [part, digits] = [part + (digits || 1) * value, 0];
    else digits += value;
  }
  return sum + part + digits;
}
