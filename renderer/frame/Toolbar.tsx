import { BookOpen, Check, EyeOff, Keyboard, PanelLeft, Search, Send, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Document } from '../../sidecar/model/document';
import { PagesDialog } from '../dialogs/Pages';
import { engineText } from '../engine-text';
import { say } from '../language';
import { showDialog, useApp } from '../state/app';
import { useDocument, useSession, useSessionState, type ViewName } from '../state/session';
import { Button, IconButton } from '../ui/Button';
import { Segments } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { setShared } from './actions';
import { run, showView } from './commands';

const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2];

export function Toolbar(): ReactElement {
  const session = useSession();
  const { unmodeled } = useDocument();
  const view = useSessionState((state) => state.view);
  const isShared = useSessionState((state) => state.review?.shared ?? false);
  const drawsPages = useSessionState((state) => state.review?.format.drawsPages);
  const showsOutline = useApp((state) => state.showsOutline);
  const sharing = say(
    'Agents can reach a shared document from outside their folders.',
    '공유한 문서는 허용 폴더 밖에 있어도 에이전트가 볼 수 있습니다.',
  );

  return (
    <div className="toolbar">
      <IconButton
        icon={PanelLeft}
        label={say('Outline', '개요')}
        shortcut="O"
        aria-pressed={showsOutline}
        onClick={() => run('outline')}
      />
      <IconButton icon={Search} label={say('Find', '찾기')} onClick={() => run('find')} />
      <Zoom />
      <span className="spacer" />
      <Segments<ViewName>
        label={say('View', '보기')}
        value={view}
        onChange={(chosen) => showView(session, chosen)}
        options={[
          { value: 'markup', label: say('Markup', '변경 표시') },
          { value: 'original', label: say('Original', '원본') },
          { value: 'result', label: say('Result', '결과') },
        ]}
      />
      {drawsPages && (
        <Button look="quiet" icon={BookOpen} onClick={() => showDialog(<PagesDialog session={session} />)}>
          {say('Pages', '쪽 보기')}
        </Button>
      )}
      <span className="spacer" />
      {Object.keys(unmodeled).length > 0 && (
        <IconButton
          icon={EyeOff}
          label={say('What is not shown', '표시하지 않는 요소')}
          onClick={() => showDialog(<NotShown unmodeled={unmodeled} />)}
        />
      )}
      <Button
        look="quiet"
        icon={isShared ? Check : Share2}
        title={sharing}
        aria-pressed={isShared}
        onClick={() => setShared(session, !isShared)}
      >
        {isShared ? say('Shared', '공유 중') : say('Share', '공유')}
      </Button>
      <Button look="quiet" icon={Send} onClick={() => run('send')}>
        {say('Send…', '보내기…')}
      </Button>
      <IconButton
        icon={Keyboard}
        label={say('Keyboard shortcuts', '단축키')}
        shortcut="?"
        onClick={() => run('keys')}
      />
    </div>
  );
}

function Zoom(): ReactElement {
  const zoom = useApp((state) => state.zoom);
  const choose = (value: string): void => useApp.setState({ zoom: value === 'fit' ? value : Number(value) });
  return (
    <select
      className="zoom"
      aria-label={say('Zoom', '확대/축소')}
      value={zoom}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="fit">{say('Fit', '폭 맞춤')}</option>
      {ZOOMS.map((factor) => (
        <option key={factor} value={factor}>
          {factor * 100}%
        </option>
      ))}
    </select>
  );
}

function NotShown({ unmodeled }: Pick<Document, 'unmodeled'>): ReactElement {
  return (
    <Dialog title={say('What is not shown', '표시하지 않는 요소')}>
      <p>
        {say(
          'The file holds these too. No agent can edit them, and saving leaves them as they are.',
          '파일에는 다음 요소도 들어 있습니다. 에이전트가 고칠 수 없으며, 저장해도 그대로 남습니다.',
        )}
      </p>
      <ul className="bulleted">
        {Object.entries(unmodeled).map(([name, count]) => (
          <li key={name}>
            {engineText(name)} × {count}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
