import { Check, Layers, Link2, MessageSquarePlus, Pencil, Undo2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Document } from '../../../sidecar/model/document';
import type { Revision } from '../../../sidecar/model/revisions/list';
import { describeFormat } from '../../edits/describe-format';
import { counted, formatTime, say } from '../../language';
import { revisionClass } from '../../sheet/authors';
import { adviceOn } from '../../state/amendments';
import { select } from '../../state/choosing';
import { decideOne, followAdvice } from '../../state/deciding';
import { flagsOfChange, type TrackedEntry, withGroups } from '../../state/entries';
import { formattingOf, laterChanges, surroundingsOf, threadsOn } from '../../state/revision-context';
import { useReview, useSession } from '../../state/session';
import { commentOf, type Response, standingResponse } from '../../state/tracked';
import { canComment, canReword, startWriting } from '../../state/writing';
import { Button } from '../../ui/Button';
import { Diff, MarkedDiff } from '../../ui/Diff';
import { spellOut } from '../../ui/spell-out';
import { authorName, outcomesOf, trackedName } from '../tracked-names';
import { Flags, Remark, ShowIt } from './Cautions';
import { type CardProps, Frame } from './Frame';

/** A tracked change of the file, with any advice on it. Accept and Reject are always about their text. */
export function TrackedCard(props: CardProps<TrackedEntry>): ReactElement {
  const { entry, document } = props;
  const { revision } = entry;
  return (
    <Frame
      {...props}
      operation={trackedName(revision)}
      author={authorName(revision.author)}
      className={`tracked ${revisionClass(revision)}`}
      actions={<Actions entry={entry} document={document} />}
    >
      <Theirs revision={revision} document={document} />
      <Around revision={revision} document={document} />
      {entry.responses.map((response) => (
        <ResponseView key={response.change.id} response={response} document={document} />
      ))}
    </Frame>
  );
}

function Theirs({ revision, document }: { revision: Revision; document: Document }): ReactElement {
  const { kind, oldText, newText } = revision;
  if (kind === 'move' && oldText !== newText) return <Diff before={oldText} after={newText} />;
  if (kind === 'move' || kind === 'format' || kind === 'other') {
    return (
      <>
        {newText && <blockquote>{spellOut(newText)}</blockquote>}
        {kind === 'format' && <p className="diff">{describeFormat(formattingOf(revision, document))}</p>}
      </>
    );
  }
  return <MarkedDiff {...surroundingsOf(revision, document)} removed={oldText} added={newText} />;
}

/** What its author says of it, and who has changed it since. */
function Around({ revision, document }: { revision: Revision; document: Document }): ReactElement {
  const session = useSession();
  const comments = threadsOn(revision, document).flatMap((thread) =>
    thread.resolved ? [] : [thread, ...thread.replies],
  );
  return (
    <>
      {comments.map(({ id, author, text }) => (
        <blockquote key={id} className="their-comment">
          <b>{authorName(author)}:</b> {spellOut(text)}
        </blockquote>
      ))}
      {laterChanges(revision, document).map(({ id, author }) => (
        <Remark key={id} icon={Layers}>
          <ShowIt onClick={() => select(session, id, 'elsewhere')}>
            {say(
              `${authorName(author)} has changed these words since.`,
              `이후 ${authorName(author)} 님이 이 부분을 고쳤습니다.`,
            )}
          </ShowIt>
        </Remark>
      ))}
    </>
  );
}

