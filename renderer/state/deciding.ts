import type { Document } from '../../sidecar/model/document';
import { present } from '../../sidecar/model/refusal';
import { engineText } from '../engine-text';
import { failureOf } from '../host';
import { say } from '../language';
import { entryName } from '../panel/names';
import { perform } from './acts';
import { type Amendment, changesToDecide, deciding, following, merge } from './amendments';
import { announce, report, showToast } from './app';
import { type Origin, select } from './choosing';
import { resumeDraft } from './drafts';
import { type Decision, type Entry, tally, type TrackedEntry, withGroups } from './entries';
import type { Act } from './history';
import type { Session } from './session';
import { type Response, standingResponse } from './tracked';

export { changeOf, focusChosenCard, select } from './choosing';

export function documentOf(session: Session): Document {
  return present(session.state.content, 'content').document;
}

/** A tracked change's card as it is now: what was staged on it a moment ago has ids by then. */
export function latest(session: Session, entry: TrackedEntry): TrackedEntry {
  const { unfiltered, ownTracked } = session.state;
  const isIt = (other: Entry): other is TrackedEntry => other.id === entry.id;
  return unfiltered.find(isIt) ?? ownTracked.find(isIt) ?? entry;
}

/** Shows the decision at once, and resolves to how many of the entries could not take it. */
export async function decide(
  session: Session,
  entries: readonly Entry[],
  decision: Decision,
  act: Act,
  { note, skipsUnfit }: { note?: string; skipsUnfit?: boolean } = {},
): Promise<number> {
  const document = documentOf(session);
  const tracked = entries.filter((entry) => entry.type === 'tracked');
  const proposed = entries.filter((entry) => entry.type !== 'tracked');
  const amendment = (): Amendment => {
    const current = new Map(session.state.unfiltered.map((entry) => [entry.id, entry]));
    const all = [...proposed, ...tracked.map((entry) => current.get(entry.id) ?? latest(session, entry))];
    const merged = merge(all.map((entry) => deciding(entry, decision, document, note)));
    // An edit that takes the place of her own may carry her comment, so it must not be skipped.
    return { ...merged, skipsUnfit: skipsUnfit && merged.withdraw?.length === 0 };
  };
  const changes = withGroups(
    proposed.flatMap((entry) => changesToDecide(entry, decision)),
    session.state.review?.changes ?? [],
  );
  const guess = {
    changes: changes.map((change) => ({
      ...change,
      status: decision,
      note: note ?? (decision === 'accepted' ? undefined : change.note),
      unreviewed: undefined,
    })),
    answers: tracked.map(({ id }): [string, Decision] => [id, decision]),
  };
  return (await session.showing(guess, perform(session, amendment, act))).skipped;
}

export function canAccept(entry: Entry): boolean {
  return entry.type === 'tracked' || entry.changes.some(({ plan, status }) => plan && status !== 'conflict');
}

export function decisionLabel(decision: Decision, what: string): string {
  const labels: Record<Decision, string> = {
    accepted: say(`accepting ${what}`, `${what} 수락`),
    rejected: say(`rejecting ${what}`, `${what} 거절`),
    pending: say(`taking back the decision on ${what}`, `${what} 결정 되돌리기`),
  };
  return labels[decision];
}

/** Decides one card, and goes on to the next that waits. */
export function decideOne(session: Session, entry: Entry, decision: Decision, origin: Origin, note?: string): void {
  if (note === undefined && resumeDraft(session, entry)) return;
  if (decision === 'accepted' && !canAccept(entry)) return tellOfConflict(session, entry);
  const wholesale = entry.type === 'tracked' ? standingResponse(entry.responses) : undefined;
  if (wholesale?.isWholesale) {
    const text = say('It is decided with many others, on another card.', '다른 카드에서 한꺼번에 결정되었습니다.');
    return pointTo(session, text, wholesale.change.id);
  }
  const { entries } = session.state;
  const act = { label: decisionLabel(decision, entryName(entry, documentOf(session))), subject: entry.id };
  decide(session, [entry], decision, act, { note }).catch((error: unknown) => tellOfRefusal(session, error));
  goOn(session, entries, entry, decision, origin);
}

