import { Check, TriangleAlert, X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Document } from '../../../sidecar/model/document';
import { say } from '../../language';
import { nameOf } from '../../paths';
import { select } from '../../state/choosing';
import { canAccept, decideOne } from '../../state/deciding';
import { type CopyEntry, warningsOf } from '../../state/entries';
import { type SessionState, useSession } from '../../state/session';
import { Button } from '../../ui/Button';
import { sameProps } from '../../ui/same';
import { decideMany } from '../bulk';
import { columnsOf, valuesOf } from '../copies';
import { Cautions } from './Cautions';
import { Actions } from './ProposalCard';
import { Writing } from './Writing';

interface CopiesProps extends Pick<SessionState, 'drafts' | 'chosenCard'> {
  copies: CopyEntry[];
  document: Document;
}

/** Many copies of one form: a row each, and under the table all that the chosen row writes. */
export function CopiesCard({ copies, document, drafts, chosenCard }: CopiesProps): ReactElement {
  const session = useSession();
  const columns = columnsOf(copies, document);
  const keys = columns.map(({ key }) => key);
  const chosen = copies.find(({ id }) => id === chosenCard);
  const draft = chosen && drafts.get(chosen.id);
  const left = copies.filter(({ status }) => status === 'pending').length;
  return (
    <div className={chosen ? 'card selected' : 'card'}>
      <div className="card-links">
        <b>{say(`${copies.length} copies`, `사본 ${copies.length}부`)}</b>
        <Button look="link" disabled={left === 0} onClick={() => decideMany(session, copies, 'accepted')}>
          {say('Accept all copies', '사본 모두 수락')}
        </Button>
        <Button look="link" disabled={left === 0} onClick={() => decideMany(session, copies, 'rejected')}>
          {say('Reject all copies', '사본 모두 거절')}
        </Button>
      </div>
      <div className="copies">
        <table aria-label={say('Copies', '사본')}>
          <thead>
            <tr>
              <th scope="col">{say('File', '파일')}</th>
              {columns.map(({ key, name, shortName }) => (
                <th key={key} scope="col" title={name}>
                  {shortName}
                </th>
              ))}
              <th scope="col">{say('Decision', '결정')}</th>
            </tr>
          </thead>
          <tbody>
            {copies.map((copy) => (
              <Row key={copy.id} copy={copy} keys={keys} isChosen={copy === chosen} />
            ))}
          </tbody>
        </table>
      </div>
      {chosen && (
        <>
          <div className="card-foot static" data-draft={chosen.id}>
            <Cautions entry={chosen} document={document} />
            {draft ? (
              <Writing key={chosen.id} entry={chosen} draft={draft} document={document} />
            ) : (
              <Actions entry={chosen} document={document} />
            )}
          </div>
          <dl className="copy-values">
            <dt>{say('File', '파일')}</dt>
            <dd>{chosen.batch.outputPath}</dd>
            {valuesOf(chosen, keys).map((value, index) => [
              <dt key={`name ${index}`}>{columns[index]?.name}</dt>,
              <dd key={`value ${index}`}>{value}</dd>,
            ])}
          </dl>
        </>
      )}
    </div>
  );
}

const Row = memo(function Row(props: { copy: CopyEntry; keys: string[]; isChosen: boolean }): ReactElement {
  const { copy, keys, isChosen } = props;
  const session = useSession();
  const name = nameOf(copy.batch.outputPath ?? '');
  const isWarnedOf = copy.status === 'conflict' || warningsOf(copy).length > 0;
  return (
    <tr
      data-card={copy.id}
      aria-current={isChosen}
      tabIndex={-1}
      onClick={({ target }) => !(target as Element).closest('button') && select(session, copy.id, 'card')}
    >
      <th scope="row" title={copy.batch.outputPath}>
        {isWarnedOf && <TriangleAlert role="img" aria-label={say('Warning', '경고')} />}
        {name}
      </th>
      {valuesOf(copy, keys).map((value, index) => (
        <td key={keys[index]}>{value}</td>
      ))}
      <td>
        <Button
          look="accept"
          icon={Check}
          aria-label={say(`Accept ${name}`, `${name} 수락`)}
          aria-pressed={copy.status === 'accepted'}
          disabled={!canAccept(copy)}
          onClick={() => decideOne(session, copy, 'accepted', 'card')}
        />
        <Button
          look="reject"
          icon={X}
          aria-label={say(`Reject ${name}`, `${name} 거절`)}
          aria-pressed={copy.status === 'rejected'}
          onClick={() => decideOne(session, copy, 'rejected', 'card')}
        />
      </td>
    </tr>
  );
}, sameProps);
