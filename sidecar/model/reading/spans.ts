import { type NamedStyle, OBJECT, type Paragraph, type TextLook } from '../document';
import { type BlockFormat, blockFormatSchema, TEXT_FORMAT_KEYS } from '../document/formatting';

type Traits = Record<string, string | number | boolean>;

/** A stretch of a paragraph's text, with what sets it apart. */
export type TextSpan = Traits & { start: number; end: number; text: string };

export interface Formatting {
  /** Of the paragraph, with the font and size that most of its text has. */
  format: Traits;
  spans: TextSpan[];
}

const SHOWN_TEXT_KEYS = [...TEXT_FORMAT_KEYS, 'font', 'hidden', 'caps', 'code'] as const;
const SHOWN_BLOCK_KEYS = blockFormatSchema.keyof().options;
const SHARED_KEYS = ['font', 'size_pt'] as const;
const PLAIN_COLOR = '#000000';

function traitsOf<Look>(look: Look, keys: readonly (keyof Look & string)[]): Traits {
  const set = keys.filter((key) => look[key] && look[key] !== PLAIN_COLOR);
  return Object.fromEntries(set.map((key) => [key, look[key]])) as Traits;
}

export function blockTraits(look: BlockFormat): Traits {
  return traitsOf(look, SHOWN_BLOCK_KEYS);
}

interface Run {
  text: string;
  look: TextLook;
  link?: string;
}

/** What a reader sees, styles resolved. The paragraph is of the final or the original view. */
export function formattingOf(paragraph: Paragraph, styles: readonly NamedStyle[] = []): Formatting {
  const runs = runsOf(paragraph);
  const longest = runs.reduce<Run | undefined>((a, b) => (a && a.text.length >= b.text.length ? a : b), undefined);
  const shared = traitsOf(longest?.look ?? paragraph.emptyStyle.look, SHARED_KEYS);

  const spans: TextSpan[] = [];
  let previous = '';
  let start = 0;
  for (const { text, look, link } of runs) {
    const own = Object.entries(traitsOf(look, SHOWN_TEXT_KEYS)).filter(([key, value]) => shared[key] !== value);
    if (link) own.push(['link', link]);
    const signature = JSON.stringify(own);
    const end = start + text.length;
    const last = spans.at(-1);
    if (own.length > 0 && last && signature === previous) Object.assign(last, { end, text: last.text + text });
    else if (own.length > 0) spans.push({ start, end, text, ...Object.fromEntries(own) });
    previous = signature;
    start = end;
  }
  const { look } = paragraph.style;
  const style = styles.find(({ id }) => id === look.style)?.name ?? look.style;
  return { format: { ...blockTraits({ ...look, style }), ...shared }, spans };
}

function runsOf(paragraph: Paragraph): Run[] {
  const runs: Run[] = [];
  const links: (string | undefined)[] = [];
  for (const inline of paragraph.inlines) {
    if (inline.type !== 'marker') {
      const text = inline.type === 'text' ? inline.text : OBJECT;
      if (text !== '') runs.push({ text, look: inline.style.look, link: links.findLast(Boolean) });
    } else if (inline.kind === 'link' || inline.kind === 'field') {
      if (inline.edge === 'start') links.push(inline.kind === 'link' ? inline.content : inline.field?.link);
      if (inline.edge === 'end') links.pop();
    }
  }
  return runs;
}
