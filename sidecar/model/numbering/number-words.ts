// Counts from 1 to 9,999 as words. Undefined is for one that is beyond a language's table.

const ENGLISH = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const ENGLISH_TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const IRREGULAR_ORDINALS: Partial<Record<string, string>> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const HINDI = 'एक दो तीन चार पाँच छः सात आठ नौ दस ग्यारह बारह तेरह चौदह पंद्रह सोलह सत्रह अठारह उन्नीस बीस'.split(' ');
const THAI = ' หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า'.split(' ');
const THAI_PLACES = ['', 'สิบ', 'ร้อย', 'พัน'];
const VIETNAMESE = ' một hai ba bốn năm sáu bảy tám chín'.split(' ');
const KOREAN = ' 하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉'.split(' ');
const KOREAN_TENS = ' 열 스물 서른 마흔 쉰 예순 일흔 여든 아흔'.split(' ');

/** Spells each digit with its power of ten, the highest first. */
function byPlace(value: number, spell: (digit: number, place: number) => string): string {
  const figures = String(value).split('');
  return figures.map((figure, index) => spell(Number(figure), figures.length - 1 - index)).join('');
}

/** `signs` are the digits, then ten, a hundred and a thousand. A gap between digits is one zero. */
export function chinese(value: number, signs: string): string {
  const spelled = byPlace(value, (digit, place) =>
    digit === 0 ? '0' : signs.charAt(digit) + (place > 0 ? signs.charAt(9 + place) : ''),
  );
  return spelled.replace(/0+$/, '').replace(/0+/g, signs.charAt(0));
}

/** As `chinese`, but with no zero, and no one before a power of ten. Sino-Korean counts the same way. */
export function japanese(value: number, signs: string): string {
  return byPlace(value, (digit, place) => {
    if (digit === 0) return '';
    if (place === 0) return signs.charAt(digit);
    return (digit === 1 ? '' : signs.charAt(digit)) + signs.charAt(9 + place);
  });
}

export function nativeKorean(value: number): string | undefined {
  return value < 100 ? byPlace(value, (digit, place) => (place === 1 ? KOREAN_TENS : KOREAN)[digit] ?? '') : undefined;
}

export function hindi(value: number): string | undefined {
  return HINDI[value - 1];
}

export function thai(value: number): string {
  return byPlace(value, (digit, place) => {
    if (digit === 0) return '';
    if (place === 0 && digit === 1 && value > 10) return 'เอ็ด';
    if (place === 1 && digit <= 2) return digit === 1 ? 'สิบ' : 'ยี่สิบ';
    return `${THAI[digit]}${THAI_PLACES[place]}`;
  });
}

export function vietnamese(value: number): string | undefined {
  if (value >= 100) return undefined;
  const [tens, units] = [Math.floor(value / 10), value % 10];
  if (tens === 0) return VIETNAMESE[units];
  const lead = tens === 1 ? 'mười' : `${VIETNAMESE[tens]} mươi`;
  if (units === 5) return `${lead} lăm`;
  return units === 1 && tens > 1 ? `${lead} mốt` : `${lead} ${VIETNAMESE[units]}`.trim();
}

export function english(value: number): string {
  return inEnglish(value).replace(/^./, (first) => first.toUpperCase());
}

export function englishOrdinal(value: number): string {
  return inEnglish(value)
    .replace(/[a-z]+$/, (word) => IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, 'ie')}th`)
    .replace(/^./, (first) => first.toUpperCase());
}

export function englishOrdinalFigure(value: number): string {
  return value + (ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(value)] ?? 'th');
}

function inEnglish(value: number): string {
  const rest = (unit: number, joint: string): string => (value % unit === 0 ? '' : joint + inEnglish(value % unit));
  if (value < 20) return ENGLISH[value] ?? '';
  if (value < 100) return ENGLISH_TENS[Math.floor(value / 10) - 2] + rest(10, '-');
  if (value < 1000) return `${ENGLISH[Math.floor(value / 100)]} hundred${rest(100, ' ')}`;
  return `${ENGLISH[Math.floor(value / 1000)]} thousand${rest(1000, ' ')}`;
}
