import { CircleAlert, Plug } from 'lucide-react';
import type { ReactElement } from 'react';
import { say } from '../language';
import { attempt } from '../state/app';
import { Button } from '../ui/Button';
import { showConnectDialog } from './ConnectDialog';
import { needsAttention, stateName, useConnections } from './connections';

/** Home's list of the agents that are connected. */
export function Agents(): ReactElement | null {
  const connections = useConnections();
  if (!connections) return null;
  const connected = connections.clients.filter(({ access }) => access !== undefined);
  const running = connections.running.join(', ');
  const title = say('Agents', '에이전트');
  return (
    <section aria-label={title}>
      <div className="documents">
        <h2>{title}</h2>
        {connected.length > 0 && (
          <ul>
            {connected.map((connection) => (
              <li key={connection.client}>
                <button type="button" onClick={() => attempt(showConnectDialog(connection.client))}>
                  {needsAttention(connection) ? <CircleAlert aria-hidden /> : <Plug aria-hidden />}
                  <span className="title">
                    <b>{connection.label}</b>
                    <span className="path">{connection.access?.roots.join(' · ')}</span>
                  </span>
                  <span className="facts">{stateName(connection)}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
      <div className="agents-foot">
        <p>
          {running
            ? say(`Running now: ${running}`, `지금 실행 중: ${running}`)
            : connected.length === 0 && say('No agent is connected yet.', '아직 연결된 에이전트가 없습니다.')}
        </p>
        <Button icon={Plug} onClick={() => attempt(showConnectDialog())}>
          {say('Connect an agent…', '에이전트 연결…')}
        </Button>
      </div>
    </section>
  );
}
