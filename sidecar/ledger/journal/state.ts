import type { ReceiptLink } from '../receipts/schema';
import type { Batch, ChangeRecord, Decision, Entry, Intent, JournalEvent, Mapping, State } from './events';

/** How many of our own saves a `doc_hash` outlasts. */
const LINEAGE_LENGTH = 100;

export const EMPTY_STATE: State = {
  clock: 0,
  round: 0,
  prunedAt: 0,
  issued: { batches: 0, changes: 0, requests: 0 },
  lineage: [],
  batches: [],
  changes: [],
  requests: [],
  comments: [],
  shared: false,
  provenance: [],
  disclosures: [],
};

/** Neither closed by a save nor rejected. */
export function isStaged(change: ChangeRecord): boolean {
  return !change.closed && change.decision?.status !== 'rejected';
}

/** An outside change stands between the staged changes and a save. */
export function isHeld({ outside, changes }: State): boolean {
  if (!outside) return false;
  const holds = new Set(outside.holds);
  return changes.some((change) => holds.has(change.id) && isStaged(change));
}

/** The state after an entry. Whatever the entry leaves alone keeps its identity. */
export function reduce(before: State, { event, at }: Entry): State {
  if (event.type === 'checkpoint') return event.state;
  const state = { ...before, clock: before.clock + 1 };
  const { clock, issued } = state;
  switch (event.type) {
    case 'opened':
      return { ...EMPTY_STATE, clock, path: event.path, version: event.version, provenance: event.provenance };
    case 'renamed':
      return { ...state, path: event.path, formerPath: state.path };
    case 'staged':
      return {
        ...state,
        issued: { ...issued, batches: issued.batches + 1, changes: issued.changes + event.changes.length },
        batches: [...state.batches, event.batch],
        changes: [...state.changes, ...event.changes],
        movedAt: undefined,
      };
    case 'amended':
      return amend(state, event);
    case 'decided':
      return { ...state, changes: decide(state, event.decisions, event.reviewer, at) };
    case 'reworded': {
      const reworded = { rewording: event.rewording, shown: event.shown, refused: undefined, newsAt: clock };
      const changes = state.changes.map((change) => (change.id === event.id ? { ...change, ...reworded } : change));
      return { ...state, changes };
    }
    case 'discarded': {
      const ids = new Set(event.ids);
      return keepChanges(state, (change) => !ids.has(change.id));
    }
    case 'requested':
      return {
        ...state,
        issued: { ...issued, requests: issued.requests + 1 },
        requests: [...state.requests, event.request],
        movedAt: undefined,
      };
    case 'request_withdrawn':
      return { ...state, requests: state.requests.filter(({ id }) => id !== event.id) };
    case 'requests_delivered': {
      const requests = state.requests.map((one) => (event.ids.includes(one.id) ? { ...one, delivered: true } : one));
      return { ...state, requests };
    }
    case 'shared':
      return { ...state, shared: event.shared };
    case 'mode_chosen':
      return { ...state, mode: event.mode };
    case 'saving':
      return { ...state, saving: event.intent };
    case 'saved':
      return state.saving ? finishSave({ ...state, saving: undefined }, state.saving, event.receipt) : state;
    case 'save_dropped':
      return { ...state, saving: undefined, changes: dropSave(state, event) };
    case 'resaved':
      return {
        ...state,
        version: event.version,
        lineage: extendLineage(state, []),
        changes: carryChanges(state, event.mapping),
        disclosures: event.disclosures,
      };
    case 'changed_outside':
      return {
        ...state,
        version: event.version,
        lineage: [],
        changes: carryChanges(state, event.mapping),
        disclosures: event.disclosures,
        outside: event.outside,
        successor: undefined,
        movedAt: undefined,
      };
    case 'outside_kept':
      return { ...state, outside: undefined };
    case 'unknown': {
      const named = new Set([...(state.needsNewer ?? []), ...event.strings]);
      return { ...state, needsNewer: state.changes.map(({ id }) => id).filter((id) => named.has(id)) };
    }
  }
}

type EventOf<Type> = Extract<JournalEvent, { type: Type }>;

/** One act of the reviewer. A change takes the place of that with its id, or comes last. */
function amend(state: State, { removed, batches, changes, issued }: EventOf<'amended'>): State {
  const byId = new Map(state.changes.map((change) => [change.id, change]));
  for (const id of removed) byId.delete(id);
  for (const change of changes) byId.set(change.id, { ...change, newsAt: state.clock });
  const amended = { issued, batches: withBatches(state, batches), changes: [...byId.values()], movedAt: undefined };
  return keepChanges({ ...state, ...amended }, () => true);
}

function withBatches({ batches }: State, added: Batch[]): Batch[] {
  const known = new Set(batches.map((batch) => batch.id));
  return [...batches, ...added.filter((batch) => !known.has(batch.id))];
}

