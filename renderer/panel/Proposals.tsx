import { MessageSquarePlus, Share2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { askAgent, PromptDialog } from '../dialogs/Talk';
import { setShared } from '../frame/actions';
import { callInTurn } from '../host';
import { counted, say } from '../language';
import { attempt, showDialog } from '../state/app';
import { useReview, useSession, useSessionState } from '../state/session';
import { Button, IconButton } from '../ui/Button';
import { Copyable } from '../ui/Copyable';
import { ProposalList } from './ProposalList';
import { Summary } from './Summary';

export function Proposals(): ReactElement {
  const isEmpty = useSessionState((state) => state.unfiltered.length === 0);
  return (
    <>
      {!isEmpty && <Summary />}
      <div className="panel-scroll" data-scroller>
        <Requests />
        <ProposalList />
        {isEmpty && <NothingYet />}
        <OwnTracked />
      </div>
      <AgentLine />
    </>
  );
}

/** What she has saved as tracked waits for the other side, and not for her. */
function OwnTracked(): ReactElement | null {
  const session = useSession();
  const count = useSessionState((state) => state.ownTracked.length);
  const isShown = useSessionState((state) => state.showsOwnTracked);
  if (count === 0) return null;
  return (
    <p className="own-tracked">
      {say(
        `The file has ${counted(count, 'tracked change')} in your name.`,
        `내 이름으로 추적된 변경이 ${count}건 있습니다.`,
      )}{' '}
      <Button look="link" aria-expanded={isShown} onClick={() => session.set({ showsOwnTracked: !isShown })}>
        {isShown ? say('Hide them', '숨기기') : say('List them', '목록에 표시')}
      </Button>
    </p>
  );
}

function Requests(): ReactElement | null {
  const session = useSession();
  const requests = useReview((review) => review.requests);
  if (requests.length === 0) return null;
  return (
    <ul className="requests" aria-label={say('Your requests', '내 요청')}>
      {requests.map(({ id, text, quote, delivered }) => (
        <li key={id}>
          <div>
            <b>
              {delivered
                ? say('The agent has your request', '에이전트가 요청을 받았습니다')
                : say('Your request waits for an agent', '에이전트를 기다리는 요청')}
            </b>
            {quote && <blockquote>{quote}</blockquote>}
            <p>{text}</p>
          </div>
          <IconButton
            icon={X}
            label={say('Withdraw', '요청 지우기')}
            onClick={() => attempt(callInTurn('withdrawRequest', { path: session.path, id }))}
          />
        </li>
      ))}
    </ul>
  );
}

function NothingYet(): ReactElement {
  const session = useSession();
  const isShared = useReview((review) => review.shared);
  const isEditable = useReview((review) => review.format.capabilities.edits.length > 0);
  const prompt = isEditable
    ? say(
        `Read "${session.path}" with Countersign and propose edits that `,
        `Countersign으로 "${session.path}" 문서를 읽고 다음과 같이 수정을 제안해 주세요: `,
      )
    : say(`Read "${session.path}" with Countersign and `, `Countersign으로 "${session.path}" 문서를 읽어 주세요.`);
  return (
    <div className="nothing-yet">
      <h3>{say('Nothing to review', '검토할 제안이 없습니다')}</h3>
      {isShared ? (
        <>
          <p>
            {say(
              'Agents can reach this document. Start your message to one like this:',
              '에이전트가 이 문서를 볼 수 있습니다. 다음과 같이 요청해 보세요.',
            )}
          </p>
          <Copyable text={prompt} />
        </>
      ) : (
        <>
          <p>
            {say(
              'Share this document, and your agents can read it and propose edits, wherever it lies. What an agent reads goes to its provider.',
              '이 문서를 공유하면 어느 폴더에 있든 에이전트가 읽고 수정을 제안할 수 있습니다. 에이전트가 읽은 내용은 그 제공 업체로 전송됩니다.',
            )}
          </p>
          <Button look="primary" icon={Share2} onClick={() => setShared(session, true)}>
            {say('Share with agents', '에이전트와 공유')}
          </Button>
        </>
      )}
    </div>
  );
}

function AgentLine(): ReactElement {
  const session = useSession();
  const isWaiting = useReview((review) => review.agentWaiting);
  const hasNews = useReview(
    ({ changes, requests }) => requests.length > 0 || changes.some(({ status }) => status !== 'pending'),
  );
  return (
    <div className={isWaiting ? 'agent-line waiting' : 'agent-line'}>
      <span role="status">
        {isWaiting
          ? say('An agent is listening', '에이전트가 기다리는 중')
          : say('No agent is listening', '기다리는 에이전트 없음')}
      </span>
      {!isWaiting && hasNews && (
        <Button look="link" onClick={() => showDialog(<PromptDialog path={session.path} />)}>
          {say('Get a prompt', '프롬프트 받기')}
        </Button>
      )}
      <IconButton
        icon={MessageSquarePlus}
        label={say('Write to the agent', '에이전트에게 글 보내기')}
        shortcut="Q"
        onClick={() => askAgent(session)}
      />
    </div>
  );
}
