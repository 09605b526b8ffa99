import type { Document } from '../document';
import { findRevision, type RevisionSite } from '../revisions/list';
import type { OperationDefinition } from './definition';

export interface ResolveRevisions {
  type: 'resolve_revisions';
  /** Ids of revision marks. */
  marks: string[];
  accept: boolean;
}

export const resolveRevisions: OperationDefinition<ResolveRevisions> = {
  nature: 'immediate',
  touches: (operation, document) =>
    sitesOf(document, operation).map(({ block, on }) => ({ block, withNeighbours: on === 'end' || on === 'row' })),
  effects: (operation, document) => ({
    removesUnlisted: true,
    renumbers: !operation.accept && sitesOf(document, operation).some(({ on }) => on !== 'inline'),
  }),
  predict({ marks, accept }, prediction) {
    for (const mark of marks) prediction.decisions.set(mark, accept ? 'accept' : 'reject');
  },
};

export function sitesOf(document: Document, { marks }: ResolveRevisions): RevisionSite[] {
  const revisions = new Set(marks.flatMap((mark) => findRevision(document, mark) ?? []));
  return [...revisions].flatMap(({ sites }) => sites);
}
