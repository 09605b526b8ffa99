import { basename } from 'node:path';
import { writeClauseTable } from '../../formats/redline/clause-tables';
import { clauseTableOf, type NamedDocument } from '../../model/compare/clause-table';
import { compareFiles } from '../outside/comparing';
import type { Derived } from './derived';
import { type NamedFile, sourcesOf } from './redline';

/** The old and new clauses of any two documents, side by side. `to` is a format's name or an extension. */
export async function makeClauseTable(
  older: NamedFile,
  newer: NamedFile,
  to: string,
  signal?: AbortSignal,
): Promise<Derived> {
  const { differences } = await compareFiles(older.file, newer.file, signal);
  const named = ({ path, file }: NamedFile): NamedDocument => ({ name: basename(path), document: file.document });
  const { bytes, target } = await writeClauseTable(clauseTableOf(named(older), named(newer), differences), to);
  const { extensions, mediaType } = target;
  return {
    product: 'table of changes',
    bytes,
    extensions,
    mediaType,
    sources: await sourcesOf(older, newer),
    losses: [],
  };
}
