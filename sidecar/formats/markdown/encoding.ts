import { isAscii, isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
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

/** The code pages that are read. Text that is plainly in another is refused. */
const KOREAN = { encoding: 'cp949', label: 'Korean (CP949)' };
const WESTERN = { encoding: 'windows-1252', label: 'Western (Windows-1252)' };

/** Another code page must be this many times as likely, on this many bytes beyond ASCII, to rule out the Western. */
const CLEAR_LEAD = 3;
const LEAST_EVIDENCE_BYTES = 16;
const SAMPLE_BYTES = 64 * 1024;

/** What the wrong code page leaves in a text too short for the detector: a gap, a sign within a word, a run of accents. */
const MISREAD = /\ufffd|[a-zA-Z][£¥³¹¼¾¿¯ƒ‚„†‡ˆ‰˜][a-zA-Z]|[À-ÖØ-öø-ÿ]{4}|‚\S‚/;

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

/** No detector here knows UTF-16 without its mark, but the decoder tells the byte order. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  if (!bytes.includes(0)) return undefined;
  const text = iconv.decode(bytes, 'utf-16');
  // Other bytes decode too, but hardly ever to the spaces and line ends that Markdown is full of.
  if (count(text, /[\t-~]/g) < text.length / 20) return undefined;
  return ['utf-16le', 'utf-16be'].find((encoding) => iconv.encode(text, encoding).equals(bytes));
}

function decodeCodePage(bytes: Buffer): DecodedText | undefined {
  const asUtf8 = bytes.toString();
  const isDamagedUtf8 = count(asUtf8, /[\u0080-\ufffc]/g) >= count(asUtf8, /\ufffd/g);
  if (isDamagedUtf8) return undefined;
  for (const { encoding, label } of likelyCodePages(bytes)) {
    const decoded = decodeAs(bytes, encoding);
    if (decoded && !MISREAD.test(decoded.text)) return { ...decoded, guessed: label };
  }
  return undefined;
}

function likelyCodePages(bytes: Buffer): (typeof KOREAN)[] {
  // Lines of ASCII alone say nothing of the code page, and would outvote those that do.
  const lines = linesOf(bytes).filter((line) => !isAscii(line));
  const sample = Buffer.concat(lines).subarray(0, SAMPLE_BYTES);
  if (isMostlyHangul(sample)) return [KOREAN, WESTERN];
  const matches = analyse(sample);
  const [best] = matches;
  if (best?.name === 'EUC-KR') return [KOREAN, WESTERN];
  const asWestern = matches.find(({ name }) => name === 'ISO-8859-1' || name === 'windows-1252')?.confidence ?? 0;
  const hasEvidence = sample.filter((byte) => byte > 0x7f).length >= LEAST_EVIDENCE_BYTES;
  const isPlainlyOther = hasEvidence && (best?.confidence ?? 0) > asWestern * CLEAR_LEAD;
  return isPlainlyOther ? [] : [WESTERN];
}

/** The detector needs a sentence to know Korean, and a form may hold a name alone. */
function isMostlyHangul(sample: Buffer): boolean {
  const text = iconv.decode(sample, KOREAN.encoding);
  const common =
    sample
      .toString('latin1')
      .match(/[\x81-\xfe]./gs)
      ?.filter((pair) => /[\xb0-\xc8][\xa1-\xfe]/.test(pair)) ?? [];
  return common.length > 0 && common.length >= count(text, /(?![a-zA-Z])\p{L}/gu) * 0.8;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function linesOf(bytes: Buffer): Buffer[] {
  return bytes
    .toString('latin1')
    .split(/(?<=\n)/)
    .map((line) => Buffer.from(line, 'latin1'));
}

function firstLineNotUtf8(bytes: Buffer): number {
  return linesOf(bytes).findIndex((line) => !isUtf8(line)) + 1;
}
