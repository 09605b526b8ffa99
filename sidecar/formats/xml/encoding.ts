import { isAscii, isUtf8, transcode } from 'node:buffer';
import { Refusal } from '../../model/refusal';

type Text = string | readonly string[];

/** A part's text without its byte-order mark, and the way back to bytes of the same kind. */
export interface DecodedXml {
  text: string;
  /** Takes the text whole or in pieces, none of which ends in half a character. */
  encode(text: Text): Buffer;
}

const UTF8_MARK = Buffer.from([0xef, 0xbb, 0xbf]);
const VERY_LONG_BYTES = 16 * 1024 * 1024;

export function decodeXml(bytes: Buffer, part: string): DecodedXml {
  const head = bytes.subarray(0, 2).toString('hex');
  if (head === 'fffe' || head === '3c00') return decodeUtf16(bytes, part, 'utf-16le');
  if (head === 'feff' || head === '003c') return decodeUtf16(bytes, part, 'utf-16be');
  const declared = /^<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(bytes.toString('latin1', 0, 200))?.[1] ?? '';
  if (/^iso-8859-1$/i.test(declared)) return decodeSingleByte(bytes, /[\u0100-\u{10ffff}]/gu);
  // A part that says UTF-16 in single bytes was written by a tool that meant UTF-8.
  if (!/^(utf-?(8|16))?$/i.test(declared)) {
    if (isAscii(bytes)) return decodeSingleByte(bytes, /[\u0080-\u{10ffff}]/gu);
    throw new Refusal('unsupported_format', `${part} is in the encoding ${declared}, which documents may not use.`, {
      hint: 'Open the file in the program that made it, save it again, and retry.',
    });
  }
  if (!isUtf8(bytes)) throw undecodable(part, 'UTF-8');
  const hasMark = bytes.subarray(0, 3).equals(UTF8_MARK);
  return {
    text: decodeUtf8(bytes.subarray(hasMark ? UTF8_MARK.length : 0)),
    encode: (text) => encodeUtf8([hasMark ? '\ufeff' : '', text].flat()),
  };
}

/**
 * Node keeps a long string that it makes from Latin-1 or UTF-16 outside the heap, which spares a full collection. The
 * way over UTF-16 holds the text twice for a moment, which is too much for a very long part.
 */
function decodeUtf8(bytes: Buffer): string {
  if (isAscii(bytes)) return bytes.toString('latin1');
  return bytes.length > VERY_LONG_BYTES ? bytes.toString() : transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
}

/** Room that is never written takes no memory, and asking for the most spares a pass to count the bytes. */
function encodeUtf8(pieces: readonly string[]): Buffer {
  const room = Buffer.allocUnsafeSlow(pieces.reduce((sum, { length }) => sum + length * 3, 0));
  const length = pieces.reduce((at, piece) => at + room.write(piece, at), 0);
  return room.subarray(0, length);
}

function whole(text: Text): string {
  return typeof text === 'string' ? text : text.join('');
}

function decodeUtf16(bytes: Buffer, part: string, encoding: 'utf-16le' | 'utf-16be'): DecodedXml {
  const mark = bytes[0] === 0xff || bytes[0] === 0xfe ? '\ufeff' : '';
  const encode = (text: Text): Buffer => {
    const encoded = Buffer.from(mark + whole(text), 'utf16le');
    return encoding === 'utf-16be' ? encoded.swap16() : encoded;
  };
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encode };
  } catch {
    throw undecodable(part, 'UTF-16');
  }
}

/** New characters that the encoding lacks are written as references. */
function decodeSingleByte(bytes: Buffer, lacking: RegExp): DecodedXml {
  const reference = (character: string): string => `&#${character.codePointAt(0)};`;
  return {
    text: bytes.toString('latin1'),
    encode: (text) => Buffer.from(whole(text).replace(lacking, reference), 'latin1'),
  };
}

function undecodable(part: string, encoding: string): Refusal {
  return new Refusal('damaged_document', `${part} is not valid ${encoding}.`);
}
