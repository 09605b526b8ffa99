import { CircleAlert } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { Failure } from '../../sidecar/review/api';
import { explain, FailureText } from '../dialogs/Failure';
import { say } from '../language';
import { Panel } from '../panel/Panel';
import { nameOf } from '../paths';
import { useApp } from '../state/app';
import { load } from '../state/documents';
import { useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { Progress } from '../ui/Notice';
import { Banners } from './Banners';
import { ComparisonView } from '../compare/ComparisonView';
import { run } from './commands';
import { Outline } from './Outline';
import { ReviewSheet } from './ReviewSheet';
import { Toolbar } from './Toolbar';

/** In a window this narrow, the outline would leave the text no room. It can still be opened. */
const NARROW = '(max-width: 1000px)';

function closeOutlineWhenNarrow(): () => void {
  const narrow = window.matchMedia(NARROW);
  const close = (): void => {
    if (narrow.matches) useApp.setState({ showsOutline: false });
  };
  close();
  narrow.addEventListener('change', close);
  return () => narrow.removeEventListener('change', close);
}

export function DocumentView(): ReactElement {
  const session = useSession();
  const failure = useSessionState((state) => state.failure);
  const hasContent = useSessionState((state) => state.content !== undefined);
  const comparison = useSessionState((state) => state.comparison);
  const showsOutline = useApp((state) => state.showsOutline);
  const name = nameOf(session.path);
  useEffect(closeOutlineWhenNarrow, []);

  if (failure) return <NotOpened failure={failure} retry={() => void load(session)} />;
  if (!hasContent) {
    return (
      <main className="centered">
        <Progress label={say(`Opening ${name}…`, `${name} 여는 중…`)} />
      </main>
    );
  }
  if (comparison) return <ComparisonView {...comparison} />;
  return (
    <div className="workspace">
      <main className="reading" aria-label={name}>
        <Toolbar />
        <Banners />
        <div className="reading-body">
          {showsOutline && <Outline />}
          <ReviewSheet />
        </div>
      </main>
      <Panel />
    </div>
  );
}

export function NotOpened({ failure, retry }: { failure: Failure; retry: () => void }): ReactElement {
  return (
    <main className="centered">
      <div className="not-opened" role="alert">
        <CircleAlert aria-hidden />
        <h1>{explain(failure).title}</h1>
        <FailureText failure={failure} />
        <div className="actions">
          <Button onClick={retry}>{say('Try again', '다시 시도')}</Button>
          <Button onClick={() => run('open')}>{say('Open another…', '다른 문서 열기…')}</Button>
        </div>
      </div>
    </main>
  );
}
