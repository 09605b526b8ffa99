import type { ClauseTable } from '../../model/compare/clause-table';
import { Refusal } from '../../model/refusal';
import { findTarget, type Target } from '../convert';

/** The Word library is heavy, so each writer loads on first use. */
const WRITERS = new Map([
  ['docx', () => import('../docx/redline/clause-table')],
  ['hwpx', () => import('../hwpx/redline/clause-table')],
]);

/** `to` is a format's name or an extension. */
export async function writeClauseTable(table: ClauseTable, to: string): Promise<{ bytes: Buffer; target: Target }> {
  const target = findTarget(to);
  const load = WRITERS.get(target?.name ?? '');
  if (!target || !load) {
    throw new Refusal('export_error', `A table of old and new clauses is made as docx or hwpx, and not as "${to}".`);
  }
  return { bytes: await (await load()).writeClauseTable(table), target };
}

/** The extension of a table for documents of this format: their own where it can be. */
export function clauseTableExtension(format: string): string {
  return WRITERS.has(format) ? `.${format}` : '.docx';
}
