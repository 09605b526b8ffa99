const ROMAN: [number, string][] = [
  [1000, 'M'],
  [900, 'CM'],
  [500, 'D'],
  [400, 'CD'],
  [100, 'C'],
  [90, 'XC'],
  [50, 'L'],
  [40, 'XL'],
  [10, 'X'],
  [9, 'IX'],
  [5, 'V'],
  [4, 'IV'],
  [1, 'I'],
];

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';

/** After the last letter come doubled ones: z, aa, bb. */
const REPEATING: Record<string, string> = {
  lowerLetter: LATIN,
  upperLetter: LATIN.toUpperCase(),
  russianLower: RUSSIAN,
  russianUpper: RUSSIAN.toUpperCase(),
  chicago: '*†‡§',
};

/** After the last sign the first comes again. */
const CYCLING: Record<string, string> = {
  ganada: '가나다라마바사아자차카타파하',
  chosung: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ',
  circledGanada: '㉮㉯㉰㉱㉲㉳㉴㉵㉶㉷㉸㉹㉺㉻',
  circledChosung: '㉠㉡㉢㉣㉤㉥㉦㉧㉨㉩㉪㉫㉬㉭',
  circledLowerLetter: 'ⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙⓚⓛⓜⓝⓞⓟⓠⓡⓢⓣⓤⓥⓦⓧⓨⓩ',
  circledUpperLetter: 'ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿⓀⓁⓂⓃⓄⓅⓆⓇⓈⓉⓊⓋⓌⓍⓎⓏ',
  aiueoFullWidth: 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン',
  ideographTraditional: '甲乙丙丁戊己庚辛壬癸',
};

/** The digits, then the signs for ten and a hundred. */
const COUNTING: Record<string, string> = {
  chineseCounting: '〇一二三四五六七八九十百',
  chineseCountingThousand: '〇一二三四五六七八九十百',
  japaneseCounting: '〇一二三四五六七八九十百',
  taiwaneseCountingThousand: '〇一二三四五六七八九十百',
  koreanCounting: '영일이삼사오육칠팔구십백',
};

const DIGITS: Record<string, string> = {
  decimalFullWidth: '０１２３４５６７８９',
  ideographDigital: '〇一二三四五六七八九',
  koreanDigital: '영일이삼사오육칠팔구',
  thaiNumbers: '๐๑๒๓๔๕๖๗๘๙',
  hindiNumbers: '०१२३४५६७८९',
};

const SMALL = `Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen
  Seventeen Eighteen Nineteen`.split(/\s+/);
const TENS = 'Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety'.split(' ');
const IRREGULAR_ORDINALS: Record<string, string> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

/** Above this a count is written in digits: no list is that long, and its letters would fill the page. */
const LARGEST_SPELLED = 3999;

/** Writes a counter in a format of OOXML's ST_NumberFormat. One that is not known is written in digits. */
export function formatNumber(value: number, format: string): string {
  if (format === 'none' || format === 'bullet') return '';
  if (format === 'decimalZero') return String(value).padStart(2, '0');
  if (format === 'decimal' || value < 1 || value > LARGEST_SPELLED) return String(value);
  const [repeating, cycling, counting, digits] = [REPEATING, CYCLING, COUNTING, DIGITS].map((table) =>
    Object.hasOwn(table, format) ? table[format] : undefined,
  );
  if (repeating) return repeating.charAt((value - 1) % repeating.length).repeat(Math.ceil(value / repeating.length));
  if (cycling) return cycling.charAt((value - 1) % cycling.length);
  if (counting && value < 1000) return count(value, counting);
  if (digits) return String(value).replace(/\d/g, (digit) => digits.charAt(Number(digit)));
  if (format === 'upperRoman') return roman(value);
  if (format === 'lowerRoman') return roman(value).toLowerCase();
  if (format.startsWith('decimalEnclosedCircle') && value <= 20) return String.fromCharCode(0x245f + value);
  if (format === 'numberInDash') return `- ${value} -`;
  if (format === 'ordinal') return value + ordinalEnding(value);
  if (format === 'cardinalText' && value < 100) return spell(value);
  if (format === 'ordinalText' && value < 100) return spellOrdinal(value);
  return String(value);
}

function roman(value: number): string {
  let [left, text] = [value, ''];
  for (const [worth, letters] of ROMAN) {
    text += letters.repeat(Math.floor(left / worth));
    left %= worth;
  }
  return text;
}

function count(value: number, signs: string): string {
  const place = (digit: number, sign: string): string => {
    if (digit === 0) return '';
    return digit === 1 && sign ? sign : signs.charAt(digit) + sign;
  };
  const hundreds = place(Math.floor(value / 100), signs.charAt(11));
  return hundreds + place(Math.floor(value / 10) % 10, signs.charAt(10)) + place(value % 10, '');
}

function ordinalEnding(value: number): string {
  const isTeen = Math.floor(value / 10) % 10 === 1;
  return (isTeen ? undefined : ['th', 'st', 'nd', 'rd'][value % 10]) ?? 'th';
}

function spell(value: number): string {
  if (value < 20) return SMALL[value] ?? '';
  const tens = TENS[Math.floor(value / 10) - 2] ?? '';
  return value % 10 === 0 ? tens : `${tens}-${spell(value % 10).toLowerCase()}`;
}

function spellOrdinal(value: number): string {
  const ordinal = spell(value)
    .toLowerCase()
    .replace(/[a-z]+$/, (word) => IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, 'ie')}th`);
  return ordinal.charAt(0).toUpperCase() + ordinal.slice(1);
}
