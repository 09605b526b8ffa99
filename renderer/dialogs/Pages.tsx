import { type ReactElement, useState } from 'react';
import { call } from '../host';
import { counted, say } from '../language';
import { resultChanges } from '../sheet/views';
import type { Session } from '../state/session';
import { Checkbox } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { useFetched } from '../ui/fetched';
import { Notice, Progress } from '../ui/Notice';

/** Real pages, side by side, to see whether a form still fits. */
export function PagesDialog({ session }: { session: Session }): ReactElement {
  const [withPending, setWithPending] = useState(true);
  return (
    <Dialog isWide title={say('Pages, before and after', '쪽 미리 보기: 변경 전후')}>
      <Checkbox
        label={say('Include undecided proposals', '결정하지 않은 제안 포함')}
        checked={withPending}
        onChange={setWithPending}
      />
      <Pages key={String(withPending)} session={session} withPending={withPending} />
    </Dialog>
  );
}

function Pages({ session, withPending }: { session: Session; withPending: boolean }): ReactElement {
  const { value, failure } = useFetched(() => {
    const { path, review, selected } = session.state;
    const changes = review ? resultChanges(review, selected, withPending) : [];
    return call('pages', { path, changeIds: changes.map(({ id }) => id) });
  }, [session, withPending]);
  if (failure) return <Notice tone="warning">{failure.message}</Notice>;
  if (!value) return <Progress label={say('Drawing the pages…', '쪽을 그리는 중…')} />;

  const { before, after } = value;
  const numbers = Array.from({ length: Math.max(before.length, after.length) }, (_, index) => index + 1);
  return (
    <>
      {before.length !== after.length && (
        <Notice tone="warning">
          {say(
            `The document goes from ${counted(before.length, 'page')} to ${after.length}.`,
            `문서가 ${before.length}쪽에서 ${after.length}쪽으로 바뀝니다.`,
          )}
        </Notice>
      )}
      <div className="pages" tabIndex={0} role="group" aria-label={say('Pages', '쪽')}>
        {numbers.flatMap((number) => [
          <Page
            key={`before${number}`}
            svg={before[number - 1]}
            caption={say(`Page ${number}, before`, `${number}쪽, 변경 전`)}
          />,
          <Page
            key={`after${number}`}
            svg={after[number - 1]}
            caption={say(`Page ${number}, after`, `${number}쪽, 변경 후`)}
          />,
        ])}
      </div>
    </>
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
