import type { BlockFormat, TextFormat } from '../../../model/document/formatting';

/** A new HWPX file, as plain data. Lengths are in points. */
export interface NewDocument {
  title?: string;
  blocks: NewBlock[];
}

export type NewBlock = NewParagraph | NewTable;

export interface NewParagraph {
  type: 'paragraph';
  runs: NewRun[];
  /** From 1. */
  heading?: number;
  /** `level` is from 0. Ordered items with the same `id` count together. */
  list?: { ordered: boolean; level: number; start?: number; id?: string | number };
  indent?: number;
  alignment?: BlockFormat['alignment'];
}

export interface NewTable {
  type: 'table';
  /** A merged cell is given once, in its first row. Short rows are filled up. */
  rows: NewCell[][];
  /** The first row repeats on each page. */
  header?: boolean;
  /** In proportion to each other; the table takes the width that there is. */
  columns?: number[];
  rowHeight?: number;
}

export interface NewCell {
  blocks?: NewBlock[];
  /** Short for one paragraph. */
  runs?: NewRun[];
  alignment?: BlockFormat['alignment'];
  shading?: string;
  span?: number;
  rowSpan?: number;
}

export type NewRun = NewText | { image: NewImage } | { clickHere: { name: string; prompt: string } };

export interface NewText extends TextFormat {
  /** Tabs and line breaks included. */
  text: string;
  code?: boolean;
  link?: string;
}

export interface NewImage {
  bytes: Buffer;
  type: 'png' | 'jpg' | 'gif' | 'bmp';
  width: number;
  height: number;
  alt?: string;
}
