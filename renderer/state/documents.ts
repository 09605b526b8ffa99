import type { Comparison, Results } from '../../sidecar/review/api';
import { call, callInTurn, failureOf } from '../host';
import { say } from '../language';
import { nameOf } from '../paths';
import { attempt, refreshHome, showToast, useApp } from './app';
import { Session } from './session';

export function findSession(path: string): Session | undefined {
  return useApp.getState().sessions.find((session) => session.path === path);
}

/** Without a session, it shows Home. */
export function activate(session: Session | undefined): void {
  // The sheet is mounted afresh, and goes back to where the reviewer was.
  const block = session?.state.topBlock;
  if (session !== useApp.getState().active) {
    session?.set({ target: block ? { block, align: 'start' } : undefined, excerpt: undefined });
  }
  useApp.setState({ active: session });
  // No event says that a file on Home has gone, or come back.
  if (!session) refreshHome().catch(() => undefined);
  tellFocus();
}

/** It only helps an agent guess which document is meant, so a failure is not worth a message. */
export function tellFocus(): void {
  const { active } = useApp.getState();
  call('focus', { path: active?.state.content ? active.path : null }).catch(() => undefined);
}

/** A failure shows in the document's own tab. */
export async function openDocument(path: string): Promise<void> {
  const known = findSession(path);
  const session = known ?? new Session(path);
  if (!known) {
    useApp.setState(({ sessions }) => ({ sessions: [...sessions, session] }));
    followMoves(session);
    followOutsideChanges(session);
  }
  activate(session);
  if (!known || known.state.failure) await load(session);
}

export async function load(session: Session): Promise<void> {
  session.set({ failure: undefined });
  try {
    const { path } = await call('open', { path: session.path });
    const twin = useApp.getState().sessions.find((other) => other !== session && other.path === path);
    if (twin) {
      if (useApp.getState().active === session) activate(twin);
      remove(session);
      return twin.state.failure ? load(twin) : twin.refresh();
    }
    session.set({ path });
    await session.refresh();
    tellFocus();
  } catch (error) {
    session.set({ failure: failureOf(error) });
  }
}

function followMoves(session: Session): void {
  session.store.subscribe(({ review, path }, before) => {
    const moved = review?.movedTo;
    if (!moved || moved === path || moved === before.review?.movedTo) return;
    session.set({ path: moved });
    showToast({ text: say(`The document is now ${nameOf(moved)}.`, `이 문서는 이제 ${nameOf(moved)}입니다.`) });
    callInTurn('close', { path }).catch(() => undefined);
    void load(session);
  });
}

/** The redline of an outside change never lags behind the file, since Keep answers it. */
function followOutsideChanges(session: Session): void {
  session.store.subscribe(({ review, comparison, saved }, before) => {
    // What was saved may be in the file no more.
    if (saved && review?.changedOutside) session.set({ saved: undefined });
    if (!comparison || !isOutsideChange(comparison.result) || !review?.changedOutside) return;
    if (review.version === before.review?.version || review.version === comparison.result.version) return;
    attempt(showNewerOutsideChange(session));
  });
}

export function isOutsideChange(result: Comparison): result is Results['outsideChange'] {
  return 'version' in result;
}

export async function showNewerOutsideChange(session: Session): Promise<void> {
  const result = await call('outsideChange', { path: session.path });
  const shown = session.state.comparison?.result;
  if (!shown || !isOutsideChange(shown)) return;
  session.set({ comparison: { result } });
  showToast({
    text: say(
      'The other program saved the file again. This is all that it has changed now.',
      '다른 프로그램이 파일을 다시 저장했습니다. 지금까지 바뀐 내용을 모두 보여 줍니다.',
    ),
  });
}

export function remove(session: Session): void {
  const { sessions, active } = useApp.getState();
  const rest = sessions.filter((other) => other !== session);
  useApp.setState({ sessions: rest });
  if (active === session) activate(rest[sessions.indexOf(session)] ?? rest.at(-1));
}

/** It asks nothing, since decisions are in the journal already. */
export async function closeDocument(session: Session): Promise<void> {
  remove(session);
  if (session.state.content) await callInTurn('close', { path: session.path });
}
