import { type ReactElement, useEffect, useRef, useState } from 'react';
import { listComments } from '../../sidecar/model/document/comments';
import type { Comment } from '../../sidecar/model/document';
import { listRevisions } from '../../sidecar/model/revisions/list';
import { formatTime, say } from '../language';
import { revisionClass, revisionName } from '../sheet/authors';
import { useDocument, useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { Diff } from '../ui/Diff';
import { spellOut } from '../ui/spell-out';
import { placeName } from './names';

const REVISIONS_AT_ONCE = 200;

/** What other people left in the file: their comments and their tracked changes. */
export function Comments(): ReactElement {
  const document = useDocument();
  const active = useSessionState((state) => state.activeComment);
  const activeItem = useRef<HTMLLIElement>(null);
  const [limit, setLimit] = useState(REVISIONS_AT_ONCE);
  useEffect(() => {
    activeItem.current?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  const threads = listComments(document);
  const revisions = listRevisions(document);

  return (
    <div className="panel-scroll" tabIndex={0}>
      {threads.length + revisions.length === 0 && (
        <p className="nothing-yet">
          {say('The file has no comments and no tracked changes.', '파일에 메모나 추적된 변경이 없습니다.')}
        </p>
      )}
      {threads.length > 0 && <h3 className="list-title">{say('Comments', '메모')}</h3>}
      <ul aria-label={say('Comments', '메모')}>
        {threads.map((thread) => {
          const isActive = [thread, ...thread.replies].some(({ id }) => id === active);
          return (
            <li key={thread.id} ref={isActive ? activeItem : undefined} className={isActive ? 'card selected' : 'card'}>
              <div className="card-head">
                <GoTo block={thread.anchor} />
                {thread.resolved && <span className="agent">{say('Resolved', '해결됨')}</span>}
              </div>
              {thread.quote && <blockquote>{spellOut(thread.quote)}</blockquote>}
              {[thread, ...thread.replies].map((comment) => (
                <div key={comment.id} className="comment">
                  <Byline {...comment} />
                  <p>{comment.text}</p>
                </div>
              ))}
            </li>
          );
        })}
      </ul>
      {revisions.length > 0 && <h3 className="list-title">{say('Tracked in the file', '파일에 기록된 변경')}</h3>}
      <ul aria-label={say('Tracked changes', '추적된 변경')}>
        {revisions.slice(0, limit).map((revision) => (
          <li key={revision.id} className={`card tracked ${revisionClass(revision)}`}>
            <div className="card-head">
              <GoTo block={revision.block} />
              <span className="operation">{revisionName(revision.kind)}</span>
            </div>
            <Byline {...revision} />
            <Diff before={revision.oldText} after={revision.newText} />
          </li>
        ))}
      </ul>
      {revisions.length > limit && (
        <Button onClick={() => setLimit(limit + REVISIONS_AT_ONCE)}>{say('Show more', '더 보기')}</Button>
      )}
    </div>
  );
}

function Byline({ author, date }: Pick<Comment, 'author' | 'date'>): ReactElement {
  return (
    <p className="byline">
      <b>{author}</b> {formatTime(date)}
    </p>
  );
}

function GoTo({ block }: { block?: string }): ReactElement | null {
  const session = useSession();
  const document = useDocument();
  if (block === undefined) return null;
  return (
    <Button look="link" className="place" onClick={() => session.set({ target: { block, flash: true } })}>
      {placeName(document, block) || say('Go there', '위치로 이동')}
    </Button>
  );
}
