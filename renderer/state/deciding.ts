import type { Change } from '../../sidecar/review/api';
import { callInTurn } from '../host';
import { say } from '../language';
import { announce, attempt, showToast } from './app';
import { countOf, withGroups } from './entries';
import type { Session } from './session';

export type Decision = 'pending' | 'accepted' | 'rejected';

/** Where the choice was made. What is under the pointer does not scroll, or a second click would land on something else. */
type Origin = 'keys' | 'card' | 'sheet' | 'elsewhere';

export function changeOf(session: Session, id: string | undefined): Change | undefined {
  return session.state.review?.changes.find((change) => change.id === id);
}

export function select(session: Session, id: string, origin: Origin): void {
  const { entries, filter, target, cardTarget } = session.state;
  const block = changeOf(session, id)?.plan?.block;
  const isShown = entries.some(({ change }) => change.id === id);
  if (!isShown && Object.values(filter).some(Boolean)) session.set({ filter: {} });
  session.set({
    selected: id,
    panel: 'proposals',
    cardTarget: origin === 'card' ? cardTarget : { id, takesFocus: origin === 'keys' },
    target: block && origin !== 'sheet' ? { block, owner: id } : target,
  });
}

export function move(session: Session, step: 1 | -1): void {
  const { entries, selected } = session.state;
  const index = entries.findIndex(({ change }) => change.id === selected);
  const first = entries.find(({ change }) => change.status === 'pending') ?? entries[0];
  const next = index < 0 ? first : (entries[index + step] ?? entries[index]);
  if (next) select(session, next.change.id, 'keys');
}

function send(session: Session, decided: Change[]): void {
  const decisions = decided.map(({ id, status, note }) => ({
    id,
    note,
    status: status === 'conflict' ? 'pending' : status,
  }));
  session.set({ saved: undefined, editing: undefined });
  attempt(session.assume({ changes: decided }, callInTurn('decide', { path: session.path, decisions })));
}

/** With each change its group. Returns those that it changed. */
export function decide(session: Session, chosen: Change[], status: Decision, note?: string): Change[] {
  const all = withGroups(chosen, session.state.review?.changes ?? []);
  const changes = all.filter((change) => change.status !== status || note !== undefined);
  if (changes.length === 0) return [];
  session.undoStack.push(changes);
  send(
    session,
    changes.map((change) => ({ ...change, status, note, unreviewed: undefined })),
  );
  return changes;
}

export function canAccept(change: Change): boolean {
  return change.plan !== undefined && change.status !== 'conflict';
}

/** Decides one change, and goes on to the next that waits. */
export function decideOne(session: Session, change: Change, status: Decision, origin: Origin, note?: string): void {
  if (status === 'accepted' && !canAccept(change)) {
    return showToast({
      text: change.conflict ?? say('This change no longer fits.', '이 변경은 더 이상 맞지 않습니다.'),
    });
  }
  const { entries } = session.state;
  const decided = decide(session, [change], status, note);
  const settled = new Set([
    change.id,
    ...decided.map(({ id }) => id),
    ...(status === 'accepted' ? (change.alternatives ?? []) : []),
  ]);
  const index = entries.findIndex((entry) => entry.change.id === change.id);
  const next = [...entries.slice(index + 1), ...entries.slice(0, index + 1)].find(
    (entry) => entry.change.status === 'pending' && !settled.has(entry.change.id),
  );
  if (next && status !== 'pending') select(session, next.change.id, origin);
  else session.set({ selected: change.id });

  const left = countOf(session.state.review, 'pending');
  const done = {
    accepted: say('Accepted.', '수락했습니다.'),
    rejected: say('Rejected.', '거절했습니다.'),
    pending: say('Taken back.', '되돌렸습니다.'),
  };
  announce(`${done[status]} ${say(`${left} left.`, `${left}건 남음.`)}`);
}

/** Undoes the latest decision that is not saved yet; with none made in this sitting, that of the chosen card. */
export function takeBack(session: Session): void {
  const current = new Map(session.state.review?.changes.map((change) => [change.id, change]));
  for (let before = session.undoStack.pop(); before; before = session.undoStack.pop()) {
    const restored = before.flatMap(({ id, status, note }) => {
      const now = current.get(id);
      return now ? [{ ...now, status, note }] : [];
    });
    if (!restored[0]) continue;
    send(session, restored);
    select(session, restored[0].id, 'keys');
    return announce(say('Taken back.', '되돌렸습니다.'));
  }
  const chosen = changeOf(session, session.state.selected);
  if (chosen?.status === 'accepted' || chosen?.status === 'rejected')
    return decideOne(session, chosen, 'pending', 'keys');
  showToast({ text: say('There is no decision to take back.', '되돌릴 결정이 없습니다.') });
}

export function canReword(change: Change): boolean {
  return change.plan?.step.new_text !== undefined && change.status !== 'conflict';
}

export function startEditing(session: Session, change: Change, what: 'wording' | 'note'): void {
  if (what === 'wording' && !canReword(change)) {
    return showToast({ text: say('This change has no text to reword.', '이 변경에는 고쳐 쓸 글이 없습니다.') });
  }
  select(session, change.id, 'elsewhere');
  session.set({ editing: { id: change.id, what } });
}

export function stopEditing(session: Session, id: string): void {
  session.set({ editing: undefined, cardTarget: { id, takesFocus: true } });
}

/** Null brings back the agent's words. */
export async function reword(session: Session, id: string, text: string | null): Promise<void> {
  await callInTurn('reword', { path: session.path, id, text });
  await session.refresh();
  stopEditing(session, id);
}
