import { modeFor } from '../../ledger/gate';
import type { Document } from '../../model/document';
import { isParagraphPlace, placesOf } from '../../model/document/places';
import type { SaveMode } from '../../model/edits';
import type { Plan } from '../../model/plan';
import { listRevisions } from '../../model/revisions/list';
import { fillablesAt } from '../../model/targets/line';
import type { Current } from '../snapshot';

/** A file that holds a redline counts as tracking changes: its next reader expects to see every edit marked. */
export function modeOf({ state, file }: Current, asked?: SaveMode): SaveMode {
  const isTracking = (): boolean => file.document.tracksChanges || listRevisions(file.document).length > 0;
  return modeFor(file, state.mode ?? asked ?? (isTracking() ? 'tracked' : 'direct'));
}

/** What the window offers until the reviewer chooses: tracked, unless the changes only fill blanks. */
export function offeredMode(current: Current, changes: readonly { plan?: Plan; status: string }[]): SaveMode {
  const plans = changes.flatMap(({ plan, status }) => (plan && status !== 'rejected' ? [plan] : []));
  const onlyFills = plans.length > 0 && plans.every((plan) => fillsBlank(current.subject.document, plan));
  return modeOf(current, onlyFills ? undefined : 'tracked');
}

const fills = new WeakMap<Plan, boolean>();

function fillsBlank(document: Document, plan: Plan): boolean {
  const isFill = fills.get(plan) ?? isAtBlank(document, plan);
  fills.set(plan, isFill);
  return isFill;
}

function isAtBlank(document: Document, { step, before }: Plan): boolean {
  if (step.op === 'set_checked') return true;
  if (step.op !== 'set_text' && step.op !== 'replace_text') return false;
  if (step.field !== undefined || before.trim() === '') return true;
  const place = placesOf(document).get(step.element_id);
  const [first] = place?.node.type === 'cell' ? place.node.blocks : [];
  const line = first ? placesOf(document).get(first.id) : place;
  if (!line || !isParagraphPlace(line)) return false;
  const { start = 0, end = before.length } = step;
  const blanks = fillablesAt(line).filter((blank) => blank.isBlank && blank.start <= end && start <= blank.end);
  if (blanks.length === 0) return false;
  // An edit may quote the words around a blank, as long as it keeps them.
  const lead = before.slice(start, Math.max(start, blanks[0]?.start ?? start)).trim();
  const trail = before.slice(Math.min(end, blanks.at(-1)?.end ?? end), end).trim();
  const written = (step.new_text ?? '').trim();
  return written.startsWith(lead) && written.endsWith(trail);
}
