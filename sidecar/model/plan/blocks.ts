import type { Block, Document } from '../document';
import { isParagraphPlace, type Place } from '../document/places';
import { paragraphsIn } from '../document/text';
import type { Step } from '../edits';
import type { Operation, Side } from '../operations';
import { gapBeside, joinable } from './chains';
import { invalid, notEditable, placeOf } from './draft';
import { type Claim, holdersOf } from './footprint';
import { Line } from './line';
import { commentOn } from './text';

/** A comment about new rows or a new table hangs on the first paragraph of what they stand beside. */
export function commentBeside(document: Document, blocks: readonly Block[], { comment }: Step): Operation[] {
  const [paragraph] = paragraphsIn(blocks);
  if (!paragraph) return [];
  const line = new Line(document, paragraph);
  return commentOn(line, { start: 0, end: line.text.length }, [], comment);
}

/** The block in a story or a cell that stands for a place. */
export function anchorOf(document: Document, place: Place): Place {
  const { node, host, inner } = place;
  if (node.type === 'cell')
    throw invalid(`${node.id} is a cell.`, 'Give the id of a paragraph in it, or of its table.');
  if (node.type === 'image') return placeOf(document, node.paragraph.id);
  return node.type === 'table' && host && inner?.kind === 'table' && inner.blocks.includes(node)
    ? placeOf(document, host.id)
    : place;
}

/** Where a new block goes, with the claims that keep that place. */
export interface Gap {
  place: Place;
  side: Side;
  footprint: Claim[];
}

export function gapAt(document: Document, anchor: Place, wanted: Side = 'after', rejecting?: readonly string[]): Gap {
  const outside = isParagraphPlace(anchor) ? gapBeside(document, anchor, wanted, rejecting) : undefined;
  const [place, side] = outside ? [placeOf(document, outside.paragraph.id), outside.side] : [anchor, wanted];
  const { node } = place;
  if (node.type === 'paragraph' && node.locked) throw notEditable(`Nothing can go beside ${node.id}: ${node.locked}.`);
  const above = side === 'before' && node.type === 'paragraph' ? joinable(place, node, -1) : node;
  const footprint: Claim[] = [...holdersOf(document, place), { key: `end ${node.id}`, hold: 'use' }];
  if (above) footprint.push({ key: `gap ${above.id}`, hold: 'use' });
  return { place, side, footprint };
}

/** A table parts the paragraphs around it, whatever becomes of their marks. */
export function tableClaims({ place: { node } }: Gap): Claim[] {
  return [
    { key: `marks ${node.id}`, hold: 'use' },
    { key: `removal ${node.id}`, hold: 'use' },
  ];
}
