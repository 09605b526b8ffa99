/** As each is written where the word before it is not known: its form after a consonant, and after a vowel. */
export const PARTICLES = new Map([
  ['은(는)', ['은', '는']],
  ['이(가)', ['이', '가']],
  ['을(를)', ['을', '를']],
  ['과(와)', ['과', '와']],
  ['(으)로', ['으로', '로']],
]);

const DIGITS = '영일이삼사오육칠팔구';
const FINALS = 28;
const RIEUL = 8;

/** The form that follows the word. How a foreign word is read is not known, so it gets both, as is the custom. */
export function particleAfter(word: string, particle: string): string {
  const [afterConsonant, afterVowel] = PARTICLES.get(particle) ?? [];
  const final = finalConsonantOf(word);
  if (final === undefined || !afterConsonant || !afterVowel) return particle;
  return final === 0 || (final === RIEUL && afterVowel === '로') ? afterVowel : afterConsonant;
}

/** Its index in the order of Unicode, where 0 is none. A remark in brackets is not read, nor is punctuation. */
function finalConsonantOf(word: string): number | undefined {
  const remark = word.endsWith(')') ? word.lastIndexOf(' (') : -1;
  const spoken = (remark > 0 ? word.slice(0, remark) : word).slice(-8).replace(/[\s.,…"”’)\]]/g, '');
  const last = spoken.slice(-1).replace(/\d/, (digit) => DIGITS.charAt(Number(digit)));
  return /[가-힣]/.test(last) ? (last.charCodeAt(0) - '가'.charCodeAt(0)) % FINALS : undefined;
}
