import * as words from './number-words';

/** Undefined for a value that the format has no sign for. */
type Writer = (value: number) => string | undefined;

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const BULGARIAN = 'абвгдежзийклмнопрстуфхцчшщюя';
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';
const TURKISH = 'abcçdefgğhıijklmnoöprsştuüvyz';
const HEBREW = 'אבגדהוזחטיכלמנסעפצקרשת';
const IDEOGRAPHS = '〇一二三四五六七八九';
const STEMS = '甲乙丙丁戊己庚辛壬癸';
const BRANCHES = '子丑寅卯辰巳午未申酉戌亥';
const FULL_WIDTH = '０１２３４５６７８９';
const DEVANAGARI = '०१२३४५६७८९';

const ROMAN = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };
/** The letters are worth 1 to 9, 10 to 90, and 100 to 400. */
const HEBREW_WORTHS = Object.fromEntries(
  HEBREW.split('')
    .map((letter, index) => [letter, ((index % 9) + 1) * 10 ** Math.floor(index / 9)])
    .reverse(),
);

/** Above this a count is written in digits: no list is that long, and its letters would fill the page. */
const LARGEST_SPELLED = 3999;

/** After the last letter come doubled ones: z, aa, bb. */
function repeating(letters: ArrayLike<string>): Writer {
  return (value) => cycling(letters)(value)?.repeat(Math.ceil(value / letters.length));
}

/** After the last sign the first comes again. */
function cycling(signs: ArrayLike<string>): Writer {
  return (value) => signs[(value - 1) % signs.length];
}

function limited(signs: string): Writer {
  return (value) => signs[value - 1];
}

function digits(signs: string): Writer {
  return (value) => String(value).replace(/\d/g, (digit) => signs.charAt(Number(digit)));
}

/** `worths` go from the largest down. */
function additive(value: number, worths: Record<string, number>): string {
  let [left, text] = [value, ''];
  for (const [letters, worth] of Object.entries(worths)) {
    text += letters.repeat(Math.floor(left / worth));
    left %= worth;
  }
  return text;
}

/** The signs from one character to another. */
function span(first: string, last: string): string {
  const start = first.charCodeAt(0);
  return String.fromCharCode(...Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, index) => start + index));
}

function belowHundred(zero: string): Writer {
  const signs = zero + IDEOGRAPHS.slice(1);
  return (value) => (value < 100 ? words.japanese(value, `${signs}十`) : digits(signs)(value));
}

