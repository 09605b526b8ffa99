import { type ReactElement, useState } from 'react';
import { call } from '../host';
import { counted, say } from '../language';
import { NotMade } from '../send/Outcome';
import { resultChanges } from '../sheet/views';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { useFetched } from '../ui/fetched';
import { Notice, Progress } from '../ui/Notice';

const PAGES_AT_ONCE = 10;

/** Real pages, side by side, to see whether a form still fits. */
export function PagesDialog({ session }: { session: Session }): ReactElement {
  const [withPending, setWithPending] = useState(true);
  const [from, setFrom] = useState(1);
  return (
    <Dialog isWide title={say('Pages, before and after', '쪽 미리 보기: 변경 전후')}>
      <Checkbox
        label={say('Include undecided proposals', '결정하지 않은 제안 포함')}
        checked={withPending}
        onChange={(checked) => {
          setWithPending(checked);
          setFrom(1);
        }}
      />
      <Pages key={`${withPending} ${from}`} session={session} withPending={withPending} from={from} onTurn={setFrom} />
    </Dialog>
  );
}

interface PagesProps {
  session: Session;
  withPending: boolean;
  from: number;
  onTurn: (from: number) => void;
}

function Pages({ session, withPending, from, onTurn }: PagesProps): ReactElement {
  const { value, failure } = useFetched(() => {
    const { path, review, selected } = session.state;
    const changes = review ? resultChanges(review, selected, withPending) : [];
    return call('pages', { path, changeIds: changes.map(({ id }) => id), from, count: PAGES_AT_ONCE });
  }, [session, withPending, from]);
  if (failure) return <NotMade session={session} failure={failure} />;
  if (!value) return <Progress label={say('Drawing the pages…', '쪽을 그리는 중…')} />;

  const { before, after, pageCounts } = value;
  const numbers = Array.from({ length: Math.max(before.length, after.length) }, (_, index) => from + index);
  return (
    <>
      {pageCounts.before !== pageCounts.after && (
        <Notice tone="warning">
          {say(
            `The document goes from ${counted(pageCounts.before, 'page')} to ${pageCounts.after}.`,
            `문서가 ${pageCounts.before}쪽에서 ${pageCounts.after}쪽으로 바뀝니다.`,
          )}
        </Notice>
      )}
      <div className="pages" tabIndex={0} role="group" aria-label={say('Pages', '쪽')}>
        {numbers.flatMap((number) => [
          <Page
            key={`before${number}`}
            svg={before[number - from]}
            caption={say(`Page ${number}, before`, `${number}쪽, 변경 전`)}
          />,
          <Page
            key={`after${number}`}
            svg={after[number - from]}
            caption={say(`Page ${number}, after`, `${number}쪽, 변경 후`)}
          />,
        ])}
      </div>
      <Turner from={from} total={Math.max(pageCounts.before, pageCounts.after)} onTurn={onTurn} />
    </>
  );
}

function Turner({ from, total, onTurn }: Pick<PagesProps, 'from' | 'onTurn'> & { total: number }): ReactElement | null {
  if (total <= PAGES_AT_ONCE) return null;
  const lastOf = (first: number): number => Math.min(total, first + PAGES_AT_ONCE - 1);
  const firsts = Array.from({ length: Math.ceil(total / PAGES_AT_ONCE) }, (_, index) => index * PAGES_AT_ONCE + 1);
  return (
    <div className="page-turner">
      <Button disabled={from === 1} onClick={() => onTurn(from - PAGES_AT_ONCE)}>
        {say('Earlier pages', '앞쪽')}
      </Button>
      <select
        aria-label={say('Pages shown', '표시할 쪽')}
        value={from}
        onChange={({ target }) => onTurn(Number(target.value))}
      >
        {firsts.map((first) => (
          <option key={first} value={first}>
            {say(`Pages ${first} to ${lastOf(first)} of ${total}`, `전체 ${total}쪽 중 ${first}~${lastOf(first)}쪽`)}
          </option>
        ))}
      </select>
      <Button disabled={lastOf(from) >= total} onClick={() => onTurn(from + PAGES_AT_ONCE)}>
        {say('Later pages', '뒤쪽')}
      </Button>
    </div>
  );
}

function Page({ svg, caption }: { svg?: string; caption: string }): ReactElement {
  if (svg === undefined) return <div />;
  return (
    <div className="page">
      <p aria-hidden>{caption}</p>
      <img alt={caption} loading="lazy" src={`data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`} />
    </div>
  );
}
