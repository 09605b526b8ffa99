import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Refusal } from '../../model/refusal';

/** A file's text without its byte-order mark, and the way back to bytes of the same kind. */
export interface DecodedText {
  text: string;
  /** Set where the file does not say its encoding, and we judged it from the text. */
  guessed?: string;
  encode(text: string): Buffer;
  canHold(character: string): boolean;
}

const BYTE_ORDER_MARKS = [
  { hex: 'fffe0000', encoding: 'utf-32le' },
  { hex: '0000feff', encoding: 'utf-32be' },
  { hex: 'efbbbf', encoding: 'utf-8' },
  { hex: 'fffe', encoding: 'utf-16le' },
  { hex: 'feff', encoding: 'utf-16be' },
];

/** Any bytes decode in most code pages, so each is taken only where the result reads as its language. */
const CODE_PAGES = [
  { encoding: 'cp949', label: 'Korean (CP949)', isPlausible: readsAsKorean },
  { encoding: 'windows-1252', label: 'Western (Windows-1252)', isPlausible: readsAsWestern },
];

const HINT = 'Save the file as UTF-8, and retry.';

export function decodeText(bytes: Buffer): DecodedText {
  const head = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(({ hex }) => head.startsWith(hex));
  const unicode = marked?.encoding ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const decoded = unicode ? decodeAs(bytes, unicode, marked ? '\ufeff' : '') : decodeCodePage(bytes);
  if (!decoded) {
    const fault = unicode
      ? `is not valid ${unicode.toUpperCase()}`
      : `is not UTF-8 (see line ${firstLineNotUtf8(bytes)}), nor plainly in the Korean or the Western code page`;
    throw new Refusal('damaged_document', `The file's encoding ${fault}.`, { hint: HINT });
  }
  if (decoded.text.includes('\0')) {
    throw new Refusal('unsupported_format', 'The file holds zero bytes, so it is not Markdown text.', { hint: HINT });
  }
  return decoded;
}

/** Undefined unless the text gives the very same bytes again. */
function decodeAs(bytes: Buffer, encoding: string, mark = ''): DecodedText | undefined {
  const text = iconv.decode(bytes, encoding, { stripBOM: false }).slice(mark.length);
  const encode = (content: string): Buffer => iconv.encode(mark + content, encoding, { addBOM: false });
  if (!encode(text).equals(bytes)) return undefined;
  const canHold = (character: string): boolean =>
    encoding.startsWith('utf-') || iconv.decode(encode(character), encoding) === character;
  return { text, encode, canHold };
}

/** Markdown is full of spaces and line ends, whose other byte is zero in UTF-16. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  if (bytes.length % 2 === 1 || !bytes.includes(0)) return undefined;
  let little = 0;
  let big = 0;
  for (let at = 0; at < bytes.length; at += 2) {
    if (bytes[at] === 0) big++;
    if (bytes[at + 1] === 0) little++;
  }
  if (Math.max(little, big) < bytes.length / 40) return undefined;
  if (little > big * 2) return 'utf-16le';
  return big > little * 2 ? 'utf-16be' : undefined;
}

function decodeCodePage(bytes: Buffer): DecodedText | undefined {
  const asUtf8 = bytes.toString();
  const isDamagedUtf8 = count(asUtf8, /[\u0080-\ufffc]/g) >= count(asUtf8, /\ufffd/g);
  if (isDamagedUtf8) return undefined;
  for (const { encoding, label, isPlausible } of CODE_PAGES) {
    const decoded = decodeAs(bytes, encoding);
    if (decoded && !decoded.text.includes('\ufffd') && isPlausible(decoded.text)) return { ...decoded, guessed: label };
  }
  return undefined;
}

/** Western text misread gives rare syllables, whose bytes lie outside EUC-KR; Chinese gives Hanja. */
function readsAsKorean(text: string): boolean {
  const letters = text.match(/(?![a-zA-Z])\p{L}/gu) ?? [];
  const isCommon = (letter: string): boolean => iconv.encode(letter, 'cp949').every((byte) => byte >= 0xa1);
  const common = letters.slice(0, 2000).filter((letter) => /\p{Script=Hangul}/u.test(letter) && isCommon(letter));
  return common.length > 0 && common.length >= Math.min(letters.length, 2000) * 0.8;
}

/** Other alphabets misread give runs of accents, and Central European letters give signs inside words. */
function readsAsWestern(text: string): boolean {
  return !/[À-ÖØ-öø-ÿ]{4}|[a-zA-Z][£¥³¹¼¾¿¯ƒ‚„†‡ˆ‰˜][a-zA-Z]|ƒ\S{1,2}ƒ|‚\S‚/.test(text);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function firstLineNotUtf8(bytes: Buffer): number {
  const lines = bytes.toString('latin1').split('\n');
  return lines.findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))) + 1;
}
