import { blockOf, type Place } from '../../../model/document/places';
import type {
  CopyBlock,
  DeleteBlock,
  FormatBlock,
  InsertParagraph,
  Insertion,
  MoveBlock,
} from '../../../model/operations';
import { Refusal } from '../../../model/refusal';
import { hasContent } from '../../../model/revisions/resolve';
import { relationshipIdsIn } from '../../opc/references';
import type { XmlNode } from '../../xml/node';
import type { WordFile } from '../read';
import { noteMarksIn, partOf, placeOf, savedElement } from '../saved';
import { commentRefusal } from './comments';
import { type Outcome, SECOND_CHANGE } from './outcomes';
import { pictureRefusal, piecesRefusal } from './text';

/** Objects with a part of their own, which Word lets only one place in the text refer to. */
const UNSHAREABLE = ['chart', 'relIds', 'OLEObject', 'objectEmbed', 'control', 'contentPart'];

/** Of any block that is put beside another. */
export function newNeighbour(file: WordFile, { block, side }: Insertion): Outcome {
  const { node, siblings } = placeOf(file, block);
  if (node.type !== 'paragraph') return {};
  if (node.field?.binding && node.wrapper === undefined)
    return new Refusal('not_editable', 'The cell shows one stored value, and takes no further paragraph.');
  if (side === 'before' || hasContent(node) || !(node.style.change ?? node.emptyStyle.change)) return {};
  const next = siblings[siblings.indexOf(node) + 1];
  const isLast = next?.type !== 'paragraph' || next.wrapper !== node.wrapper || node.sectionBreak;
  return isLast ? SECOND_CHANGE : {};
}

export function insertParagraph(file: WordFile, operation: InsertParagraph): Outcome {
  const refusal = operation.comment === undefined ? undefined : commentRefusal(placeOf(file, operation.block));
  return refusal ?? piecesRefusal(operation.pieces) ?? pictureRefusal(file, operation) ?? newNeighbour(file, operation);
}

export function deleteBlock(file: WordFile, { block }: DeleteBlock): Outcome {
  const { node } = placeOf(file, block);
  const isVoid = node.type === 'table' && node.rows.length === 0;
  return isVoid ? new Refusal('not_editable', 'The table has no rows, and shows nowhere.') : {};
}

export function copyBlock(file: WordFile, operation: CopyBlock): Outcome {
  const element = savedElement(file, blockOf(file.document, operation.source).source);
  if (element.descendants(...UNSHAREABLE).length > 0)
    return new Refusal('not_editable', 'A chart, a diagram or an embedded object cannot be copied.');
  const pieces = operation.splices.flatMap((splice) => splice.pieces);
  return piecesRefusal(pieces) ?? destinationRefusal(file, operation, element) ?? newNeighbour(file, operation);
}

export function moveBlock(file: WordFile, operation: MoveBlock): Outcome {
  const [from, to] = [placeOf(file, operation.source), placeOf(file, operation.block)];
  if (from.inner !== to.inner && (from.inTextBox || to.inTextBox))
    return new Refusal('not_editable', 'A block cannot be moved into a text box or out of one.', {
      hint: 'Copy it, and delete the original.',
    });
  const element = savedElement(file, blockOf(file.document, operation.source).source);
  const outcome = destinationRefusal(file, operation, element) ?? newNeighbour(file, operation);
  if (outcome instanceof Refusal || element.descendants(...UNSHAREABLE).length === 0) return outcome;
  return {
    untracked:
      'A tracked move shows a block twice, which cannot be done with a chart, a diagram or an embedded object.',
  };
}

function destinationRefusal(
  file: WordFile,
  { block, source }: CopyBlock | MoveBlock,
  element: XmlNode,
): Refusal | undefined {
  const place = placeOf(file, block);
  if (element.name !== 'p' && element.name !== 'tbl')
    return new Refusal('not_editable', 'An embedded document cannot be moved or copied.');
  if (noteMarksIn(element).length > 0 && !isInBody(place))
    return new Refusal('not_editable', 'Word allows no footnotes in headers, footers, text boxes or other notes.');
  if (element.descendants('footnoteRef', 'endnoteRef').length > 0)
    return new Refusal('not_editable', "The paragraph has its note's number, which cannot be moved or copied.");
  if (place.inTextBox && element.descendants('txbxContent').length > 0)
    return new Refusal('not_editable', 'Word allows no text box inside another.');
  const isOtherPart = partOf(file, block) !== partOf(file, source);
  const neighbour = savedElement(file, blockOf(file.document, block).source);
  if ((isOtherPart && relationshipIdsIn(element).length > 0) || !keepsItsNamespaces(element, neighbour)) {
    return new Refusal(
      'not_editable',
      'The block has a link, a picture or other content that cannot go to that part of the document.',
    );
  }
  return undefined;
}

function isInBody({ story, inTextBox }: Place): boolean {
  return story.kind === 'body' && !inTextBox;
}

function keepsItsNamespaces(element: XmlNode, neighbour: XmlNode): boolean {
  const [here, there] = [element, neighbour].map(({ parent }) => parent?.tag.scope.namespaces);
  if (here === there) return true;
  const prefixes = new Set(element.toString().match(/(?<=[<\s])[\w.-]+(?=:[\w.-]+[\s=/>])/g));
  return [...prefixes].every((prefix) => !here?.has(prefix) || here.get(prefix) === there?.get(prefix));
}

export function formatBlock(file: WordFile, { block, format }: FormatBlock): Outcome {
  const { node, cell } = placeOf(file, block);
  if ('width_pt' in format) return { untracked: "A table's grid cannot be tracked under an author's name." };
  const row = 'height_pt' in format ? cell?.table.rows[cell.row] : undefined;
  return (node.type !== 'image' && node.style.change) || row?.style.change ? SECOND_CHANGE : {};
}
