import { cached } from '../../sidecar/model/cached';
import type { Document, TextLook } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import type { InsertColumn, InsertRow, Operation, ResolveRevisions, Side } from '../../sidecar/model/operations';
import { findRevision, type Revision } from '../../sidecar/model/revisions/list';
import type { Change, ChangeStatus } from '../../sidecar/review/api';
import { partsOf } from '../edits/marks';

export type Insertion = Extract<Operation, { side: Side }> | InsertRow | InsertColumn;
export type Role = 'added' | 'removed' | 'formatted' | 'remarked' | 'match' | 'site';

/** Ranges and places are positions in the block's paragraph. */
type Shape =
  | { type: 'range'; from: number; to: number; look?: TextLook; link?: string }
  | { type: 'text'; at: number; pieces: { text: string; look: TextLook }[] }
  /** An added paragraph mark breaks the line there. `text` is what a new note says. */
  | { type: 'sign'; at: number; sign: 'paragraph' | 'note'; text?: string }
  | { type: 'node' }
  /** What is decided of the file's own revision marks in the block. */
  | { type: 'decision'; marks: string[]; accept: boolean }
  /** Offsets into the drawn line that has this id and reads as `text`. Below 0 lies its number. */
  | { type: 'found'; line: string; text: string; from: number; to: number }
  | { type: 'insertion'; operation: Insertion };

export type Part = Shape & { block: string; role: Role };

/** Something drawn over the document: part of a proposal, of a difference, or a match. */
export type Annotation = Part & {
  owner: string;
  status?: ChangeStatus | 'untracked';
  /** The change rejects tracked changes of the file, so its being accepted must not read as theirs. */
  isRejection?: boolean;
};

/** It is drawn because it was chosen, and will not be saved. */
export function isVoid({ status }: Pick<Annotation, 'status'>): boolean {
  return status === 'rejected' || status === 'conflict';
}

const byChange = new WeakMap<Document, WeakMap<Change, Annotation[]>>();

/** The same objects for as long as the change is the same, so that a passage can tell that it need not be redrawn. */
export function annotateChange(change: Change, document: Document): Annotation[] {
  const known = cached(byChange, document, () => new WeakMap());
  return cached(known, change, () => {
    if (!change.plan) return [];
    const site: Part = { type: 'node', role: 'site', block: lineOf(change.plan.block, document) };
    const parts = change.plan.operations.flatMap((operation) =>
      operation.type === 'resolve_revisions' && change.status === 'accepted'
        ? decisionParts(operation, document)
        : partsOf(operation, document),
    );
    const isElsewhere = parts.some(({ type }) => type === 'insertion');
    const isRejection = parts.some((part) => part.type === 'decision' && !part.accept);
    return [...(isElsewhere ? [] : [site]), ...parts].map((part) => ({
      ...part,
      owner: change.id,
      status: change.status,
      isRejection,
    }));
  });
}

export function isTyped({ plan }: Change): boolean {
  return plan?.step.typed === true;
}

function decisionParts({ marks, accept }: ResolveRevisions, document: Document): Part[] {
  const revisions = new Set(marks.flatMap((mark) => findRevision(document, mark) ?? []));
  const blocks = new Set([...revisions].flatMap(({ sites }) => sites.map(({ block }) => block)));
  return [...blocks].map((block) => ({ type: 'decision', role: 'site', block, marks, accept }));
}

const byRevision = new WeakMap<Revision, Annotation[]>();

/** Singles out a tracked change of the file. */
export function annotateRevision(revision: Revision, document: Document): Annotation[] {
  return cached(byRevision, revision, () => {
    const common = { role: 'site', owner: revision.id } as const;
    const words = revision.sites.flatMap(({ block, from, to }): Annotation[] =>
      from === undefined || to === undefined ? [] : [{ ...common, type: 'range', block, from, to }],
    );
    return [{ ...common, type: 'node', block: lineOf(revision.block, document) }, ...words];
  });
}

/** The gutter marks lines, so a cell's mark goes to its first. */
function lineOf(id: string, document: Document): string {
  const node = placesOf(document).get(id)?.node;
  if (node?.type === 'image') return node.paragraph.id;
  return node?.type === 'cell' ? (node.blocks[0]?.id ?? id) : id;
}