function ResponseView({ response, document }: { response: Response; document: Document }): ReactElement | null {
  const { outcome, change, counters, batch, isWholesale } = response;
  const session = useSession();
  const comments = [commentOf(response), ...counters.map(({ plan }) => plan?.step.comment)].filter(Boolean);
  if (isWholesale) {
    if (change.status !== 'accepted') return null;
    return (
      <Remark icon={Link2}>
        <ShowIt onClick={() => select(session, change.id, 'elsewhere')}>
          {say('It is decided with many others, on another card.', '다른 카드에서 한꺼번에 결정되었습니다.')}
        </ShowIt>
      </Remark>
    );
  }
  if (batch.byReviewer && counters.length + comments.length === 0) return null;
  const reasons = new Set([change, ...counters].flatMap(({ reason }) => reason ?? []));
  return (
    <div className="response">
      {outcome !== 'commented' && (!batch.byReviewer || outcome === 'countered') && <b>{titleOf(response)}</b>}
      {counters.map(({ id, plan }) => plan && <Diff key={id} before={plan.before} after={plan.after} />)}
      <Flags flags={counters.flatMap((counter) => flagsOfChange(counter, document))} />
      {[...reasons].map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {comments.map((comment = '') => (
        <p key={comment} className="proposed-comment">
          <b>{say('Comment: ', '메모: ')}</b>
          {spellOut(comment)}
        </p>
      ))}
      {!batch.byReviewer && <Companions response={response} />}
    </div>
  );
}

function titleOf({ outcome, change, batch: { agent, byReviewer } }: Response): string {
  if (byReviewer) return say('Your wording instead', '대신 쓸 내 문구');
  const titles: Record<Response['outcome'], string> = {
    accepted: say(`${agent} advises accepting it`, `${agent}의 조언: 수락`),
    rejected: say(`${agent} advises rejecting it`, `${agent}의 조언: 거절`),
    countered: say(`${agent} advises other words`, `${agent}의 조언: 다른 문구`),
    commented: agent,
  };
  return titles[outcome] + (change.status === 'rejected' ? say(' (not followed)', ' (따르지 않음)') : '');
}

function Companions({ response: { change, counters } }: { response: Response }): ReactElement | null {
  const others = useReview(({ changes }) =>
    change.group === undefined ? 0 : withGroups([change], changes).length - 1 - counters.length,
  );
  if (others <= 0) return null;
  return (
    <Remark icon={Link2}>
      {say(
        `Following this advice also decides ${counted(others, 'other change')}.`,
        `이 조언을 따르면 다른 변경 ${others}건도 함께 결정됩니다.`,
      )}
    </Remark>
  );
}

function Actions({ entry, document }: { entry: TrackedEntry; document: Document }): ReactElement {
  const session = useSession();
  const capabilities = useReview((review) => review.format.capabilities);
  const { id, status, revision } = entry;
  if (!capabilities.edits.includes('accept_revision')) return <p className="byline">{formatTime(revision.date)}</p>;
  const isCountered = status === 'rejected' && standingResponse(entry.responses)?.outcome === 'countered';
  const counters = adviceOn(entry).filter(({ outcome }) => outcome === 'countered');
  const outcomes = outcomesOf(revision);
  const choices = [
    { decision: 'accepted', look: 'accept', icon: Check, key: 'A', name: say('Accept', '수락') },
    { decision: 'rejected', look: 'reject', icon: X, key: 'R', name: say('Reject', '거절') },
  ] as const;
  return (
    <>
      <div className="outcomes">
        {choices.map(({ decision, look, icon, key, name }) => (
          <Button
            key={decision}
            look={look}
            icon={icon}
            title={outcomes[decision]}
            aria-pressed={status === decision && !isCountered}
            aria-keyshortcuts={key}
            aria-describedby={`${decision}-${id}`}
            onClick={() => decideOne(session, entry, decision, 'card')}
          >
            {name}
            <small id={`${decision}-${id}`} aria-hidden>
              {outcomes[decision]}
            </small>
          </Button>
        ))}
        {counters.map((advice) => (
          <Button
            key={advice.change.id}
            look="accept"
            className="counter"
            icon={Check}
            aria-pressed={advice.change.status === 'accepted'}
            onClick={() => followAdvice(session, entry, advice, 'card')}
          >
            {say(`Use ${advice.batch.agent}’s wording`, `${advice.batch.agent}의 문구로 하기`)}
          </Button>
        ))}
      </div>
      <div className="card-links">
        {canReword(entry, document) && (
          <Button
            look="link"
            icon={Pencil}
            aria-keyshortcuts="E"
            onClick={() => startWriting(session, entry, 'wording')}
          >
            {say('Counter', '역제안')}
          </Button>
        )}
        {canComment(capabilities) && (
          <Button
            look="link"
            icon={MessageSquarePlus}
            aria-keyshortcuts="C"
            onClick={() => startWriting(session, entry, 'comment')}
          >
            {say('Comment', '메모 달기')}
          </Button>
        )}
        {status !== 'pending' && (
          <Button look="link" icon={Undo2} onClick={() => decideOne(session, entry, 'pending', 'card')}>
            {say('Take back', '되돌리기')}
          </Button>
        )}
        <span className="status">
          {status === 'pending' && formatTime(revision.date)}
          {isCountered && say('Countered', '역제안함')}
        </span>
      </div>
    </>
  );
}
