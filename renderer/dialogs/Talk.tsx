import type { ReactElement } from 'react';
import { callInTurn } from '../host';
import { say } from '../language';
import { quoted } from '../panel/names';
import { destinationOf } from '../sheet/views';
import { amend } from '../state/acts';
import { closeDialog, showDialog, showToast } from '../state/app';
import { select } from '../state/choosing';
import type { Session } from '../state/session';
import { Copyable } from '../ui/Copyable';
import { Dialog } from '../ui/Dialog';
import { spellOut } from '../ui/spell-out';
import { TextForm } from '../ui/TextForm';

/** What the selection was for is done. */
function finish(session: Session): void {
  closeDialog();
  window.getSelection()?.removeAllRanges();
  session.set({ excerpt: undefined, panel: 'proposals' });
}

/** What she adds goes to the file that the sheet shows. */
function shownDestination({ state: { review, selected } }: Session): string | undefined {
  return review && destinationOf(review, selected);
}

export function suggestEdit(session: Session, excerpt = session.state.excerpt): void {
  const { content } = session.state;
  if (!excerpt?.range || !content) {
    return showToast({
      text: say('First select some text within one paragraph.', '먼저 한 문단 안에서 글을 선택하세요.'),
    });
  }
  const outputPath = shownDestination(session);
  const submit = async (text: string): Promise<void> => {
    const edit = { op: 'replace_text' as const, element_id: excerpt.block, ...excerpt.range, new_text: text };
    const what = quoted(excerpt.quote);
    const act = { label: say(`your edit of ${what}`, `${what} 직접 고치기`) };
    const [id] = await amend(session, { version: content.version, edits: [edit], outputPath }, act);
    finish(session);
    if (id) select(session, id, 'elsewhere');
  };
  showDialog(
    <Dialog title={say('Suggest an edit', '직접 고치기')}>
      <blockquote>{spellOut(excerpt.quote)}</blockquote>
      <TextForm
        label={say('Replace with', '바꿀 내용')}
        initial={excerpt.quote}
        allowsEmpty
        submitLabel={say('Suggest', '반영')}
        onSubmit={submit}
        onCancel={closeDialog}
      />
    </Dialog>,
  );
}

/** Words that are not the saved text's, or that run over paragraphs, get a comment on their first paragraph. */
export function addComment(session: Session, excerpt = session.state.excerpt): void {
  const { content, review } = session.state;
  if (review?.format.capabilities.comments === 'none') {
    return showToast({ text: say('This format has no comments.', '이 형식은 메모를 지원하지 않습니다.') });
  }
  if (!excerpt || !content) {
    return showToast({ text: say('First select the text to comment on.', '먼저 메모를 달 글을 선택하세요.') });
  }
  const outputPath = shownDestination(session);
  const submit = async (text: string): Promise<void> => {
    const edit = { op: 'add_comment' as const, element_id: excerpt.block, ...excerpt.range, new_text: text.trim() };
    const what = quoted(excerpt.quote);
    const act = { label: say(`your comment on ${what}`, `${what}에 메모 달기`) };
    const [id] = await amend(session, { version: content.version, edits: [edit], outputPath }, act);
    finish(session);
    // The tab has the comments of the document itself.
    if (outputPath === undefined)
      session.set({ panel: 'comments', activeComment: id, threadFocus: { isWanted: true } });
    else if (id) select(session, id, 'elsewhere');
  };
  showDialog(
    <Dialog title={say('Add a comment', '메모 달기')}>
      <blockquote>{spellOut(excerpt.quote)}</blockquote>
      <TextForm
        label={say('Your comment', '메모 내용')}
        submitLabel={say('Comment', '메모 달기')}
        onSubmit={submit}
        onCancel={closeDialog}
      />
    </Dialog>,
  );
}

export function askAgent(session: Session, excerpt = session.state.excerpt): void {
  const submit = async (text: string): Promise<void> => {
    const wasWaiting = session.state.review?.agentWaiting;
    await callInTurn('request', { path: session.path, text, block: excerpt?.block, quote: excerpt?.quote });
    finish(session);
    if (!wasWaiting) showDialog(<PromptDialog path={session.path} />);
  };
  showDialog(
    <Dialog title={say('Ask the agent', '에이전트에게 요청')}>
      {excerpt && <blockquote>{spellOut(excerpt.quote)}</blockquote>}
      <TextForm
        label={say('What should it do?', '무엇을 요청할까요?')}
        placeholder={say('Make this mutual.', '더 간결하게 고쳐 주세요.')}
        submitLabel={say('Send', '보내기')}
        onSubmit={submit}
        onCancel={closeDialog}
      />
    </Dialog>,
  );
}

export function PromptDialog({ path }: { path: string }): ReactElement {
  const prompt = say(
    `I am reviewing "${path}" in Countersign. Call wait_for_review for it, and act on my decisions, notes and requests.`,
    `Countersign에서 "${path}" 문서를 검토하고 있습니다. wait_for_review를 호출해서 제 결정과 메모, 요청을 반영해 주세요.`,
  );
  return (
    <Dialog title={say('No agent is listening', '기다리는 에이전트가 없습니다')}>
      <p>
        {say(
          'What you said is kept for it. To have it look now, paste this into your chat:',
          '남긴 내용은 보관되어 있습니다. 지금 전달하려면 아래 글을 채팅에 붙여 넣으세요.',
        )}
      </p>
      <Copyable text={prompt} />
    </Dialog>
  );
}
