import { Flag as FlagIcon, GitFork, Link2, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Document } from '../../../sidecar/model/document';
import { placesOf } from '../../../sidecar/model/document/places';
import type { Flag } from '../../../sidecar/model/wording/flags';
import type { Change } from '../../../sidecar/review/api';
import { engineText, firstIdIn } from '../../engine-text';
import { counted, say } from '../../language';
import { changeOf, select } from '../../state/choosing';
import { type Entry, flagsOfEntry, untrackedBatch, warningsOf, whyUntracked } from '../../state/entries';
import { useSession, useSessionState } from '../../state/session';
import { Button } from '../../ui/Button';
import { spellOut } from '../../ui/spell-out';
import { flagDetail, flagNames } from '../names';

/** More than this may need scrolling, which a keyboard must be able to do. */
const FEW_WARNINGS = 2;

/** All that she should know before she accepts. */
export function Cautions({ entry, document }: { entry: Entry; document: Document }): ReactElement {
  // Advice that is declined warns of nothing any more.
  const changes = entry.changes.filter(({ status }) => entry.type !== 'tracked' || status !== 'rejected');
  const conflicts = new Set(changes.flatMap(({ status, conflict }) => (status === 'conflict' ? [conflict ?? ''] : [])));
  const isTracking = useSessionState(({ review }) => review?.mode === 'tracked');
  const saidAbove = useSessionState(({ review, byBatch }) => {
    const hasHead = byBatch && entry.type !== 'copy' && !entry.batch?.byReviewer;
    return review && entry.batch && hasHead ? untrackedBatch(review, entry.batch.id) : undefined;
  });
  const untracked = isTracking ? changes.flatMap((change) => whyUntracked(change) ?? []) : [];
  const warnings = [...warningsOf({ ...entry, changes }), ...new Set(untracked.filter((each) => each !== saidAbove))];
  return (
    <div id={`cautions-${entry.id}`} className="cautions" tabIndex={warnings.length > FEW_WARNINGS ? 0 : undefined}>
      <Flags flags={flagsOfEntry(entry, document)} />
      {[...conflicts].map((conflict) => (
        <Remark key={conflict} icon={TriangleAlert} tone="bad">
          <b>{say('Conflict.', '충돌.')}</b> <EngineSentence sentence={conflict} document={document} />
        </Remark>
      ))}
      {changes.some(({ unreviewed }) => unreviewed) && (
        <Remark icon={TriangleAlert} tone="warning">
          {say(
            'Its server accepted this. No person has reviewed it.',
            '서버가 자동으로 수락했으며, 아무도 검토하지 않았습니다.',
          )}
        </Remark>
      )}
      {entry.type === 'proposal' && <Rivals change={entry.changes[0]} />}
      {(entry.type === 'proposal' || entry.type === 'fold') && !entry.batch.byReviewer && (
        <Group change={entry.changes[0]} />
      )}
      {warnings.map((warning) => (
        <Remark key={warning} icon={TriangleAlert} tone="warning">
          <EngineSentence sentence={warning} document={document} />
        </Remark>
      ))}
    </div>
  );
}

export function Flags({ flags }: { flags: Flag[] }): ReactElement | null {
  if (flags.length === 0) return null;
  return (
    <div className="flags">
      {flags.map((flag, index) => (
        <span key={index} className="flag">
          <FlagIcon aria-hidden />
          <span>
            <b>{flagNames()[flag.kind]}</b> {spellOut(flagDetail(flag))}
          </span>
        </span>
      ))}
    </div>
  );
}

export function Remark(props: { icon: LucideIcon; tone?: string; children: ReactNode }): ReactElement {
  const { icon: Icon, tone = '', children } = props;
  return (
    <p className={`remark ${tone}`}>
      <Icon aria-hidden />
      <span>{children}</span>
    </p>
  );
}

/** With a link to the card or the place that it names. */
function EngineSentence({ sentence, document }: { sentence: string; document: Document }): ReactElement {
  const session = useSession();
  const text = engineText(sentence, session.state);
  const card = firstIdIn(sentence, (id) => changeOf(session, id) !== undefined);
  const block = firstIdIn(sentence, (id) => placesOf(document).get(id) !== undefined);
  if (card !== undefined) return <ShowIt onClick={() => select(session, card, 'elsewhere')}>{text}</ShowIt>;
  if (block !== undefined)
    return <ShowIt onClick={() => session.set({ target: { block, flash: true } })}>{text}</ShowIt>;
  return <>{text}</>;
}

export function ShowIt({ onClick, children }: { onClick: () => void; children: string }): ReactElement {
  return (
    <>
      {children}{' '}
      <Button look="link" onClick={onClick}>
        {say('Show it', '보기')}
      </Button>
    </>
  );
}

function Rivals({ change: { id, status, alternatives = [] } }: { change: Change }): ReactElement | null {
  const session = useSession();
  const next = alternatives.find((other) => other.localeCompare(id, 'en', { numeric: true }) > 0) ?? alternatives[0];
  if (next === undefined || status !== 'pending') return null;
  return (
    <Remark icon={GitFork}>
      <ShowIt onClick={() => select(session, next, 'elsewhere')}>
        {say(
          `Alternative to ${counted(alternatives.length, 'other proposal')}.`,
          `다른 제안 ${alternatives.length}건과 양자택일입니다.`,
        )}
      </ShowIt>
    </Remark>
  );
}

function Group({ change: { group } }: { change: Change }): ReactElement | null {
  if (group === undefined) return null;
  return (
    <Remark icon={Link2}>
      {say(`Decided together with its group, “${group}”.`, `“${group}” 묶음과 함께 결정됩니다.`)}
    </Remark>
  );
}
