import type { BlockFormat } from '../../../model/document/formatting';
import type { Piece } from '../../../model/operations';

// The text of a new document, as plain data. Lengths are in points.

export type NewBlock = NewParagraph | NewTable;

export interface NewParagraph {
  type: 'paragraph';
  runs: NewRun[];
  /** From 1. */
  heading?: number;
  /** `level` is from 0. Ordered items of level 0 with the same `id` count together. */
  list?: { ordered: boolean; level: number; id?: string; start?: number };
  role?: 'code' | 'quote' | 'rule';
  indent?: number;
  alignment?: BlockFormat['alignment'];
}

export interface NewTable {
  type: 'table';
  rows: NewParagraph[][][];
  /** The columns' widths, in proportion to each other. */
  shares: number[];
  hasHeader: boolean;
}

export type NewRun = Piece | { note: Piece[] } | { image: NewImage };

export interface NewImage {
  bytes: Buffer;
  type: 'png' | 'jpg' | 'gif' | 'bmp';
  width: number;
  height: number;
  description: string;
}
