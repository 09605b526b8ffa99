import type { Block, Document } from '../document';
import type { Prediction } from '../predict/prediction';
import type { Piece } from './pieces';

/** All that the model knows of one type of operation. Each format has its own table of how it writes them. */
export interface OperationDefinition<Op> {
  /**
   * - `content` becomes a revision in a tracked save, unless the format says that it cannot be tracked.
   * - `comment` is about comments alone. It is no revision, and a document that is protected for review takes it.
   * - `immediate` takes effect at once in either mode.
   */
  nature: 'content' | 'comment' | 'immediate';
  /** Says what the document is like once the operation is written directly. It knows no file format. */
  predict(operation: Op, prediction: Prediction): void;
  /** The blocks whose bytes a writer may change. The gate holds it to these, and to those that go. */
  touches(operation: Op, document: Document): Touch[];
  effects(operation: Op, document: Document): Effects;
}

export interface Touch {
  block: string;
  /** An end mark, a section break or an anchor may pass to the nearest paragraph on either side. */
  withNeighbours?: boolean;
}

export interface Effects {
  /** The block that no longer reads as it did. A new neighbour or a comment leaves a block as it was. */
  alters?: string;
  /** The blocks that go, with all that they hold. */
  removes?: readonly Block[];
  /** Other blocks may go too, which only the prediction can name. */
  removesUnlisted?: boolean;
  /** Clauses may get other numbers, for another reason than that one of them goes. */
  renumbers?: boolean;
  /** A writer may turn the links concerned into fields, which can be tracked. */
  respellsLinks?: boolean;
  /** The new text. */
  writes?: readonly Piece[];
}

export function itsBlock({ block }: { block: string }): Touch[] {
  return [{ block }];
}

export function itsBlockAndNeighbours({ block }: { block: string }): Touch[] {
  return [{ block, withNeighbours: true }];
}

export function altersItsBlock({ block }: { block: string }): Effects {
  return { alters: block };
}
