import { House, Menu as MenuIcon, Plus, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Command } from '../../sidecar/review/api';
import { say } from '../language';
import { nameOf } from '../paths';
import { attempt, useApp, waitingCount } from '../state/app';
import { activate, closeDocument } from '../state/documents';
import { countOf } from '../state/entries';
import type { Session } from '../state/session';
import { Button, IconButton } from '../ui/Button';
import { Menu, type MenuItem } from '../ui/Menu';
import { run } from './commands';

export function TabBar(): ReactElement {
  const sessions = useApp((state) => state.sessions);
  const active = useApp((state) => state.active);
  const waiting = useApp((state) => waitingCount(state.home));
  const item = (command: Command, label: string, needsDocument = false): MenuItem => ({
    label,
    run: () => run(command),
    isDisabled: needsDocument && !active,
  });

  return (
    <header className="tab-bar">
      <nav aria-label={say('Documents', '문서')}>
        <div className="tab" data-active={!active}>
          <Button look="quiet" icon={House} aria-current={!active} onClick={() => activate(undefined)}>
            {say('Home', '홈')}
            <Waiting count={waiting} />
          </Button>
        </div>
        {sessions.map((session) => (
          <Tab key={session.key} session={session} isActive={session === active} />
        ))}
      </nav>
      <IconButton icon={Plus} label={say('Open a document', '문서 열기')} onClick={() => run('open')} />
      <span className="spacer" />
      <Menu
        trigger={<IconButton icon={MenuIcon} label={say('Menu', '메뉴')} />}
        items={[
          item('open', say('Open…', '열기…')),
          item('saveCopy', say('Save as a copy…', '사본으로 저장…'), true),
          item('compare', say('Compare…', '비교…'), true),
          'separator',
          item('connect', say('Connect an agent…', '에이전트 연결…')),
          item('settings', say('Settings…', '설정…')),
          item('keys', say('Keyboard shortcuts', '단축키')),
        ]}
      />
    </header>
  );
}

function Waiting({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <span className="count" role="img" aria-label={say(`${count} waiting`, `${count}건 대기`)}>
      {count}
    </span>
  );
}

function Tab({ session, isActive }: { session: Session; isActive: boolean }): ReactElement {
  const path = useStore(session.store, (state) => state.path);
  const pending = useStore(session.store, (state) => countOf(state.review, 'pending'));
  const hasUnsaved = useStore(session.store, (state) => countOf(state.review, 'accepted') > 0);
  const unsaved = say('has unsaved changes', '저장하지 않은 변경 있음');
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tab = element.current;
    if (!isActive || !tab?.parentElement) return undefined;
    const observer = new ResizeObserver(() => tab.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    for (const resized of [tab.parentElement, ...tab.parentElement.children]) observer.observe(resized);
    return () => observer.disconnect();
  }, [isActive]);
  return (
    <div ref={element} className="tab" data-active={isActive}>
      <Button look="quiet" title={path} aria-current={isActive} onClick={() => activate(session)}>
        {hasUnsaved && <span className="unsaved-dot" role="img" aria-label={unsaved} title={unsaved} />}
        <span className="name">{nameOf(path)}</span>
        <Waiting count={pending} />
      </Button>
      <IconButton
        icon={X}
        label={say(`Close ${nameOf(path)}`, `${nameOf(path)} 닫기`)}
        onClick={() => attempt(closeDocument(session))}
      />
    </div>
  );
}
