import { present } from '../../../model/refusal';
import { alignBlocks, type Block } from '../../redline/blocks';
import { changeOf, type Pairing } from '../../redline/pieces';
import type { XmlNode } from '../../xml/node';
import { gridBlocks } from './blocks';
import type { StoryMarker } from './story';

/** Makes `after` the redline of two tables, row by row and cell by cell. */
export function compareTables(marker: StoryMarker, before: XmlNode, after: XmlNode): void {
  const { draft, part, properties } = marker;
  properties.track('tblPr', before, after);
  const [oldGrid, grid] = [before.child('tblGrid'), after.child('tblGrid')];
  const rows = alignBlocks(gridBlocks(before, 'tr', draft.older), gridBlocks(after, 'tr', draft.newer));
  // Word works the widths out again from the cells', and a change to the grid has no author to be decided by.
  const lost = oldGrid?.elements('gridCol').slice(grid?.elements('gridCol').length) ?? [];
  grid?.append(...lost.map((column) => draft.adopt(column, part)));

  weave(rows, (row) => {
    const { node } = present(row.after ?? row.before, 'row');
    const change = changeOf(row);
    if (change) return marker.markRow(draft.adopt(node, part), change);
    if (row.before && row.after && !marker.isIdentical(row.before, row.after))
      compareRows(marker, row.before.node, node);
    return node;
  });
}

function compareRows(marker: StoryMarker, before: XmlNode, after: XmlNode): void {
  const { draft, part, properties } = marker;
  for (const name of ['tblPrEx', 'trPr']) properties.track(name, before, after);
  const [old, fresh] = [gridBlocks(before, 'tc', draft.older), gridBlocks(after, 'tc', draft.newer)];
  const cells =
    old.length === fresh.length
      ? old.map((cell, index) => ({ before: cell, after: fresh[index] }))
      : alignBlocks(old, fresh);

  weave(cells, (cell) => {
    const node = draft.adopt(present(cell.after ?? cell.before, 'cell').node, part);
    const change = changeOf(cell);
    if (change) {
      properties.mark(node, 'tcPr', change === 'inserted' ? 'cellIns' : 'cellDel');
      marker.markContent(node, change);
    } else if (cell.before) {
      properties.track('tcPr', cell.before.node, node);
      marker.compare(cell.before.node, node);
    }
    return node;
  });
}

/** Writes each row or cell, and puts the deleted ones among the others, which stay where they are. */
function weave(pairings: Pairing<Block>[], write: (pairing: Pairing<Block>) => XmlNode): void {
  const first = pairings.find(({ after }) => after)?.after?.node;
  let previous: XmlNode | undefined;
  for (const pairing of pairings) {
    const node = write(pairing);
    if (!pairing.after && previous) previous.after(node);
    else if (!pairing.after) first?.before(node);
    previous = node;
  }
}
