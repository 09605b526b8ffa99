import { MessageSquarePlus, Pencil } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { askAgent, suggestEdit } from '../dialogs/Talk';
import { say } from '../language';
import { imageLoader } from '../sheet/links';
import { Sheet } from '../sheet/Sheet';
import { readSelection } from '../sheet/selection';
import { annotationsIn, documentIn, resultChanges } from '../sheet/views';
import { useApp } from '../state/app';
import { changeOf, select } from '../state/deciding';
import { useDocument, useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { useSameItems } from '../ui/same';
import { FindBar, type Found, NOTHING_FOUND } from './FindBar';

/** The sheet of a document under review, in the chosen view. */
export function ReviewSheet(): ReactElement {
  const session = useSession();
  const saved = useDocument();
  const { review, view, selected, target, resultHasPending, finding } = useSessionState((state) => state);
  const [found, setFound] = useState<Found>(NOTHING_FOUND);
  const loadImage = useMemo(() => imageLoader(session), [session]);

  const applied = useSameItems(view === 'result' && review ? resultChanges(review, selected, resultHasPending) : []);
  // Of the review, only the format matters here, and that never changes.
  const document = useMemo(() => documentIn(view, saved, review, applied), [view, saved, applied]);
  const annotations = useMemo(
    () => [...(review ? annotationsIn(view, saved, review, selected) : []), ...found.annotations],
    [view, saved, review, selected, found],
  );

  useEffect(() => {
    const read = (): void => {
      const excerpt = readSelection(saved);
      if (!useApp.getState().dialog && (excerpt || session.state.excerpt)) session.set({ excerpt });
    };
    window.document.addEventListener('selectionchange', read);
    return () => window.document.removeEventListener('selectionchange', read);
  }, [session, saved]);

  return (
    <div className="sheet-pane">
      {finding && <FindBar document={document} onFound={setFound} />}
      <Sheet
        document={document}
        annotations={annotations}
        selected={[selected, found.current]}
        target={target}
        loadImage={loadImage}
        onChoose={(owner) => changeOf(session, owner) && select(session, owner, 'sheet')}
        onChooseComment={(activeComment) => session.set({ panel: 'comments', activeComment })}
        onTopBlock={(topBlock) => session.set({ topBlock })}
      />
      <SelectionBar />
    </div>
  );
}

function SelectionBar(): ReactElement | null {
  const session = useSession();
  const excerpt = useSessionState((state) => state.excerpt);
  const isEditable = useSessionState((state) => state.review?.format.capabilities.edits.includes('replace_text'));
  if (!excerpt) return null;
  return (
    // A press would otherwise clear the selection before the click arrives.
    <div
      className="selection-bar"
      role="toolbar"
      aria-label={say('Selected text', '선택한 글')}
      onMouseDown={(event) => event.preventDefault()}
    >
      {isEditable && excerpt.range && (
        <Button look="quiet" icon={Pencil} onClick={() => suggestEdit(session)}>
          {say('Suggest an edit', '직접 고치기')} <kbd aria-hidden>S</kbd>
        </Button>
      )}
      <Button look="quiet" icon={MessageSquarePlus} onClick={() => askAgent(session)}>
        {say('Ask the agent', '에이전트에게 요청')} <kbd aria-hidden>Q</kbd>
      </Button>
    </div>
  );
}
