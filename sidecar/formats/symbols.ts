import { codePoint } from 'dingbat-to-unicode';
import type { TextLook } from '../model/document';

const SYMBOL_FONTS = /^(?:symbol|wingdings(?: [23])?|webdings)$/i;
/** Files keep a symbol font's codes as they are, or moved into the private use area. */
const CODES = /[!-\u00ff\uf020-\uf0ff]/g;
const PRIVATE_USE = 0xf000;

/** Signs that most fonts have, for those from `first` to `last` that few have or that take two UTF-16 units. */
const LOOKALIKES: readonly [first: number, last: number, signs: string][] = [
  [0x26ab, 0x26ab, '●'],
  [0x2b1c, 0x2b1c, '☐'],
  [0x2b9a, 0x2b9a, '➢'],
  [0x2bbd, 0x2bbd, '☒'],
  [0x1f10b, 0x1f10c, '⓪⓿'],
  [0x1f446, 0x1f449, '☝☟☜☞'],
  [0x1f57b, 0x1f581, '☎'],
  [0x1f582, 0x1f586, '✉'],
  [0x1f589, 0x1f58d, '✎'],
  [0x1f598, 0x1f59d, '☜☞'],
  [0x1f5f4, 0x1f5f9, '✗☒✗☒✓☑'],
  [0x1f780, 0x1f783, '◀▲▶▼'],
  [0x1f784, 0x1f78b, '•○○○○◉◉◎'],
  [0x1f78c, 0x1f78d, '▪'],
  [0x1f78e, 0x1f793, '☐'],
  [0x1f794, 0x1f796, '▣'],
  [0x1f797, 0x1f7a0, '◆'],
  [0x1f7a1, 0x1f7a7, '✚'],
  [0x1f7a8, 0x1f7ae, '✕'],
  [0x1f7af, 0x1f7bf, '✱'],
  [0x1f7c0, 0x1f7d4, '★'],
  [0x1f800, 0x1f847, '←↑→↓'],
  [0x1f850, 0x1f857, '←↑→↓↖↗↘↙'],
  [0x1f860, 0x1f887, '←↑→↓↖↗↘↙'],
  [0x1f890, 0x1f89b, '←↑→↓'],
  [0x1f8a0, 0x1f8ab, '⇦⇨'],
];

export function isSymbolFont(font: string | undefined): font is string {
  return font !== undefined && SYMBOL_FONTS.test(font);
}

/** The sign that a symbol font draws for a code, if it is one and has one. */
export function signOf(font: string | undefined, code: number): string | undefined {
  const sign = isSymbolFont(font) ? codePoint(font, code & 0xff) : undefined;
  if (!sign) return undefined;
  const [first, , signs] = LOOKALIKES.find(([from, to]) => from <= sign.codePoint && sign.codePoint <= to) ?? [];
  return first && signs ? signs.charAt((sign.codePoint - first) % signs.length) : sign.string;
}

/** What text shows in a font, at the same length. A picture that is no single unit keeps its private code. */
export function symbolText(font: string | undefined, text: string): string {
  if (!isSymbolFont(font)) return text;
  return text.replace(CODES, (character) => {
    const code = character.charCodeAt(0);
    const sign = signOf(font, code) ?? character;
    return sign.length === 1 ? sign : String.fromCharCode(PRIVATE_USE | code);
  });
}

export function shownText(text: string, look: TextLook): string {
  return look.symbolFont ? symbolText(look.font, text) : text;
}
