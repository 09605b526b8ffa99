import { Ellipsis, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Batch } from '../../sidecar/review/api';
import { engineText } from '../engine-text';
import { formatTime, say } from '../language';
import { type Entry, proposalOf, untrackedBatch } from '../state/entries';
import { useSession, useSessionState } from '../state/session';
import { IconButton } from '../ui/Button';
import { Menu } from '../ui/Menu';
import { decideMany } from './bulk';
import { Remark } from './cards/Cautions';
import { destinationName } from './names';

/** The heading over a batch, a table of copies, the file's tracked changes, or the reviewer's own. */
export function SectionHead({ first, isAlone }: { first: Entry; isAlone: boolean }): ReactElement {
  const { batch, type } = first;
  if (!batch) return <Heading title={say('Tracked in the file', '파일에 기록된 변경')} />;
  if (batch.byReviewer) return <Heading title={say('Your changes', '내 변경')} />;
  if (type === 'copy') return <Heading title={batch.title ?? batch.agent} />;
  if (isAlone && first.changes.length === 1 && !batch.title && !batch.outputPath)
    return <div className="batch-start" />;
  return <BatchHead batch={batch} />;
}

function Heading({ title }: { title: string }): ReactElement {
  return (
    <div className="batch">
      <h3>{title}</h3>
    </div>
  );
}

/** Accepting a batch follows its advice on tracked changes, whichever way that goes. */
function BatchHead({ batch }: { batch: Batch }): ReactElement {
  const session = useSession();
  const untracked = useSessionState((state) => {
    const sentence = state.review?.mode === 'tracked' ? untrackedBatch(state.review, batch.id) : undefined;
    return sentence && engineText(sentence, state);
  });
  const decideAll = (decision: 'accepted' | 'rejected') => (): void => {
    const own = session.state.review?.changes.filter((change) => change.batch === batch.id) ?? [];
    const cards = new Map(session.state.unfiltered.map((entry) => [entry.id, entry]));
    decideMany(
      session,
      own.map((change) => cards.get(change.id) ?? proposalOf(change, batch)),
      decision,
    );
  };
  return (
    <div className="batch">
      <div>
        <h3>{batch.title ?? batch.agent}</h3>
        {batch.outputPath && <p title={batch.outputPath}>{destinationName(batch.outputPath)}</p>}
        {untracked && (
          <Remark icon={TriangleAlert} tone="warning">
            {untracked}
          </Remark>
        )}
      </div>
      <time dateTime={batch.stagedAt}>{formatTime(batch.stagedAt)}</time>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={say('Decide the whole batch', '묶음 전체 결정')} />}
        items={[
          { label: say('Accept this batch', '이 묶음 수락'), run: decideAll('accepted') },
          { label: say('Reject this batch', '이 묶음 거절'), run: decideAll('rejected') },
        ]}
      />
    </div>
  );
}
