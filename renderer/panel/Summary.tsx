import { ChevronDown, ListFilter } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { say } from '../language';
import { waitingIn } from '../state/bulk';
import { tally } from '../state/entries';
import { isFiltering } from '../state/filter';
import { groupBy } from '../state/group-by';
import { useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { Menu, type MenuItem } from '../ui/Menu';
import { decideMany } from './bulk';
import { Filters } from './Filters';
import { authorName } from './tracked-names';

/** Above the cards: how many are left, the filters, and the ways to decide many at once. */
export function Summary(): ReactElement {
  const session = useSession();
  const isFiltered = useSessionState((state) => isFiltering(state.filter));
  const { total, left } = tally(useSessionState((state) => state.unfiltered));
  const shown = useSessionState((state) => state.entries);
  const [showsFilters, setShowsFilters] = useState(isFiltered);
  const count =
    left > 0 ? say(`${left} of ${total} left`, `${total}건 중 ${left}건 남음`) : say('All decided', '모두 결정함');
  return (
    <>
      <div className="summary">
        <div className="tally">
          <b>{count}</b>
          <progress max={total} value={total - left} aria-label={say('Decided', '결정함')} />
        </div>
        <Button
          look="quiet"
          icon={ListFilter}
          aria-expanded={showsFilters}
          onClick={() => setShowsFilters(!showsFilters)}
        >
          {say('Filter', '필터')}
        </Button>
        <BulkMenu />
      </div>
      {showsFilters && <Filters />}
      {isFiltered && (
        <p className="filter-count" role="status">
          {say(`Showing ${tally(shown).total} of ${total}.`, `${total}건 중 ${tally(shown).total}건 표시.`)}{' '}
          <Button look="link" onClick={() => session.set({ filter: {} })}>
            {say('Show all', '모두 보기')}
          </Button>
        </p>
      )}
    </>
  );
}

/** The other side's changes never go through with an agent's: where both are shown, they go by their author. */
function BulkMenu(): ReactElement {
  const session = useSession();
  const waiting = waitingIn(useSessionState((state) => state.entries));
  const tracked = waiting.filter((entry) => entry.type === 'tracked');
  const proposed = waiting.filter((entry) => entry.type !== 'tracked');
  const isMixed = tracked.length > 0 && proposed.length > 0;
  const all = isMixed ? proposed : waiting;
  const [accept, reject] = isMixed
    ? [
        say('Accept all shown proposals', '보이는 제안 모두 수락'),
        say('Reject all shown proposals', '보이는 제안 모두 거절'),
      ]
    : [say('Accept all shown', '보이는 변경 모두 수락'), say('Reject all shown', '보이는 변경 모두 거절')];
  const byAuthor = [...groupBy(tracked, ({ revision }) => authorName(revision.author))];
  const items: MenuItem[] = [
    { label: accept, run: () => decideMany(session, all, 'accepted') },
    { label: reject, run: () => decideMany(session, all, 'rejected') },
    ...byAuthor.flatMap(([author, own]): MenuItem[] => [
      'separator',
      {
        label: say(`Accept all by ${author} (${own.length})`, `${author}의 변경 모두 수락 (${own.length})`),
        run: () => decideMany(session, own, 'accepted'),
      },
      {
        label: say(`Reject all by ${author} (${own.length})`, `${author}의 변경 모두 거절 (${own.length})`),
        run: () => decideMany(session, own, 'rejected'),
      },
    ]),
  ];
  const trigger = (
    <Button look="quiet" disabled={waiting.length === 0}>
      {say('All shown', '일괄 결정')}
      <ChevronDown aria-hidden />
    </Button>
  );
  return <Menu trigger={trigger} items={items} />;
}
