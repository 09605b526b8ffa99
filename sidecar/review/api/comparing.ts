import type { Document } from '../../model/document';
import { about, path } from './arguments';

export const comparingSchemas = {
  compare: about.extend({ otherPath: path }),
};

export interface ComparingResults {
  /** From this document to the other, which counts as the newer. */
  compare: Comparison;
}

export interface Comparison {
  /** The newer version, which `Difference.block` addresses. */
  document: Document;
  /** In reading order. */
  differences: Difference[];
  /** Parts that changed with no visible text to show for it. */
  parts: string[];
}

export interface Difference {
  kind: 'changed' | 'inserted' | 'deleted' | 'formatted';
  /** The paragraph in the newer version. For a deleted one, that which it followed; absent at the very start. */
  block?: string;
  /** Whole texts, in the final view. */
  before: string;
  after: string;
  /** No tracked change in the newer version accounts for it. */
  untracked: boolean;
}
