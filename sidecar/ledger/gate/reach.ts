import type { Block, Document } from '../../model/document';
import type { Capabilities, Operation } from '../../model/operations';
import { type Place, placesOf } from '../../model/document/places';
import { applyOperations } from '../../model/predict';
import { listRevisions } from '../../model/revisions/list';

/**
 * The ids of the blocks whose bytes a save may change or remove, worked out from its operations alone.
 * What lies inside one of them is not in reach by that alone.
 */
export type Reach = ReadonlySet<string>;

export function reachOf(document: Document, operations: readonly Operation[], capabilities: Capabilities): Reach {
  const places = placesOf(document);
  const removed = new Set<string>();
  if (operations.some((operation) => mayRemove(document, operation))) {
    const after = placesOf(applyOperations(document, operations, capabilities));
    for (const { node } of places.all) if (!after.get(node.id)) removed.add(node.id);
  }
  const touched = new Set(removed);
  const touch = (place: Place | undefined, withNeighbours: boolean): void => {
    if (!place) return;
    const { node, cell, siblings } = place;
    touched.add(node.type === 'cell' && cell ? cell.table.id : node.id);
    if (!withNeighbours) return;
    // An end mark, a section break or an anchor may pass to the nearest paragraph on either side.
    const index = siblings.indexOf(node.type === 'cell' && cell ? cell.table : (node as Block));
    const stays = ({ type, id }: Block): boolean => type === 'paragraph' && !removed.has(id);
    for (const neighbour of [siblings.slice(0, index).findLast(stays), siblings.slice(index + 1).find(stays)]) {
      if (neighbour) touched.add(neighbour.id);
    }
  };

  for (const operation of operations) {
    if ('block' in operation) {
      const place = places.get(operation.block);
      touch(place, /^(insert_paragraph|insert_table|delete_block|delete_row)$/.test(operation.type));
      if (place?.host && place.node.type === 'table' && removed.has(place.node.id)) touched.add(place.host.id);
    } else if (operation.type === 'resolve_revisions') {
      const revision = listRevisions(document).find(({ marks }) => marks.includes(operation.marks[0] ?? ''));
      for (const { block, on } of revision?.sites ?? []) touch(places.get(block), on === 'end' || on === 'row');
    } else if (operation.type === 'reply_comment') {
      for (const place of anchorsOf(document, operation.comment)) touch(place, false);
    }
  }
  return touched;
}

function mayRemove(document: Document, operation: Operation): boolean {
  if (operation.type === 'splice') {
    const { node } = placesOf(document).get(operation.block) ?? {};
    return node?.type === 'paragraph' && node.inlines.some(({ type }) => type === 'object');
  }
  return operation.type.startsWith('delete_') || operation.type === 'resolve_revisions';
}

function anchorsOf(document: Document, thread: string): Place[] {
  const ids = new Set([thread, ...document.comments.filter(({ parent }) => parent === thread).map(({ id }) => id)]);
  return placesOf(document).paragraphs.filter(({ node }) =>
    node.inlines.some((inline) => inline.type === 'marker' && inline.kind === 'comment' && ids.has(inline.content)),
  );
}
