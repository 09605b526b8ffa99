import { Refusal } from '../../sidecar/model/refusal';
import { failureText } from '../engine-text';
import { failureOf } from '../host';
import { say } from '../language';
import { attempt, showToast } from '../state/app';
import type { Session } from '../state/session';
import { CannotType } from './typed-amendment';
import { type ParagraphDraft, wholeText } from './drafts';
import { PARAGRAPH } from './styled-text';

/** Says why typing was not kept, and offers the text so that it is not lost. */
export function tellRefusal(session: Session, error: unknown, drafts: readonly ParagraphDraft[]): void {
  const failure = error instanceof Refusal ? error : failureOf(error);
  const why = error instanceof CannotType ? error.message : failureText(failure, session.state);
  const typed = drafts.map((draft) => wholeText(draft).text.replaceAll(PARAGRAPH, '\n')).join('\n');
  showToast({
    text: say(`That could not be typed here. ${why}`, `여기에는 그렇게 입력할 수 없습니다. ${why}`),
    action: { label: say('Copy my text', '내 글 복사'), run: () => attempt(navigator.clipboard.writeText(typed)) },
  });
}

export function tellNoTyping(): void {
  showToast({
    text: say(
      'This text takes no typing. If it is a proposal’s, reword it on its card.',
      '이 글에는 입력할 수 없습니다. 제안의 글이라면 카드에서 고쳐 쓰세요.',
    ),
  });
}
