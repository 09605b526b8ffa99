import type { Block, Document } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { definitionOf, effectsOf, type Operation, type Traits } from '../../model/operations';
import { applyOperations } from '../../model/predict';
import { takenAway } from '../../model/predict/arrange';

/**
 * The ids of the blocks whose bytes a save may change or remove, worked out from its operations alone.
 * What lies inside one of them is not in reach by that alone.
 */
export type Reach = ReadonlySet<string>;

export function reachOf(document: Document, operations: readonly Operation[], traits: Traits): Reach {
  const places = placesOf(document);
  const removed = removedBy(document, operations, traits);
  const leaving = new Set([...removed, ...operations.flatMap((operation) => takenAway(operation) ?? [])]);
  const touched = new Set(removed);
  for (const { block, withNeighbours } of operations.flatMap((operation) =>
    definitionOf(operation).touches(operation, document),
  )) {
    const place = places.get(block);
    if (!place) continue;
    const { node, cell, host, siblings } = place;
    const own = node.type === 'cell' && cell ? cell.table : node;
    touched.add(own.id);
    if (host && node.type === 'table' && removed.has(node.id)) touched.add(host.id);
    if (withNeighbours) for (const id of neighboursOf(siblings, own.id, leaving)) touched.add(id);
  }
  return touched;
}

function removedBy(document: Document, operations: readonly Operation[], traits: Traits): Set<string> {
  const effects = operations.map((operation) => effectsOf(document, operation));
  if (!effects.some(({ removes, removesUnlisted }) => removes?.length || removesUnlisted)) return new Set();
  const after = placesOf(applyOperations(document, operations, traits));
  return new Set(placesOf(document).all.flatMap(({ node }) => (after.get(node.id) ? [] : [node.id])));
}

/** The nearest paragraph on either side that stays where it is. */
function neighboursOf(siblings: readonly Block[], id: string, leaving: ReadonlySet<string>): string[] {
  const index = siblings.findIndex((block) => block.id === id);
  const stays = (block: Block): boolean => block.type === 'paragraph' && !leaving.has(block.id);
  return [siblings.slice(0, index).findLast(stays), siblings.slice(index + 1).find(stays)].flatMap(
    (block) => block?.id ?? [],
  );
}
