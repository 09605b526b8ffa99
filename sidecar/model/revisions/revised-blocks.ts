import { cached } from '../cached';
import type { Block, Cell, Document, Inline, Paragraph, Row, Story, Table } from '../document';

const known = new WeakMap<Story[], ReadonlySet<Block>>();

/** The blocks, at any depth, with a tracked change anywhere in them. */
export function revisedBlocks({ stories }: Document): ReadonlySet<Block> {
  return cached(known, stories, () => {
    const found = new Set<Block>();
    for (const { blocks } of stories) gather(blocks, found);
    return found;
  });
}

/** Says whether it found any. */
function gather(blocks: readonly Block[], found: Set<Block>): boolean {
  const before = found.size;
  blocks.forEach((block) => {
    if (block.type === 'table' ? searchTable(block, found) : searchParagraph(block, found)) found.add(block);
  });
  return found.size > before;
}

function searchTable(table: Table, found: Set<Block>): boolean {
  let isRevised = isMarked(table);
  for (const row of table.rows) {
    if (isMarked(row)) isRevised = true;
    for (const cell of row.cells) if (gather(cell.blocks, found) || isMarked(cell)) isRevised = true;
  }
  return isRevised;
}

function searchParagraph(paragraph: Paragraph, found: Set<Block>): boolean {
  let isRevised = isMarked(paragraph) || paragraph.emptyStyle.change !== undefined;
  if (paragraph.inlines.every(isUnmarkedText)) return isRevised;
  for (const inline of paragraph.inlines) {
    if (isMarked(inline)) isRevised = true;
    if (inline.type !== 'object') continue;
    for (const { blocks } of inline.stories ?? []) if (gather(blocks, found)) isRevised = true;
  }
  return isRevised;
}

function isMarked(node: Block | Row | Cell | Inline): boolean {
  return (node.inserted ?? node.deleted ?? node.innerRevisions ?? node.style?.change) !== undefined;
}

/** Nearly all inlines are, and a check that meets one kind of node alone is several times as fast. */
function isUnmarkedText(inline: Inline): boolean {
  return inline.type === 'text' && !(inline.inserted ?? inline.deleted ?? inline.innerRevisions ?? inline.style.change);
}
