import { Check, Flag as FlagIcon, GitFork, Link2, MessageSquareX, Pencil, TriangleAlert, Undo2, X } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { type MouseEvent, memo, type ReactElement, type ReactNode } from 'react';
import type { Document } from '../../sidecar/model/document';
import type { Batch, Change } from '../../sidecar/review/api';
import { operationName } from '../edits';
import { counted, say } from '../language';
import { attempt } from '../state/app';
import { canAccept, canReword, decideOne, reword, select, startEditing, stopEditing } from '../state/deciding';
import { flagsOfChange } from '../state/entries';
import { useSession } from '../state/session';
import { Button, IconButton } from '../ui/Button';
import { spellOut } from '../ui/spell-out';
import { TextForm } from '../ui/TextForm';
import { flagDetail, flagNames, placeName, statusNames } from './names';
import { ChangeSummary } from '../edits/ChangeSummary';

interface CardProps {
  change: Change;
  batch: Batch;
  document: Document;
  isSelected: boolean;
  editing?: 'wording' | 'note';
}

export const Card = memo(function Card({ change, batch, document, isSelected, editing }: CardProps): ReactElement {
  const session = useSession();
  const { plan, status } = change;
  const place = placeName(document, plan?.block);
  const operation = plan ? operationName(plan.step) : '';
  const flags = flagsOfChange(change, document);

  function choose({ target }: MouseEvent): void {
    if (!(target as Element).closest('button, .text-form')) select(session, change.id, 'card');
  }

  return (
    <div
      className={`card ${status}${isSelected ? ' selected' : ''}`}
      role="group"
      aria-label={[operation, place, statusNames()[status]].filter(Boolean).join(', ')}
      aria-describedby={`change-${change.id}`}
      aria-current={isSelected}
      data-card={change.id}
      tabIndex={-1}
      onClick={choose}
      onFocus={({ target }) => !isSelected && target.matches(':focus-visible') && select(session, change.id, 'card')}
    >
      <div className="card-head">
        {place && (
          <span className="place" title={place}>
            {place}
          </span>
        )}
        <span className="operation">{operation}</span>
        <span className="agent">{batch.byReviewer ? say('You', '나') : batch.agent}</span>
      </div>
      <div id={`change-${change.id}`} className="card-body">
        <ChangeSummary change={change} document={document} />
        {flags.length > 0 && (
          <div className="flags">
            {flags.map((flag) => (
              <span key={flag.kind} className="flag">
                <FlagIcon aria-hidden />
                <span>
                  <b>{flagNames()[flag.kind]}</b> {spellOut(flagDetail(flag))}
                </span>
              </span>
            ))}
          </div>
        )}
        {change.reason && <p className="reason">{change.reason}</p>}
        <Remarks change={change} />
      </div>
      {editing ? <Editor change={change} what={editing} /> : <Actions change={change} />}
    </div>
  );
});

function Remark({
  icon: Icon,
  tone = '',
  children,
}: {
  icon: LucideIcon;
  tone?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <p className={`remark ${tone}`}>
      <Icon aria-hidden />
      <span>{children}</span>
    </p>
  );
}

