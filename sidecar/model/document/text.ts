import { lastIndexUpTo } from '../sorted';
import { type Block, type Inline, OBJECT, type Paragraph, type RevisionMark, type TextStyle } from './index';

/** `final` reads as if the file's own tracked changes were accepted, `original` as if they were rejected. */
export type View = 'final' | 'original' | 'markup';

export function inlineLength(inline: Inline): number {
  return inline.type === 'text' ? inline.text.length : 1;
}

export function hasObjects({ inlines }: Paragraph): boolean {
  return inlines.some(isObject);
}

function isObject(inline: Inline): boolean {
  return inline.type === 'object';
}

/** What the inline adds to its paragraph's text, deleted or not. */
export function inlineText(inline: Inline): string {
  if (inline.type === 'text') return inline.text;
  return inline.type === 'object' ? OBJECT : '';
}

/** For a paragraph that is being read. Text that is formatted and tracked like the last inline joins it. */
export function appendText(
  inlines: Inline[],
  text: string,
  style: TextStyle,
  inserted?: RevisionMark,
  deleted?: RevisionMark,
): void {
  const last = inlines.length > 0 ? inlines[inlines.length - 1] : undefined;
  const continues =
    last?.type === 'text' && last.style === style && last.inserted === inserted && last.deleted === deleted;
  if (continues) last.text += text;
  else inlines.push({ type: 'text', text, style, inserted, deleted });
}

export function textOf(paragraph: Paragraph, view: View = 'final'): string {
  if (view === 'markup') return markupOf(paragraph);
  const hidden = view === 'final' ? 'deleted' : 'inserted';
  return paragraph.inlines.reduce((text, inline) => (inline[hidden] ? text : text + inlineText(inline)), '');
}

/** A line for each paragraph, those of nested tables too. */
export function textOfBlocks(blocks: readonly Block[], view: View = 'final'): string {
  return paragraphsIn(blocks)
    .map((paragraph) => textOf(paragraph, view))
    .join('\n');
}

/** The paragraphs among the blocks and in their cells, but not those that objects hold. */
export function paragraphsIn(blocks: readonly Block[]): Paragraph[] {
  return blocks.flatMap((block) => {
    if (block.type === 'paragraph') return [block];
    return block.rows.flatMap((row) => row.cells.flatMap((cell) => paragraphsIn(cell.blocks)));
  });
}

const BRACKETS = { same: ['', ''], deleted: ['[-', '-]'], inserted: ['{+', '+}'] } as const;

function markupOf(paragraph: Paragraph): string {
  let text = '';
  let open: keyof typeof BRACKETS = 'same';
  for (const inline of paragraph.inlines) {
    if (inline.type === 'marker') continue;
    const state = inline.deleted ? 'deleted' : inline.inserted ? 'inserted' : 'same';
    if (state !== open) text += BRACKETS[open][1] + BRACKETS[state][0];
    open = state;
    text += inlineText(inline);
  }
  return text + BRACKETS[open][1];
}

/** An inline with its place in the paragraph. */
export interface Slot {
  inline: Inline;
  position: number;
  /** Of its first character, or of the next character where it shows none. */
  offset: number;
  /** Not deleted. A marker is live without showing anything. */
  isLive: boolean;
  /** How many characters it shows. */
  width: number;
}

/** A paragraph's visible text, and the way between its offsets and the positions of its inlines. */
export interface Layout {
  text: string;
  slots: Slot[];
  /** The number of positions. */
  length: number;
  /** Of the character at this offset; the paragraph's end for the offset after the last. */
  positionOf: (offset: number) => number;
  /** How many characters show before this position. */
  offsetOf: (position: number) => number;
  slotAt(position: number): Slot | undefined;
}

export function layoutOf(paragraph: Paragraph, isLive = (inline: Inline): boolean => !inline.deleted): Layout {
  const slots: Slot[] = [];
  let text = '';
  let length = 0;
  for (const inline of paragraph.inlines) {
    const live = isLive(inline);
    const shown = live ? inlineText(inline) : '';
    slots.push({ inline, position: length, offset: text.length, isLive: live, width: shown.length });
    text += shown;
    length += inlineLength(inline);
  }
  const slotAt = (position: number): Slot | undefined =>
    slots.find((slot) => position >= slot.position && position < slot.position + inlineLength(slot.inline));
  return {
    text,
    slots,
    length,
    slotAt,
    positionOf(offset) {
      const slot = slots.find((candidate) => offset < candidate.offset + candidate.width);
      return slot ? slot.position + offset - slot.offset : length;
    },
    offsetOf(position) {
      const slot = slotAt(position);
      return slot ? slot.offset + Math.min(position - slot.position, slot.width) : text.length;
    },
  };
}

/** The same content, with an inline starting at each of the positions. */
export function cutInlines(inlines: readonly Inline[], positions: readonly number[]): Inline[] {
  const cuts = [...new Set(positions)].sort((a, b) => a - b);
  const cutsUpTo = (position: number): number => lastIndexUpTo(cuts, position, (cut) => cut) + 1;
  let start = 0;
  return inlines.flatMap((inline): Inline[] => {
    const from = start;
    start += inlineLength(inline);
    const inside = cuts.slice(cutsUpTo(from), cutsUpTo(start - 1)).map((cut) => cut - from);
    if (inline.type !== 'text' || inside.length === 0) return [inline];
    return [0, ...inside].map((cut, index) => ({ ...inline, text: inline.text.slice(cut, inside[index]) }));
  });
}
