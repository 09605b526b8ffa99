import { memo, type ReactElement, useMemo } from 'react';
import type { Heading } from '../../sidecar/model/reading/outline';
import { say } from '../language';
import { headingAbove, headingsOf } from '../state/entries';
import { useDocument, useSession, useSessionState } from '../state/session';

export function Outline(): ReactElement | null {
  const document = useDocument();
  const changes = useSessionState((state) => state.review?.changes);
  const current = useSessionState(({ topBlock }) => topBlock && headingAbove(document, topBlock)?.id);
  const waiting = useMemo(() => {
    const counts = new Map<string | undefined, number>();
    for (const { status, plan } of changes ?? []) {
      const id = status === 'pending' && plan ? headingAbove(document, plan.block)?.id : undefined;
      counts.set(id, (counts.get(id) ?? 0) + 1);
    }
    return counts;
  }, [changes, document]);

  const headings = headingsOf(document);
  const topLevel = headings.reduce((least, { level }) => Math.min(least, level), Infinity);
  return (
    <nav className="outline" aria-label={say('Outline', '개요')}>
      {headings.length === 0 && <p>{say('The document has no headings.', '문서에 제목이 없습니다.')}</p>}
      {headings.map((heading) => (
        <OutlineRow
          key={heading.id}
          heading={heading}
          depth={heading.level - topLevel}
          waiting={waiting.get(heading.id)}
          isCurrent={heading.id === current}
        />
      ))}
    </nav>
  );
}

interface OutlineRowProps {
  heading: Heading;
  depth: number;
  waiting?: number;
  isCurrent: boolean;
}

const OutlineRow = memo(function OutlineRow({
  heading: { id, label, text },
  depth,
  waiting,
  isCurrent,
}: OutlineRowProps): ReactElement {
  const session = useSession();
  const go = (): void => session.set({ target: { block: id, align: 'start', flash: true }, topBlock: id });
  return (
    <button type="button" title={text} aria-current={isCurrent} data-depth={Math.min(depth, 3)} onClick={go}>
      <span className="name">
        {label} {text}
      </span>
      {waiting && (
        <span className="count" role="img" aria-label={say(`${waiting} waiting`, `${waiting}건 대기`)}>
          {waiting}
        </span>
      )}
    </button>
  );
});
