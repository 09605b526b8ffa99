import { referencedCodePoint } from './escape';

const NAME_START =
  'A-Za-z_\\u00C0-\\u00D6\\u00D8-\\u00F6\\u00F8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F' +
  '\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\u{10000}-\\u{EFFFF}';
const NAME_PART = `[${NAME_START}][\\u0300-\\u036F${NAME_START}\\-.0-9\\u00B7\\u203F\\u2040]*`;
const QUALIFIED_NAME = new RegExp(`^(?:${NAME_PART}:)?${NAME_PART}$`, 'u');

/** Passing over a stretch of these is several times as fast as searching for any other. */
const PRINTABLE = /[ -\ufffd]*/y;

const SPACE = '[ \\t\\r\\n]';
const quoted = (value: string): string => `${SPACE}*=${SPACE}*(?:"${value}"|'${value}')`;
const DECLARATION = new RegExp(
  `^<\\?xml${SPACE}+version${quoted('1\\.[0-9]+')}(?:${SPACE}+encoding${quoted('[A-Za-z][\\w.-]*')})?` +
    `(?:${SPACE}+standalone${quoted('(?:yes|no)')})?${SPACE}*\\?>$`,
);

export function isQualifiedName(name: string): boolean {
  return QUALIFIED_NAME.test(name);
}

/** The offset of the first character that XML cannot hold, or -1. Decoding has ruled out lone surrogates. */
export function findForbiddenCharacter(text: string): number {
  for (let at = 0; ; at++) {
    PRINTABLE.lastIndex = at;
    PRINTABLE.test(text);
    at = PRINTABLE.lastIndex;
    if (at === text.length) return -1;
    if (!isXmlCharacter(text.charCodeAt(at))) return at;
  }
}

/** Whether every `&` in text or in a tag begins a reference to a character that XML allows. */
export function hasSoundReferences(raw: string): boolean {
  for (const [, body] of raw.matchAll(/&(?:(amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)?/g)) {
    if (body === undefined) return false;
    if (body.startsWith('#') && !isXmlCharacter(referencedCodePoint(body))) return false;
  }
  return true;
}

export function isSoundInstruction(raw: string, isAtStart: boolean): boolean {
  const target = /^<\?([^ \t\r\n?]*)(?:[ \t\r\n]|\?>$)/.exec(raw)?.[1] ?? '';
  if (target.toLowerCase() === 'xml') return isAtStart && DECLARATION.test(raw);
  return isQualifiedName(target) && !target.includes(':');
}

function isXmlCharacter(code: number): boolean {
  if (code < 0x20) return code === 0x9 || code === 0xa || code === 0xd;
  return code <= 0xd7ff || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}
