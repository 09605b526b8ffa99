import type { Document } from '../../sidecar/model/document';
import type { Args, Change } from '../../sidecar/review/api';
import type { Decision, Entry, TrackedEntry } from './entries';
import { type Answer, answerOf, editsFor, type Response, standingResponse } from './tracked';

/** What the sidecar is asked to do in one act. */
export type Amendment = Partial<Omit<Args<'amend'>, 'path'>>;

export function merge(amendments: readonly Amendment[]): Amendment {
  const decisions = amendments.flatMap(({ decisions = [] }) => decisions);
  return {
    withdraw: amendments.flatMap(({ withdraw = [] }) => withdraw),
    rewordings: amendments.flatMap(({ rewordings = [] }) => rewordings),
    // Acceptances come last, once what was in their way has been taken back.
    decisions: decisions.toSorted((a, b) => Number(a.status === 'accepted') - Number(b.status === 'accepted')),
    edits: amendments.flatMap(({ edits = [] }) => edits),
  };
}

/** Of several changes on one card, those that wait; where none does, all. What was decided singly so stays. */
export function changesToDecide({ changes }: Entry, decision: Decision): Change[] {
  const waiting = changes.filter(({ status }) => status === 'pending');
  return decision === 'pending' || waiting.length === 0 ? changes : waiting;
}

export function deciding(entry: Entry, decision: Decision, document: Document, note?: string): Amendment {
  if (entry.type === 'tracked') {
    if (standingResponse(entry.responses)?.outcome === decision) return {};
    return answering(entry, { decision, comment: answerOf(entry.responses).comment }, document);
  }
  const changes = changesToDecide(entry, decision).filter(
    ({ status, unreviewed }) => status !== decision || unreviewed || note !== undefined,
  );
  return { decisions: changes.map(({ id }) => ({ id, status: decision, note })) };
}

export function adviceOn({ responses }: TrackedEntry): Response[] {
  return responses.filter(({ batch, isWholesale }) => !batch.byReviewer && !isWholesale);
}

/** Advice that comes to the same is accepted, with its comment. All other advice is declined. */
export function answering(entry: TrackedEntry, answer: Answer, document: Document): Amendment {
  const isPlain = answer.wording === undefined && !answer.comment;
  const agrees = ({ outcome, change }: Response): boolean =>
    isPlain && outcome === answer.decision && change.status !== 'conflict';
  const followed = adviceOn(entry).find(agrees);
  if (followed) return following(entry, followed);
  const status = answer.decision === 'pending' ? 'pending' : 'rejected';
  return {
    withdraw: idsOf(ownResponses(entry)),
    decisions: adviceOn(entry).map(({ change }) => ({ id: change.id, status })),
    edits: editsFor(entry.revision, answer, document),
  };
}

/** Sets her comment, or with none takes it off, and leaves the decision. Advice that she follows carries it. */
export function commenting(entry: TrackedEntry, comment: string | undefined, document: Document): Amendment {
  const standing = standingResponse(entry.responses);
  if (standing?.batch.byReviewer && !standing.isWholesale) {
    return answering(entry, { ...answerOf(entry.responses), comment }, document);
  }
  const withdraw = idsOf(ownResponses(entry));
  if (standing && !standing.isWholesale)
    return { withdraw, rewordings: [{ id: standing.change.id, comment: comment ?? '' }] };
  return { withdraw, edits: editsFor(entry.revision, { decision: 'pending', comment }, document) };
}

export function following(entry: TrackedEntry, advice: Response): Amendment {
  const others = adviceOn(entry).filter(({ change }) => change.id !== advice.change.id);
  const decisions = others.map(({ change }) => ({ id: change.id, status: 'rejected' as const }));
  return {
    withdraw: idsOf(ownResponses(entry).filter(({ outcome }) => outcome !== 'commented')),
    decisions: [...decisions, { id: advice.change.id, status: 'accepted' }],
  };
}

function ownResponses({ responses }: TrackedEntry): Response[] {
  return responses.filter(({ batch, isWholesale }) => batch.byReviewer && !isWholesale);
}

function idsOf(responses: readonly Response[]): string[] {
  return responses.map(({ change }) => change.id);
}
