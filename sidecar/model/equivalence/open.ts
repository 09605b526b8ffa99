import type { Table } from '../document';

/** A table of a prediction whose column widths are only roughly known. */
interface LooseTable extends Table {
  hasLooseWidths: true;
}

export function withLooseWidths(table: Table): LooseTable {
  return { ...table, hasLooseWidths: true };
}

export function hasLooseWidths(table: Table): boolean {
  return 'hasLooseWidths' in table;
}

/** The `content` of a predicted note's mark. The format puts its own number and spacing before the note's words. */
export const NEW_NOTE = 'a new note';
