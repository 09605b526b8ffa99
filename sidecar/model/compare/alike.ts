import { cached } from '../cached';
import type { Block, Document, Inline, Story } from '../document';

const spellings = new WeakMap<object, string>();
const matched = new WeakMap<object, object>();

/**
 * Both documents without the blocks that are plainly the same and in the same place, which spares aligning them.
 * It leaves all where the blocks are not as many, or the lists differ, since numbers depend on what comes before.
 */
export function withoutAlike(first: Document, second: Document): [Document, Document] {
  const isParallel = everyPair(first.stories, second.stories, (a, b) => everyPair(a.blocks, b.blocks, countAlike));
  if (!isParallel) return [first, second];
  const differs = first.stories.map(({ blocks }, story) =>
    blocks.map((block, index) => !areAlike(block, second.stories[story]?.blocks[index] as Block)),
  );
  const thinned = (document: Document): Document => ({
    ...document,
    stories: document.stories.map((story, at) => ({
      ...story,
      blocks: story.blocks.filter((_, index) => differs[at]?.[index]),
    })),
  });
  return [thinned(first), thinned(second)];
}

function everyPair<T>(first: readonly T[], second: readonly T[], test: (a: T, b: T) => boolean): boolean {
  return first.length === second.length && first.every((item, index) => test(item, second[index] as T));
}

function countAlike(a: Block, b: Block): boolean {
  if (a.type === 'paragraph' && b.type === 'paragraph') return isEqual(a.style.look.numbering, b.style.look.numbering);
  return a.type === b.type;
}

/** False where that is not plain at a glance: of a picture, or of text that is cut into other runs. */
function areAlike(a: Block, b: Block): boolean {
  if (a.type === 'paragraph' && b.type === 'paragraph') {
    return isEqual(a.style.look, b.style.look) && everyPair(a.inlines, b.inlines, areInlinesAlike);
  }
  if (a.type !== 'table' || b.type !== 'table') return false;
  return everyPair(a.rows, b.rows, (row, other) =>
    everyPair(
      row.cells,
      other.cells,
      (x, y) => isEqual(x.style.look, y.style.look) && everyPair(x.blocks, y.blocks, areAlike),
    ),
  );
}

function areInlinesAlike(a: Inline, b: Inline): boolean {
  if (a.type === 'text' && b.type === 'text') return a.text === b.text && isEqual(a.style.look, b.style.look);
  if (a.type !== 'object' || b.type !== 'object' || a.kind !== 'table') return false;
  return everyPair<Story>(a.stories ?? [], b.stories ?? [], (x, y) => everyPair(x.blocks, y.blocks, areAlike));
}

/** A document has few looks, and uses each often. */
function isEqual(a: object | undefined, b: object | undefined): boolean {
  if (!a || !b) return a === b;
  if (matched.get(a) === b) return true;
  const spell = (look: object): string => cached(spellings, look, () => JSON.stringify(look));
  if (spell(a) !== spell(b)) return false;
  matched.set(a, b);
  return true;
}
