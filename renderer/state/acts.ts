import { present } from '../../sidecar/model/refusal';
import type { Results } from '../../sidecar/review/api';
import { callInTurn } from '../host';
import { say } from '../language';
import type { Amendment } from './amendments';
import { showToast } from './app';
import { select } from './choosing';
import type { Act, Outcome } from './history';
import type { Session } from './session';

/**
 * Carries out an act, and enters it in the history. Resolves once the session shows what came of it.
 * Given as a function, the amendment is worked out when all earlier acts have shown.
 */
export function perform(
  session: Session,
  amendment: Amendment | (() => Amendment),
  act: Act,
): Promise<Results['amend']> {
  const { version } = present(session.state.content, 'content');
  session.set({ saved: undefined });
  return session.history.perform(act, async () => {
    const asked = typeof amendment === 'function' ? amendment() : amendment;
    try {
      return await callInTurn('amend', { ...asked, path: session.path, version: asked.version ?? version });
    } finally {
      await session.refresh();
    }
  });
}

/** `perform`, for the ids of the changes that it stages. */
export async function amend(session: Session, amendment: Amendment, act: Act): Promise<string[]> {
  return (await perform(session, amendment, act)).ids;
}

export async function undo(session: Session): Promise<void> {
  await session.commitTyping?.();
  tell(session, await session.history.undo(), {
    done: (label) => say(`Undid ${label}.`, `실행 취소: ${label}`),
    none: say('There is nothing to undo.', '실행 취소할 작업이 없습니다.'),
  });
}

export async function redo(session: Session): Promise<void> {
  await session.commitTyping?.();
  tell(session, await session.history.redo(), {
    done: (label) => say(`Redid ${label}.`, `다시 실행: ${label}`),
    none: say('There is nothing to redo.', '다시 실행할 작업이 없습니다.'),
  });
}

function tell(session: Session, { act, isGone }: Outcome, words: { done(label: string): string; none: string }): void {
  if (!act) return showToast({ text: words.none });
  if (isGone) {
    return showToast({ text: say('The agent has withdrawn that proposal.', '에이전트가 그 제안을 철회했습니다.') });
  }
  const isTyping = document.activeElement instanceof HTMLElement && document.activeElement.isContentEditable;
  if (act.subject !== undefined) select(session, act.subject, isTyping ? 'elsewhere' : 'keys');
  showToast({ text: words.done(act.label) });
}
