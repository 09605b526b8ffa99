import type { ReactElement } from 'react';
import type { SaveMode } from '../../sidecar/model/edits';
import type { Failure } from '../../sidecar/review/api';
import { explain } from '../dialogs/Failure';
import { chooseFile } from '../dialogs/FilePicker';
import { callInTurn, failureOf } from '../host';
import { counted, say } from '../language';
import { withEnding } from '../paths';
import { attempt, closeDialog, showDialog, showToast } from '../state/app';
import { readyToSave } from '../state/drafts';
import { countOf } from '../state/entries';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOutsideChange } from './actions';
import { damagedJournalOf } from './Remedies';

/** The trouble is with the file, and not with the changes. */
const ELSEWHERE_MAY_WORK: readonly Failure['code'][] = [
  'file_locked',
  'file_error',
  'document_not_found',
  'damaged_document',
  'unsupported_format',
  'protected_document',
];

interface SaveOptions {
  copyTo?: string;
  ignoreLock?: boolean;
}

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
export async function save(session: Session, options: SaveOptions = {}): Promise<void> {
  if (!(await readyToSave(session))) return;
  const { path, review, isSaving } = session.state;
  if (!review || isSaving || !hasAccepted(session)) return;
  if (review.changedOutside) return showOutsideChange(session);
  // A name that is still being typed is committed, and so goes before the save.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  session.set({ isSaving: true });
  try {
    const { files } = await callInTurn('save', { path, mode: review.mode, ...options });
    await session.refresh();
    session.set({ saved: files });
  } catch (error) {
    const failure = failureOf(error);
    await session.refresh();
    if (failure.details?.change_ids) showDialog(<Refused session={session} failure={failure} options={options} />);
    else if (ELSEWHERE_MAY_WORK.includes(failure.code) && !damagedJournalOf(failure))
      showDialog(<NotSaved session={session} failure={failure} />);
    else throw error;
  } finally {
    session.set({ isSaving: false });
  }
}

export async function saveCopy(session: Session): Promise<void> {
  if (!(await readyToSave(session))) return;
  const { path, review } = session.state;
  if (!review || !hasAccepted(session)) return;
  const { extension } = review.format;
  const copyTo = await chooseFile({
    purpose: 'save',
    title: say('Save as a copy, and go on there', '사본으로 저장하고 그 파일에서 계속'),
    extensions: [extension],
    suggestion: withEnding(path, say(' (reviewed)', ' (검토본)') + extension),
  });
  if (copyTo) await save(session, { copyTo });
}

function then(action: () => Promise<void>): () => void {
  return () => {
    closeDialog();
    attempt(action());
  };
}

interface FailedSave {
  session: Session;
  failure: Failure;
}

/** The gate refused some changes, which are conflicts now. */
function Refused({ session, failure, options }: FailedSave & { options: SaveOptions }): ReactElement {
  const rest = countOf(session.state.review, 'accepted');
  const actions = (
    <>
      <Button onClick={closeDialog}>{say('Back to the review', '검토로 돌아가기')}</Button>
      {rest > 0 && (
        <Button look="primary" data-autofocus onClick={then(() => save(session, options))}>
          {say(`Save the rest (${counted(rest, 'change')})`, `나머지 ${rest}건 저장`)}
        </Button>
      )}
    </>
  );
  return (
    <Dialog isAlert title={say('Not all of it can be written', '기록할 수 없는 변경이 있습니다')} actions={actions}>
      <p>{explain(failure).text}</p>
      <p>
        {say(
          'What is at fault is marked as a conflict now. You can reword or reject it.',
          '문제가 된 변경은 충돌로 표시했습니다. 고쳐 쓰거나 거절할 수 있습니다.',
        )}
      </p>
    </Dialog>
  );
}

function NotSaved({ session, failure }: FailedSave): ReactElement {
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
      <p>{explain(failure).text}</p>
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
