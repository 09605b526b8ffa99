import { memo, type ReactElement, useEffect, useRef } from 'react';
import type { Document } from '../../sidecar/model/document';
import { say } from '../language';
import type { Entry } from '../state/entries';
import { sectionOf } from '../state/listing';
import { type SessionState, useDocument, useSessionState } from '../state/session';
import { useDeferredProps } from '../ui/deferred';
import { reveal } from '../ui/reveal';
import { sameProps } from '../ui/same';
import { CopiesCard } from './cards/CopiesCard';
import type { CardProps } from './cards/Frame';
import { ProposalCard } from './cards/ProposalCard';
import { footOf, isDecisionInSight } from './cards/sight';
import { TrackedCard } from './cards/TrackedCard';
import { SectionHead } from './SectionHead';

const CARDS_PER_RUN = 12;
const CARD_HEIGHT_PX = 150;

export function ProposalList(): ReactElement {
  const document = useDocument();
  const entries = useSessionState((state) => state.entries);
  const byBatch = useSessionState((state) => state.byBatch);
  const chosenCard = useSessionState((state) => state.chosenCard);
  const drafts = useSessionState((state) => state.drafts);
  const cardTarget = useSessionState((state) => state.cardTarget);
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!cardTarget) return undefined;
    const find = (): Element | null =>
      list.current?.querySelector(`[data-card="${CSS.escape(cardTarget.id)}"]`) ?? null;
    return reveal(find, 'nearest', (card) => {
      if (!isDecisionInSight(cardTarget.id)) footOf(cardTarget.id)?.scrollIntoView({ block: 'end' });
      if (cardTarget.takesFocus) (card as HTMLElement).focus({ preventScroll: true });
      // The list is drawn anew with every change of tab, which is no reason to take the focus.
      cardTarget.takesFocus = false;
    });
  }, [cardTarget]);

  const runs = cutIntoRuns(entries, byBatch);
  return (
    <div ref={list} className="proposals" role="list" aria-label={say('Proposals', '제안')}>
      {runs.map(({ key, members, opensSection }, index) => {
        const holdsChosen = members.some(({ id }) => id === chosenCard);
        return (
          <Run
            key={key}
            entries={members}
            document={document}
            opensSection={opensSection}
            chosenCard={holdsChosen ? chosenCard : undefined}
            drafts={drafts}
            isNeeded={holdsChosen || index === 0 || index === runs.length - 1}
          />
        );
      })}
    </div>
  );
}

/** Runs are drawn as they come near. None reaches over two sections, so a new batch disturbs none. A table is one run. */
function cutIntoRuns(entries: Entry[], byBatch: boolean): { key: string; members: Entry[]; opensSection: boolean }[] {
  const runs: ReturnType<typeof cutIntoRuns> = [];
  let section: string | undefined;
  let ordinal = 0;
  for (const entry of entries) {
    const own = byBatch || entry.type === 'copy' ? sectionOf(entry) : '';
    const isNew = own !== section;
    if (isNew) [section, ordinal] = [own, 0];
    const last = runs.at(-1);
    if (last && !isNew && (entry.type === 'copy' || last.members.length < CARDS_PER_RUN)) last.members.push(entry);
    else runs.push({ key: `${own}:${ordinal++}`, members: [entry], opensSection: isNew && own !== '' });
  }
  return runs;
}

interface RunProps extends Pick<SessionState, 'chosenCard' | 'drafts'> {
  entries: Entry[];
  document: Document;
  opensSection: boolean;
  isNeeded: boolean;
}

const Run = memo(function Run(props: RunProps): ReactElement {
  const { chosenCard, drafts, isNeeded } = props;
  const element = useRef<HTMLDivElement>(null);
  const shown = useDeferredProps(props, element, { isNeeded, isEager: true });
  const height = (props.entries[0]?.type === 'copy' ? 3 : props.entries.length) * CARD_HEIGHT_PX;
  const copies = shown?.entries.filter((entry) => entry.type === 'copy') ?? [];
  return (
    <div ref={element} className="run" style={shown ? { containIntrinsicHeight: `auto ${height}px` } : { height }}>
      {shown?.entries.map((entry, index) => {
        if (entry.type === 'copy' && index > 0) return null;
        const { document, opensSection } = shown;
        return (
          // A list may hold only its items, so a section's heading is part of its first.
          <div key={entry.type === 'copy' ? 'copies' : entry.id} role="listitem">
            {opensSection && index === 0 && <SectionHead first={entry} isAlone={shown.entries.length === 1} />}
            {entry.type === 'copy' ? (
              <CopiesCard copies={copies} document={document} drafts={drafts} chosenCard={chosenCard} />
            ) : (
              <Card entry={entry} document={document} isChosen={entry.id === chosenCard} draft={drafts.get(entry.id)} />
            )}
          </div>
        );
      })}
    </div>
  );
}, sameProps);

const Card = memo(function Card({ entry, ...rest }: CardProps<Exclude<Entry, { type: 'copy' }>>): ReactElement {
  return entry.type === 'tracked' ? <TrackedCard entry={entry} {...rest} /> : <ProposalCard entry={entry} {...rest} />;
});
