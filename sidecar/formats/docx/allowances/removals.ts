import { cached } from '../../../model/cached';
import type { Source } from '../../../model/document';
import { cellsWithin } from '../../../model/document/grid';
import { blockOf, paragraphOf, tableOf } from '../../../model/document/places';
import { hasObjects } from '../../../model/document/text';
import type { SaveMode } from '../../../model/edits';
import type {
  DeleteBlock,
  DeleteColumn,
  DeleteRow,
  JoinParagraphs,
  MoveBlock,
  RemoveLink,
  Splice,
} from '../../../model/operations';
import { covers } from '../../../model/operations/pieces';
import type { Allowance } from '../../format';
import { droppingObject, droppingRelationship, ignoringIn } from '../../opc/allowances';
import { relationshipIdsIn } from '../../opc/references';
import type { XmlNode } from '../../xml/node';
import { ANY_PREFIX, literal } from '../../xml/patterns';
import { isRangeEnd, unpairedAmong } from '../ranges';
import type { WordFile } from '../read';
import { atomAt, noteMarksIn, noteOf, savedAtoms, savedElement, savedPart, siblingIn, sourcesOf } from '../saved';
import { BLOCKS, TRANSPARENT } from '../vocabulary';
import { pieces, renumberingFor } from './additions';
import { controlTags } from './controls';

type Located = { source?: Source; twin?: Source };
type Rule = (file: WordFile, part: string, element: XmlNode) => Allowance[];

function forEachCopy(file: WordFile, node: Located | undefined, ...rules: Rule[]): Allowance[] {
  return sourcesOf(node ?? {}).flatMap((source) =>
    rules.flatMap((rule) => rule(file, source.part, savedElement(file, source))),
  );
}

export function ignoringElements(part: string, elements: readonly XmlNode[]): Allowance[] {
  return ignoringIn(part, ...elements.map((element) => literal(element.toString())));
}

/** The parts of the pictures and other objects in an element may go with it, and so may those in its notes. */
export function objectsIn(file: WordFile, part: string, element: XmlNode): Allowance[] {
  const notes = noteMarksIn(element).flatMap((mark) => noteOf(file, mark) ?? []);
  return [
    ...relationshipIdsIn(element).flatMap((id) => droppingObject(file.source, part, id)),
    ...notes.flatMap((note) =>
      relationshipIdsIn(savedElement(file, note)).flatMap((id) => droppingObject(file.source, note.part, id)),
    ),
  ];
}

/** When paragraphs are joined, a range's end between them may pass another, so as not to come before its start. */
export function rangeEndsBeside(file: WordFile, part: string, block: XmlNode): Allowance[] {
  const beside: XmlNode[] = [];
  for (const direction of [-1, 1] as const) {
    const next = (element: XmlNode): XmlNode | undefined => siblingIn(savedPart(file, part), element, direction);
    for (let sibling = next(block); sibling && !BLOCKS.has(sibling.name); sibling = next(sibling)) beside.push(sibling);
  }
  return ignoringElements(part, unpairedAmong(beside.filter(isRangeEnd)));
}

/** The controls around a block may go, if it leaves them empty. */
export function controlsAround(_file: WordFile, part: string, block: XmlNode): Allowance[] {
  const allowances: Allowance[] = [];
  for (let outer = block.parent; outer && TRANSPARENT.has(outer.name); outer = outer.parent) {
    if (outer.name !== 'sdtContent') allowances.push(...controlTags(part, outer));
    allowances.push(...ignoringElements(part, outer.elements().filter(isRangeEnd)));
  }
  return allowances;
}

const byTable = new WeakMap<XmlNode, Allowance[]>();

/** A table that goes leaves the ends of the ranges that reach out of it. */
export function tableGoing(file: WordFile, part: string, table: XmlNode): Allowance[] {
  return cached(byTable, table, () => [
    ...ignoringElements(part, unpairedAmong(table.descendants().filter(isRangeEnd))),
    ...rangeEndsBeside(file, part, table),
    ...controlsAround(file, part, table),
  ]);
}

function blockGoing(file: WordFile, part: string, block: XmlNode): Allowance[] {
  return block.name === 'tbl' ? tableGoing(file, part, block) : rangeEndsBeside(file, part, block);
}

export function splice(file: WordFile, operation: Splice, mode: SaveMode): Allowance[] {
  const paragraph = paragraphOf(file.document, operation.block);
  const removedObjects: Rule = (_, part, element) =>
    savedAtoms(element)
      .filter(({ kind, position }) => kind === 'object' && operation.removes.some((range) => covers(range, position)))
      .flatMap(({ node }) => objectsIn(file, part, node));
  const mayRemove = mode === 'direct' && hasObjects(paragraph);
  return [
    ...pieces(file, operation.block, operation.pieces),
    ...(mayRemove ? forEachCopy(file, paragraph, removedObjects) : []),
  ];
}

export function removeLink(file: WordFile, { block, start }: RemoveLink): Allowance[] {
  return forEachCopy(file, paragraphOf(file.document, block), (_, part, paragraph) => {
    const link = atomAt(savedAtoms(paragraph), start)?.node;
    const id = link?.name === 'hyperlink' ? link.attribute('id') : undefined;
    return id === undefined ? [] : droppingRelationship(file.source, part, id);
  });
}

export function joinParagraphs(file: WordFile, { block, next }: JoinParagraphs, mode: SaveMode): Allowance[] {
  const paragraphs = mode === 'direct' ? [block, next] : [];
  return paragraphs.flatMap((id) => forEachCopy(file, paragraphOf(file.document, id), rangeEndsBeside));
}

export function deleteBlock(file: WordFile, { block }: DeleteBlock, mode: SaveMode): Allowance[] {
  return mode === 'direct' ? forEachCopy(file, blockOf(file.document, block), objectsIn, blockGoing) : [];
}

export function deleteRow(file: WordFile, { block, index }: DeleteRow): Allowance[] {
  const table = tableOf(file.document, block);
  return [...forEachCopy(file, table.rows[index], objectsIn), ...forEachCopy(file, table, tableGoing)];
}

export function deleteColumn(file: WordFile, { block, column, span }: DeleteColumn): Allowance[] {
  return cellsWithin(tableOf(file.document, block), column, span).flatMap((cell) => forEachCopy(file, cell, objectsIn));
}

/** A tracked move's ranges take in a paragraph's mark, so they end between paragraphs. Those of earlier moves must stay. */
export function moveBlock(file: WordFile, { source }: MoveBlock, mode: SaveMode): Allowance[] {
  const block = blockOf(file.document, source);
  const going = [...forEachCopy(file, block, blockGoing), ...renumberingFor(file, source)];
  if (mode === 'direct') return going;
  const earlier = [...file.marks.ranges.values()].flat().map((marker) => literal(savedElement(file, marker).open));
  const isNew = earlier.map((tag) => `(?!${tag})`).join('');
  return [...going, ...ignoringIn(block.source?.part, `(?=<${ANY_PREFIX}move(?:From|To)RangeEnd )${isNew}<[^>]*/>`)];
}
