import type { Block, Document, Table } from '../../sidecar/model/document';
import { rewrite } from '../../sidecar/model/document/tree';
import type { InsertColumn, InsertRow, Side, Traits } from '../../sidecar/model/operations';
import { grownTable, insertedBlock } from '../../sidecar/model/predict';
import type { Annotation } from './annotations';

export type InsertionAnnotation = Extract<Annotation, { type: 'insertion' }>;

const TRAITS: Traits = { tracking: false, comments: 'none' };

/** The id of every node that an owner's insertion makes. */
export function insertedId(owner: string): string {
  return `+${owner}`;
}

/**
 * Puts proposed paragraphs, tables, rows and columns among the blocks, built as the prediction builds them.
 * A decoration cannot add a column, and this way all of them are drawn like their neighbours.
 */
export function withInsertions(blocks: Block[], insertions: InsertionAnnotation[], document: Document): Block[] {
  if (insertions.length === 0) return blocks;

  const beside = (block: Block, side: Side): Block[] =>
    insertions.flatMap(({ operation, owner }) =>
      operation.block === block.id && 'side' in operation && operation.side === side
        ? insertedBlock(document, operation, TRAITS, insertedId(owner))
        : [],
    );

  const grow = (table: Table): Table => {
    const own = insertions.flatMap(({ operation, owner }) =>
      operation.block === table.id && !('side' in operation) ? [{ operation, id: insertedId(owner) }] : [],
    );
    // Columns before rows, and each from the end, so that the indexes of those still to come hold.
    const ordered = own.reverse().sort((a, b) => rank(b.operation) - rank(a.operation));
    return ordered.reduce((sofar, { operation, id }) => grownTable(document, sofar, operation, TRAITS, id), table);
  };

  const excerpt: Document = { ...document, stories: [{ kind: 'body', name: 'body', blocks }] };
  const result = rewrite(excerpt, {
    table: grow,
    blocks: (siblings) => siblings.flatMap((block) => [...beside(block, 'before'), block, ...beside(block, 'after')]),
  });
  return result.stories[0]?.blocks ?? blocks;
}

function rank(operation: InsertRow | InsertColumn): number {
  return operation.type === 'insert_column' ? 2 ** 32 + operation.column : operation.index;
}
