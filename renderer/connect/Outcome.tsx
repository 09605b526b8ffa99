import type { ReactElement } from 'react';
import type { Connection, Connections, Failure, Written } from '../../sidecar/review/api';
import { say } from '../language';
import { Notice } from '../ui/Notice';

export type Outcome =
  | { kind: 'connected' | 'disconnected'; written: Written }
  | { kind: 'tested'; tools: string[] }
  | { kind: 'failed'; failure: Failure };

export function OutcomeNotice({ outcome, label }: { outcome: Outcome; label: string }): ReactElement {
  if (outcome.kind === 'failed') {
    return (
      <Notice tone="warning">
        <b>{say('That did not work, and nothing was changed.', '실패했습니다. 아무것도 바뀌지 않았습니다.')}</b>
        <p>{outcome.failure.message}</p>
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
  const { backup } = outcome.written;
  return (
    <Notice tone="good">
      <b>
        {outcome.kind === 'connected'
          ? say('Connected.', '연결했습니다.')
          : say('Disconnected.', '연결을 해제했습니다.')}
      </b>{' '}
      {say(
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
    `설정 파일을 읽을 수 없어 그대로 두었습니다. 파일을 고치거나 아래 설정을 직접 넣으세요. ${problem}`,
  );
}
