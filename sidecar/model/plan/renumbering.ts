import type { Document, Paragraph } from '../document';
import { type Counted, countParagraphs } from '../labels';
import type { Operation, Subject } from '../operation';
import { placesOf } from '../places';
import { applyOperations } from '../predict';
import { stylesFor } from '../predict/new-blocks';
import { clausesOf, isBullet } from '../reading/clauses';
import { findRevision } from '../revision-list';
import { paragraphsIn } from '../text';

/** The paragraphs that an operation deletes whole. */
export function deletedParagraphs(document: Document, operation: Operation): Paragraph[] {
  const node = 'block' in operation ? placesOf(document).get(operation.block)?.node : undefined;
  if (node?.type !== 'paragraph' && node?.type !== 'table') return [];
  if (operation.type === 'delete_block') return paragraphsIn([node]);
  if (operation.type !== 'delete_row' || node.type !== 'table') return [];
  return paragraphsIn(node.rows[operation.index]?.cells.flatMap(({ blocks }) => blocks) ?? []);
}

function isClause({ style: { look } }: Pick<Paragraph, 'style'>): boolean {
  return look.numbering !== undefined && !isBullet(look.numbering);
}

export function mayRenumber(document: Document, operation: Operation): boolean {
  switch (operation.type) {
    case 'insert_paragraph':
      return isClause(stylesFor(document, operation));
    case 'insert_row': {
      const table = placesOf(document).get(operation.block)?.node;
      const cells = table?.type === 'table' ? table.rows[operation.like]?.cells : undefined;
      return paragraphsIn(cells?.flatMap(({ blocks }) => blocks) ?? []).some(isClause);
    }
    case 'format_block':
      return 'style' in operation.format;
    case 'resolve_revisions': {
      const sites = operation.accept ? [] : findRevision(document, operation.marks[0] ?? '')?.sites;
      return sites?.some(({ on }) => on !== 'inline') ?? false;
    }
    default:
      return deletedParagraphs(document, operation).some(isClause);
  }
}

/** `clausesOf` once the operations are made. The usual ones need a recount, and no prediction of the document. */
export function clausesAfter({ document, capabilities }: Subject, operations: readonly Operation[]): Counted[] {
  const places = clausesOf(document).map(({ place }) => place);
  const [first, ...others] = operations.filter((operation) => mayRenumber(document, operation));
  const beside = first?.type === 'insert_paragraph' ? placesOf(document).get(first.block) : undefined;
  if (first?.type === 'insert_paragraph' && beside?.node.type === 'paragraph' && others.length === 0) {
    const node = { ...beside.node, id: '+', style: stylesFor(document, first).style };
    const next = beside.order + (first.side === 'after' ? 1 : 0);
    places.splice(places.findLastIndex(({ order }) => order < next) + 1, 0, { ...beside, node });
    return countParagraphs(places);
  }
  if (!operations.every(({ type }) => type === 'add_comment' || type === 'delete_block' || type === 'delete_row'))
    return clausesOf(applyOperations(document, operations, capabilities));
  const gone = new Set(operations.flatMap((operation) => deletedParagraphs(document, operation)).map(({ id }) => id));
  return countParagraphs(places.filter(({ node }) => !gone.has(node.id)));
}
