import { type KeyboardEvent, memo, type ReactElement } from 'react';
import { say } from '../language';
import { type PanelName, useDocument, useSession, useSessionState } from '../state/session';
import { Comments } from './Comments';
import { History } from './History';
import { Proposals } from './Proposals';
import { SaveBar } from './SaveBar';

const PANELS = { proposals: Proposals, comments: Comments, history: History };
const ORDER = Object.keys(PANELS) as PanelName[];

export const Panel = memo(function Panel(): ReactElement {
  const session = useSession();
  const panel = useSessionState((state) => state.panel);
  const isReady = useSessionState((state) => state.review !== undefined);
  const threads = useDocument().comments.filter(({ parent }) => parent === undefined).length;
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

  const Body = PANELS[panel];
  return (
    <aside className="panel" aria-label={say('Review', '검토')}>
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
      <div className="panel-body" role="tabpanel" aria-labelledby={`tab-${panel}`}>
        {isReady && <Body />}
      </div>
      {isReady && <SaveBar />}
    </aside>
  );
});
