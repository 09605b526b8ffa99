import { say } from '../language';
import type { FormMemory } from '../ui/TextForm';
import { showToast } from './app';
import { select } from './choosing';
import type { Entry } from './entries';
import { outdatedMends } from './mends';
import type { Session } from './session';

/** What is being written on a card or a thread. The form stays open, with its text, until it is sent or cancelled. */
export interface Draft extends FormMemory {
  what: 'wording' | 'note' | 'comment' | 'reply';
}

export function openDraft(session: Session, id: string, what: Draft['what']): void {
  const drafts = new Map(session.state.drafts);
  session.set({ drafts: drafts.set(id, { what, ...drafts.get(id), wantsFocus: true }) });
}

export function closeDraft(session: Session, id: string): void {
  const drafts = new Map(session.state.drafts);
  drafts.delete(id);
  session.set({ drafts });
}

/**
 * Whether the focus is still in a draft's form, which is marked with `data-draft`. If she has gone on to type elsewhere
 * since she sent it, taking the focus would turn her letters into commands.
 */
export function isStillIn(id: string): boolean {
  const { activeElement, body } = document;
  return activeElement === body || activeElement?.closest('[data-draft]')?.getAttribute('data-draft') === id;
}

/** Nothing is decided behind words that are half typed: she is taken back to them. Returns whether there are any. */
export function resumeDraft(session: Session, { id, changes }: Entry): boolean {
  const { drafts } = session.state;
  const drafted = [id, ...changes.map((change) => change.id)].find((each) => drafts.has(each));
  const draft = drafts.get(drafted ?? '');
  if (drafted === undefined || !draft) return false;
  select(session, drafted, 'elsewhere');
  openDraft(session, drafted, draft.what);
  showToast({ text: say('First finish or cancel what you are writing.', '작성 중인 글을 먼저 마치거나 취소하세요.') });
  return true;
}

/** The ids of all that is being written on, the changes of a fold included. */
export function draftedIds({ state: { drafts, unfiltered } }: Session): Set<string> {
  const folds = unfiltered.filter(({ id, type }) => type === 'fold' && drafts.has(id));
  return new Set([...drafts.keys(), ...folds.flatMap(({ changes }) => changes.map(({ id }) => id))]);
}

/** Waits for all that she has done. It stops a save of words that she is still changing, or of a mend that is wrong by now. */
export async function readyToSave(session: Session): Promise<boolean> {
  await session.commitTyping?.();
  await session.history.settled();
  const { drafts, unfiltered, review, content } = session.state;
  const isSaved = ({ changes }: Entry): boolean => changes.some(({ status }) => status === 'accepted');
  if (drafts.size > 0 && unfiltered.some((entry) => isSaved(entry) && resumeDraft(session, entry))) return false;
  const [outdated] = review && content ? outdatedMends(review, content.document) : [];
  if (outdated === undefined) return true;
  select(session, outdated, 'elsewhere');
  showToast({
    text: say(
      'Not saved: a later decision has changed the numbers. First mend the references again.',
      '이후 결정으로 번호가 바뀌어 저장하지 않았습니다. 참조를 먼저 다시 고치세요.',
    ),
  });
  return false;
}
