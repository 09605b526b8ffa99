import { present } from '../refusal';
import type { Block, Cell, Document, Inline, Paragraph, Row, Story, Table } from './index';

/** Like `map`, but gives back the very same array when no item changed. */
export function mapShared<T>(items: T[], change: (item: T, index: number) => T): T[] {
  let result = items;
  for (let index = 0; index < items.length; index++) {
    const changed = change(items[index] as T, index);
    if (changed === items[index]) continue;
    if (result === items) result = [...items];
    result[index] = changed;
  }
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
  /** Whether a block, with all that it holds, can be passed over. */
  skips?(block: Block): boolean;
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

  const inCell = (cell: Cell): Cell => {
    const blocks = inBlocks(cell.blocks, true);
    return blocks === cell.blocks ? cell : { ...cell, blocks };
  };

  const inRow = (row: Row): Row => {
    const cells = mapShared(row.cells, inCell);
    return cells === row.cells ? row : { ...row, cells };
  };

  const inBlock = (block: Block): Block => {
    if (rewriter.skips?.(block)) return block;
    if (block.type === 'paragraph') {
      const inlines = mapShared(block.inlines, inInline);
      const paragraph = inlines === block.inlines ? block : { ...block, inlines };
      return rewriter.paragraph?.(paragraph) ?? paragraph;
    }
    const rows = mapShared(block.rows, inRow);
    const table = rows === block.rows ? block : { ...block, rows };
    return rewriter.table?.(table) ?? table;
  };

  const inBlocks = (blocks: Block[], isCell: boolean): Block[] => {
    const changed = mapShared(blocks, inBlock);
    return rewriter.blocks?.(changed, isCell) ?? changed;
  };

  return withShared(document, { stories: mapShared(document.stories, inStory) });
}

/** The same for one block. */
export function rewriteBlock(block: Block, rewriter: Rewriter): Block {
  const stories: Story[] = [{ kind: 'body', name: 'body', blocks: [block] }];
  const alone: Document = { stories, comments: [], unmodeled: {}, tracksChanges: false };
  return present(rewrite(alone, rewriter).stories[0]?.blocks[0], 'block');
}

export function withoutInlines(
  document: Document,
  goes: (inline: Inline) => boolean,
  skips?: Rewriter['skips'],
): Document {
  return rewrite(document, {
    skips,
    paragraph: (paragraph) =>
      paragraph.inlines.some(goes)
        ? { ...paragraph, inlines: paragraph.inlines.filter((inline) => !goes(inline)) }
        : paragraph,
  });
}
