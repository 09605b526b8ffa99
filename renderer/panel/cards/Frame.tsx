import type { MouseEvent, ReactElement, ReactNode } from 'react';
import type { Document } from '../../../sidecar/model/document';
import { select } from '../../state/choosing';
import type { Draft } from '../../state/drafts';
import type { Entry } from '../../state/entries';
import { useSession } from '../../state/session';
import { placeOfEntry, statusNames } from '../names';
import { Cautions } from './Cautions';
import { Writing } from './Writing';

export interface CardProps<Shown extends Entry> {
  entry: Shown;
  document: Document;
  isChosen: boolean;
  draft?: Draft;
}

interface FrameProps extends CardProps<Entry> {
  /** What kind of change it is. */
  operation: string;
  author: string;
  className?: string;
  actions: ReactNode;
  children: ReactNode;
}

/** What all cards share: a head that says where and who, and a foot with the warnings and the buttons. */
export function Frame(props: FrameProps): ReactElement {
  const { entry, document, isChosen, draft, operation, author, className = '', actions, children } = props;
  const session = useSession();
  const { id, status } = entry;
  const place = placeOfEntry(entry, document);

  function choose({ target }: MouseEvent): void {
    if (!(target as Element).closest('button, .text-form')) select(session, id, 'card');
  }

  return (
    <div
      className={`card ${status} ${className}${isChosen ? ' selected' : ''}`}
      role="group"
      aria-label={[operation, place, author, statusNames()[status]].filter(Boolean).join(', ')}
      aria-describedby={`change-${id} cautions-${id}`}
      aria-current={isChosen}
      data-card={id}
      tabIndex={-1}
      onClick={choose}
      onFocus={({ target }) => !isChosen && target.matches(':focus-visible') && select(session, id, 'card')}
    >
      <div className="card-head">
        {place && (
          <span className="place" title={place}>
            {place}
          </span>
        )}
        <span className="operation">{operation}</span>
        <span className="agent" title={author}>
          {author}
        </span>
      </div>
      <div id={`change-${id}`} className="card-body">
        {children}
      </div>
      <div className={draft ? 'card-foot static' : 'card-foot'} data-draft={id}>
        <Cautions entry={entry} document={document} />
        {draft ? <Writing entry={entry} draft={draft} document={document} /> : actions}
      </div>
    </div>
  );
}
