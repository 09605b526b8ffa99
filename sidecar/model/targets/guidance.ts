import type { Cell, Paragraph, TextLook } from '../document';
import { layoutOf, textOf } from '../document/text';
import type { TypedFillable } from './blanks';

const EXAMPLE = /^[\s*※]*[([<]?(?:(?:작성 ?)?예시?|ex|e\.g\.?|example) ?[)\]>:,.]/i;
const ASKS_TO_WRITE =
  /(?:기재|작성|입력|기입|기술|서술|명시)(?:합니다|하세요|하십시오|할 것| ?요망| ?바랍니다| ?바람|함)?\.?[)\]>]?$|^[([<]?(?:insert|enter|describe|type|specify|list|provide|fill in)\b/i;
const TO_BE_DELETED = /(?:삭제|지운) ?(?:후|뒤) ?작성|지우고 ?작성/;
const DRAFTING_NOTE = /^\[\s*(?:drafting note|note to draft|note:|ntd\b|optional\b)/i;
const BRACKETED = /\[[^[\]{\n]{1,300}\]|<<[^<>\n]{1,100}>>|«[^«»\n]{1,100}»/g;
/** What a form prints in grey for good. */
const FIXED = /^\(?(?:인|서명|날인|직인|signature|seal)/i;
/** `[별표 2]`, `[12음02-03]`, `[sic]` */
const CITATION = /^sic$|^\S*(?: \S*)?\d[\d호 서식-]*$/;
/** Korea's John Doe. */
const SAMPLE_NAME = /홍 ?길 ?동/;
const LONGEST_SAMPLE = 50;
/** A bullet or a caption, which stays when the guidance after it is replaced. */
const LEAD = /^(?:[^:：\n]{1,30}[:：]\s*|\s*(?:[□○ㅇ◦•·ㆍ-]\s+|\d{1,2}[.)]\s+)?)/;

/** Grey, blue, italic or highlighted: how forms set prompts and examples apart from their own words. */
export function isGuidanceLook(look: TextLook): boolean {
  return Boolean(look.italic || look.highlight) || isGrey(look) || isBlue(look);
}

function channelsOf({ color = '#000000' }: TextLook): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

export function isGrey(look: TextLook): boolean {
  const [darkest, lightest] = [Math.min(...channelsOf(look)), Math.max(...channelsOf(look))];
  return lightest - darkest < 0x20 && darkest >= 0x60 && lightest < 0xf0;
}

function isBlue(look: TextLook): boolean {
  const [red = 0, , blue = 0] = channelsOf(look);
  return blue >= 0xb0 && blue - red >= 0x60;
}

/** Whether all the words between two offsets have a look that passes. */
function isSetIn(paragraph: Paragraph, start: number, end: number, passes: (look: TextLook) => boolean): boolean {
  return layoutOf(paragraph).slots.every(({ inline, offset, width }) => {
    if (inline.type !== 'text' || width === 0 || offset >= end) return true;
    const words = inline.text.slice(Math.max(0, start - offset), end - offset);
    return !/[\p{L}\p{N}#]/u.test(words) || passes(inline.style.look);
  });
}

/** Bold makes a heading of it, and an underline a link. */
function isQuietGuidance(look: TextLook): boolean {
  return isGuidanceLook(look) && !look.bold && !look.underline;
}

function isFaint(look: TextLook): boolean {
  return isQuietGuidance(look) && (isGrey(look) || isBlue(look));
}

/** The prompts of a line that only their look gives away. */
export function guidanceBlanks(paragraph: Paragraph, text: string): TypedFillable[] {
  if (!paragraph.inlines.some((inline) => inline.type === 'text' && isGuidanceLook(inline.style.look))) return [];
  const prompt = (start: number, end: number, name?: string): TypedFillable => ({
    kind: 'blank',
    start,
    end,
    name,
    isBlank: true,
    isPrompt: true,
  });
  const bracketed = [...text.matchAll(BRACKETED)].flatMap(({ 0: whole, index }) => {
    const words = whole.replace(/^[[<«\s]+|[\]>»\s]+$/g, '');
    // A Korean caption is set in brackets too, and in bold.
    const passes = /[가-힣]/.test(words) ? isQuietGuidance : isGuidanceLook;
    const isPrompt = /\p{L}{2}/u.test(words) && !CITATION.test(words) && !DRAFTING_NOTE.test(whole);
    return isPrompt && isSetIn(paragraph, index, index + whole.length, passes)
      ? [prompt(index, index + whole.length, words)]
      : [];
  });
  if (bracketed.length > 0) return bracketed;
  const sample = SAMPLE_NAME.exec(text);
  const sampleEnd = (sample?.index ?? 0) + (sample?.[0].length ?? 0);
  if (sample && !EXAMPLE.test(text) && isSetIn(paragraph, sample.index, sampleEnd, isGuidanceLook))
    return [prompt(sample.index, sampleEnd)];

  const start = EXAMPLE.test(text) ? text.search(/\S/) : (LEAD.exec(text)?.[0].length ?? 0);
  const end = text.trimEnd().length;
  const words = text.slice(start, end);
  if (!/[\p{L}\p{N}]/u.test(words) || FIXED.test(words) || !isSetIn(paragraph, start, end, isQuietGuidance)) return [];
  const followsCaption = /[:：]\s*$/.test(text.slice(0, start)) && !isSetIn(paragraph, 0, start, isGuidanceLook);
  const isFaintAnswer = followsCaption && isSetIn(paragraph, start, end, isGrey);
  const isInstruction = ASKS_TO_WRITE.test(words) && !/^[※*☞]/.test(words) && isSetIn(paragraph, start, end, isFaint);
  return EXAMPLE.test(words) || isInstruction || isFaintAnswer ? [prompt(start, end)] : [];
}

/** What shows that all of a cell's text only says what to write there: its words, or less surely its look. */
export function guidanceIn({ blocks }: Cell): 'said' | 'grey' | 'tinted' | undefined {
  const paragraphs = blocks.filter((block) => block.type === 'paragraph');
  const lines = paragraphs.map((paragraph) => textOf(paragraph).trim());
  const text = lines.join('\n').trim();
  if (paragraphs.length < blocks.length || !/[\p{L}\p{N}]/u.test(text) || FIXED.test(text)) return undefined;
  if (/^\[[^\n]*\]$/.test(text)) return DRAFTING_NOTE.test(text) ? 'said' : undefined;
  // Boxes, placeholders and fields are targets of their own.
  if (/[□☐☑\ufffc]|\{\p{L}/u.test(text) || paragraphs.some(hasField)) return undefined;
  if (EXAMPLE.test(text) || TO_BE_DELETED.test(text.split('\n', 1)[0] ?? '')) return 'said';
  if (/^[※(][^\n]*$/.test(text) && ASKS_TO_WRITE.test(text)) return 'said';

  const isAllIn = (passes: (look: TextLook) => boolean): boolean =>
    paragraphs.every((paragraph) => isSetIn(paragraph, 0, Number.POSITIVE_INFINITY, passes));
  if (!isAllIn(isQuietGuidance)) return undefined;
  if (lines.some((line) => ASKS_TO_WRITE.test(line))) return 'said';
  if (isAllIn((look) => isGrey(look) || (isBlue(look) && look.italic === true))) return 'grey';
  return text.length <= LONGEST_SAMPLE ? 'tinted' : undefined;
}

function hasField({ field, inlines }: Paragraph): boolean {
  return field !== undefined || inlines.some((inline) => inline.type !== 'text' && inline.field !== undefined);
}
