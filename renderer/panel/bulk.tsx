import { ConfirmDialog } from '../dialogs/Confirm';
import { counted, say } from '../language';
import { attempt, showDialog, showToast } from '../state/app';
import { stillAs, type Triage, triage, withPartners } from '../state/bulk';
import { decide, decisionLabel, documentOf } from '../state/deciding';
import { draftedIds } from '../state/drafts';
import type { Entry } from '../state/entries';
import type { Session } from '../state/session';

type Verdict = 'accepted' | 'rejected';

/** Decides those that wait, and says truly how many that were and what was left out. */
export function decideMany(session: Session, chosen: readonly Entry[], decision: Verdict): void {
  const sorted = triage(withPartners(chosen, session.state.unfiltered), documentOf(session), draftedIds(session));
  const { plain, flagged, contested, drafted } = sorted;
  if (decision === 'rejected') attempt(carryOut(session, [...plain, ...flagged, ...contested], decision, { drafted }));
  else if (plain.length === 0 && flagged.length > 0) confirmFlagged(session, sorted);
  else attempt(carryOut(session, plain, decision, sorted));
}

async function carryOut(
  session: Session,
  entries: Entry[],
  decision: Verdict,
  leftOut: Partial<Triage>,
): Promise<void> {
  const act = { label: decisionLabel(decision, howMany(entries.length, entries)), subject: entries[0]?.id };
  const skipped = entries.length > 0 ? await decide(session, entries, decision, act, { skipsUnfit: true }) : 0;
  const decided = stillAs(entries, decision, session.state);
  const count = howMany(decided.length, entries);
  const done: Record<Verdict, string> = {
    accepted: say(`Accepted ${count}.`, `${count}을 수락했습니다.`),
    rejected: say(`Rejected ${count}.`, `${count}을 거절했습니다.`),
  };
  const { flagged = [] } = leftOut;
  const action =
    flagged.length > 0
      ? { label: say('Accept those too', '그것도 수락'), run: () => attempt(acceptUnchanged(session, flagged, {})) }
      : { label: say('Take back', '되돌리기'), run: () => attempt(takeBack(session, decided, decision)) };
  const text = [done[decision], ...whatWasLeftOut(leftOut, skipped)].join(' ');
  showToast({ text, action: decided.length + flagged.length > 0 ? action : undefined });
}

function howMany(count: number, kindOf: readonly Entry[]): string {
  if (kindOf.length === 0 || kindOf.some(({ type }) => type !== 'copy'))
    return say(counted(count, 'change'), `변경 ${count}건`);
  return say(count === 1 ? '1 copy' : `${count} copies`, `사본 ${count}건`);
}

function whatWasLeftOut({ flagged = [], contested = [], drafted = [] }: Partial<Triage>, unfit: number): string[] {
  const sentences: [number, (count: number) => string][] = [
    [
      flagged.length,
      (count) => say(`Left out ${count} with flags or warnings.`, `주의 표시나 경고가 있는 ${count}건은 제외했습니다.`),
    ],
    [
      contested.length,
      (count) =>
        say(
          `Left out ${count} with an alternative, for you to choose.`,
          `대안이 있는 ${count}건은 직접 고르도록 남겼습니다.`,
        ),
    ],
    [
      drafted.length,
      (count) => say(`Left out ${count} that you are writing on.`, `작성 중인 ${count}건은 제외했습니다.`),
    ],
    [
      unfit,
      (count) =>
        say(`Left out ${count} that cannot be saved with the rest.`, `함께 저장할 수 없는 ${count}건은 제외했습니다.`),
    ],
  ];
  return sentences.flatMap(([count, sentence]) => (count > 0 ? [sentence(count)] : []));
}

function confirmFlagged(session: Session, { flagged, contested, drafted }: Triage): void {
  const count = howMany(flagged.length, flagged);
  showDialog(
    <ConfirmDialog
      title={say(`Accept ${count} with flags or warnings?`, `주의 표시나 경고가 있는 ${count}을 수락할까요?`)}
      text={say(
        'They touch numbers, duties, links or something else that is easy to miss.',
        '숫자나 의무, 링크처럼 놓치기 쉬운 내용을 바꿉니다.',
      )}
      action={say('Accept them', '모두 수락')}
      run={() => acceptUnchanged(session, flagged, { contested, drafted })}
    />,
  );
}

/** Only what is still as it was when the reviewer was asked. */
function acceptUnchanged(session: Session, entries: Entry[], leftOut: Partial<Triage>): Promise<void> {
  const drafted = draftedIds(session);
  const unchanged = stillAs(entries, 'pending', session.state).filter(({ id }) => !drafted.has(id));
  return carryOut(session, unchanged, 'accepted', leftOut);
}

/** The notice takes back what it told of, and nothing that was decided since. */
async function takeBack(session: Session, entries: Entry[], decision: Verdict): Promise<void> {
  const standing = stillAs(entries, decision, session.state);
  if (standing.length === 0) {
    return showToast({
      text: say('Those have since been saved or decided again.', '이미 저장했거나 다시 결정한 변경입니다.'),
    });
  }
  const label = decisionLabel('pending', howMany(standing.length, entries));
  await decide(session, standing, 'pending', { label, subject: standing[0]?.id });
}
