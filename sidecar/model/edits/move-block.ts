import type { Block, Document, Inline, MarkerInline } from '../document';
import { anchorsOfThread, findThread } from '../document/comments';
import { allParagraphsIn, ancestry, type Place } from '../document/places';
import { layoutOf } from '../document/text';
import type { MoveBlock, Subject } from '../operations';
import {
  blockRangeOf,
  checkRelocatable,
  isSameStory,
  pinBlocks,
  pinDestination,
  textOfRange,
} from '../plan/block-range';
import { type Gap, gapAt, tableClaims } from '../plan/blocks';
import { checkRemovable, EMPTY_PARAGRAPH_STAYS, leavesEmptyParagraph, removalClaims } from '../plan/deletion';
import { type DraftPlan, excerpt, invalid, notEditable, placeOf } from '../plan/draft';
import { type Claim, holdersOf } from '../plan/footprint';
import type { EditDefinition } from './definition';
import type { Step } from './index';

export const moveBlock: EditDefinition = {
  help: 'to, position, through?. A heading or clause brings all under it',
  takes: ['to', 'position', 'through'],
  needs: ['to'],
  operations: ['move_block'],
  pin(edit, context) {
    const pin = pinBlocks(edit, context);
    return [{ ...pin, to: pinDestination(edit, pin.element_id, context) }];
  },
  basis: textOfRange,
  plan: planMove,
};

function planMove(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const { first, blocks } = blockRangeOf(document, step);
  const gap = gapAt(document, placeOf(document, step.to ?? ''), step.position);
  checkDestination(document, first, blocks, gap);
  checkRelocatable(document, blocks, gap.place, first);
  checkRemovable(document, blocks);
  const inControl = blocks.find((block) => block.type === 'paragraph' && block.field);
  if (inControl) throw notEditable(`${inControl.id} is the content of a control, and cannot leave it.`);

  const stranded = strandedMarkers(document, blocks);
  const operations = blocks.map(
    (block): MoveBlock => ({
      type: 'move_block',
      block: gap.place.node.id,
      side: gap.side,
      source: block.id,
      sourceType: block.type,
      move: first.node.id,
      last: step.through ?? first.node.id,
      stays:
        block.type === 'table'
          ? []
          : layoutOf(block).slots.flatMap(({ inline, position }) => (stranded.has(inline) ? [position] : [])),
    }),
  );
  const anchors = allParagraphsIn(blocks).map(({ id }): Claim => ({ key: `anchors ${id}`, hold: 'own' }));
  const text = textOfRange(document, step);
  return {
    operations,
    block: first.node.id,
    footprint: [
      ...blocks.flatMap(removalClaims),
      ...anchors,
      ...holdersOf(document, first),
      ...gap.footprint,
      ...tableClaims(gap),
    ],
    before: text,
    after: text,
    diff: `move ${gap.side} ${gap.place.node.id}: ${excerpt(text)}`,
    warnings: leavesEmptyParagraph(subject, first, blocks) ? [EMPTY_PARAGRAPH_STAYS] : [],
  };
}

function checkDestination(document: Document, first: Place, blocks: readonly Block[], { place, side }: Gap): void {
  if (ancestry(document, place).some(({ node }) => blocks.some(({ id }) => id === node.id))) {
    throw invalid(
      `${place.node.id} is among the blocks to move, so they cannot go beside it.`,
      'A heading or a clause brings all under it, unless through says where to end.',
    );
  }
  if (!isSameStory(first, place))
    throw notEditable('Blocks can be moved only within their story.', 'Use copy_block, and delete_block.');
  const index = place.siblings.findIndex(({ id }) => id === place.node.id);
  const isThere =
    side === 'after' ? place.siblings[index + 1] === blocks[0] : place.siblings[index - 1] === blocks.at(-1);
  if (isThere) throw invalid(`The blocks stand ${side} ${place.node.id} already.`);
}

/** The anchors that cannot go with the blocks: what belongs to the page, and the ends of ranges that reach further. */
function strandedMarkers(document: Document, blocks: readonly Block[]): Set<Inline> {
  const paragraphs = allParagraphsIn(blocks);
  const ids = new Set(paragraphs.map(({ id }) => id));
  const markers = paragraphs.flatMap(({ inlines }) => inlines.filter((inline) => inline.type === 'marker'));
  const goes = (marker: MarkerInline): boolean => {
    if (marker.kind === 'comment')
      return anchorsOfThread(document, findThread(document, marker.content)?.id ?? marker.content).every((id) =>
        ids.has(id),
      );
    if (marker.kind !== 'anchor') return true;
    if (marker.edge === 'point') return marker.bookmark !== undefined;
    return markers.some((other) => other !== marker && other.kind === 'anchor' && rangeOf(other) === rangeOf(marker));
  };
  const stranded = new Set<Inline>(markers.filter((marker) => !goes(marker)));
  const holder = paragraphs.find(
    (paragraph) =>
      !blocks.includes(paragraph) &&
      paragraph.inlines.some((inline) => stranded.has(inline) && inline.type === 'marker' && inline.edge !== 'point'),
  );
  if (holder)
    throw notEditable(`${holder.id} holds one end of a comment or a bookmark that reaches outside the blocks to move.`);
  return stranded;
}

/** Equal for the two ends of a range: an anchor's fingerprint begins with its kind, its edge and its number. */
function rangeOf({ content }: MarkerInline): string {
  return content.replace(/(Start|End) (\S*).*/s, ' $2');
}
