import { type Document, type Paragraph, type ParagraphLook, PLAIN_TEXT, type Story } from '../../model/document';
import { Refusal } from '../../model/refusal';
import { builtScript, runThread } from '../thread';
import type { Extracted } from './extract';
import { headingLevels } from './headings';
import { type PageLine, type Stack, stacksOf } from './layout';

const BULLET = /^[•◦▪●‣\ue000-\uf8ff]\s*(?=\S)/;
const BULLETED = { counter: 'bullets', level: 0, levels: [{ start: 1, format: 'bullet', pattern: '•' }] };
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，]/u;

/** Pictures are not decoded, so only a bomb needs more. */
const MEMORY_BYTES = 512 * 1024 * 1024;
const COPIES_OF_THE_FILE = 3;

export async function readPdf(bytes: Buffer, signal?: AbortSignal): Promise<Document> {
  const { pages, bookmarks, unmodeled } = await extractInThread(bytes, signal);
  const stacksByPage = pages.map((page) => stacksOf(page.fragments));
  if (stacksByPage.every((stacks) => stacks.length === 0)) throw withoutText(unmodeled);

  const { header, footer } = runningText(stacksByPage);
  const flow = joinAcrossBreaks(stacksByPage.flat().filter((stack) => !header.has(stack) && !footer.has(stack)));
  const words = new Set(flow.flat().flatMap(({ text }) => text.toLowerCase().match(/[\p{L}-]+/gu) ?? []));
  const levels = headingLevels(flow, bookmarks);
  const storyOf = (kind: Story['kind'], name: string, stacks: Iterable<Stack>): Story => {
    const blocks = Array.from(stacks, (stack) => paragraphOf(textOfStack(stack, words), stack[0], levels.get(stack)));
    return { kind, name, blocks };
  };
  const margins = [storyOf('header', 'header1', header), storyOf('footer', 'footer1', footer)];
  return {
    stories: [storyOf('body', 'body', flow), ...margins.filter(({ blocks }) => blocks.length > 0)],
    comments: [],
    unmodeled,
    tracksChanges: false,
    pageCount: pages.length,
  };
}

async function extractInThread(bytes: Buffer, signal?: AbortSignal): Promise<Extracted> {
  const script = builtScript('pdf-thread.cjs');
  if (!script) return (await import('./extract')).extract(bytes);
  const hint = 'Try again while nothing else is being read, or print the pages that you need to a new PDF.';
  const memoryLimitBytes = MEMORY_BYTES + COPIES_OF_THE_FILE * bytes.length;
  return runThread(script, bytes, { name: 'Reading the PDF', hint, signal, memoryLimitBytes });
}

function withoutText(unmodeled: Extracted['unmodeled']): Refusal {
  const lacksMaps = Object.keys(unmodeled).some((feature) => feature.startsWith('fonts'));
  return lacksMaps
    ? new Refusal('unsupported_format', "The PDF's text needs a character map that the file does not embed.", {
        hint: 'Print it to a new PDF with its fonts embedded, and retry.',
      })
    : new Refusal('unsupported_format', 'The PDF has no text: it is probably a scan.', {
        hint: 'Run text recognition (OCR) on it first.',
      });
}

/** What stands at the top or the foot of most pages, but for its numbers. */
function runningText(pages: readonly Stack[][]): Record<'header' | 'footer', Set<Stack>> {
  const repeated = (direction: 1 | -1): Set<Stack> => {
    const byWording = new Map<string, Stack[]>();
    for (const stacks of pages.filter((page) => page.length > 1)) {
      const outermost = stacks.reduce((a, b) => ((b[0].y - a[0].y) * direction > 0 ? b : a));
      const wording = `${Math.round(outermost[0].y / 10)} ${outermost.map(({ text }) => text.replace(/\d+/g, '#')).join()}`;
      if (outermost.length <= 2) byWording.set(wording, [...(byWording.get(wording) ?? []), outermost]);
    }
    return new Set([...byWording.values()].filter(({ length }) => length >= Math.max(2, pages.length * 0.4)).flat());
  };
  return { header: repeated(1), footer: repeated(-1) };
}

/** A sentence that goes on at the top of the next column or page. */
function joinAcrossBreaks(stacks: readonly Stack[]): Stack[] {
  const joined: Stack[] = [];
  for (const stack of stacks) {
    const previous = joined.at(-1);
    const [last, first] = [previous?.at(-1), stack[0]];
    const isAfterBreak = last && first.y > last.y && Math.abs(first.size - last.size) < 0.5;
    const goesOn = isAfterBreak && /.{25}[\p{L},-]$/u.test(last.text) && /^\p{Ll}/u.test(first.text);
    if (previous && goesOn) previous.push(...stack);
    else joined.push([...stack]);
  }
  return joined;
}

function textOfStack([first, ...rest]: Stack, words: ReadonlySet<string>): string {
  let { text } = first;
  for (const line of rest) {
    const head = /(\p{L}+)-$/u.exec(text.slice(-40))?.[1];
    const tail = /^\p{Ll}+/u.exec(line.text)?.[0];
    if (text.endsWith('\u00ad') || (head && tail && isHyphenated(head.toLowerCase(), tail, words))) {
      text = text.slice(0, -1) + line.text;
    } else {
      const isUnspaced = head !== undefined || (UNSPACED.test(text.slice(-1)) && UNSPACED.test(line.text.charAt(0)));
      text += (isUnspaced ? '' : ' ') + line.text;
    }
  }
  return text;
}

/** Whether the hyphen came with the line's end. The document's other words tell "third-party" from "con-tract". */
function isHyphenated(head: string, tail: string, words: ReadonlySet<string>): boolean {
  return words.has(head + tail) || !(words.has(`${head}-${tail}`) || (head.length > 3 && words.has(head)));
}

function paragraphOf(text: string, { isRightToLeft }: PageLine, headingLevel: number | undefined): Paragraph {
  const look: ParagraphLook = { spaceAfter: 8, headingLevel, rightToLeft: isRightToLeft || undefined };
  if (BULLET.test(text)) Object.assign(look, { numbering: BULLETED, left_indent_pt: 24, first_line_indent_pt: -18 });
  const style = headingLevel
    ? { ...PLAIN_TEXT, look: { bold: true, size_pt: Math.max(12, 20 - headingLevel * 2) } }
    : PLAIN_TEXT;
  return {
    type: 'paragraph',
    id: '',
    inlines: [{ type: 'text', text: text.replace(BULLET, ''), style }],
    style: { format: {}, rest: '', look },
    emptyStyle: style,
  };
}
