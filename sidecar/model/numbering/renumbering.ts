import type { Document, Paragraph } from '../document';
import { placesOf } from '../document/places';
import { paragraphsIn } from '../document/text';
import { effectsOf, type Operation, type Subject } from '../operations';
import { stylesFor } from '../operations/insert-paragraph';
import { applyOperations } from '../predict';
import { clausesOf } from '../reading/clauses';
import { lastIndexUpTo } from '../sorted';
import { isClause } from './is-clause';
import { type Counted, countParagraphs, orderOf, recount } from './labels';

/** The paragraphs that an operation deletes whole. */
export function deletedParagraphs(document: Document, operation: Operation): Paragraph[] {
  return paragraphsIn(effectsOf(document, operation).removes ?? []);
}

export function mayRenumber(document: Document, operation: Operation): boolean {
  return effectsOf(document, operation).renumbers || deletedParagraphs(document, operation).some(isClause);
}

/** `clausesOf` once the operations are made. The usual ones need a recount, and no prediction of the document. */
export function clausesAfter({ document, capabilities }: Subject, operations: readonly Operation[]): Counted[] {
  const clauses = clausesOf(document);
  const [first, ...others] = operations.filter((operation) => mayRenumber(document, operation));
  const beside = first?.type === 'insert_paragraph' ? placesOf(document).get(first.block) : undefined;
  if (first?.type === 'insert_paragraph' && beside?.node.type === 'paragraph' && others.length === 0) {
    const node = { ...beside.node, id: '+', style: stylesFor(document, first).style };
    const next = beside.order + (first.side === 'after' ? 1 : 0);
    return recount(clauses, lastIndexUpTo(clauses, next - 1, orderOf) + 1, { ...beside, node });
  }
  if (operations.some((operation) => effectsOf(document, operation).renumbers))
    return clausesOf(applyOperations(document, operations, capabilities));
  const gone = new Set(operations.flatMap((operation) => deletedParagraphs(document, operation)).map(({ id }) => id));
  const [only = ''] = gone;
  const index = lastIndexUpTo(clauses, placesOf(document).get(only)?.order ?? -1, orderOf);
  if (gone.size === 1 && clauses[index]?.place.node.id === only) return recount(clauses, index);
  return countParagraphs(clauses.map(({ place }) => place).filter(({ node }) => !gone.has(node.id)));
}

/** A block goes just where it is asked for, so one beside a clause can come between it and its sub-clauses. */
export function partedSubClauses(document: Document, operation: Operation): string[] {
  const isInsertion = operation.type === 'insert_paragraph' && operation.side === 'after';
  if (!isInsertion && operation.type !== 'delete_block') return [];
  const { node, siblings = [] } = placesOf(document).get(operation.block) ?? {};
  if (node?.type !== 'paragraph' || !isClause(node)) return [];
  const own = node.style.look.numbering;
  const level = (isInsertion ? stylesFor(document, operation).style.look.numbering : own)?.level ?? Infinity;
  if (!own || level > own.level) return [];
  let last: Paragraph | undefined;
  for (const block of siblings.slice(siblings.indexOf(node) + 1)) {
    if (block.type !== 'paragraph') break;
    const { numbering } = block.style.look;
    if (numbering?.counter !== own.counter || numbering.level <= own.level) break;
    if (!block.deleted) last = block;
  }
  if (!last) return [];
  return isInsertion
    ? [
        `The sub-clauses of ${node.id} come under the new clause. To leave them, insert it after ${last.id}, at level ${level + 1}.`,
      ]
    : [`The sub-clauses of ${node.id}, up to ${last.id}, stay unless they are deleted too.`];
}
