import { FileText, FolderOpen, Sparkles } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { DocumentSummary } from '../../sidecar/review/api';
import { Agents } from '../connect/Agents';
import { call, callInTurn } from '../host';
import { counted, formatTime, say } from '../language';
import { folderOf, nameOf } from '../paths';
import { attempt, useApp } from '../state/app';
import { openDocument } from '../state/documents';
import { Button } from '../ui/Button';
import { useFetched } from '../ui/fetched';
import { forget } from './actions';
import { run } from './commands';
import { LocateButton } from './Remedies';

export function Home(): ReactElement {
  const home = useApp((state) => state.home);
  const inbox = home?.inbox ?? [];
  const recent = home?.recent.filter(({ path }) => !inbox.some((waiting) => waiting.path === path)) ?? [];
  return (
    <main className="home">
      <div className="home-column">
        <div className="brand">
          <img src="icon.svg" alt="" />
          <div>
            <h1>Countersign</h1>
            <p>
              {say(
                'Agents propose. You decide. Only what you accept is written.',
                '제안은 에이전트가, 결정은 내가. 수락한 내용만 문서에 기록됩니다.',
              )}
            </p>
          </div>
        </div>
        <Documents title={say('Waiting for you', '검토를 기다리는 문서')} documents={inbox} />
        <section className="drop-zone" aria-label={say('Open', '열기')}>
          <h2>{say('Drop a document here', '문서를 여기에 끌어 놓으세요')}</h2>
          <p>{home?.formats.map(({ label }) => label).join(' · ')}</p>
          <div className="actions">
            <Button look="primary" icon={FolderOpen} onClick={() => run('open')}>
              {say('Open…', '열기…')}
            </Button>
            <Samples />
          </div>
        </section>
        <Agents />
        <Documents title={say('Recent', '최근 문서')} documents={recent} />
      </div>
    </main>
  );
}

function Samples(): ReactElement {
  const { value: samples = [] } = useFetched(() => call('samples', {}), []);
  const [busy, setBusy] = useState<string>();
  const open = async (id: string): Promise<void> => {
    setBusy(id);
    const { path } = await call('openSample', { id }).finally(() => setBusy(undefined));
    await openDocument(path);
  };
  // Those in the window's language come first.
  const rank = (id: string): number => Number(id.endsWith('-ko') === (useApp.getState().language !== 'ko'));
  return (
    <>
      {[...samples]
        .sort((a, b) => rank(a.id) - rank(b.id))
        .map(({ id, title }) => (
          <Button key={id} icon={Sparkles} disabled={busy !== undefined} onClick={() => attempt(open(id))}>
            {busy === id
              ? say('An agent is reading it…', '에이전트가 읽는 중…')
              : say(`Try a sample: ${title.en}`, `예제 열기: ${title.ko}`)}
          </Button>
        ))}
    </>
  );
}

function Documents({ title, documents }: { title: string; documents: DocumentSummary[] }): ReactElement | null {
  if (documents.length === 0) return null;
  return (
    <section className="documents">
      <h2>{title}</h2>
      <ul aria-label={title}>
        {documents.map(({ path, pending, accepted, agents, updatedAt, missing }) => (
          <li key={path}>
            <button type="button" className="document" onClick={() => attempt(openDocument(path))}>
              <FileText aria-hidden />
              <span className="title">
                <b>{nameOf(path)}</b>
                <span className="path">{missing ? say('No longer there', '파일이 없습니다') : folderOf(path)}</span>
              </span>
              <span className="facts">
                {pending > 0 && (
                  <b>{say(`${pending} from ${agents.join(', ')}`, `${agents.join(', ')}의 제안 ${pending}건`)}</b>
                )}
                {accepted > 0 && (
                  <span className="unsaved">
                    {say(`${counted(accepted, 'change')} not saved yet`, `변경 ${accepted}건 저장 전`)}
                  </span>
                )}
                <time dateTime={updatedAt}>{formatTime(updatedAt)}</time>
              </span>
            </button>
            {missing && <MissingActions path={path} isWaiting={pending + accepted > 0} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function MissingActions({ path, isWaiting }: { path: string; isWaiting: boolean }): ReactElement {
  return (
    <div className="actions">
      <LocateButton path={path} />
      {isWaiting ? (
        <Button look="quiet" onClick={() => forget({ path })}>
          {say('Forget…', '기록 삭제…')}
        </Button>
      ) : (
        <Button look="quiet" onClick={() => attempt(callInTurn('removeRecent', { path }))}>
          {say('Remove from the list', '목록에서 지우기')}
        </Button>
      )}
    </div>
  );
}
