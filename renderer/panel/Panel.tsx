import { PanelRightClose, PanelRightOpen, Redo2, Undo2 } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, memo, type ReactElement, useMemo } from 'react';
import { run } from '../frame/commands';
import { say } from '../language';
import { tally } from '../state/entries';
import { type PanelName, useDocument, useSession, useSessionState } from '../state/session';
import { threadsWithStaged } from '../state/threads';
import { IconButton } from '../ui/Button';
import { Comments } from './Comments';
import { History } from './History';
import { Mends } from './Mends';
import { Proposals } from './Proposals';
import { SaveBar } from './SaveBar';

const PANELS = { proposals: Proposals, comments: Comments, history: History };
const ORDER = Object.keys(PANELS) as PanelName[];

export const Panel = memo(function Panel(): ReactElement {
  const panel = useSessionState((state) => state.panel);
  const isFolded = useSessionState((state) => state.isPanelFolded);
  const isReady = useSessionState((state) => state.review !== undefined);
  const Body = PANELS[panel];
  return (
    <aside className={isFolded ? 'panel folded' : 'panel'} aria-label={say('Review', '검토')}>
      <div className="panel-head">
        {!isFolded && <Tabs />}
        <UndoButtons />
        <IconButton
          icon={isFolded ? PanelRightOpen : PanelRightClose}
          label={isFolded ? say('Unfold the panel', '패널 펼치기') : say('Fold the panel', '패널 접기')}
          shortcut="P"
          onClick={() => run('panel')}
        />
      </div>
      {isFolded ? (
        <Waiting />
      ) : (
        <>
          <div className="panel-body" role="tabpanel" aria-labelledby={`tab-${panel}`} onClickCapture={ignoreRepeats}>
            {isReady && <Body />}
          </div>
          {isReady && <Mends />}
          {isReady && <SaveBar />}
        </>
      )}
    </aside>
  );
});

/** The first click may have taken its card away, and the second would press the button that slid into its place. */
function ignoreRepeats(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('.card button')) event.stopPropagation();
}

function Tabs(): ReactElement {
  const session = useSession();
  const panel = useSessionState((state) => state.panel);
  const document = useDocument();
  const review = useSessionState((state) => state.review);
  const threads = useMemo(() => (review ? threadsWithStaged(review, document).length : 0), [review, document]);
  const names: Record<PanelName, string> = {
    proposals: say('Proposals', '제안'),
    comments: say('Comments', '메모'),
    history: say('History', '기록'),
  };

  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? ORDER.length - 1 : 0;
    if (step === 0) return;
    const next = (ORDER.indexOf(panel) + step) % ORDER.length;
    session.set({ panel: ORDER[next] });
    (currentTarget.children[next] as HTMLElement).focus();
  }

  return (
    <div className="panel-tabs" role="tablist" onKeyDown={onKeyDown}>
      {ORDER.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-selected={name === panel}
          tabIndex={name === panel ? 0 : -1}
          onClick={() => session.set({ panel: name })}
        >
          {names[name]}
          {name === 'comments' && threads > 0 && <span className="count">{threads}</span>}
        </button>
      ))}
    </div>
  );
}

function UndoButtons(): ReactElement {
  const { undo, redo } = useSessionState((state) => state.next);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={say('Undo', '실행 취소')}
        title={undo && say(`Undo ${undo}`, `실행 취소: ${undo}`)}
        disabled={undo === undefined}
        onClick={() => run('takeBack')}
      />
      <IconButton
        icon={Redo2}
        label={say('Redo', '다시 실행')}
        title={redo && say(`Redo ${redo}`, `다시 실행: ${redo}`)}
        disabled={redo === undefined}
        onClick={() => run('redo')}
      />
    </>
  );
}

function Waiting(): ReactElement | null {
  const left = useSessionState((state) => tally(state.unfiltered).left);
  if (left === 0) return null;
  return <p className="panel-waiting">{say(`${left} left`, `${left}건 남음`)}</p>;
}
