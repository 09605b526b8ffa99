import { MessageSquarePlus } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { addComment } from '../dialogs/Talk';
import { say } from '../language';
import { useDocument, useReview, useSession, useSessionState } from '../state/session';
import { threadsWithStaged } from '../state/threads';
import { canComment } from '../state/writing';
import { Button } from '../ui/Button';
import { reveal } from '../ui/reveal';
import { Thread } from './Thread';

/** The file's comments, as they will be after the next save. */
export function Comments(): ReactElement {
  const session = useSession();
  const document = useDocument();
  const review = useReview((whole) => whole);
  const active = useSessionState((state) => state.activeComment);
  const list = useRef<HTMLUListElement>(null);
  const focus = useSessionState((state) => state.threadFocus);
  useEffect(() => {
    const find = (): Element | null => list.current?.querySelector('.selected') ?? null;
    return reveal(find, 'nearest', (thread) => {
      if (!focus?.isWanted) return;
      focus.isWanted = false;
      (thread as HTMLElement).focus({ preventScroll: true });
    });
  }, [active, focus]);
  const threads = useMemo(() => threadsWithStaged(review, document), [review, document]);

  return (
    <>
      {canComment(review.format.capabilities) && (
        <div className="summary">
          <span className="spacer" />
          <Button
            look="quiet"
            icon={MessageSquarePlus}
            aria-keyshortcuts="C"
            // A press would otherwise clear the selection before the click arrives.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => addComment(session)}
          >
            {say('New comment', '새 메모')}
          </Button>
        </div>
      )}
      <div className="panel-scroll" tabIndex={0}>
        {threads.length === 0 && <p className="nothing-yet">{say('There are no comments.', '메모가 없습니다.')}</p>}
        <ul ref={list} aria-label={say('Comments', '메모')}>
          {threads.map((thread) => (
            <Thread
              key={thread.comments[0].id}
              thread={thread}
              isActive={thread.comments.some(({ id }) => id === active)}
            />
          ))}
        </ul>
      </div>
    </>
  );
}
