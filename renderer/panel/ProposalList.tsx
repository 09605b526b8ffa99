import { Ellipsis } from 'lucide-react';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import type { Document } from '../../sidecar/model/document';
import type { Batch, Change } from '../../sidecar/review/api';
import { formatTime, say } from '../language';
import { nameOf } from '../paths';
import type { Entry } from '../state/entries';
import { type SessionState, useDocument, useSession, useSessionState } from '../state/session';
import { IconButton } from '../ui/Button';
import { useDeferredProps } from '../ui/deferred';
import { Menu } from '../ui/Menu';
import { reveal } from '../ui/reveal';
import { sameProps } from '../ui/same';
import { decideMany } from './bulk';
import { Card } from './Card';

const CARDS_PER_RUN = 12;
const CARD_HEIGHT_PX = 150;

export function ProposalList(): ReactElement {
  const session = useSession();
  const document = useDocument();
  const entries = useSessionState((state) => state.entries);
  const byBatch = useSessionState((state) => state.byBatch);
  const selected = useSessionState((state) => state.selected);
  const editing = useSessionState((state) => state.editing);
  const cardTarget = useSessionState((state) => state.cardTarget);
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!cardTarget) return undefined;
    const find = (): Element | null =>
      list.current?.querySelector(`[data-card="${CSS.escape(cardTarget.id)}"]`) ?? null;
    return reveal(find, 'nearest', (card) => {
      if (cardTarget.takesFocus && !session.state.editing) (card as HTMLElement).focus({ preventScroll: true });
    });
  }, [session, cardTarget]);

  const runs = cutIntoRuns(entries, byBatch);
  return (
    <div ref={list} className="proposals" role="list" aria-label={say('Proposals', '제안')}>
      {runs.map(({ key, members, opensBatch }, index) => {
        const holds = (id: string | undefined): boolean => members.some(({ change }) => change.id === id);
        return (
          <Run
            key={key}
            changes={members.map(({ change }) => change)}
            batches={members.map(({ batch }) => batch)}
            document={document}
            opensBatch={opensBatch}
            selected={holds(selected) ? selected : undefined}
            editing={holds(editing?.id) ? editing : undefined}
            isNeeded={holds(selected) || index === 0 || index === runs.length - 1}
          />
        );
      })}
    </div>
  );
}

/** Runs are drawn as they come near. In batch order, none reaches over two batches, so a new batch disturbs none. */
function cutIntoRuns(entries: Entry[], byBatch: boolean): { key: string; members: Entry[]; opensBatch: boolean }[] {
  const runs: ReturnType<typeof cutIntoRuns> = [];
  let ordinal = 0;
  for (const entry of entries) {
    const last = runs.at(-1);
    const opensBatch = byBatch && last?.members[0]?.batch.id !== entry.batch.id;
    if (opensBatch) ordinal = 0;
    if (last && !opensBatch && last.members.length < CARDS_PER_RUN) last.members.push(entry);
    else runs.push({ key: `${byBatch ? entry.batch.id : ''}:${ordinal++}`, members: [entry], opensBatch });
  }
  return runs;
}

interface RunProps extends Pick<SessionState, 'selected' | 'editing'> {
  changes: Change[];
  batches: Batch[];
  document: Document;
  opensBatch: boolean;
  isNeeded: boolean;
}

const Run = memo(function Run(props: RunProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const shown = useDeferredProps(props, element, { isNeeded: props.isNeeded, isEager: true });
  const height = props.changes.length * CARD_HEIGHT_PX;
  return (
    <div ref={element} className="run" style={shown ? { containIntrinsicHeight: `auto ${height}px` } : { height }}>
      {shown?.changes.map((change, index) => {
        const batch = shown.batches[index] as Batch;
        return (
          // A list may hold only its items, so a batch's heading is part of its first.
          <div key={change.id} role="listitem">
            {shown.opensBatch && index === 0 && <BatchHead batch={batch} isAlone={shown.changes.length === 1} />}
            <Card
              change={change}
              batch={batch}
              document={shown.document}
              isSelected={change.id === props.selected}
              editing={change.id === props.editing?.id ? props.editing.what : undefined}
            />
          </div>
        );
      })}
    </div>
  );
}, sameProps);

function BatchHead({ batch, isAlone }: { batch: Batch; isAlone: boolean }): ReactElement {
  const session = useSession();
  if (isAlone && !batch.title && !batch.outputPath) return <div className="batch-start" />;
  const decideAll = (status: 'accepted' | 'rejected') => (): void => {
    const own = session.state.review?.changes.filter((change) => change.batch === batch.id) ?? [];
    decideMany(session, own, status);
  };
  return (
    <div className="batch">
      <div>
        <h3>{batch.title ?? batch.agent}</h3>
        {batch.outputPath && (
          <p title={batch.outputPath}>
            {say(`Goes to a new file, ${nameOf(batch.outputPath)}`, `새 파일 ${nameOf(batch.outputPath)}에 저장`)}
          </p>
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