/** ST_NumberFormat (ECMA-376 17.18.59), Word's custom formats by their samples, and Hancom's own. */
const WRITERS: Record<string, Writer> = {
  decimal: String,
  decimalHalfWidth: String,
  bahtText: String,
  dollarText: String,
  hex: (value) => value.toString(16).toUpperCase(),
  numberInDash: (value) => `- ${value} -`,
  upperRoman: (value) => additive(value, ROMAN),
  lowerRoman: (value) => additive(value, ROMAN).toLowerCase(),
  lowerLetter: repeating(LATIN),
  upperLetter: repeating(LATIN.toUpperCase()),
  chicago: repeating('*†‡§'),
  ordinal: words.englishOrdinalFigure,
  cardinalText: words.english,
  ordinalText: words.englishOrdinal,
  decimalFullWidth: digits(FULL_WIDTH),
  decimalFullWidth2: digits(FULL_WIDTH),
  decimalEnclosedCircle: limited(span('①', '⑳')),
  decimalEnclosedCircleChinese: limited(span('①', '⑩')),
  decimalEnclosedFullstop: limited(span('⒈', '⒛')),
  decimalEnclosedParen: limited(span('⑴', '⒇')),

  russianLower: repeating(RUSSIAN),
  russianUpper: repeating(RUSSIAN.toUpperCase()),
  // 15 and 16 are 9 + 6 and 9 + 7, so as not to spell a name of God.
  hebrew1: (value) => additive(value, HEBREW_WORTHS).replace(/יה$/, 'טו').replace(/יו$/, 'טז'),
  hebrew2: (value) => 'ת'.repeat(Math.ceil(value / HEBREW.length) - 1) + cycling(HEBREW)(value),
  arabicAlpha: repeating('أبتثجحخدذرزسشصضطظعغفقكلمنهوي'),
  arabicAbjad: repeating('أبجدهوزحطيكلمنسعفصقرشتثخذضظغ'),
  // The standard has the names of these two the wrong way round.
  hindiVowels: repeating(span('क', 'ह')),
  hindiConsonants: repeating([...span('अ', 'औ').split(''), 'अं', 'अः']),
  hindiNumbers: digits(DEVANAGARI),
  hindiCounting: (value) => words.hindi(value) ?? digits(DEVANAGARI)(value),
  thaiLetters: repeating('กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ'),
  thaiNumbers: digits(span('๐', '๙')),
  thaiCounting: words.thai,
  vietnameseCounting: words.vietnamese,

  ideographDigital: digits(IDEOGRAPHS),
  ideographEnclosedCircle: limited(span('㈠', '㈩')),
  ideographTraditional: limited(STEMS),
  ideographZodiac: limited(BRANCHES),
  ideographZodiacTraditional: (value) => `${cycling(STEMS)(value)}${cycling(BRANCHES)(value)}`,
  ideographLegalTraditional: (value) => words.chinese(value, '零壹貳參肆伍陸柒捌玖拾佰仟'),
  chineseLegalSimplified: (value) => words.chinese(value, '零壹贰叁肆伍陆柒捌玖拾佰仟'),
  chineseCounting: belowHundred('〇'),
  chineseCountingThousand: (value) => words.chinese(value, `${IDEOGRAPHS}十百千`).replace(/^一十/, '十'),
  taiwaneseCounting: belowHundred('○'),
  taiwaneseCountingThousand: (value) => words.chinese(value, `零${IDEOGRAPHS.slice(1)}十百千`).replace(/^一十/, '十'),
  taiwaneseDigital: digits(`○${IDEOGRAPHS.slice(1)}`),
  japaneseCounting: (value) => words.japanese(value, `${IDEOGRAPHS}十百千`),
  japaneseLegal: (value) => words.chinese(value, '〇壱弐参四伍六七八九拾百阡').replaceAll('〇', ''),
  japaneseDigitalTenThousand: digits(IDEOGRAPHS),
  aiueo: cycling(`${span('ｱ', 'ﾜ')}ｦﾝ`),
  aiueoFullWidth: cycling(
    'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン',
  ),
  iroha: cycling('ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ'),
  irohaFullWidth: cycling(
    'イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン',
  ),
  ganada: cycling('가나다라마바사아자차카타파하'),
  chosung: cycling('ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ'),
  koreanCounting: (value) => words.japanese(value, '영일이삼사오육칠팔구십백천'),
  koreanLegal: words.nativeKorean,
  koreanDigital: digits('영일이삼사오육칠팔구'),
  koreanDigital2: digits(`零${IDEOGRAPHS.slice(1)}`),

  'α, β, γ, ...': repeating(GREEK),
  'Α, Β, Γ, ...': repeating(GREEK.toUpperCase()),
  'а, й, к, ...': repeating(BULGARIAN),
  'А, Й, К, ...': repeating(BULGARIAN.toUpperCase()),
  'a, ç, ĝ, ...': repeating(TURKISH),
  'A, Ç, Ĝ, ...': repeating(TURKISH.toLocaleUpperCase('tr')),

  circledGanada: cycling(span('㉮', '㉻')),
  circledChosung: cycling(span('㉠', '㉭')),
  circledLowerLetter: cycling(span('ⓐ', 'ⓩ')),
  circledUpperLetter: cycling(span('Ⓐ', 'Ⓩ')),
  circledIdeograph: cycling(span('㊀', '㊉')),
  koreanStems: cycling('갑을병정무기경신임계'),
};

/** Writes a counter in a list's format. One that is not known is written in digits. */
export function formatNumber(value: number, format: string): string {
  if (format === 'none' || format === 'bullet') return '';
  const padded = format === 'decimalZero' ? '01' : /^0+1(?=,)/.exec(format)?.[0];
  if (padded) return String(value).padStart(padded.length, '0');
  const isSpelled = Object.hasOwn(WRITERS, format) && value >= 1 && value <= LARGEST_SPELLED;
  return (isSpelled ? WRITERS[format]?.(value) : undefined) ?? String(value);
}
