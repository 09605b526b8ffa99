import { type ReactElement, useEffect, useState } from 'react';
import { present } from '../../sidecar/model/refusal';
import { counted, say } from '../language';
import { destinationOf } from '../sheet/views';
import { perform } from '../state/acts';
import type { Amendment } from '../state/amendments';
import { attempt, showToast } from '../state/app';
import { focusChosenCard } from '../state/choosing';
import { mendingOf } from '../state/mends';
import { useDocument, useReview, useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

/** The check predicts the whole document, so it waits for a pause in her deciding. */
const PAUSE_MS = 400;

/** Offers to mend the references that her decisions have made stale, in the file that the sheet shows. */
export function Mends(): ReactElement | null {
  const session = useSession();
  const document = useDocument();
  const review = useReview((whole) => whole);
  const outputPath = useSessionState(({ selected }) => destinationOf(review, selected));
  const [count, setCount] = useState(0);
  useEffect(() => {
    const timer = window.setTimeout(() => setCount(mendingOf(review, document, outputPath).count), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [review, document, outputPath]);
  if (count === 0) return null;

  async function mend(): Promise<void> {
    let mended = 0;
    const amendment = (): Amendment => {
      const { withdraw, edits, count } = mendingOf(present(session.state.review, 'review'), document, outputPath);
      mended = count;
      return { withdraw, edits, outputPath };
    };
    focusChosenCard(session);
    await perform(session, amendment, { label: say('mending the references', '참조 고치기') });
    setCount(0);
    showToast({ text: say(`Mended ${counted(mended, 'reference')}.`, `참조 ${mended}곳을 고쳤습니다.`) });
  }

  const button = <Button onClick={() => attempt(mend())}>{say('Mend references', '참조 고치기')}</Button>;
  return (
    <Notice tone="warning" actions={button}>
      {say(
        `With your decisions, ${counted(count, 'reference')} will name the wrong clause.`,
        `지금 결정대로 저장하면 참조 ${count}곳이 다른 조항을 가리킵니다.`,
      )}
    </Notice>
  );
}
