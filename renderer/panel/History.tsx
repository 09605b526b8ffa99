import { type ReactElement, useState } from 'react';
import type { SaveRecord, Verdict } from '../../sidecar/review/api';
import { explain } from '../dialogs/Failure';
import { engineText } from '../engine-text';
import { exportReceipt, exportReport, forget, undoSave } from '../frame/actions';
import { CarryOnButton, damagedJournalOf } from '../frame/Remedies';
import { call } from '../host';
import { counted, formatTime, say } from '../language';
import { nameOf } from '../paths';
import { attempt } from '../state/app';
import { useReview, useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { WrittenDiff } from '../ui/Diff';
import { useFetched } from '../ui/fetched';
import { Notice, Progress } from '../ui/Notice';
import { howSaved } from './SaveBar';

const CHANGES_AT_FIRST = 3;
const TONES = { verified: 'good', unknown: 'info', failed: 'warning' } as const;

export function History(): ReactElement {
  const session = useSession();
  const { path } = session;
  const version = useReview((review) => review.version);
  const isChanged = useReview((review) => review.changedOutside);
  const saved = useSessionState((state) => state.saved);
  const [repairs, setRepairs] = useState(0);
  const { value: history, failure } = useFetched(
    () => call('history', { path }),
    [path, version, isChanged, saved, repairs],
  );
  const damaged = failure && damagedJournalOf(failure);

  const verdicts: Record<Verdict, string> = {
    verified: say('Verified: the file is what its receipt says.', '검증됨: 파일이 영수증과 일치합니다.'),
    unknown: say('No receipt covers the file as it is now.', '현재 파일에 대한 영수증이 없습니다.'),
    failed: say('Failed: the file does not match its record.', '검증 실패: 파일이 기록과 다릅니다.'),
  };
  return (
    <div className="panel-scroll history">
      {failure && (
        <Notice
          tone="warning"
          actions={damaged && <CarryOnButton path={damaged} onDone={() => setRepairs(repairs + 1)} />}
        >
          {explain(failure).text}
        </Notice>
      )}
      {!history && !failure && <Progress label={say('Checking the receipts…', '영수증을 확인하는 중…')} />}
      {history?.isSuperseded && (
        <Notice tone="warning">
          <b>{say('This is not the version that was last saved.', '마지막으로 저장한 버전이 아닙니다.')}</b>{' '}
          {say(
            'Another program has put back another saved version.',
            '다른 프로그램이 예전에 저장한 버전으로 바꿔 놓았습니다.',
          )}
        </Notice>
      )}
      {history && !history.isSuperseded && (
        <Notice tone={TONES[history.verdict]}>
          <b>{verdicts[history.verdict]}</b>
          {(history.verdict === 'failed' || history.saves.length > 0) &&
            history.reasons.map((reason) => <p key={reason}>{engineText(reason)}</p>)}
        </Notice>
      )}
      <ul aria-label={say('Saves', '저장 기록')}>
        {history?.saves.map((record) => (
          <Save key={record.id} record={record} />
        ))}
      </ul>
      <div className="history-actions">
        <Button onClick={() => attempt(exportReport(session))}>
          {say('Export a review report…', '검토 보고서 내보내기…')}
        </Button>
        <Button look="quiet" onClick={() => forget(session)}>
          {say('Forget this document…', '이 문서의 기록 삭제…')}
        </Button>
      </div>
    </div>
  );
}

function Save({ record }: { record: SaveRecord }): ReactElement {
  const session = useSession();
  const [showsAll, setShowsAll] = useState(false);
  const { changes, verdict, reviewer, isUndo, takenBack } = record;
  const verdicts: Record<Verdict, string> = {
    verified: say('✓ Verified', '✓ 검증됨'),
    unknown: say('? Unknown', '? 알 수 없음'),
    failed: say('✕ Failed', '✕ 검증 실패'),
  };
  const endings: Record<NonNullable<SaveRecord['takenBack']>, string> = {
    undone: say('Undone', '취소됨'),
    overwritten: say('No longer in the file', '파일에서 사라짐'),
  };
  const atFirst = takenBack ? 0 : CHANGES_AT_FIRST;
  const facts = [
    isUndo ? say('Undid a save', '저장 취소') : say(counted(changes.length, 'change'), `변경 ${changes.length}건`),
    !isUndo && howSaved(record, changes.length),
    reviewer,
    record.path !== session.path && `→ ${nameOf(record.path)}`,
  ];
  return (
    <li className="card">
      <div className="card-head">
        <span className="place">{formatTime(record.savedAt)}</span>
        {takenBack && verdict !== 'failed' ? (
          <span className="agent">{endings[takenBack]}</span>
        ) : (
          <span className={`agent verdict-${verdict}`}>{verdicts[verdict]}</span>
        )}
      </div>
      <p className="byline">{facts.filter(Boolean).join(' · ')}</p>
      {record.disclosures.map((disclosure) => (
        <p key={disclosure} className="remark warning">
          {engineText(disclosure)}
        </p>
      ))}
      {changes.slice(0, showsAll ? undefined : atFirst).map(({ agent, diff, reason }, index) => (
        <div key={index} className="comment">
          <WrittenDiff diff={diff} />
          <p className="reason">{reason ? `${agent}: ${reason}` : agent}</p>
        </div>
      ))}
      {!showsAll && changes.length > atFirst && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {say(`Show all ${changes.length}`, `${changes.length}건 모두 보기`)}
        </Button>
      )}
      <div className="card-actions">
        <Button onClick={() => attempt(exportReceipt(session, record))}>
          {say('Export receipt…', '영수증 내보내기…')}
        </Button>
        {record.canUndo && (
          <Button onClick={() => undoSave(session, record)}>{say('Undo this save…', '이 저장 취소…')}</Button>
        )}
      </div>
    </li>
  );
}
