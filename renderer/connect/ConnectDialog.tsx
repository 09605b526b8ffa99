import { type ReactElement, useState } from 'react';
import type { Access, ClientId, Connection, Connections, Preview } from '../../sidecar/review/api';
import { chooseFile } from '../dialogs/FilePicker';
import { failureMessage } from '../engine-text';
import { call, failureOf } from '../host';
import { say } from '../language';
import { attempt, showDialog } from '../state/app';
import { Button } from '../ui/Button';
import { Checkbox, Segments } from '../ui/Choice';
import { Copyable } from '../ui/Copyable';
import { Dialog } from '../ui/Dialog';
import { useFetched } from '../ui/fetched';
import { Notice } from '../ui/Notice';
import { refreshConnections, stateName, useConnections } from './connections';
import { Folders } from './Folders';
import { type Outcome, OutcomeNotice, obstacleOf } from './Outcome';

interface ConnectionForm extends Access {
  client: ClientId;
}

export async function showConnectDialog(client: ClientId = 'claude-desktop'): Promise<void> {
  const connections = await refreshConnections();
  show(draftFor(connections, { client, roots: [], readOnly: false }));
}

/** The draft is a property, so that it outlives a browser's folder picker, which takes this dialog's place. */
function show(draft: ConnectionForm): void {
  showDialog(<ConnectDialog draft={draft} />);
}

/** A connected agent shows the access that it has. */
function draftFor({ clients }: Connections, draft: ConnectionForm): ConnectionForm {
  return { ...draft, ...clients.find(({ client }) => client === draft.client)?.access };
}

function ConnectDialog({ draft }: { draft: ConnectionForm }): ReactElement | null {
  const connections = useConnections();
  const preview = useFetched(() => call('previewConnection', draft), [draft]);
  const [last, setLast] = useState<{ draft: ConnectionForm; outcome: Outcome }>();
  const [isBusy, setBusy] = useState(false);
  const connection = connections?.clients.find(({ client }) => client === draft.client);
  if (!connections || !connection) return null;

  async function perform(work: () => Promise<Outcome>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const outcome = await work().catch((error): Outcome => ({ kind: 'failed', failure: failureOf(error) }));
    await refreshConnections().finally(() => setBusy(false));
    setLast({ draft, outcome });
  }

  async function addFolder(): Promise<void> {
    const title = say('Choose a folder to share', '공유할 폴더 선택');
    const folder = await chooseFile({ purpose: 'folder', title, extensions: [] });
    show(folder && !draft.roots.includes(folder) ? { ...draft, roots: [...draft.roots, folder] } : draft);
  }

  const test = async (): Promise<Outcome> => ({ kind: 'tested', tools: await call('testConnection', draft) });
  const connect = async (): Promise<Outcome> => ({ kind: 'connected', written: await call('connect', draft) });
  const disconnect = async (): Promise<Outcome> => ({
    kind: 'disconnected',
    written: await call('disconnect', { client: draft.client }),
  });

  const { label } = connection;
  const outcome = last?.draft === draft ? last.outcome : undefined;
  const obstacle = obstacleOf(connections, connection) ?? (preview.failure && failureMessage(preview.failure));
  const canWrite = !connections.mustMove && connection.state !== 'unreadable';
  const actions = (
    <>
      {connection.access && (
        <Button look="quiet" onClick={() => attempt(perform(disconnect))}>
          {say('Disconnect', '연결 해제')}
        </Button>
      )}
      <Button disabled={connections.mustMove} onClick={() => attempt(perform(test))}>
        {say('Test connection', '연결 테스트')}
      </Button>
      <Button look="primary" disabled={!canWrite} onClick={() => attempt(perform(connect))}>
        {connection.access ? say(`Update ${label}`, `${label} 설정 변경`) : say(`Connect ${label}`, `${label} 연결`)}
      </Button>
    </>
  );

  return (
    <Dialog title={say('Connect an agent', '에이전트 연결')} actions={actions}>
      <div className="connect-step">
        <Segments
          label={say('Agent', '에이전트')}
          value={draft.client}
          options={connections.clients.map((each) => ({ value: each.client, label: each.label }))}
          onChange={(client) => show(draftFor(connections, { ...draft, client }))}
        />
        <p className="byline">{`${label}: ${stateName(connection)}`}</p>
      </div>
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      {draft.client === 'claude-desktop' && <ClaudeDesktopAdvice />}
      <Folders
        roots={draft.roots}
        connection={connection}
        onAdd={() => attempt(addFolder())}
        onRemove={(root) => show({ ...draft, roots: draft.roots.filter((other) => other !== root) })}
      />
      <Checkbox
        label={say('Read only: it cannot propose edits', '읽기 전용: 수정을 제안할 수 없음')}
        checked={draft.readOnly}
        onChange={(readOnly) => show({ ...draft, readOnly })}
      />
      <p>
        <b>
          {say(`What ${label} reads goes to its provider.`, `${label}에서 읽은 내용은 그 AI 제공 업체로 전송됩니다.`)}
        </b>{' '}
        {say('Countersign itself sends nothing anywhere.', 'Countersign 자체는 아무것도 전송하지 않습니다.')}
      </p>
      {preview.value && !preview.failure && <Configuration connection={connection} preview={preview.value} />}
      <div className="connect-outcome">
        {isBusy && <progress aria-label={say('Working', '진행 중')} />}
        {outcome && !isBusy && <OutcomeNotice outcome={outcome} connection={connection} />}
      </div>
    </Dialog>
  );
}

/** It is reported to write its settings back as it quits, without what was added while it ran. */
function ClaudeDesktopAdvice(): ReactElement {
  return (
    <p>
      {say(
        'The surest way is to open the Countersign extension, a .mcpb file, with Claude Desktop. To connect here instead,',
        '가장 확실한 방법은 Countersign 확장 프로그램(.mcpb 파일)을 Claude Desktop에서 여는 것입니다. 대신 여기서 연결하려면',
      )}{' '}
      <b>{say('quit Claude Desktop first', '먼저 Claude Desktop을 종료하세요')}</b>
      {say(
        ', also from the tray or menu bar: it may undo the connection as it quits.',
        '. 트레이나 메뉴 막대에서도 종료해야 합니다. 실행 중이면 종료하면서 연결을 지울 수 있습니다.',
      )}
    </p>
  );
}

function Configuration({ connection, preview }: { connection: Connection; preview: Preview }): ReactElement {
  return (
    <details className="connect-configuration" open={connection.state === 'unreadable' || undefined}>
      <summary>{say('The exact configuration', '설정 내용 보기')}</summary>
      <dl>
        <dt>{say('Sidecar', '사이드카')}</dt>
        <dd>{preview.sidecar}</dd>
        <dt>{say('Settings file', '설정 파일')}</dt>
        <dd>{connection.file}</dd>
      </dl>
      <Copyable text={preview.text} />
    </details>
  );
}
