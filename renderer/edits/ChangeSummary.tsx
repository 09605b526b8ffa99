import type { ReactElement } from 'react';
import type { Document } from '../../sidecar/model/document';
import type { Change } from '../../sidecar/review/api/deciding';
import { say } from '../language';
import { WrittenDiff } from '../ui/Diff';
import { spellOut } from '../ui/spell-out';
import { StoredPicture } from './StoredPicture';
import { summaryOf } from './index';

/** What a change does, on its card. */
export function ChangeSummary({
  change: { plan, diff },
  document,
}: {
  change: Change;
  document: Document;
}): ReactElement {
  if (!plan) return <WrittenDiff diff={diff} />;
  const Summary = summaryOf(plan.step);
  return (
    <>
      <Summary plan={plan} document={document} />
      {plan.step.image && <StoredPicture name={plan.step.image.sha256} description={plan.step.new_text ?? ''} />}
      {plan.step.comment !== undefined && (
        <p className="proposed-comment">
          <b>{say('Comment: ', '메모: ')}</b>
          {spellOut(plan.step.comment)}
        </p>
      )}
    </>
  );
}
