import type { Block, Document } from '../document';
import { isEnclosing } from '../document/enclosures';
import { allParagraphsIn, ancestry, type Place } from '../document/places';
import { paragraphsIn, textOf } from '../document/text';
import type { Edit, Step } from '../edits';
import type { Refusal } from '../refusal';
import { revisedBlocks } from '../revisions/revised-blocks';
import { withoutObjects } from '../wording/hunks';
import { tableText } from './basis';
import { anchorOf } from './blocks';
import { invalid, notEditable, placeOf } from './draft';
import { lastUnder, outranksOrEquals } from './extent';
import { pinBlock, type PinContext } from './pin';
import type { Pin } from './pin-match';

/** Blocks that stand one after the other in a story or a cell. */
export interface BlockRange {
  first: Place;
  blocks: Block[];
}

/** Pins `element_id` and `through` to the first and the last block. Without `through`, a heading or a clause brings all under it. */
export function pinBlocks(edit: Edit, context: PinContext): Pin {
  const { document, traits } = context;
  pinBlock(edit, context);
  const first = anchorOf(document, placeOf(document, edit.element_id ?? ''));
  if (edit.through === undefined) return { element_id: first.node.id, through: lastUnder(document, first, traits).id };
  const last = placeOf(document, edit.through);
  const blocksAround = (place: Place): Place[] =>
    ancestry(document, place).filter((outer) => isBlockOfStory(document, outer));
  for (const from of blocksAround(first)) {
    const to = blocksAround(last).find(({ siblings }) => siblings === from.siblings);
    if (to) return { element_id: from.node.id, through: to.node.id };
  }
  throw invalid(`${edit.element_id} and ${edit.through} are not in the same story.`);
}

function isBlockOfStory(document: Document, place: Place): boolean {
  return (place.node.type === 'paragraph' || place.node.type === 'table') && anchorOf(document, place) === place;
}

export function blockRangeOf(document: Document, step: Pick<Step, 'element_id' | 'through'>): BlockRange {
  const { element_id: id, through = id } = step;
  const first = placeOf(document, id);
  const [from, to] = [first.node.id, placeOf(document, through).node.id].map((each) =>
    first.siblings.findIndex((block) => block.id === each),
  );
  if (from === undefined || to === undefined || from < 0 || to < from)
    throw invalid(`${through} does not follow ${id}.`, 'through is the last block of the range.');
  const blocks = first.siblings.slice(from, to + 1);
  checkWholeFields(blocks);
  return { first, blocks };
}

export function textOfRange(document: Document, step: Pick<Step, 'element_id' | 'through'>): string {
  return blockRangeOf(document, step).blocks.map(textWithTables).join('\n');
}

/** A table that stands in a line reads as its text too. */
export function textWithTables(block: Block): string {
  if (block.type === 'table') return tableText(block);
  const tables = block.inlines.flatMap(
    (inline) => (inline.type === 'object' && inline.kind === 'table' && inline.stories) || [],
  );
  if (tables.length === 0) return textOf(block);
  return [withoutObjects(textOf(block)), ...tables.flatMap(({ blocks }) => blocks.map(textWithTables))]
    .filter(Boolean)
    .join('\n');
}

function checkWholeFields(blocks: readonly Block[]): void {
  let depth = 0;
  for (const paragraph of paragraphsIn(blocks)) {
    for (const inline of paragraph.inlines.filter(isEnclosing)) {
      depth += { start: 1, end: -1, point: 0 }[inline.edge];
      if (depth < 0) throw cutField();
    }
  }
  if (depth > 0) throw cutField();
}

function cutField(): Refusal {
  return notEditable(
    'The range holds only one end of a field, such as a table of contents.',
    'Take in all of the field, or none of it.',
  );
}

/** For blocks that are to be written again in another place. */
export function checkRelocatable(document: Document, blocks: readonly Block[], target: Place, from: Place): void {
  const revised = blocks.find((block) => revisedBlocks(document).has(block));
  if (revised)
    throw notEditable(
      `${revised.id} holds tracked changes, which cannot be moved or copied.`,
      'Accept or reject them first, and save.',
    );
  const paragraphs = allParagraphsIn(blocks);
  const locked = paragraphs.find((paragraph) => paragraph.locked);
  if (locked) throw notEditable(`${locked.id} cannot be moved or copied: ${locked.locked}.`);
  const isPlain = paragraphs.every(({ inlines }) =>
    inlines.every((inline) => inline.type === 'text' || (inline.type === 'marker' && !isEnclosing(inline))),
  );
  if (!isPlain && !isSameStory(from, target))
    throw notEditable('Only plain text can go into another story: no picture, note, link or field.');
}

export function isSameStory(a: Place, b: Place): boolean {
  return a.story === b.story && a.inTextBox === b.inTextBox;
}

/** Pins `to`. Blocks that begin with a heading or a clause go after all that is under one of the same rank, and not into it. */
export function pinDestination({ to = '', position }: Edit, firstId: string, { document, traits }: PinContext): string {
  const target = anchorOf(document, placeOf(document, to));
  const first = placeOf(document, firstId);
  const isPeer =
    position !== 'before' &&
    !ancestry(document, first).includes(target) &&
    outranksOrEquals(document, first, target, traits);
  return isPeer ? lastUnder(document, target, traits).id : target.node.id;
}
