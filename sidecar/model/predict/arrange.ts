import type { Block } from '../document';
import type { Insertion, Operation, Side, Traits } from '../operations';

/** One block of a story or a cell, before or after a save. */
export interface ArrangedBlock<Op extends Operation = Operation> {
  type: Block['type'];
  /** The block itself, or the one that a new block stands beside. */
  block: Block;
  /** Set on a new block. */
  side?: Side;
  /** What makes a new block. An empty paragraph that a table needs beside it has the table's. */
  insertion?: Op & Insertion;
  /** What deletes the block, or moves it away. */
  deletion?: Op;
  /** A deleted paragraph whose mark must stay. */
  staysEmpty?: boolean;
  /** A new block that goes outside the control around its neighbour. */
  isOutside?: boolean;
}

export function isRemoved({ deletion, staysEmpty }: ArrangedBlock): boolean {
  return deletion !== undefined && !staysEmpty;
}

/**
 * The order of old and new blocks, in stretches whose paragraphs could be joined: none reaches over a section break
 * or the edge of a wrapper. Whatever is deleted, a paragraph is left wherever the format needs one. A move is among
 * the operations on both of its blocks.
 */
export function arrange<Op extends Operation>(
  blocks: readonly Block[],
  operationsOn: (id: string) => readonly Op[],
  traits: Traits,
): ArrangedBlock<Op>[][] {
  const stretches = splitIntoStretches(blocks, operationsOn, traits);
  if (traits.noEmptyParagraphs) return stretches;
  if (!traits.inlineTables && !traits.bareTables) padTables(stretches);
  for (const stretch of stretches) {
    for (const run of runsOf(stretch, (table) => !table.deletion)) keepLastMark(run);
  }
  return stretches;
}

/** The paragraphs of a stretch, split at the tables that `divides` is true of. */
export function runsOf<T extends ArrangedBlock>(stretch: readonly T[], divides: (table: T) => boolean): T[][] {
  const runs: T[][] = [[]];
  for (const item of stretch) {
    if (item.type === 'paragraph') runs.at(-1)?.push(item);
    else if (divides(item)) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

function splitIntoStretches<Op extends Operation>(
  blocks: readonly Block[],
  operationsOn: (id: string) => readonly Op[],
  traits: Traits,
): ArrangedBlock<Op>[][] {
  const stretches: ArrangedBlock<Op>[][] = [[]];
  blocks.forEach((block, index) => {
    const operations = operationsOn(block.id);
    const paragraph = block.type === 'paragraph' ? block : undefined;
    const [opens, closes] = [-1, 1].map((step) => blocks[index + step]?.wrapper !== block.wrapper);
    const isOutside = Boolean(opens && closes && block.wrapper !== undefined && paragraph?.field);
    const newOn = (side: Side): ArrangedBlock<Op>[] =>
      operations.filter(isInsertion).flatMap((insertion) => {
        const isHere = insertion.block === block.id && insertion.side === side;
        return isHere ? [{ type: typeOf(insertion, traits), block, side, insertion, isOutside }] : [];
      });
    const deletion = operations.find((operation) => takenAway(operation) === block.id);
    const own: ArrangedBlock<Op> = {
      type: block.type,
      block,
      deletion,
      staysEmpty: Boolean(deletion && paragraph?.deleted),
    };
    if (isOutside) stretches.push(newOn('before'), [own], newOn('after'));
    else stretches.at(-1)?.push(...newOn('before'), own, ...newOn('after'));
    if (closes || paragraph?.sectionBreak) stretches.push([]);
  });
  return stretches.filter((stretch) => stretch.length > 0);
}

/** Tables that touch would fuse, and no cell or section may end in one. */
function padTables<Op extends Operation>(stretches: ArrangedBlock<Op>[][]): void {
  const isThere = (item: ArrangedBlock): boolean => item.type === 'paragraph' || !item.deletion;
  let previous: ArrangedBlock | undefined;
  for (const stretch of stretches) {
    for (const item of stretch.filter(isThere)) {
      if (item.insertion && item.type === 'table') {
        const filler = { ...item, type: 'paragraph' } as const;
        if (previous?.type === 'table') stretch.splice(stretch.indexOf(item), 0, filler);
        const next = stretch.slice(stretch.indexOf(item) + 1).find(isThere);
        if (next?.type !== 'paragraph') stretch.splice(stretch.indexOf(item) + 1, 0, { ...filler });
        previous = filler;
      } else {
        previous = item;
      }
    }
  }
  const last = stretches.at(-1)?.at(-1);
  if (!previous && last) stretches.at(-1)?.push({ type: 'paragraph', block: last.block, side: 'after' });
}

/** The last mark of a run has nothing to join, so it goes only if an earlier one can go in its stead. */
function keepLastMark(run: readonly ArrangedBlock[]): void {
  const last = run.at(-1);
  if (!last || !isRemoved(last)) return;
  const survivor = run.findLast((item) => !isRemoved(item));
  if (!survivor || (!survivor.side && survivor.block.deleted)) last.staysEmpty = true;
}

export function isInsertion<Op extends Operation>(operation: Op): operation is Op & Insertion {
  return 'side' in operation;
}

/** The id of the block that the operation takes from its place. */
export function takenAway(operation: Operation): string | undefined {
  if (operation.type === 'move_block') return operation.source;
  return operation.type === 'delete_block' ? operation.block : undefined;
}

function typeOf(insertion: Insertion, { inlineTables }: Traits): Block['type'] {
  if ('sourceType' in insertion) return insertion.sourceType;
  return insertion.type === 'insert_table' && !inlineTables ? 'table' : 'paragraph';
}
