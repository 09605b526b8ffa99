import type { Block, Document, Table } from '../document';
import { rewriteBlock } from '../document/tree';
import type { InsertColumn, Insertion, InsertRow, Operation, Traits } from '../operations';
import { combined } from '../operations/together';
import { present } from '../refusal';
import { Prediction } from './prediction';

/**
 * The document once the operations are written directly. It knows no file format: the gate holds every
 * writer to it, and the window shows it. New nodes have ids that start with `+`.
 */
export function applyOperations(document: Document, operations: readonly Operation[], traits: Traits): Document {
  return operations.length === 0 ? document : new Prediction(document, combined(document, operations), traits).result();
}

/** The block that one operation adds, with `id` for everything in it. */
export function insertedBlock(document: Document, insertion: Insertion, traits: Traits, id: string): Block {
  const prediction = new Prediction(document, [insertion], traits, id);
  const block = present(prediction.build(insertion), 'new block');
  return rewriteBlock(block, {
    paragraph: (paragraph) => ({ ...paragraph, id }),
    table: (table) => ({ ...table, id }),
  });
}

/** The table with one more row or column, whose cells have `id`. It may have grown before, further right or below. */
export function grownTable(
  document: Document,
  table: Table,
  operation: InsertRow | InsertColumn,
  traits: Traits,
  id: string,
): Table {
  return new Prediction(document, [operation], traits, id).table(table.id).apply(table);
}
