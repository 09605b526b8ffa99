import type { Block, Document, Table } from '../../sidecar/model/document';
import type { Capabilities } from '../../sidecar/model/operations';
import { placesOf } from '../../sidecar/model/document/places';
import type { Context } from '../../sidecar/model/predict/inlines';
import { newParagraph, newTable } from '../../sidecar/model/predict/new-blocks';
import { editTable } from '../../sidecar/model/predict/tables';
import { rewrite } from '../../sidecar/model/document/tree';
import type { Annotation } from './annotations';

export type InsertionAnnotation = Extract<Annotation, { type: 'insertion' }>;

const CAPABILITIES: Capabilities = { edits: [], tracking: false, comments: 'none' };

/** The id of every node that an owner's insertion makes. */
export function insertedId(owner: string): string {
  return `+${owner}`;
}

function contextOf({ owner }: Annotation): Context {
  return { capabilities: CAPABILITIES, newId: () => insertedId(owner), comment: () => '', isDeleted: () => false };
}

/**
 * Puts proposed paragraphs, tables, rows and columns among the blocks, built as the prediction builds them.
 * A decoration cannot add a column, and this way all of them are drawn like their neighbours.
 */
export function withInsertions(blocks: Block[], insertions: InsertionAnnotation[], document: Document): Block[] {
  if (insertions.length === 0) return blocks;

  const beside = (block: Block, side: 'before' | 'after'): Block[] =>
    insertions.flatMap((insertion) => {
      const { operation } = insertion;
      if (operation.block !== block.id || !('side' in operation) || operation.side !== side) return [];
      const context = contextOf(insertion);
      return operation.type === 'insert_table'
        ? newTable(operation, context)
        : newParagraph(document, operation, context);
    });

  const grow = (table: Table): Table => {
    const saved = placesOf(document).get(table.id)?.node;
    if (saved?.type !== 'table') return table;
    const own = insertions.filter(({ block, operation }) => block === table.id && !('side' in operation));
    // Columns before rows, and each from the end, so that the indexes of those still to come hold.
    const ordered = own.reverse().sort((a, b) => rank(b) - rank(a));
    return ordered.reduce(
      (sofar, insertion) =>
        editTable(saved, sofar, (id) => (id === table.id ? [insertion.operation] : []), contextOf(insertion)),
      table,
    );
  };

  const excerpt: Document = { ...document, stories: [{ kind: 'body', name: 'body', blocks }] };
  const result = rewrite(excerpt, {
    table: grow,
    blocks: (siblings) => siblings.flatMap((block) => [...beside(block, 'before'), block, ...beside(block, 'after')]),
  });
  return result.stories[0]?.blocks ?? blocks;
}

function rank({ operation }: InsertionAnnotation): number {
  if (operation.type === 'insert_column') return 2 ** 32 + operation.column;
  return operation.type === 'insert_row' ? operation.index : 0;
}
