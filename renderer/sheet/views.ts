import type { Document } from '../../sidecar/model/document';
import { placesOf } from '../../sidecar/model/document/places';
import { paragraphsIn } from '../../sidecar/model/document/text';
import { labelsOf } from '../../sidecar/model/numbering/labels';
import { mayRenumber } from '../../sidecar/model/numbering/renumbering';
import { applyOperations } from '../../sidecar/model/predict';
import { findRevision } from '../../sidecar/model/revisions/list';
import { viewOf } from '../../sidecar/model/revisions/resolve';
import type { Change, Review } from '../../sidecar/review/api';
import { withGroups } from '../state/entries';
import type { ViewName } from '../state/session';
import { type Annotation, annotateChange, annotateRevision, isVoid } from './annotations';
import type { NewLabels } from './drawing';
import { insertedId } from './insertions';

/** The sheet shows the changes for one file at a time: that of the chosen change, else the first. */
export function destinationOf(review: Review, selected: string | undefined): string | undefined {
  const change = review.changes.find(({ id }) => id === selected) ?? review.changes[0];
  return review.batches.find(({ id }) => id === change?.batch)?.outputPath;
}

/**
 * Changes to one file that could all be accepted together. Of alternatives that is the chosen one,
 * else the accepted one, else the first. A rejected change is there only if it is the chosen one.
 */
export function compatibleChanges(review: Review, destination: string | undefined, chosen?: string): Change[] {
  const batches = new Set(review.batches.filter(({ outputPath }) => outputPath === destination).map(({ id }) => id));
  const own = review.changes.filter(({ plan, batch }) => plan && batches.has(batch));
  const candidates = [
    ...withGroups(
      own.filter(({ id }) => id === chosen),
      own,
    ),
    ...own.filter(({ status }) => status === 'accepted'),
    ...own.filter(({ status }) => status === 'pending'),
  ];
  const taken = new Set<string>();
  for (const { id, alternatives } of candidates) {
    if (!alternatives?.some((other) => taken.has(other))) taken.add(id);
  }
  return own.filter(({ id }) => taken.has(id));
}

/** What a save would write, with or without the changes that still wait. */
export function resultChanges(review: Review, selected: string | undefined, withPending: boolean): Change[] {
  const changes = compatibleChanges(review, destinationOf(review, selected));
  return withPending ? changes : changes.filter(({ status }) => status === 'accepted');
}

/** The result is the prediction that the gate holds the saved file to. */
export function documentIn(view: ViewName, saved: Document, review: Review | undefined, changes: Change[]): Document {
  if (view !== 'result') return viewOf(saved, view);
  const operations = changes.flatMap(
    ({ id, plan }) => plan?.operations.map((operation) => ({ ...operation, owner: id })) ?? [],
  );
  return viewOf(review ? applyOperations(saved, operations, review.format.capabilities) : saved, 'final');
}

/** The change that makes a new node, in the markup or in the result. */
export function ownerOfNode(id: string): string | undefined {
  return /^\+([^.]+)/.exec(id)?.[1];
}

/** Of the changes, those that could give a clause another number. */
export function renumberingChanges(saved: Document, changes: Change[]): Change[] {
  return changes.filter(
    (change) => !isVoid(change) && change.plan?.operations.some((operation) => mayRenumber(saved, operation)),
  );
}

/** The numbers that the changes would give, by the ids that the markup draws paragraphs under. */
export function labelsAfter(saved: Document, review: Review, changes: Change[]): NewLabels {
  const labels = new Map<string, string[]>();
  const movers = moversOf(saved, changes);
  for (const [id, label] of labelsOf(documentIn('result', saved, review, changes))) {
    const owner = ownerOfNode(id) ?? movers.get(id);
    const drawnAs = owner === undefined ? id : insertedId(owner);
    labels.set(drawnAs, [...(labels.get(drawnAs) ?? []), label]);
  }
  return labels;
}

/** Outside the markup view, only the gutter says where the changes are. */
export function annotationsIn(view: ViewName, saved: Document, changes: Change[], selected?: string): Annotation[] {
  const revision = selected === undefined ? undefined : findRevision(saved, selected);
  const annotations = [
    ...changes.flatMap((change) => annotateChange(change, saved)),
    ...(revision ? annotateRevision(revision, saved) : []),
  ];
  return view === 'markup' ? annotations : annotations.filter(({ role, type }) => role === 'site' && type === 'node');
}

/** The change that moves a paragraph, by the paragraph's id, which it keeps in the result. */
function moversOf(saved: Document, changes: Change[]): Map<string, string> {
  const movers = new Map<string, string>();
  for (const { id, plan } of changes) {
    for (const operation of plan?.operations ?? []) {
      const source = operation.type === 'move_block' ? placesOf(saved).get(operation.source)?.node : undefined;
      if (source?.type !== 'paragraph' && source?.type !== 'table') continue;
      for (const paragraph of paragraphsIn([source])) movers.set(paragraph.id, id);
    }
  }
  return movers;
}
