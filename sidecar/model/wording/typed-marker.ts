/** The sign or the number that somebody typed at the head of a line. */
export interface TypedMarker {
  /** The same for the lines of one list: the sign itself, or the pattern of the number. */
  kind: string;
  start: number;
  end: number;
}

/** Signs that people take for one another. */
const ALIKE = ['□❏❑☐', '○ㅇ◯❍〇o', '-–―－‐', '·ㆍ∙‧•', '*＊'];
const SIGN = /^(?:[\p{So}\p{Co}※⇒→·ㆍ∙‧•]|[-–―－‐*＊ㅇ〇o](?=\s))/u;
const NUMBERS = [
  /^제\s*\d+\s*조(?:의\s*\d+)?/,
  /^제\s*\d+\s*장/,
  /^제\s*\d+\s*절/,
  /^[①-⑳]/,
  /^[㉮-㉻]/,
  /^[Ⅰ-Ⅻ]\.?/,
  /^\d{1,2}\.\d{1,2}\.\d{1,2}(?=\s+\D)/,
  /^\d{1,2}[.-]\d{1,2}\.?(?=\s+\D)/,
  /^\d{1,2}\.(?!\s*\d)/,
  /^\d{1,2}\)/,
  /^\(\d{1,2}\)/,
  /^[가나다라마바사아자차카타파하]\./,
  /^[가나다라마바사아자차카타파하]\)/,
  /^\([가나다라마바사아자차카타파하]\)/,
  /^\((?:i{1,3}|iv|vi{1,3}|ix)\)/,
  /^\([a-z]\)/,
  /^\([A-Z]\)/,
  /^[a-z][.)](?=\s)/,
];

export function typedMarker(text: string): TypedMarker | undefined {
  const start = text.search(/[^\s\ufffc]/);
  const line = start < 0 ? '' : text.slice(start, start + 20);
  const number = NUMBERS.find((pattern) => pattern.test(line));
  const found = (number ?? SIGN).exec(line)?.[0];
  if (found === undefined) return undefined;
  return {
    kind: number?.source ?? ALIKE.find((signs) => signs.includes(found)) ?? found,
    start,
    end: start + found.length,
  };
}
