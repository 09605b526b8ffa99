import type { ReactElement } from 'react';
import type { Failure } from '../../sidecar/review/api';
import { explain } from '../dialogs/Failure';
import { engineText } from '../engine-text';
import { counted, say } from '../language';
import { nameOf } from '../paths';
import { destinationOf, resultChanges } from '../sheet/views';
import { attempt } from '../state/app';
import { countOf } from '../state/entries';
import { useDocument, useReview, useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Choice';
import { Notice } from '../ui/Notice';
import { showOutsideChange } from './actions';
import { CarryOnButton, damagedJournalOf, LocateButton } from './Remedies';
import { saveCopy } from './saving';

/** What the reviewer should know before reading. */
export function Banners(): ReactElement | null {
  const session = useSession();
  const review = useSessionState((state) => state.review);
  const view = useSessionState((state) => state.view);
  const { protection } = useDocument();
  if (!review) return null;
  const { problem, changedOutside, converted, format } = review;
  const show = (
    <Button look="primary" onClick={() => attempt(showOutsideChange(session))}>
      {say('See what changed', '바뀐 내용 보기')}
    </Button>
  );

  return (
    <div className="banners">
      {problem && <ProblemBanner problem={problem} />}
      {changedOutside && !problem && (
        <Notice tone="warning" actions={show}>
          <b>{say('Another program changed this file.', '다른 프로그램이 이 파일을 바꿨습니다.')}</b>{' '}
          {say(
            'This is the new version. Keep or undo that change before you save.',
            '지금 보이는 것은 바뀐 버전입니다. 저장하기 전에 그 변경을 유지하거나 되돌리세요.',
          )}
        </Notice>
      )}
      {converted && (
        <Notice tone={converted.losses.length > 0 ? 'warning' : 'info'}>
          {say(
            `This file was converted to open it. Saving makes a new ${format.extension} file, and the original stays as it is.`,
            `변환해서 연 파일입니다. 저장하면 새 ${format.extension} 파일이 만들어지고 원본은 그대로 남습니다.`,
          )}
          {converted.losses.length > 0 && (
            <p>
              <b>{say('The new file will lack:', '새 파일에서 빠지는 것:')}</b>{' '}
              {converted.losses.map((loss) => engineText(loss)).join('; ')}
            </p>
          )}
        </Notice>
      )}
      {format.capabilities.edits.length === 0 && (
        <Notice tone="info">
          {say(`${format.label} files are read-only here.`, `${format.label} 파일은 읽기만 할 수 있습니다.`)}{' '}
          {say(
            'Your agent can convert this one to a document that takes edits.',
            '에이전트에게 편집할 수 있는 문서로 변환해 달라고 요청하세요.',
          )}
        </Notice>
      )}
      {protection && (
        <Notice tone="info">
          {say(`The document is ${protection.reason}.`, `보호된 문서입니다: ${engineText(protection.reason)}`)}
        </Notice>
      )}
      {view === 'original' && (
        <Notice tone="info">
          {say(
            'Before all proposals, and before the tracked changes in the file.',
            '모든 제안과 파일에 기록된 변경을 적용하기 전의 모습입니다.',
          )}
        </Notice>
      )}
      {view === 'result' && <ResultBanner />}
    </div>
  );
}

function ProblemBanner({ problem }: { problem: Failure }): ReactElement {
  const session = useSession();
  const hasAccepted = useReview((review) => countOf(review, 'accepted') > 0);
  const { title, text, advice } = explain(problem);
  const damaged = damagedJournalOf(problem);
  const actions = damaged ? (
    <CarryOnButton path={damaged} />
  ) : (
    <>
      {problem.code === 'document_not_found' && <LocateButton path={session.path} />}
      {hasAccepted && (
        <Button onClick={() => attempt(saveCopy(session))}>{say('Save a copy…', '사본으로 저장…')}</Button>
      )}
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      <b>{title}.</b> {text} {advice}
    </Notice>
  );
}

function ResultBanner(): ReactElement {
  const session = useSession();
  const review = useReview((own) => own);
  const selected = useSessionState((state) => state.selected);
  const withPending = useSessionState((state) => state.resultHasPending);
  const count = resultChanges(review, selected, withPending).length;
  const destination = destinationOf(review, selected);
  const name = nameOf(destination ?? review.path);
  const toggle = countOf(review, 'pending') > 0 && (
    <Checkbox
      label={say('Include undecided proposals', '결정하지 않은 제안 포함')}
      checked={withPending}
      onChange={(resultHasPending) => session.set({ resultHasPending })}
    />
  );
  if (count === 0) {
    return (
      <Notice tone="info" actions={toggle}>
        {countOf(review, 'accepted') === 0
          ? say('Nothing is accepted, so this is the file as saved.', '수락한 변경이 없어 저장된 그대로의 모습입니다.')
          : say(
              `None of the accepted changes goes to ${name}. Choose one of them to see its file.`,
              `수락한 변경 중 ${name}에 들어가는 것은 없습니다. 수락한 변경을 선택하면 그 파일이 보입니다.`,
            )}
      </Notice>
    );
  }
  return (
    <Notice tone="info" actions={toggle}>
      {withPending
        ? say(
            `${name} as it would read with ${counted(count, 'change')}.`,
            `변경 ${count}건을 모두 반영한다면 ${name}의 모습입니다.`,
          )
        : say(
            `${name} as it will read with ${counted(count, 'accepted change')}.`,
            `수락한 ${count}건을 반영한 ${name}의 모습입니다.`,
          )}
    </Notice>
  );
}
