import type { Document } from '../document';
import { placesOf } from '../document/places';
import { textOf } from '../document/text';
import { excerpt } from '../plan/draft';
import { listTargets } from '../targets';
import type { Finding } from './finding';

/** A template's instruction in brackets, or a lawyer's in a footnote. It runs to its bracket or its paragraph's end. */
const DRAFTING_NOTE = /(?:\[\s*|\b)(?:drafting note|note to draft|NTD)\s*:[^\]]*\]?/i;

/** What still waits for its author: notes to take out, and places without a value. A box may stay empty on purpose. */
export function blankFindings(document: Document): Finding[] {
  return [...draftingNotes(document), ...emptyBlanks(document)];
}

function draftingNotes(document: Document): Finding[] {
  return placesOf(document).paragraphs.flatMap(({ node }): Finding[] => {
    const [note] = DRAFTING_NOTE.exec(textOf(node)) ?? [];
    if (!note) return [];
    const message = `A drafting note is still in the text: "${excerpt(note)}".`;
    return [{ kind: 'blank', element_id: node.id, message }];
  });
}

function emptyBlanks(document: Document): Finding[] {
  return listTargets(document, { onlyBlank: true, kinds: ['field', 'blank', 'cell'] }).map(
    ({ element_id, label, text }) => {
      const name = label ?? text?.trim();
      return { kind: 'blank', element_id, message: name ? `"${name}" is not filled in.` : 'A blank is not filled in.' };
    },
  );
}
