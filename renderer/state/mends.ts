import { mendsFor } from '../../sidecar/model/check/references';
import type { Document } from '../../sidecar/model/document';
import type { Edit } from '../../sidecar/model/edits';
import type { Change, Review } from '../../sidecar/review/api';

/** A mend is in a group of its own under this name, by which it is known when later decisions outdate it. */
const MEND_GROUP = 'mended reference ';

export interface Mending {
  /** Mends that were staged for decisions that no longer stand. */
  withdraw: string[];
  edits: Edit[];
  /** How many references that is. */
  count: number;
}

const placeOf = ({ element_id, start }: Pick<Edit, 'element_id' | 'start'>): string => `${element_id} ${start}`;
const keyOf = (edit: Pick<Edit, 'element_id' | 'start' | 'new_text'>): string => `${placeOf(edit)} ${edit.new_text}`;

/** A mend that she has reworded is hers, like any other edit. */
function isMend({ group, proposedText }: Change): boolean {
  return Boolean(group?.startsWith(MEND_GROUP)) && proposedText === undefined;
}

/** What makes the references of one file true under the decisions as they stand. A mend that she rejected stays out. */
export function mendingOf(review: Review, document: Document, outputPath: string | undefined): Mending {
  const batches = new Set(review.batches.filter((batch) => batch.outputPath === outputPath).map(({ id }) => id));
  const changes = review.changes.filter(({ batch }) => batches.has(batch));
  const decided = changes.flatMap((change) => (change.status === 'accepted' && !isMend(change) && change.plan) || []);
  const wanted = mendsFor({ document, capabilities: review.format.capabilities }, decided);
  const staged = changes
    .filter(isMend)
    .flatMap(({ id, status, plan }) => (plan ? [{ id, status, step: plan.step }] : []));

  const [wantedKeys, stagedKeys] = [new Set(wanted.map(keyOf)), new Set(staged.map(({ step }) => keyOf(step)))];
  const outdated = staged.filter(({ status, step }) => status === 'accepted' && !wantedKeys.has(keyOf(step)));
  const missing = wanted.filter((edit) => !stagedKeys.has(keyOf(edit)));
  return {
    withdraw: outdated.map(({ id }) => id),
    edits: missing.map((edit) => ({ ...edit, group: MEND_GROUP + placeOf(edit) })),
    count: new Set([...outdated.map(({ step }) => step), ...missing].map(placeOf)).size,
  };
}

/** The staged mends that would now write a wrong number, in any file. */
export function outdatedMends(review: Review, document: Document): string[] {
  const batches = new Set(review.changes.filter(isMend).map(({ batch }) => batch));
  const destinations = new Set(review.batches.filter(({ id }) => batches.has(id)).map(({ outputPath }) => outputPath));
  return [...destinations].flatMap((outputPath) => mendingOf(review, document, outputPath).withdraw);
}