export function followAdvice(session: Session, entry: TrackedEntry, advice: Response, origin: Origin): void {
  if (resumeDraft(session, entry)) return;
  const { entries } = session.state;
  const what = entryName(entry, documentOf(session));
  const act = { label: say(`following the advice on ${what}`, `${what} 조언 따르기`), subject: entry.id };
  const decision = advice.outcome === 'accepted' ? 'accepted' : 'rejected';
  session
    .showing(
      { answers: [[entry.id, decision]] },
      perform(session, () => following(latest(session, entry), advice), act),
    )
    .catch((error: unknown) => tellOfRefusal(session, error));
  goOn(session, entries, entry, decision, origin);
}

/** Removes one of the reviewer's own changes. */
export function withdraw(session: Session, entry: Entry): void {
  const what = entryName(entry, documentOf(session));
  const act = { label: say(`removing ${what}`, `${what} 지우기`), subject: entry.id };
  const removed = (): void => showToast({ text: say(`Removed ${what}.`, `지웠습니다: ${what}`) });
  perform(session, { withdraw: entry.changes.map(({ id }) => id) }, act).then(removed, report);
}

/** `listed` is the list from before the decision, which a filter may since have taken the card out of. */
export function goOn(session: Session, listed: readonly Entry[], entry: Entry, decision: Decision, from: Origin): void {
  // A button that was pressed with a key may be gone now, and the focus must go somewhere.
  const origin = document.activeElement?.matches('.card button:focus-visible') ? 'keys' : from;
  const rivals = new Set(decision === 'accepted' ? entry.changes.flatMap(({ alternatives = [] }) => alternatives) : []);
  const waiting = new Set(session.state.entries.filter(({ status }) => status === 'pending').map(({ id }) => id));
  const index = listed.findIndex(({ id }) => id === entry.id);
  const rest = [...listed.slice(index + 1), ...listed.slice(0, index)].filter(
    ({ id }) => waiting.has(id) && !rivals.has(id),
  );
  // Under headings, all proposals come before she is led on to the other side's changes, and the other way round.
  const isSameSide = ({ batch }: Entry): boolean => (batch === undefined) === (entry.batch === undefined);
  const next = (session.state.byBatch ? rest.find(isSameSide) : undefined) ?? rest[0];
  if (next && decision !== 'pending') select(session, next.id, origin);
  else if (session.state.entries.some(({ id }) => id === entry.id)) select(session, entry.id, origin);

  const { left } = tally(session.state.unfiltered);
  const done: Record<Decision, string> = {
    accepted: say('Accepted.', '수락했습니다.'),
    rejected: say('Rejected.', '거절했습니다.'),
    pending: say('Taken back.', '되돌렸습니다.'),
  };
  announce(`${done[decision]} ${say(`${left} left.`, `${left}건 남음.`)}`);
}

function tellOfConflict(session: Session, { changes }: Entry): void {
  const conflict = changes[0]?.conflict;
  const unexplained = say('This change no longer fits.', '이 변경은 더 이상 맞지 않습니다.');
  showToast({ text: conflict ? engineText(conflict, session.state) : unexplained });
}

/** Where another change is in the way, the notice leads to its card. */
export function tellOfRefusal(session: Session, error: unknown): void {
  const { code, message, details } = failureOf(error);
  if (code !== 'conflicting_edits' || typeof details?.change !== 'string') return report(error);
  pointTo(session, engineText(message, session.state), details.change);
}

function pointTo(session: Session, text: string, id: string): void {
  showToast({ text, action: { label: say('Show it', '보기'), run: () => select(session, id, 'keys') } });
}
