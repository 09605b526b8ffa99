import type { ReactElement } from 'react';
import { callInTurn } from '../host';
import { say } from '../language';
import { closeDialog, showDialog, showToast } from '../state/app';
import { select } from '../state/deciding';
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

export function suggestEdit(session: Session, excerpt = session.state.excerpt): void {
  const { content } = session.state;
  if (!excerpt?.range || !content) {
    return showToast({
      text: say('First select some text within one paragraph.', '먼저 한 문단 안에서 글을 선택하세요.'),
    });
  }
  const submit = async (text: string): Promise<void> => {
    const edit = { op: 'replace_text' as const, element_id: excerpt.block, ...excerpt.range, new_text: text };
    const { ids } = await callInTurn('suggest', { path: session.path, version: content.version, edit });
    finish(session);
    await session.refresh();
    if (ids[0]) select(session, ids[0], 'elsewhere');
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
