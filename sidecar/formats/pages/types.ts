export interface PageRange {
  /** From 1. */
  from: number;
  count: number;
}

/** Something for each of the pages that were asked for and exist. */
export interface Paged<Page> {
  /** Of the whole document. */
  pageCount: number;
  pages: Page[];
}

export interface Png {
  bytes: Uint8Array;
  width: number;
  height: number;
}

export interface Printed {
  pdf: Uint8Array;
  /** What the pages lack, a short phrase each. */
  dropped: string[];
}
