import * as z from 'zod';
import { about, id, path } from './arguments';

const MOST_PAGES = 100;

const product = z.enum(['clean', 'tracked', 'redline', 'list', 'pdf', 'hwp']);

export type Product = z.infer<typeof product>;

export const sendingSchemas = {
  pages: about.extend({
    changeIds: z.array(id),
    from: z.number().int().min(1).optional(),
    count: z.number().int().min(1).max(MOST_PAGES).optional(),
  }),
  sendOptions: about,
  checkBeforeSending: about,
  send: about.extend({
    product,
    /** The comments that go along, where the product has any. */
    commentIds: z.array(id),
    /** For a redline or a list: one of `SendOptions.versions`, or a file. */
    older: z.union([z.strictObject({ version: id }), z.strictObject({ path })]).optional(),
    outputPath: path.optional(),
  }),
};

export interface SendingResults {
  /**
   * Real pages as SVG, as saved and with the given changes written directly: by default the first hundred.
   * `pageCounts` are of the whole documents.
   */
  pages: { before: string[]; after: string[]; pageCounts: { before: number; after: number } };
  sendOptions: SendOptions;
  /** All that `check_document` finds. */
  checkBeforeSending: SendFinding[];
  /** Makes a new file from the saved document. Without `outputPath` it writes nothing, and only tells the outcome. */
  send: Sent;
}

export interface SendOptions {
  /** What can be made of the document, each with its extension. */
  products: Partial<Record<Product, string>>;
  /** As the document was before each save, the latest first, as far as those versions are still stored. */
  versions: { id: string; replacedAt: string }[];
  beganAsHwp: boolean;
}

export interface SendFinding {
  kind: string;
  message: string;
  block?: string;
  /** A clean copy has it too. */
  stays: boolean;
}

export interface Sent {
  path?: string;
  /** It was cleaned, read back, and searched for what was removed. */
  isClean: boolean;
  /** What a conversion does not carry over, a short phrase each. */
  dropped: string[];
  /** Sentences: what it may still give away, and the differences that a redline has no mark for. */
  warnings: string[];
}
