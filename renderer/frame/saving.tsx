import type { ReactElement } from 'react';
import type { SaveMode } from '../../sidecar/model/edits';
import type { Failure } from '../../sidecar/review/api';
import { explain } from '../dialogs/Failure';
import { chooseFile } from '../dialogs/FilePicker';
import { callInTurn, failureOf } from '../host';
import { say } from '../language';
import { withEnding } from '../paths';
import { attempt, closeDialog, showDialog, showToast } from '../state/app';
import { countOf } from '../state/entries';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOutsideChange } from './actions';

export function setMode(session: Session, mode: SaveMode): void {
  attempt(session.assume({ mode }, callInTurn('setMode', { path: session.path, mode })));
}

function hasAccepted(session: Session): boolean {
  if (countOf(session.state.review, 'accepted') > 0) return true;
  showToast({
    text: say('Nothing is accepted yet, so there is nothing to save.', '수락한 변경이 없어 저장할 내용이 없습니다.'),
  });
  return false;
}

/** In the mode that the button shows. */
export async function save(session: Session, options: { copyTo?: string; ignoreLock?: boolean } = {}): Promise<void> {
  const { path, review, isSaving } = session.state;
  if (!review || isSaving || !hasAccepted(session)) return;
  if (review.changedOutside) return showOutsideChange(session);
  // A name that is still being typed is committed, and so goes before the save.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  session.set({ isSaving: true });
  try {
    const { files } = await callInTurn('save', { path, mode: review.mode, ...options });
    session.undoStack.length = 0;
    await session.refresh();
    session.set({ saved: files });
  } catch (error) {
    const failure = failureOf(error);
    if (failure.code !== 'file_locked' && failure.code !== 'file_error') throw error;
    showDialog(<NotSaved session={session} failure={failure} />);
  } finally {
    session.set({ isSaving: false });
  }
}

export async function saveCopy(session: Session): Promise<void> {
  const { path, review } = session.state;
  if (!review || !hasAccepted(session)) return;
  const { extension } = review.format;
  const copyTo = await chooseFile({
    purpose: 'save',
    title: say('Save as a copy', '사본으로 저장'),
    extensions: [extension],
    suggestion: withEnding(path, say(' (reviewed)', ' (검토본)') + extension),
  });
  if (copyTo) await save(session, { copyTo });
}

function NotSaved({ session, failure }: { session: Session; failure: Failure }): ReactElement {
  const then = (action: () => Promise<void>) => (): void => {
    closeDialog();
    attempt(action());
  };
  const isLocked = failure.code === 'file_locked';
  const actions = (
    <>
      {isLocked && (
        <Button look="quiet" onClick={then(() => save(session, { ignoreLock: true }))}>
          {say('Save anyway', '그래도 저장')}
        </Button>
      )}
      <Button onClick={then(() => saveCopy(session))}>{say('Save a copy…', '사본으로 저장…')}</Button>
      <Button look="primary" data-autofocus onClick={then(() => save(session))}>
        {say('Retry', '다시 시도')}
      </Button>
    </>
  );
  return (
    <Dialog isAlert title={explain(failure).title} actions={actions}>
      <p>{failure.message}</p>
      <p>
        {explain(failure).advice}{' '}
        {isLocked &&
          say(
            'If you save anyway, that program may later write its own version over yours.',
            '그래도 저장하면 그 프로그램이 나중에 파일을 덮어쓸 수 있습니다.',
          )}
      </p>
    </Dialog>
  );
}