function Remarks({ change }: { change: Change }): ReactElement {
  const session = useSession();
  const { plan, status, alternatives = [], conflict, note, proposedText, group, unreviewed } = change;
  const warnings = new Set([...(plan?.warnings ?? []), ...(plan?.untracked ? [plan.untracked] : [])]);
  const [other] = alternatives;
  return (
    <>
      {status === 'conflict' && (
        <Remark icon={TriangleAlert} tone="bad">
          <b>{say('Conflict.', '충돌.')}</b> {conflict}
        </Remark>
      )}
      {[...warnings].map((warning) => (
        <Remark key={warning} icon={TriangleAlert} tone="warning">
          {warning}
        </Remark>
      ))}
      {unreviewed && (
        <Remark icon={TriangleAlert} tone="warning">
          {say(
            'Its server accepted this. No person has reviewed it.',
            '서버가 자동으로 수락했으며, 아무도 검토하지 않았습니다.',
          )}
        </Remark>
      )}
      {other !== undefined && status !== 'rejected' && (
        <Remark icon={GitFork}>
          {say(
            `Alternative to ${counted(alternatives.length, 'other proposal')}.`,
            `다른 제안 ${alternatives.length}건과 양자택일입니다.`,
          )}{' '}
          <Button
            look="link"
            onClick={() => select(session, alternatives.find((id) => id > change.id) ?? other, 'elsewhere')}
          >
            {say('Show it', '보기')}
          </Button>
        </Remark>
      )}
      {group !== undefined && (
        <Remark icon={Link2}>
          {say(`Decided together with its group, “${group}”.`, `“${group}” 묶음과 함께 결정됩니다.`)}
        </Remark>
      )}
      {proposedText !== undefined && (
        <Remark icon={Pencil}>
          {say(
            `You reworded this. It was “${spellOut(proposedText)}”.`,
            `직접 고쳐 썼습니다. 원래 제안: “${spellOut(proposedText)}”`,
          )}
        </Remark>
      )}
      {note && <Remark icon={MessageSquareX}>{say(`Your note: ${note}`, `내 메모: ${note}`)}</Remark>}
    </>
  );
}

function Actions({ change }: { change: Change }): ReactElement {
  const session = useSession();
  const { status } = change;
  const isDecided = status === 'accepted' || status === 'rejected';
  return (
    <div className="card-actions">
      <Button
        look="accept"
        icon={Check}
        aria-pressed={status === 'accepted'}
        aria-keyshortcuts="A"
        disabled={!canAccept(change)}
        onClick={() => decideOne(session, change, 'accepted', 'card')}
      >
        {say('Accept', '수락')}
      </Button>
      <Button
        look="reject"
        icon={X}
        aria-pressed={status === 'rejected'}
        aria-keyshortcuts="R"
        onClick={() => decideOne(session, change, 'rejected', 'card')}
      >
        {say('Reject', '거절')}
      </Button>
      <span className="status">{isDecided && statusNames()[status]}</span>
      {isDecided ? (
        <IconButton
          icon={Undo2}
          label={say('Take back', '되돌리기')}
          onClick={() => decideOne(session, change, 'pending', 'card')}
        />
      ) : (
        canReword(change) && (
          <IconButton
            icon={Pencil}
            label={say('Reword', '고쳐 쓰기')}
            shortcut="E"
            onClick={() => startEditing(session, change, 'wording')}
          />
        )
      )}
      {status !== 'accepted' && (
        <IconButton
          icon={MessageSquareX}
          label={say('Decline with a note', '메모를 남기고 반려')}
          shortcut="Shift+R"
          onClick={() => startEditing(session, change, 'note')}
        />
      )}
    </div>
  );
}

function Editor({ change, what }: { change: Change; what: 'wording' | 'note' }): ReactElement {
  const session = useSession();
  const cancel = (): void => stopEditing(session, change.id);
  if (what === 'note') {
    return (
      <TextForm
        label={say('Note for the agent', '에이전트에게 남길 메모')}
        initial={change.note}
        submitLabel={say('Reject with this note', '이 메모와 함께 거절')}
        onSubmit={(note) => decideOne(session, change, 'rejected', 'keys', note.trim())}
        onCancel={cancel}
      />
    );
  }
  const wording = change.plan?.step.new_text;
  return (
    <TextForm
      label={say('Your wording', '고쳐 쓸 내용')}
      initial={wording}
      allowsEmpty
      submitLabel={say('Use my wording', '이 내용으로')}
      onSubmit={(text) => (text === wording ? cancel() : reword(session, change.id, text))}
      onCancel={cancel}
    >
      {change.proposedText !== undefined && (
        <Button look="quiet" onClick={() => attempt(reword(session, change.id, null))}>
          {say('Revert', '원래대로')}
        </Button>
      )}
    </TextForm>
  );
}
