import type { Block, Cell, Inline, Paragraph, Row, Table } from '../../../model/document';
import { paragraphsIn } from '../../../model/document/text';

const DIFFERING = 'the two copies that Word keeps of this text box differ';

function nodesOf(blocks: readonly Block[]): (Paragraph | Table | Row | Cell)[] {
  return blocks.flatMap((block) => {
    if (block.type === 'paragraph') return [block];
    return [
      block,
      ...block.rows.flatMap((row) => [row, ...row.cells.flatMap((cell) => [cell, ...nodesOf(cell.blocks)])]),
    ];
  });
}

/** Equal where the same operations mean the same: alike position by position, whatever the runs. */
function shapeOf(node: Paragraph | Table | Row | Cell): string {
  if (!('inlines' in node)) return 'type' in node ? node.type : 'row';
  const units = (inline: Inline): string => {
    const state = `${inline.inserted ? '+' : ''}${inline.deleted ? '-' : ''}`;
    return inline.type === 'text'
      ? Array.from(inline.text, (character) => state + character).join('')
      : `<${state}${inline.type}>`;
  };
  return node.inlines.map(units).join('');
}

/** Gives each node of a text box the source of its second copy, or locks the box if the two differ. */
export function pairTwins(blocks: readonly Block[], twins: readonly Block[] | undefined): void {
  const [own, others] = [nodesOf(blocks), nodesOf(twins ?? [])];
  if (twins && own.map(shapeOf).join('\0') === others.map(shapeOf).join('\0')) {
    for (const [index, node] of own.entries()) node.twin = others[index]?.source;
  } else {
    for (const paragraph of paragraphsIn(blocks)) paragraph.locked = DIFFERING;
  }
}
