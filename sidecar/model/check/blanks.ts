import type { Document } from '../document';
import { listTargets } from '../targets';
import type { Finding } from './finding';

/** The places that still wait for a value. A box may stay empty on purpose. */
export function blankFindings(document: Document): Finding[] {
  return listTargets(document, { onlyBlank: true, kinds: ['field', 'blank', 'cell'] }).map(
    ({ element_id, label, text }) => {
      const name = label ?? text?.trim();
      return { kind: 'blank', element_id, message: name ? `"${name}" is not filled in.` : 'A blank is not filled in.' };
    },
  );
}
