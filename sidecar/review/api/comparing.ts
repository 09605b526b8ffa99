import * as z from 'zod';
import type { Comparison as Differences, Difference } from '../../model/compare';
import type { Document } from '../../model/document';
import { about, path } from './arguments';

export const comparingSchemas = {
  compare: about.extend({ otherPath: path }),
  exportComparison: about.extend({ otherPath: path, outputPath: path, as: z.enum(['redline', 'table']) }),
};

export interface ComparingResults {
  /** From this document to the other, which counts as the newer. */
  compare: Comparison;
  /** Writes a new file. `unmarked` are the differences that a redline has no mark for, a sentence each. */
  exportComparison: { path: string; unmarked: string[] };
}

export interface Comparison extends Differences {
  /** The newer version, which `Difference.block` addresses. */
  document: Document;
  /** Of two files: the extension of each kind of file that can be made of them. */
  exports?: { redline?: string; table: string };
}

export type { Difference };
