import { Lightbulb, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EditOp } from '../../sidecar/model/edits';
import { formatTime, say } from '../language';
import { perform } from '../state/acts';
import type { Amendment } from '../state/amendments';
import { select } from '../state/choosing';
import { tellOfRefusal } from '../state/deciding';
import { closeDraft, isStillIn, openDraft } from '../state/drafts';
import { type Session, useDocument, useReview, useSession, useSessionState } from '../state/session';
import {
  deleting,
  dropping,
  editing,
  resolving,
  type ShownComment,
  type ShownThread,
  type Staged,
  stagedAs,
} from '../state/threads';
import { Button, IconButton } from '../ui/Button';
import { spellOut } from '../ui/spell-out';
import { TextForm } from '../ui/TextForm';
import { Remark, ShowIt } from './cards/Cautions';
import { placeName, quoted } from './names';

/** A comment that is staged has its change's id, which its card's draft goes by too. */
const draftKey = (what: 'reply' | 'comment', id: string): string => `${what} ${id}`;

/** The button that had the focus may go, so its thread takes it. */
function focusThread({ comments: [{ id }] }: ShownThread): void {
  document.querySelector<HTMLElement>(`[data-thread="${CSS.escape(id)}"]`)?.focus({ preventScroll: true });
}

function closeForm(session: Session, thread: ShownThread, key: string): void {
  if (isStillIn(key)) focusThread(thread);
  closeDraft(session, key);
}

function act(session: Session, thread: ShownThread, amendment: Amendment, label: string): void {
  focusThread(thread);
  perform(session, amendment, { label }).catch((error: unknown) => tellOfRefusal(session, error));
}

function useCan(op: EditOp): boolean {
  return useReview((review) => review.format.capabilities.edits.includes(op));
}

export function Thread({ thread, isActive }: { thread: ShownThread; isActive: boolean }): ReactElement {
  const session = useSession();
  const document = useDocument();
  const { anchor, quote, comments } = thread;
  const [first] = comments;
  const isDeleted = stagedAs(first, 'delete_comment') !== undefined;
  const isResolving = stagedAs(first, 'resolve_comment') !== undefined;
  return (
    <li className={isActive ? 'card selected' : 'card'} data-thread={first.id} tabIndex={-1}>
      <div className="card-head">
        {anchor !== undefined && (
          <Button
            look="link"
            className="place"
            onClick={() => session.set({ target: { block: anchor, flash: true }, activeComment: first.id })}
          >
            {placeName(document, anchor) || say('Go there', '위치로 이동')}
          </Button>
        )}
        {thread.resolved && <span className="agent">{say('Resolved', '해결됨')}</span>}
        {isResolving && <span className="agent">{say('Resolved, not saved yet', '해결됨, 저장 전')}</span>}
      </div>
      {quote && <blockquote>{spellOut(quote)}</blockquote>}
      {comments.map((comment) => (
        <Comment key={comment.id} thread={thread} comment={comment} goesWithThread={isDeleted && comment !== first} />
      ))}
      {!first.addition && !isDeleted && <ThreadActions thread={thread} />}
    </li>
  );
}

function ThreadActions({ thread }: { thread: ShownThread }): ReactElement {
  const session = useSession();
  const [first] = thread.comments;
  const key = draftKey('reply', first.id);
  const draft = useSessionState((state) => state.drafts.get(key));
  const [canReply, canResolve] = [useCan('reply_comment'), useCan('resolve_comment')];
  const resolution = stagedAs(first, 'resolve_comment');
  const what = quoted(first.text);

  const close = (): void => closeForm(session, thread, key);

  async function reply(text: string): Promise<void> {
    const edits = [{ op: 'reply_comment' as const, element_id: first.id, new_text: text.trim() }];
    await perform(session, { edits }, { label: say(`your reply to ${what}`, `${what}에 답글 달기`) });
    close();
  }

  if (draft) {
    const [label, submitLabel] = [say('Your reply', '답글 내용'), say('Reply', '답글')];
    return (
      <div data-draft={key}>
        <TextForm label={label} memory={draft} submitLabel={submitLabel} onSubmit={reply} onCancel={close} />
      </div>
    );
  }
  const toggle = (): void =>
    resolution
      ? act(session, thread, dropping([resolution]), say(`reopening ${what}`, `${what} 다시 열기`))
      : act(session, thread, resolving(thread), say(`resolving ${what}`, `${what} 해결`));
  return (
    <div className="card-links">
      {canReply && (
        <Button look="link" onClick={() => openDraft(session, key, 'reply')}>
          {say('Reply', '답글')}
        </Button>
      )}
      {canResolve && !thread.resolved && (
        <Button look="link" onClick={toggle}>
          {resolution ? say('Reopen', '다시 열기') : say('Resolve', '해결')}
        </Button>
      )}
    </div>
  );
}

