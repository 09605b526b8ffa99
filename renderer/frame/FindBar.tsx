import { ChevronDown, ChevronUp, MessageSquarePlus, MessageSquareText, Pencil, X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { addComment, askAgent, suggestEdit } from '../dialogs/Talk';
import { say } from '../language';
import type { Annotation } from '../sheet/annotations';
import { MOST_MATCHES, type Searched, search } from '../sheet/find';
import { excerptOf } from '../sheet/selection';
import { useDocument, useSession, useSessionState } from '../state/session';
import { IconButton } from '../ui/Button';
import { isComposing } from '../ui/composing';

export interface Found {
  annotations: Annotation[];
  current?: string;
}

export const NOTHING_FOUND: Found = { annotations: [] };

/** A match stands in for a selection too, which is how a keyboard picks text to edit or to ask about. */
export function FindBar({
  document,
  annotations,
  newLabels,
  onFound,
}: Searched & { onFound: (found: Found) => void }): ReactElement {
  const session = useSession();
  const saved = useDocument();
  const finding = useSessionState((state) => state.finding);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [steps, setSteps] = useState(0);
  const query = useDeferredValue(typed);
  const hits = useMemo(
    () => search({ document, annotations, newLabels }, query),
    [document, annotations, newLabels, query],
  );
  const index = ((steps % hits.length) + hits.length) % hits.length;
  const hit = hits[index];
  const { owner, block } = hit?.annotation ?? {};

  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [finding]);
  useEffect(() => {
    onFound({ annotations: hits.map(({ annotation }) => annotation), current: owner });
    return () => onFound(NOTHING_FOUND);
  }, [hits, owner, onFound]);
  useEffect(() => {
    if (block) session.set({ target: { block, owner } });
  }, [session, block, owner, steps, query]);

  function close(): void {
    input.current?.closest('.sheet-pane')?.querySelector<HTMLElement>('.canvas')?.focus();
    session.set({ finding: undefined });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Escape') close();
    if (event.key === 'Enter' && event.target === input.current) setSteps(steps + (event.shiftKey ? -1 : 1));
  }

  const excerpt = hit?.own && excerptOf(saved, hit.own.paragraph, hit.own.start, hit.own.end);
  const total = `${hits.length}${hits.length === MOST_MATCHES ? '+' : ''}`;
  return (
    <div className="find-bar" role="search" onKeyDown={onKeyDown}>
      <input
        ref={input}
        aria-label={say('Find in the document', '문서에서 찾기')}
        placeholder={say('Find', '찾기')}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setSteps(0);
        }}
      />
      <span role="status">
        {hit ? say(`${index + 1} of ${total}`, `${index + 1}/${total}`) : query && say('No match', '없음')}
      </span>
      <IconButton
        icon={ChevronUp}
        label={say('Previous match', '이전 결과')}
        disabled={!hit}
        onClick={() => setSteps(steps - 1)}
      />
      <IconButton
        icon={ChevronDown}
        label={say('Next match', '다음 결과')}
        disabled={!hit}
        onClick={() => setSteps(steps + 1)}
      />
      <IconButton
        icon={Pencil}
        label={say('Edit this match', '이 결과 직접 고치기')}
        disabled={!excerpt}
        onClick={() => suggestEdit(session, excerpt)}
      />
      <IconButton
        icon={MessageSquareText}
        label={say('Comment on this match', '이 결과에 메모 달기')}
        disabled={!excerpt}
        onClick={() => addComment(session, excerpt)}
      />
      <IconButton
        icon={MessageSquarePlus}
        label={say('Ask about this match', '이 결과에 대해 요청')}
        disabled={!excerpt}
        onClick={() => askAgent(session, excerpt)}
      />
      <IconButton icon={X} label={say('Close find', '찾기 닫기')} onClick={close} />
    </div>
  );
}
