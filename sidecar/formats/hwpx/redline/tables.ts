import { alignBlocks, type Block } from '../../redline/blocks';
import type { Pairing } from '../../redline/pieces';
import type { XmlNode } from '../../xml/node';
import type { RedlineDraft } from './draft';
import { wordingOf } from './pieces';
import { listsIn, type Version } from './version';

/**
 * The lists of paragraphs that stand for each other in two tables. Only text can be tracked, so there are none
 * if the older has a row, a cell or a caption that the newer lacks: the whole table must then be replaced.
 */
export function pairCells(
  { older, newer, unmarked }: RedlineDraft,
  before: XmlNode,
  after: XmlNode,
): Pairing<XmlNode>[] | undefined {
  const [old, fresh] = [rowsOf(before, older), rowsOf(after, newer)];
  const isSameGrid = old.length === fresh.length && old.every((row, index) => row.kind === fresh[index]?.kind);
  const rows = isSameGrid ? old.map((row, index) => ({ before: row, after: fresh[index] })) : alignBlocks(old, fresh);
  const cells: Pairing<XmlNode>[] = [];
  for (const row of rows) {
    if (!row.after) return undefined;
    const oldLists = row.before ? listsIn(row.before.node) : [];
    cells.push(...listsIn(row.after.node).map((list, index) => ({ before: oldLists[index], after: list })));
  }
  const isRedrawn = ({ before: row, after: other }: Pairing<Block>): boolean =>
    !!row && !!other && layoutOf(row) !== layoutOf(other);
  if (rows.some(isRedrawn))
    unmarked.add('The widths or merges of the cells of a table differ. The redline has those of the newer version.');
  return cells;
}

function layoutOf({ node }: Block): string {
  return node
    .elements('tc')
    .map((cell) => `${cell.child('cellSpan')?.open} ${cell.child('cellSz')?.attribute('width')}`)
    .join();
}

/** A caption counts as a row. */
function rowsOf(table: XmlNode, version: Version): Block[] {
  const rows = table.elements().filter(({ name }) => name === 'tr' || name === 'caption');
  return rows.map((node) => ({
    node,
    kind: `${node.name} ${listsIn(node).length}`,
    wording: wordingOf(node, version),
  }));
}