function dropSave(state: State, { mapping = {}, refused = {} }: EventOf<'save_dropped'>): ChangeRecord[] {
  return mapChanges(state, mapping).map((change) =>
    refused[change.id] ? { ...change, refused: refused[change.id], newsAt: state.clock } : change,
  );
}

function decide({ changes, clock }: State, decisions: Decision[], reviewer: string, at: string): ChangeRecord[] {
  const byId = new Map(decisions.map((decision) => [decision.id, decision]));
  return changes.map((change) => {
    const made = byId.get(change.id);
    if (!made) return change;
    const decision = made.status === 'pending' ? undefined : { status: made.status, reviewer, at, clock };
    const shown = made.shown ?? change.shown;
    return { ...change, decision, shown, note: made.note, suspended: undefined, refused: undefined, newsAt: clock };
  });
}

function mapChanges({ changes, clock }: State, mapping: Mapping): ChangeRecord[] {
  return changes.map((change) => {
    const mapped = mapping[change.id];
    if (!mapped) return change;
    if ('lost' in mapped) return { ...change, lost: mapped.lost, newsAt: clock };
    const moved = { ...change, step: mapped.step, lost: undefined, newsAt: change.lost ? clock : change.newsAt };
    const { decision, suspended } = change;
    if (mapped.isRestored && suspended && !decision) {
      return { ...moved, decision: suspended.decision, suspended: undefined, newsAt: clock };
    }
    if (mapped.waitsAgain && decision?.status === 'accepted') {
      return { ...moved, decision: undefined, suspended: { decision, why: mapped.waitsAgain }, newsAt: clock };
    }
    return moved;
  });
}

/** Into a new version of the document, where the warnings that were shown for the old one say nothing. */
function carryChanges(state: State, mapping: Mapping): ChangeRecord[] {
  return mapChanges(state, mapping).map((change) =>
    change.shown.warnings ? { ...change, shown: { ...change.shown, warnings: undefined } } : change,
  );
}

function keepChanges(state: State, keeps: (change: ChangeRecord) => boolean): State {
  const changes = state.changes.filter(keeps);
  const inUse = new Set(changes.map((change) => change.batch));
  return { ...state, changes, batches: state.batches.filter((batch) => inUse.has(batch.id)) };
}

function extendLineage({ lineage, version }: State, touched: string[]): State['lineage'] {
  return version ? [...lineage, { hash: version.hash, touched }].slice(-LINEAGE_LENGTH) : lineage;
}

function finishSave(before: State, intent: Intent, receipt: ReceiptLink): State {
  const { inherits, handsOn } = intent;
  const clock = Math.max(before.clock, inherits?.clock ?? 0);
  const start = inherits ? { ...EMPTY_STATE, ...inherits, clock, path: intent.target } : before;
  const state = closeRound(start, intent);
  if (handsOn)
    return handsOn.isSuccessor ? { ...state, successor: intent.target, movedAt: clock, requests: [] } : state;
  return reopen(intent, {
    ...state,
    version: intent.version,
    lineage: intent.receipt.undoes ? [] : extendLineage(state, intent.touched),
    changes: carryChanges(state, intent.mapping),
    comments: intent.comments,
    provenance: intent.receipt.provenance,
    lastReceipt: receipt,
    disclosures: [],
    outside: undefined,
  });
}

/** Closes what this save settles, and lets go of what the save before it closed. */
function closeRound(state: State, { round, receipt, handsOn, inherits, target }: Intent): State {
  const applied = new Set(receipt.changes.map((change) => change.id));
  const moved = new Set(handsOn?.changes);
  const savedTo = handsOn || inherits ? target : undefined;
  const isPast = (change: ChangeRecord): boolean => change.closed !== undefined && change.closed.round < round;
  const prunedAt = state.changes.filter(isPast).reduce((most, { newsAt }) => Math.max(most, newsAt), state.prunedAt);
  const kept = keepChanges(state, (change) => !isPast(change));

  const changes = kept.changes.map((change): ChangeRecord => {
    if (change.closed) return change;
    if (applied.has(change.id)) return { ...change, closed: { as: 'applied', round, savedTo }, newsAt: state.clock };
    if (!isStaged(change)) return { ...change, closed: { as: 'rejected', round } };
    if (moved.has(change.id)) return { ...change, closed: { as: 'moved', round, savedTo }, newsAt: state.clock };
    return change;
  });
  return { ...kept, round, prunedAt, changes, requests: state.requests.filter((request) => !request.delivered) };
}

function reopen({ reopens }: Intent, state: State): State {
  if (!reopens) return state;
  return {
    ...state,
    batches: withBatches(state, reopens.batches),
    changes: [...state.changes, ...reopens.changes.map((change) => ({ ...change, newsAt: state.clock }))],
  };
}
