import { MessageSquarePlus, MessageSquareText, Pencil } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { addComment, askAgent, suggestEdit } from '../dialogs/Talk';
import { say } from '../language';
import { imageLoader } from '../sheet/links';
import { Sheet } from '../sheet/Sheet';
import { readSelection } from '../sheet/selection';
import {
  annotationsIn,
  compatibleChanges,
  destinationOf,
  documentIn,
  labelsAfter,
  renumberingChanges,
  resultChanges,
} from '../sheet/views';
import { useApp } from '../state/app';
import { select } from '../state/choosing';
import { useDocument, useSession, useSessionState } from '../state/session';
import { shownIn } from '../typing/origins';
import { typistOf } from '../typing/typist';
import { useSteadyPassages, useStillWhileTyping, useTyping } from '../typing/use-typing';
import { Button } from '../ui/Button';
import { useSameItems } from '../ui/same';
import { FindBar, type Found, NOTHING_FOUND } from './FindBar';

/** The sheet of a document under review, in the chosen view. */
export function ReviewSheet(): ReactElement {
  const session = useSession();
  const state = useSessionState((all) => all);
  const { saved, review, view, selected, resultHasPending } = useStillWhileTyping(session, {
    ...state,
    saved: useDocument(),
  });
  const pane = useRef<HTMLDivElement>(null);
  const [found, setFound] = useState<Found>(NOTHING_FOUND);
  const loadImage = useMemo(() => imageLoader(session), [session]);

  const outputPath = review && destinationOf(review, selected);
  const marked = useSameItems(
    useMemo(() => (review ? compatibleChanges(review, outputPath, selected) : []), [review, outputPath, selected]),
  );
  const applied = useSameItems(view === 'result' && review ? resultChanges(review, selected, resultHasPending) : []);
  // Of the review, only the format matters to the document and its numbers, and that never changes.
  const document = useMemo(() => documentIn(view, saved, review, applied), [view, saved, applied]);
  const renumbering = useMemo(
    () => (view === 'markup' ? renumberingChanges(saved, marked) : []),
    [view, saved, marked],
  );
  const renumberingPlans = useSameItems(renumbering.map(({ plan }) => plan));
  const newLabels = useMemo(
    () => (review && renumbering.length > 0 ? labelsAfter(saved, review, renumbering) : undefined),
    [saved, renumberingPlans],
  );
  const marks = useMemo(() => annotationsIn(view, saved, marked, selected), [view, saved, marked, selected]);
  const annotations = useMemo(() => [...marks, ...found.annotations], [marks, found]);

  const shown = useMemo(
    () => review && shownIn(view, saved, review, view === 'result' ? applied : marked, outputPath),
    [review, view, saved, applied, marked, outputPath],
  );
  useSteadyPassages(document, shown);
  const typing = useTyping(session, shown, pane);

  useEffect(() => {
    const read = (): void => {
      const excerpt = readSelection(saved);
      if (!useApp.getState().dialog && (excerpt || session.state.excerpt)) session.set({ excerpt });
    };
    window.document.addEventListener('selectionchange', read);
    return () => window.document.removeEventListener('selectionchange', read);
  }, [session, saved]);

  return (
    <div ref={pane} className="sheet-pane">
      {state.finding && <FindBar document={document} annotations={marks} newLabels={newLabels} onFound={setFound} />}
      <Sheet
        document={document}
        annotations={annotations}
        selected={[selected, found.current]}
        newLabels={newLabels}
        target={state.target}
        typing={typing}
        loadImage={loadImage}
        onChoose={(owner) => select(session, owner, 'sheet')}
        onChooseComment={(activeComment) => session.set({ panel: 'comments', activeComment })}
        onTopBlock={(topBlock) => session.set({ topBlock })}
      />
      <SelectionBar />
    </div>
  );
}

/** Single letters are text while the caret is in the page, so the bar then names no keys, and says how to leave. */
function SelectionBar(): ReactElement | null {
  const session = useSession();
  const excerpt = useSessionState((state) => state.excerpt);
  const edits = useSessionState((state) => state.review?.format.capabilities.edits);
  const isTyping = useStore(typistOf(session).store, (state) => state.isTyping);
  if (!excerpt) {
    return isTyping ? (
      <p className="typing-note" role="status">
        <Pencil aria-hidden /> {say('Typing makes your own changes.', '입력하면 내 변경이 됩니다.')} <kbd>Esc</kbd>{' '}
        {say('to leave', '나가기')}
      </p>
    ) : null;
  }
  const key = (letter: string): ReactElement | false => !isTyping && <kbd aria-hidden>{letter}</kbd>;
  return (
    // A press would otherwise clear the selection before the click arrives.
    <div
      className="selection-bar"
      role="toolbar"
      aria-label={say('Selected text', '선택한 글')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {edits?.includes('replace_text') && excerpt.range && !isTyping && (
        <Button look="quiet" icon={Pencil} onClick={() => suggestEdit(session)}>
          {say('Suggest an edit', '직접 고치기')} {key('S')}
        </Button>
      )}
      {edits?.includes('add_comment') && (
        <Button look="quiet" icon={MessageSquareText} onClick={() => addComment(session)}>
          {say('Comment', '메모')} {key('C')}
        </Button>
      )}
      <Button look="quiet" icon={MessageSquarePlus} onClick={() => askAgent(session)}>
        {say('Ask the agent', '에이전트에게 요청')} {key('Q')}
      </Button>
    </div>
  );
}
