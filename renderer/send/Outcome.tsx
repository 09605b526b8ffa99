import { ExternalLink, FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Failure, Sent } from '../../sidecar/review/api';
import { engineText, failureText } from '../engine-text';
import { call } from '../host';
import { say } from '../language';
import { nameOf } from '../paths';
import { attempt } from '../state/app';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

function revealing(path: string, how: 'open' | 'folder'): () => void {
  return () => attempt(call('reveal', { path, how }));
}

export function madeText(path: string): string {
  return say(`Made ${nameOf(path)}.`, `${nameOf(path)} 파일을 만들었습니다.`);
}

/** Of a file that was made, or that was only tried. */
export function Outcome({ sent: { path, isClean, dropped, warnings } }: { sent: Sent }): ReactElement {
  const actions = path && (
    <>
      <Button look="link" icon={ExternalLink} onClick={revealing(path, 'open')}>
        {say('Open the file', '파일 열기')}
      </Button>
      <Button look="link" icon={FolderOpen} onClick={revealing(path, 'folder')}>
        {say('Show in folder', '폴더에서 보기')}
      </Button>
    </>
  );
  const isFlawless = warnings.length === 0 && dropped.length === 0;
  return (
    <Notice tone={warnings.length > 0 || (!path && !isFlawless) ? 'warning' : 'good'} actions={actions}>
      {path ? madeText(path) : say('A trial was written and read back.', '시험 삼아 만들어 다시 읽어 보았습니다.')}{' '}
      {!path && isFlawless && say('No loss was found.', '빠진 내용은 찾지 못했습니다.')}
      {path &&
        isClean &&
        isFlawless &&
        say('A search of it found none of what was removed.', '지운 내용이 남지 않았음을 확인했습니다.')}
      {dropped.length > 0 && (
        <>
          <p>{say('Not carried over:', '옮겨지지 않는 것:')}</p>
          <ul className="bulleted">
            {dropped.map((phrase) => (
              <li key={phrase}>{engineText(phrase)}</li>
            ))}
          </ul>
        </>
      )}
      {warnings.map((sentence) => (
        <p key={sentence}>{engineText(sentence)}</p>
      ))}
    </Notice>
  );
}

/** Without LibreOffice, the program that made the file is the way on. */
export function NotMade({ session, failure }: { session: Session; failure: Failure }): ReactElement {
  const program = session.state.review?.format.label;
  if (failure.details?.missing === undefined)
    return <Notice tone="warning">{failureText(failure, session.state)}</Notice>;
  const open = (
    <Button icon={ExternalLink} onClick={revealing(session.path, 'open')}>
      {say(`Open in ${program}`, `${program}에서 열기`)}
    </Button>
  );
  return (
    <Notice tone="warning" actions={open}>
      {say(
        `Pages and PDF need LibreOffice, which is not installed. Get it free from libreoffice.org, or use ${program} itself.`,
        `쪽 보기와 PDF에는 LibreOffice가 필요한데 설치되어 있지 않습니다. libreoffice.org에서 무료로 받거나 ${program}에서 직접 여세요.`,
      )}
    </Notice>
  );
}
