import { type Document, OBJECT, type Paragraph } from '../../model/document';
import type { InsertParagraph, Operation, Splice } from '../../model/operation';
import { placesOf } from '../../model/places';
import { layoutOf, textOf } from '../../model/text';

/** The operation as Markdown can hold it: a paragraph is never empty, and a cell never without one. */
export function inMarkdownTerms(document: Document, operation: Operation): Operation {
  if (operation.type === 'insert_paragraph') return withPlainModel(document, operation);
  const place = 'block' in operation ? placesOf(document).get(operation.block) : undefined;
  if (place?.node.type !== 'paragraph') return operation;
  const { id, emptyStyle } = place.node;
  if (operation.type === 'splice' && !place.cell && empties(place.node, operation)) {
    return { type: 'delete_block', block: id };
  }
  if (operation.type === 'delete_block' && place.cell && place.siblings.length === 1) {
    const removes = [{ from: 0, to: layoutOf(place.node).length }];
    return { type: 'splice', block: id, removes, at: 0, pieces: [], like: 'empty', style: emptyStyle };
  }
  return operation;
}

function empties(paragraph: Paragraph, { removes, pieces }: Splice): boolean {
  const layout = layoutOf(paragraph);
  const removed = removes.reduce((sum, { from, to }) => sum + layout.offsetOf(to) - layout.offsetOf(from), 0);
  return removed === layout.text.length && pieces.every(({ text }) => text === '');
}

/** Emphasis and code belong to the words that have them, so a new paragraph does not take them over. */
function withPlainModel(document: Document, operation: InsertParagraph): InsertParagraph {
  const model = operation.like && placesOf(document).get(operation.like.block)?.node;
  if (model?.type !== 'paragraph') return operation;
  const { role, headingLevel } = model.style.look;
  const isUnfit = role === 'code' || textOf(model) === OBJECT || (headingLevel && operation.kind === 'paragraph');
  return { ...operation, like: isUnfit ? undefined : { block: model.id, at: 'empty' } };
}
