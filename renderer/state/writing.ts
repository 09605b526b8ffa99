import type { Document } from '../../sidecar/model/document';
import type { Capabilities } from '../../sidecar/model/operations';
import { say } from '../language';
import { entryName } from '../panel/names';
import { perform } from './acts';
import { type Amendment, answering, commenting } from './amendments';
import { showToast } from './app';
import { findEntry, select } from './choosing';
import { decideOne, decisionLabel, documentOf, goOn, latest } from './deciding';
import { closeDraft, type Draft, isStillIn, openDraft } from './drafts';
import type { Entry, TrackedEntry } from './entries';
import type { Session } from './session';
import { type Answer, counterSeed } from './tracked';
import { wordingFields } from './wording';

// What the reviewer writes on a card: her own wording, a note for the agent, or a comment for the other side.

export function canReword(entry: Entry, document: Document): boolean {
  if (entry.type === 'tracked') return counterSeed(entry.revision, document) !== undefined;
  return entry.type !== 'copy' && wordingFields(entry.changes[0]).length > 0;
}

export function canComment({ comments }: Capabilities): boolean {
  return comments !== 'none';
}

export function startWriting(session: Session, entry: Entry, what: Draft['what']): void {
  if (what === 'wording' && !canReword(entry, documentOf(session))) {
    return showToast({ text: say('This change has no text to reword.', '이 변경에는 고쳐 쓸 글이 없습니다.') });
  }
  select(session, entry.id, 'elsewhere');
  openDraft(session, entry.id, what);
}

/** The focus goes back to the card, or to the one that its change is now on. */
export function stopWriting(session: Session, entry: Entry): void {
  closeDraft(session, entry.id);
  if (!isStillIn(entry.id)) return;
  const { entries } = session.state;
  const now = findEntry(session, entries, entry.id) ?? findEntry(session, entries, entry.changes[0]?.id);
  if (now) select(session, now.id, 'keys');
}

export async function reword(session: Session, entry: Entry, rewordings: Amendment['rewordings']): Promise<void> {
  const what = entryName(entry, documentOf(session));
  await perform(session, { rewordings }, { label: say(`rewording ${what}`, `${what} 고쳐 쓰기`), subject: entry.id });
  stopWriting(session, entry);
}

export function rejectWithNote(session: Session, entry: Entry, note: string): void {
  closeDraft(session, entry.id);
  decideOne(session, entry, 'rejected', 'keys', note);
}

/** With no decision, it only sets her comment. */
export async function answer(session: Session, entry: TrackedEntry, given: Partial<Answer>): Promise<void> {
  const { decision, wording, comment } = given;
  const document = documentOf(session);
  const what = entryName(entry, document);
  const plainLabel = decision ? decisionLabel(decision, what) : say(`your comment on ${what}`, `${what}에 메모 달기`);
  const label = wording === undefined ? plainLabel : say(`countering ${what}`, `${what}에 역제안`);
  const amendment = (): Amendment => {
    const now = latest(session, entry);
    return decision ? answering(now, { decision, wording, comment }, document) : commenting(now, comment, document);
  };
  const { entries } = session.state;
  await perform(session, amendment, { label, subject: entry.id });
  const goesOn = decision && isStillIn(entry.id);
  stopWriting(session, entry);
  if (goesOn) goOn(session, entries, entry, decision, 'keys');
}
