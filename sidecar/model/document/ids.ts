import * as z from 'zod';
import type { Block, Cell, Document, Image, Paragraph, Table } from './index';
import { hasObjects } from './text';

/** The ids of one version of a document, as the journal keeps them. */
export const idStateSchema = z.object({
  /** The numbers in reading order, as runs of consecutive ones: first, count, first, count… */
  ids: z.array(z.number().int().min(0)),
  /** The first number that was never given out. */
  next: z.number().int().min(1),
});

export type IdState = z.infer<typeof idStateSchema>;

export type Identified = Paragraph | Table | Cell | Image;

/** Calls `visit` for everything that has an id, in reading order, with the letter that its id starts with. */
export function eachIdentified(blocks: readonly Block[], visit: (node: Identified, letter: string) => void): void {
  for (const block of blocks) {
    if (block.type === 'table') {
      visit(block, 't');
      for (const { cells } of block.rows) {
        for (const cell of cells) {
          visit(cell, 'c');
          eachIdentified(cell.blocks, visit);
        }
      }
      continue;
    }
    visit(block, 'p');
    if (!hasObjects(block)) continue;
    for (const inline of block.inlines) {
      if (inline.type !== 'object') continue;
      if (inline.image) visit(inline.image, 'i');
      for (const story of inline.stories ?? []) eachIdentified(story.blocks, visit);
    }
  }
}

/**
 * Fills in the ids of a document that was just read: by position, or as `state` recorded them for these bytes.
 * A state that does not fit the document names nothing in it, so then every id is new.
 */
export function assignIds(document: Document, state?: IdState): IdState {
  const recorded = state ? expand(state.ids) : [];
  let count = 0;
  for (const story of state ? document.stories : []) eachIdentified(story.blocks, () => count++);
  const numbers = recorded.length === count ? recorded : [];
  return fill(document, state?.next ?? 1, (_, index) => numbers[index]);
}

/** Fills in the ids of a document that was just read. Nodes that inherit none below `next` get new ones. */
export function adoptIds(
  document: Document,
  next: number,
  inherited: Pick<ReadonlyMap<Identified, string>, 'get'>,
): IdState {
  const taken = new Uint8Array(next);
  return fill(document, next, (node, _, letter) => {
    const id = inherited.get(node);
    const number = id?.[0] === letter ? Number(id.slice(1)) : undefined;
    if (number === undefined || number >= next || taken[number]) return undefined;
    taken[number] = 1;
    return number;
  });
}

type Numberer = (node: Identified, index: number, letter: string) => number | undefined;

function fill(document: Document, firstFree: number, numberOf: Numberer): IdState {
  const ids: number[] = [];
  let next = firstFree;
  let index = 0;
  let [runStart, runLength] = [0, 0];
  const endRun = (): void => {
    if (runLength > 0) ids.push(runStart, runLength);
  };
  const name = (node: Identified, letter: string): void => {
    const number = numberOf(node, index++, letter) ?? next++;
    node.id = letter + number;
    if (number !== runStart + runLength) {
      endRun();
      [runStart, runLength] = [number, 0];
    }
    runLength++;
  };
  for (const story of document.stories) eachIdentified(story.blocks, name);
  endRun();
  return { ids, next };
}

function expand(runs: readonly number[]): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < runs.length; index += 2) {
    const [first = 0, count = 0] = [runs[index], runs[index + 1]];
    for (let step = 0; step < count; step++) numbers.push(first + step);
  }
  return numbers;
}
