import { X } from 'lucide-react';
import { Component, Fragment, type ReactElement, type ReactNode, useEffect } from 'react';
import { FailureDialog } from '../dialogs/Failure';
import { failureOf } from '../host';
import { say } from '../language';
import { useApp } from '../state/app';
import { SessionContext } from '../state/session';
import { Button, IconButton } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { DocumentView, NotOpened } from './DocumentView';
import { useFileDrop } from './drop';
import { Home } from './Home';
import { TabBar } from './TabBar';

const TOAST_MS = { plain: 6000, withAction: 20_000 };

export function App(): ReactElement {
  const language = useApp((state) => state.language);
  const active = useApp((state) => state.active);
  const isConnected = useApp((state) => state.isConnected);
  const isDropping = useFileDrop();
  return (
    <Fragment key={language}>
      <TabBar />
      {!isConnected && (
        <Notice tone="warning">
          {say(
            'The window has lost touch with Countersign, and keeps trying. Your decisions so far are kept.',
            'Countersign과의 연결이 끊겨 다시 시도하고 있습니다. 지금까지의 결정은 보관되어 있습니다.',
          )}{' '}
          {!window.countersign &&
            say(
              'If you stopped it, start it again, and go on in the page that it opens.',
              '직접 종료했다면 다시 시작하고, 새로 열리는 페이지에서 계속하세요.',
            )}
        </Notice>
      )}
      <SessionContext value={active}>
        <Boundary key={active?.key}>{active ? <DocumentView /> : <Home />}</Boundary>
      </SessionContext>
      {isDropping && <div className="drop-cover">{say('Drop to open', '놓으면 열립니다')}</div>}
      <Overlays />
    </Fragment>
  );
}

function Overlays(): ReactElement {
  const { dialog, failure, toast, announcement } = useApp();
  const dismiss = (): void => useApp.setState({ toast: undefined });
  useEffect(() => {
    const timer = toast && window.setTimeout(dismiss, toast.action ? TOAST_MS.withAction : TOAST_MS.plain);
    return () => window.clearTimeout(timer);
  }, [toast]);
  const act = (): void => {
    dismiss();
    toast?.action?.run();
  };

  return (
    <>
      {dialog}
      {failure && <FailureDialog failure={failure} />}
      <div role="status">
        {toast && (
          <div className="toast">
            <span>{toast.text}</span>
            {toast.action && <Button onClick={act}>{toast.action.label}</Button>}
            <IconButton icon={X} label={say('Dismiss', '닫기')} onClick={dismiss} />
          </div>
        )}
      </div>
      <div className="unseen" aria-live="polite">
        {announcement}
      </div>
    </>
  );
}

/** A document that cannot be drawn takes down its own tab, and not the window. */
class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return <NotOpened failure={failureOf(this.state.error)} retry={() => this.setState({ error: undefined })} />;
  }
}
