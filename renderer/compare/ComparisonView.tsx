import { ArrowLeft, ArrowLeftRight } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { asAccepted } from '../../sidecar/model/compare';
import type { Comparison } from '../../sidecar/review/api';
import { counted, say } from '../language';
import { nameOf } from '../paths';
import { annotateDifference } from './annotations';
import { DifferenceCard } from './DifferenceCard';
import { ExportBar } from './ExportBar';
import { imageLoader } from '../sheet/links';
import { Sheet } from '../sheet/Sheet';
import { attempt } from '../state/app';
import { type ComparedFiles, type Target, useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Choice';
import { Notice } from '../ui/Notice';
import { resolveOutsideChange, showComparison } from '../frame/actions';

/** A redline of two versions: another file against this one, or an outside change against the baseline. */
export function ComparisonView({ result, files }: { result: Comparison; files?: ComparedFiles }): ReactElement {
  const session = useSession();
  const isHeld = useSessionState((state) => state.review?.changedOutside);
  const [onlyUntracked, setOnlyUntracked] = useState(false);
  const [chosen, setChosen] = useState<{ owner: string; target?: Target }>();
  const document = asAccepted(result.document);
  const loadImage = useMemo(() => imageLoader(files ? { path: files.newer } : session), [files, session]);
  const shown = useMemo(() => {
    const all = result.differences.map((difference, index) => ({ difference, owner: `difference${index}` }));
    return all.filter(({ difference }) => difference.untracked || !onlyUntracked);
  }, [result, onlyUntracked]);
  const annotations = useMemo(
    () => shown.flatMap(({ difference, owner }) => annotateDifference(difference, owner, document)),
    [shown, document],
  );

  useEffect(() => setChosen(undefined), [files]);

  const leave = (): void => session.set({ comparison: undefined });
  useEffect(() => {
    if (!files && !isHeld) session.set({ comparison: undefined });
  }, [session, files, isHeld]);

  const choose = (owner: string): void => {
    const block = annotations.find((annotation) => annotation.owner === owner)?.block;
    setChosen({ owner, target: block ? { block, owner } : undefined });
  };
  const total = result.differences.length;
  const untracked = result.differences.filter((difference) => difference.untracked).length;
  const title = files
    ? `${nameOf(files.older)} → ${nameOf(files.newer)}`
    : say('What another program changed', '다른 프로그램이 바꾼 내용');

  return (
    <div className="workspace">
      <main className="reading" aria-label={title}>
        <div className="toolbar">
          <Button look="quiet" icon={ArrowLeft} onClick={leave}>
            {say('Back to the review', '검토로 돌아가기')}
          </Button>
          <h1>{title}</h1>
          {files && <Swap {...files} />}
        </div>
        <div className="sheet-pane">
          <Sheet
            document={document}
            annotations={annotations}
            selected={[chosen?.owner]}
            target={chosen?.target}
            loadImage={loadImage}
            onChoose={(owner) => setChosen({ owner })}
          />
        </div>
      </main>
      <aside className="panel" aria-label={say('Comparison', '비교')}>
        <div className="summary">
          <b className="tally">
            {say(
              `${counted(total, 'difference')}, ${untracked} not tracked`,
              `차이 ${total}건, 그중 추적되지 않은 것 ${untracked}건`,
            )}
          </b>
          {untracked < total && (
            <Checkbox label={say('Only those', '그것만 보기')} checked={onlyUntracked} onChange={setOnlyUntracked} />
          )}
        </div>
        <div className="panel-scroll" tabIndex={0}>
          {result.resaved && (
            <Notice tone="info">
              {say(
                'Another program wrote this file afresh. Its styles and settings count here only where they show in the text.',
                '다른 프로그램이 파일을 새로 저장했습니다. 스타일과 설정은 본문에 드러나는 경우에만 표시합니다.',
              )}
            </Notice>
          )}
          {result.parts.length > 0 && (
            <Notice tone="warning">
              {say('These parts changed, with no visible text to show for it: ', '보이는 글 없이 바뀐 부분: ')}
              {result.parts.join(', ')}
            </Notice>
          )}
          <ul aria-label={say('Differences', '차이')}>
            {shown.map(({ difference, owner }) => (
              <DifferenceCard
                key={owner}
                difference={difference}
                document={document}
                isSelected={owner === chosen?.owner}
                choose={() => choose(owner)}
              />
            ))}
          </ul>
        </div>
        {!files && <OutsideChoice />}
        {files && result.exports && <ExportBar path={files.older} otherPath={files.newer} exports={result.exports} />}
      </aside>
    </div>
  );
}

/** Taken the wrong way round, every tracked change of a reply would count as not tracked. */
function Swap({ older, newer }: ComparedFiles): ReactElement {
  const session = useSession();
  const swap = (): void => attempt(showComparison(session, { older: newer, newer: older }));
  return (
    <Button look="quiet" icon={ArrowLeftRight} onClick={swap}>
      {say('Swap old and new', '이전·새 버전 바꾸기')}
    </Button>
  );
}

function OutsideChoice(): ReactElement {
  const session = useSession();
  return (
    <div className="save-bar outside">
      <Button look="primary" onClick={() => attempt(resolveOutsideChange(session, 'keep'))}>
        {say('Keep these changes', '이 변경 유지')}
      </Button>
      <p className="mode-note">
        {say('Proposals carry over where their text survived.', '해당 글이 남아 있는 제안은 그대로 이어집니다.')}
      </p>
      <Button onClick={() => attempt(resolveOutsideChange(session, 'restore'))}>
        {say('Restore the earlier version', '이전 버전으로 복원')}
      </Button>
      <p className="mode-note">{say('The changed file is kept as a copy.', '바뀐 파일은 사본으로 보관됩니다.')}</p>
    </div>
  );
}
