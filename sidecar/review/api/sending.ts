import * as z from 'zod';
import { about, id } from './arguments';

export const sendingSchemas = {
  pages: about.extend({ changeIds: z.array(id) }),
};

export interface SendingResults {
  /** Real pages as SVG, as saved and with the given changes written directly. */
  pages: { before: string[]; after: string[] };
}