function Comment(props: { thread: ShownThread; comment: ShownComment; goesWithThread: boolean }): ReactElement {
  const { thread, comment, goesWithThread } = props;
  const { id, author, date, text, addition, staged } = comment;
  const session = useSession();
  const key = draftKey('comment', id);
  const draft = useSessionState((state) => state.drafts.get(key));
  const [canEdit, canDelete] = [useCan('edit_comment'), useCan('delete_comment')];
  const deletion = stagedAs(comment, 'delete_comment');
  const isGoing = goesWithThread || deletion !== undefined;
  const proposals = [...(addition ? [addition] : []), ...staged].filter(({ change }) => change.status === 'pending');
  const what = quoted(text);

  const close = (): void => closeForm(session, thread, key);

  async function edit(typed: string): Promise<void> {
    const label = say(`editing the comment ${what}`, `메모 ${what} 고치기`);
    if (typed.trim() !== text) await perform(session, editing(comment, typed.trim()), { label });
    close();
  }

  const remove = (): void =>
    act(session, thread, deleting(thread, comment), say(`deleting the comment ${what}`, `메모 ${what} 삭제`));
  const keep = (going: Staged): void =>
    act(session, thread, dropping([going]), say(`keeping the comment ${what}`, `메모 ${what} 유지`));
  return (
    <div className={isGoing ? 'comment deleted' : 'comment'} data-draft={key}>
      <div className="byline">
        <span>
          <b>{addition?.batch.byReviewer ? say('You', '나') : author}</b> {stateOf(comment) ?? formatTime(date)}
        </span>
        {deletion && (
          <Button look="link" onClick={() => keep(deletion)}>
            {say('Keep it', '유지')}
          </Button>
        )}
        {!isGoing && !draft && (addition || canEdit) && (
          <IconButton
            icon={Pencil}
            label={say('Edit the comment', '메모 고치기')}
            onClick={() => openDraft(session, key, 'comment')}
          />
        )}
        {!isGoing && !draft && (addition || canDelete) && (
          <IconButton icon={Trash2} label={say('Delete the comment', '메모 삭제')} onClick={remove} />
        )}
      </div>
      {draft ? (
        <TextForm
          label={say('Your comment', '메모 내용')}
          initial={text}
          memory={draft}
          submitLabel={say('Use my wording', '이 내용으로')}
          onSubmit={edit}
          onCancel={close}
        />
      ) : (
        <p className="words">{spellOut(text)}</p>
      )}
      {proposals.map(({ change, batch }) => (
        <Remark key={change.id} icon={Lightbulb}>
          <ShowIt onClick={() => select(session, change.id, 'keys')}>
            {change === addition?.change
              ? say('Proposed, and not decided yet.', '제안된 메모이며 아직 결정하지 않았습니다.')
              : say(`${batch.agent} has a proposal about it.`, `이 메모에 대한 ${batch.agent}의 제안이 있습니다.`)}
          </ShowIt>
        </Remark>
      ))}
    </div>
  );
}

function stateOf(comment: ShownComment): string | undefined {
  if (stagedAs(comment, 'delete_comment')) return say('Deleted, not saved yet', '삭제됨, 저장 전');
  if (stagedAs(comment, 'edit_comment')) return say('Edited, not saved yet', '고침, 저장 전');
  return comment.addition?.change.status === 'accepted' ? say('Not saved yet', '저장 전') : undefined;
}
