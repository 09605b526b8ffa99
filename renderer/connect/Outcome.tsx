import type { ReactElement } from 'react';
import type { Connection, Connections, Failure, Written } from '../../sidecar/review/api';
import { engineText, failureMessage } from '../engine-text';
import { say } from '../language';
import { Notice } from '../ui/Notice';
import { lacksFolder } from './connections';

export type Outcome =
  | { kind: 'connected' | 'disconnected'; written: Written }
  | { kind: 'tested'; tools: string[] }
  | { kind: 'failed'; failure: Failure };

export function OutcomeNotice({ outcome, connection }: { outcome: Outcome; connection: Connection }): ReactElement {
  if (outcome.kind === 'failed') {
    return (
      <Notice tone="warning">
        <b>{say('That did not work, and nothing was changed.', '실패했습니다. 아무것도 바뀌지 않았습니다.')}</b>
        <p>{failureMessage(outcome.failure)}</p>
      </Notice>
    );
  }
  if (outcome.kind === 'tested') {
    const { tools } = outcome;
    return (
      <Notice tone="good">
        <b>{say(`The server starts, and has ${tools.length} tools.`, `서버가 실행됩니다. 도구 ${tools.length}개.`)}</b>
        <p className="byline">{tools.join(', ')}</p>
      </Notice>
    );
  }
  const { label, state } = connection;
  if (outcome.kind === 'connected' && state === 'absent') {
    return (
      <Notice tone="warning">
        {say(
          `The connection is gone from the settings of ${label}. Quit it fully, and connect again before you start it.`,
          `${label} 설정에서 연결이 사라졌습니다. 앱을 완전히 종료하고, 다시 시작하기 전에 연결하세요.`,
        )}
      </Notice>
    );
  }
  const { backup } = outcome.written;
  const isFolderless = outcome.kind === 'connected' && lacksFolder(connection);
  const headlines = {
    connected: say('Connected.', '연결했습니다.'),
    disconnected: say('Disconnected.', '연결을 해제했습니다.'),
    folderless: say(
      `${label} has no folder yet. Add one, or share each document in this window.`,
      `${label}에 공유한 폴더가 아직 없습니다. 폴더를 추가하거나 이 창에서 문서를 하나씩 공유하세요.`,
    ),
  };
  return (
    <Notice tone={isFolderless ? 'warning' : 'good'}>
      <b>{headlines[isFolderless ? 'folderless' : outcome.kind]}</b>{' '}
      {connection.client === 'claude-desktop' && outcome.kind === 'connected'
        ? say(
            'Now start Claude Desktop, and check that Home still lists it under Agents.',
            '이제 Claude Desktop을 시작한 뒤, 홈의 에이전트 목록에 그대로 있는지 확인하세요.',
          )
        : say(
            `Quit ${label} fully, also from the tray or menu bar, and start it again.`,
            `${label} 앱을 트레이나 메뉴 막대에서도 완전히 종료한 뒤 다시 시작하세요.`,
          )}
      {backup && <p className="byline">{say(`Its earlier settings are kept in ${backup}`, `이전 설정: ${backup}`)}</p>}
    </Notice>
  );
}

/** What stands in the way before anything is tried. */
export function obstacleOf({ mustMove }: Connections, { state, problem, label }: Connection): string | undefined {
  if (mustMove) {
    return say(
      'Countersign is running from a temporary place. Quit it, drag it into Applications, and open it from there.',
      'Countersign이 임시 위치에서 실행 중입니다. 종료하고 응용 프로그램 폴더로 옮긴 뒤 다시 여세요.',
    );
  }
  if (state === 'broken') {
    return say(`${problem} is gone, so ${label} cannot connect.`, `다음 경로가 없어 연결할 수 없습니다: ${problem}`);
  }
  if (state !== 'unreadable') return undefined;
  return say(
    `${problem} It is left as it is. Mend it, or copy the configuration below into it yourself.`,
    `설정 파일을 읽을 수 없어 그대로 두었습니다. 파일을 고치거나 아래 설정을 직접 넣으세요. ${engineText(problem ?? '')}`,
  );
}
