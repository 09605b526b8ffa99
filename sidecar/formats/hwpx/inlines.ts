import type { Block, Inline, Paragraph } from '../../model/document';
import { allParagraphsIn } from '../../model/document/places';
import { inlineLength, layoutOf } from '../../model/document/text';
import type { Range } from '../../model/operations';

/** The inlines that reach into any of the ranges. */
export function inlinesIn(paragraph: Paragraph, ranges: readonly Range[]): Inline[] {
  const overlaps = (position: number, inline: Inline): boolean =>
    ranges.some(({ from, to }) => position < to && from < position + inlineLength(inline));
  return layoutOf(paragraph).slots.flatMap(({ inline, position }) => (overlaps(position, inline) ? [inline] : []));
}

/** The inlines of the blocks, and of all that they hold. */
export function allInlinesIn(blocks: readonly Block[]): Inline[] {
  return allParagraphsIn(blocks).flatMap(({ inlines }) => inlines);
}

export function blocksHeldBy(inlines: readonly Inline[]): Block[] {
  return inlines
    .flatMap((inline) => (inline.type === 'object' && inline.stories) || [])
    .flatMap(({ blocks }) => blocks);
}
