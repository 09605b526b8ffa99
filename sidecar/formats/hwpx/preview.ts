import { type Block, OBJECT, type Paragraph, type Story } from '../../model/document';
import { textOf } from '../../model/document/text';

const PREVIEW_LENGTH = 1000;

/** The thumbnail's line in a list of parts, which few files have. */
export const THUMBNAIL_ENTRY = /<(?:\w+:)?(?:item|rootfile)\s[^<>]*"Preview\/PrvImage\.\w+"[^<>]*\/>/g;

/** Hancom's `PrvText.txt`: the opening text, with a table's row as `<a><b>`. Blocks are taken only as far as needed. */
export function previewText(blocks: Iterable<Block>): string {
  let text = '';
  for (const block of blocks) {
    text += `${linesOf(block).join('\r\n')}\r\n`;
    if (text.length >= PREVIEW_LENGTH) break;
  }
  return text.slice(0, PREVIEW_LENGTH).replace(/[\ud800-\udbff]$/, '');
}

function linesOf(block: Block): string[] {
  if (block.type === 'paragraph') {
    const tables = tablesIn(block).flatMap((story) => story.blocks.flatMap(linesOf));
    return [textOf(block).replaceAll(OBJECT, '').replaceAll('\n', '\r\n'), ...tables];
  }
  return block.rows.map(({ cells }) =>
    cells.map((cell) => (cell.covered ? '' : `<${cell.blocks.flatMap(linesOf).join(' ')}>`)).join(''),
  );
}

function tablesIn({ inlines }: Paragraph): Story[] {
  const stories = inlines.flatMap((inline) =>
    inline.type === 'object' && !inline.deleted ? (inline.stories ?? []) : [],
  );
  return stories.filter(({ kind }) => kind === 'table');
}
