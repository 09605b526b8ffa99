import type { Block, Document, Inline, Paragraph, Story, Table } from './document';

/** Like `map`, but gives back the very same array when no item changed. */
export function mapShared<T>(items: T[], change: (item: T, index: number) => T): T[] {
  let result = items;
  items.forEach((item, index) => {
    const changed = change(item, index);
    if (changed === item) return;
    if (result === items) result = [...items];
    result[index] = changed;
  });
  return result;
}

/** Like a spread, but gives back the very same object when no value differs. */
export function withShared<T extends object>(value: T, changes: Partial<T>): T {
  for (const key in changes) {
    if (changes[key] !== value[key]) return { ...value, ...changes };
  }
  return value;
}

/** Each function gets a node whose insides are rewritten already, and returns it if it has nothing to change. */
export interface Rewriter {
  paragraph?(paragraph: Paragraph): Paragraph;
  table?(table: Table): Table;
  blocks?(blocks: Block[], isCell: boolean): Block[];
}

/** Rewrites a document from the inside out. What does not change is shared with the original. */
export function rewrite(document: Document, rewriter: Rewriter): Document {
  const inStory = (story: Story): Story => withShared(story, { blocks: inBlocks(story.blocks, false) });

  const inInline = (inline: Inline): Inline => {
    if (inline.type !== 'object' || !inline.stories) return inline;
    return withShared(inline, { stories: mapShared(inline.stories, inStory) });
  };

  const inBlock = (block: Block): Block => {
    if (block.type === 'paragraph') {
      const paragraph = withShared(block, { inlines: mapShared(block.inlines, inInline) });
      return rewriter.paragraph?.(paragraph) ?? paragraph;
    }
    const rows = mapShared(block.rows, (row) => {
      const cells = mapShared(row.cells, (cell) => withShared(cell, { blocks: inBlocks(cell.blocks, true) }));
      return withShared(row, { cells });
    });
    const table = withShared(block, { rows });
    return rewriter.table?.(table) ?? table;
  };

  const inBlocks = (blocks: Block[], isCell: boolean): Block[] => {
    const changed = mapShared(blocks, inBlock);
    return rewriter.blocks?.(changed, isCell) ?? changed;
  };

  return withShared(document, { stories: mapShared(document.stories, inStory) });
}
