import type { Change } from '../../sidecar/review/api';
import { ConfirmDialog } from '../dialogs/Confirm';
import { counted, say } from '../language';
import { showDialog, showToast } from '../state/app';
import { changeOf, decide, takeBack } from '../state/deciding';
import { flagsOfChange, withGroups } from '../state/entries';
import type { Session } from '../state/session';

const isPending = (change: Change | undefined): boolean => change?.status === 'pending';

/** Decides those that wait. Accepting leaves out what is flagged, with its group, until it is asked again. */
export function decideMany(session: Session, chosen: Change[], status: 'accepted' | 'rejected'): void {
  const { content, review } = session.state;
  if (!content || !review) return;
  const waiting = withGroups(chosen.filter(isPending), review.changes).filter(isPending);
  const isFlagged = (change: Change): boolean => flagsOfChange(change, content.document).length > 0;
  const held = new Set(status === 'accepted' ? withGroups(waiting.filter(isFlagged), waiting) : []);
  if (held.size > 0 && held.size === waiting.length) return confirmFlagged(session, waiting);

  const plain = waiting.filter((change) => !held.has(change));
  const { length } = decide(session, plain, status);
  const done =
    status === 'accepted'
      ? say(`Accepted ${counted(length, 'change')}.`, `${length}건을 수락했습니다.`)
      : say(`Rejected ${counted(length, 'change')}.`, `${length}건을 거절했습니다.`);
  if (held.size === 0) {
    return showToast({ text: done, action: { label: say('Take back', '되돌리기'), run: () => takeBack(session) } });
  }
  const leftOut = say(
    `Left out ${counted(held.size, 'flagged change')}.`,
    `주의 표시가 있는 ${held.size}건은 제외했습니다.`,
  );
  const action = { label: say('Accept those too', '그것도 수락'), run: () => acceptUnchanged(session, [...held]) };
  showToast({ text: `${done} ${leftOut}`, action });
}

function confirmFlagged(session: Session, flagged: Change[]): void {
  showDialog(
    <ConfirmDialog
      title={say(
        `Accept ${counted(flagged.length, 'flagged change')}?`,
        `주의 표시가 있는 ${flagged.length}건을 수락할까요?`,
      )}
      text={say(
        'They touch numbers, duties, links or something else that is easy to miss.',
        '숫자나 의무, 링크처럼 놓치기 쉬운 내용을 바꾸는 제안입니다.',
      )}
      action={say('Accept them', '모두 수락')}
      run={async () => acceptUnchanged(session, flagged)}
    />,
  );
}

/** Only what is still as it was when the reviewer was asked. */
function acceptUnchanged(session: Session, changes: Change[]): void {
  const unchanged = changes.filter(({ id, diff }) => {
    const now = changeOf(session, id);
    return isPending(now) && now?.diff === diff;
  });
  decide(session, unchanged, 'accepted');
}
