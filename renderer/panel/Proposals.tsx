import { ChevronDown, ListFilter, MessageSquarePlus, Share2, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { askAgent, PromptDialog } from '../dialogs/Talk';
import { setShared } from '../frame/actions';
import { callInTurn } from '../host';
import { say } from '../language';
import { attempt, showDialog } from '../state/app';
import { countOf } from '../state/entries';
import { useReview, useSession, useSessionState } from '../state/session';
import { Button, IconButton } from '../ui/Button';
import { Copyable } from '../ui/Copyable';
import { Menu } from '../ui/Menu';
import { decideMany } from './bulk';
import { Filters } from './Filters';
import { ProposalList } from './ProposalList';

export function Proposals(): ReactElement {
  const total = useReview((review) => review.changes.length);
  const isFiltered = useSessionState((state) => Object.values(state.filter).some(Boolean));
  const [showsFilters, setShowsFilters] = useState(isFiltered);
  return (
    <>
      {total > 0 && <Summary showsFilters={showsFilters} toggleFilters={() => setShowsFilters(!showsFilters)} />}
      {total > 0 && showsFilters && <Filters />}
      {total > 0 && isFiltered && <FilterCount />}
      <div className="panel-scroll" data-scroller>
        <Requests />
        <ProposalList />
        {total === 0 && <NothingYet />}
      </div>
      <AgentLine />
    </>
  );
}

function Summary({ showsFilters, toggleFilters }: { showsFilters: boolean; toggleFilters: () => void }): ReactElement {
  const session = useSession();
  const total = useReview((review) => review.changes.length);
  const left = useReview((review) => countOf(review, 'pending'));
  const hasShown = useSessionState((state) => state.entries.some(({ change }) => change.status === 'pending'));
  const decideShown = (status: 'accepted' | 'rejected') => (): void => {
    decideMany(
      session,
      session.state.entries.map(({ change }) => change),
      status,
    );
  };
  const count =
    left > 0 ? say(`${left} of ${total} left`, `${total}건 중 ${left}건 남음`) : say('All decided', '모두 결정함');
  return (
    <div className="summary">
      <div className="tally">
        <b>{count}</b>
        <progress max={total} value={total - left} aria-label={say('Decided', '결정함')} />
      </div>
      <Button look="quiet" icon={ListFilter} aria-expanded={showsFilters} onClick={toggleFilters}>
        {say('Filter', '필터')}
      </Button>
      <Menu
        trigger={
          <Button look="quiet" disabled={!hasShown}>
            {say('All shown', '일괄 결정')}
            <ChevronDown aria-hidden />
          </Button>
        }
        items={[
          { label: say('Accept all shown', '보이는 제안 모두 수락'), run: decideShown('accepted') },
          { label: say('Reject all shown', '보이는 제안 모두 거절'), run: decideShown('rejected') },
        ]}
      />
    </div>
  );
}

function FilterCount(): ReactElement {
  const session = useSession();
  const shown = useSessionState((state) => state.entries.length);
  const total = useReview((review) => review.changes.length);
  return (
    <p className="filter-count" role="status">
      {say(`Showing ${shown} of ${total}.`, `${total}건 중 ${shown}건 표시.`)}{' '}
      <Button look="link" onClick={() => session.set({ filter: {} })}>
        {say('Show all', '모두 보기')}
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
