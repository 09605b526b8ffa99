import { Check, ChevronDown, ChevronRight, FileOutput, MessageSquareX, Pencil, Trash2, Undo2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Document } from '../../../sidecar/model/document';
import type { Change } from '../../../sidecar/review/api';
import { operationName } from '../../edits';
import { ChangeSummary } from '../../edits/ChangeSummary';
import { say } from '../../language';
import { toggleFold } from '../../state/choosing';
import { canAccept, decideOne, withdraw } from '../../state/deciding';
import type { CopyEntry, FoldEntry, ProposalEntry } from '../../state/entries';
import { groupBy } from '../../state/group-by';
import { useSession } from '../../state/session';
import { isReworded } from '../../state/wording';
import { canReword, startWriting } from '../../state/writing';
import { Button, IconButton } from '../../ui/Button';
import { spellOut } from '../../ui/spell-out';
import { destinationName, statusNames } from '../names';
import { Remark } from './Cautions';
import { type CardProps, Frame } from './Frame';

/** One change, or like changes folded into one card, which shows the first. */
export function ProposalCard(props: CardProps<ProposalEntry | FoldEntry>): ReactElement {
  const { entry, document } = props;
  const [change] = entry.changes;
  return (
    <Frame
      {...props}
      operation={change.plan ? operationName(change.plan.step) : ''}
      author={entry.batch.byReviewer ? say('You', '나') : entry.batch.agent}
      className={entry.type === 'proposal' && entry.isFolded ? 'in-fold' : ''}
      actions={<Actions entry={entry} document={document} />}
    >
      <ChangeSummary change={change} document={document} />
      {change.reason && <p className="reason">{change.reason}</p>}
      {!entry.batch.byReviewer && isReworded(change) && <Reworded change={change} />}
      {change.note && (
        <Remark icon={MessageSquareX}>{say(`Your note: ${change.note}`, `내 메모: ${change.note}`)}</Remark>
      )}
      {entry.batch.byReviewer && entry.batch.outputPath && (
        <Remark icon={FileOutput}>{destinationName(entry.batch.outputPath)}</Remark>
      )}
      {entry.type === 'fold' && <Opener entry={entry} />}
    </Frame>
  );
}

function Reworded({ change: { proposedText, proposed } }: { change: Change }): ReactElement {
  const texts = [proposedText, ...(proposed?.values ?? []), ...(proposed?.rows?.flat() ?? []), proposed?.comment];
  const was = spellOut(texts.filter((text) => text !== undefined).join(' | '));
  return (
    <Remark icon={Pencil}>
      {say(`You reworded this. It was “${was}”.`, `직접 고쳐 썼습니다. 원래 제안: “${was}”`)}
    </Remark>
  );
}

function Opener({ entry: { id, changes, isOpen = false } }: { entry: FoldEntry }): ReactElement {
  const session = useSession();
  const byStatus = [...groupBy(changes, ({ status }) => status)];
  return (
    <div className="card-links">
      <Button
        look="link"
        icon={isOpen ? ChevronDown : ChevronRight}
        aria-expanded={isOpen}
        onClick={() => toggleFold(session, id)}
      >
        {say(`Show all ${changes.length}`, `${changes.length}곳 모두 보기`)}
      </Button>
      <span className="status">
        {byStatus.length > 1 &&
          byStatus.map(([status, { length }]) => `${statusNames()[status]} ${length}`).join(' · ')}
      </span>
    </div>
  );
}

export function Actions(props: { entry: ProposalEntry | FoldEntry | CopyEntry; document: Document }): ReactElement {
  const { entry, document } = props;
  const session = useSession();
  const { status, batch } = entry;
  const isDecided = status === 'accepted' || status === 'rejected';
  return (
    <div className="card-actions">
      <Button
        look="accept"
        icon={Check}
        aria-pressed={status === 'accepted'}
        aria-keyshortcuts="A"
        disabled={!canAccept(entry)}
        onClick={() => decideOne(session, entry, 'accepted', 'card')}
      >
        {say('Accept', '수락')}
      </Button>
      <Button
        look="reject"
        icon={X}
        aria-pressed={status === 'rejected'}
        aria-keyshortcuts="R"
        onClick={() => decideOne(session, entry, 'rejected', 'card')}
      >
        {say('Reject', '거절')}
      </Button>
      <span className="status">{isDecided && statusNames()[status]}</span>
      {canReword(entry, document) && status !== 'rejected' && (
        <IconButton
          icon={Pencil}
          label={say('Reword', '고쳐 쓰기')}
          shortcut="E"
          onClick={() => startWriting(session, entry, 'wording')}
        />
      )}
      {batch.byReviewer && (
        <IconButton icon={Trash2} label={say('Remove', '지우기')} onClick={() => withdraw(session, entry)} />
      )}
      {!batch.byReviewer && isDecided && (
        <IconButton
          icon={Undo2}
          label={say('Take back', '되돌리기')}
          onClick={() => decideOne(session, entry, 'pending', 'card')}
        />
      )}
      {!batch.byReviewer && status !== 'accepted' && (
        <IconButton
          icon={MessageSquareX}
          label={say('Decline with a note', '메모를 남기고 반려')}
          shortcut="Shift+R"
          onClick={() => startWriting(session, entry, 'note')}
        />
      )}
    </div>
  );
}
