import { findRevision } from '../../sidecar/model/revisions/list';
import type { Change } from '../../sidecar/review/api';
import { blockOf, type Entry } from './entries';
import type { Session } from './session';
import { threadsWithStaged } from './threads';

/** Where the choice was made. What is under the pointer does not scroll, or a second click would land on something else. */
export type Origin = 'keys' | 'card' | 'sheet' | 'elsewhere';

export function changeOf(session: Session, id: string | undefined): Change | undefined {
  return session.state.review?.changes.find((change) => change.id === id);
}

/** By its own id, by that of a change on it, or by any mark of its tracked change. */
export function findEntry(session: Session, entries: readonly Entry[], id: string | undefined): Entry | undefined {
  const { content } = session.state;
  if (id === undefined || !content) return undefined;
  const own = findRevision(content.document, id)?.id ?? id;
  return (
    entries.find((entry) => entry.id === own) ?? entries.find(({ changes }) => changes.some((each) => each.id === id))
  );
}

export function chosenEntry({ state }: Session): Entry | undefined {
  return state.entries.find(({ id }) => id === state.chosenCard);
}

/** Chooses a card, and lifts whatever hides it: a filter, or the fold that it is in. */
export function select(session: Session, id: string, origin: Origin): void {
  const entry = uncover(session, id);
  if (!entry) return;
  const { target, cardTarget, isPanelFolded } = session.state;
  const block = blockOf(entry);
  const owner = entry.type === 'tracked' ? entry.id : entry.changes[0]?.id;
  session.set({
    selected: owner,
    chosenCard: entry.id,
    panel: 'proposals',
    isPanelFolded: isPanelFolded && origin === 'sheet',
    cardTarget: origin === 'card' ? cardTarget : { id: entry.id, takesFocus: origin === 'keys' },
    target: block && origin !== 'sheet' ? { block, owner } : target,
  });
}

function uncover(session: Session, id: string): Entry | undefined {
  const find = (): Entry | undefined => findEntry(session, session.state.entries, id);
  if (!find() && findEntry(session, session.state.unfiltered, id)) session.set({ filter: {} });
  if (!find() && findEntry(session, session.state.ownTracked, id)) session.set({ filter: {}, showsOwnTracked: true });
  const entry = find();
  if (entry?.type !== 'fold' || entry.id === id) return entry;
  toggleFold(session, entry.id);
  return find();
}

export function toggleFold(session: Session, id: string): void {
  const openFolds = new Set(session.state.openFolds);
  if (!openFolds.delete(id)) openFolds.add(id);
  session.set({ openFolds });
}

export function move(session: Session, step: 1 | -1): void {
  const { entries, chosenCard } = session.state;
  const index = entries.findIndex(({ id }) => id === chosenCard);
  const first = entries.find(({ status }) => status === 'pending') ?? entries[0];
  const next = index < 0 ? first : (entries[index + step] ?? entries[index]);
  if (next) select(session, next.id, 'keys');
}

/** With 0, it goes to the thread that was chosen last, or else the first. */
export function moveAmongThreads(session: Session, step: 1 | 0 | -1): void {
  const { review, content, activeComment, target } = session.state;
  const threads = review && content ? threadsWithStaged(review, content.document) : [];
  const index = threads.findIndex(({ comments }) => comments.some(({ id }) => id === activeComment));
  const next = index < 0 ? threads[0] : (threads[index + step] ?? threads[index]);
  session.set({
    panel: 'comments',
    activeComment: next?.comments[0].id,
    threadFocus: { isWanted: true },
    target: next?.anchor === undefined ? target : { block: next.anchor, flash: true },
  });
}

/** Takes the focus out of the page, so that the letter keys decide again. */
export function focusChosenCard(session: Session): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const entry = chosenEntry(session);
  if (entry) session.set({ cardTarget: { id: entry.id, takesFocus: true } });
}
