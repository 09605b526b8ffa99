import type { Document, Paragraph, RevisionMark } from '../document';
import { paragraphOf, placesOf } from '../document/places';
import { layoutOf } from '../document/text';
import { findRevision } from '../revisions/list';
import { revisedBlocks } from '../revisions/revised-blocks';
import type { Authored, Operation } from './index';
import type { Range } from './pieces';
import type { ResolveRevisions } from './resolve-revisions';
import type { Splice } from './splice';

/** The operations of a save, as they are made together. The prediction and every writer start from these. */
export function combined<Op extends Operation>(document: Document, operations: readonly Op[]): readonly Op[] {
  return withEmptiedTables(document, withEachBookmarkOnce(operations));
}

/** What the operations decide of the file's own revision marks, by id. */
export function decisionsOf(operations: readonly Operation[]): Map<string, 'accept' | 'reject'> {
  const decisions = new Map<string, 'accept' | 'reject'>();
  for (const operation of operations) {
    if (operation.type !== 'resolve_revisions') continue;
    for (const mark of operation.marks) decisions.set(mark, operation.accept ? 'accept' : 'reject');
  }
  return decisions;
}

/**
 * The parts of the ranges that are this author's own pending insertion. Deleting those takes them out, in a tracked save
 * too, as a word processor does.
 */
export function ownInsertions(paragraph: Paragraph, ranges: readonly Range[], author: string): Range[] {
  return layoutOf(paragraph).slots.flatMap(({ inline, position, width }) => {
    if (inline.type !== 'text' || inline.inserted?.author !== author || inline.inserted.move) return [];
    const clipped = ranges.map(({ from, to }) => ({
      from: Math.max(from, position),
      to: Math.min(to, position + width),
    }));
    return clipped.filter(({ from, to }) => from < to);
  });
}

/** Each cross-reference to a clause asks for that clause's bookmark. */
function withEachBookmarkOnce<Op extends Operation>(operations: readonly Op[]): Op[] {
  const names = new Set<string>();
  return operations.filter(
    (operation) => operation.type !== 'add_bookmark' || names.size < names.add(operation.name).size,
  );
}

/** Deleting all rows of a table, each by an operation of its own, deletes the table. */
function withEmptiedTables<Op extends Operation>(document: Document, operations: readonly Op[]): readonly Op[] {
  const deletions = operations.filter((operation) => operation.type === 'delete_row');
  const idOf = (operation: Operation): string => ('block' in operation ? operation.block : '');
  let result = operations;
  for (const id of new Set(deletions.map(idOf))) {
    const { node, host, hostAt = 0, inner } = placesOf(document).get(id) ?? {};
    const own = deletions.filter((operation) => idOf(operation) === id);
    const grows = operations.some((operation) => operation.type === 'insert_row' && idOf(operation) === id);
    if (node?.type !== 'table' || grows || own.length < node.rows.length) continue;
    const removes = [{ from: hostAt, to: hostAt + 1 }];
    const whole: Operation =
      host && inner?.kind === 'table'
        ? { type: 'splice', block: host.id, removes, at: hostAt + 1, pieces: [], like: 'empty', style: host.emptyStyle }
        : { type: 'delete_block', block: id };
    result = [...result.filter((operation) => !(own as Op[]).includes(operation)), { ...own[0], ...whole } as Op];
  }
  return result;
}

/** The pending insertions that a splice puts new words in the place of, or in the middle of. */
export function overwrittenInsertions(paragraph: Paragraph, { removes, at, pieces }: Splice): RevisionMark[] {
  if (pieces.length === 0) return [];
  const ranges = [...removes, { from: at, to: at }];
  return layoutOf(paragraph).slots.flatMap(({ inline, position, width }) => {
    const isMet = width > 0 && ranges.some(({ from, to }) => from < position + width && position < to);
    return isMet && inline.inserted && !inline.inserted.move ? [inline.inserted] : [];
  });
}

/**
 * Untracked words that stand for a pending insertion would outlive its rejection, beside the old words that come back.
 * So a direct save accepts that revision, as far as it lies in the paragraph.
 */
export function settlingOverwritten(document: Document, operations: readonly Authored[]): Authored<ResolveRevisions>[] {
  const decided = new Set(decisionsOf(operations).keys());
  return operations.flatMap((operation) => {
    if (operation.type !== 'splice') return [];
    const paragraph = paragraphOf(document, operation.block);
    if (!revisedBlocks(document).has(paragraph)) return [];
    const overwritten = overwrittenInsertions(paragraph, operation).filter(({ id }) => !decided.has(id));
    const revisions = overwritten
      .flatMap(({ id }) => findRevision(document, id) ?? [])
      .filter(({ kind }) => kind === 'insertion' || kind === 'replacement');
    const own = new Set(revisions.flatMap(({ marks }) => marks));
    const here = [...paragraph.inlines.flatMap(({ inserted, deleted }) => [inserted, deleted]), paragraph.inserted];
    const marks = [
      ...new Set(here.flatMap((mark) => (mark && own.has(mark.id) && !decided.has(mark.id) ? [mark.id] : []))),
    ];
    for (const id of marks) decided.add(id);
    return marks.length > 0 ? [{ type: 'resolve_revisions', marks, accept: true, author: operation.author }] : [];
  });
}
