import { present } from '../../sidecar/model/refusal';
import { CallError } from '../host';
import { say } from '../language';
import { amend } from '../state/acts';
import type { Session } from '../state/session';
import { isEmpty } from './typed-amendment';
import { amendmentOf, type Parcel } from './parcel';

/** Makes what was typed her changes. Typing of one run is undone as one. */
export async function stage(session: Session, parcel: Parcel, run: string): Promise<void> {
  await session.history.settled();
  const { version, document } = present(session.state.content, 'content');
  const amendment = amendmentOf(parcel, document, present(session.state.review, 'review'));
  if (isEmpty(amendment)) return;
  try {
    await amend(
      session,
      { ...amendment, version, outputPath: parcel.shown.outputPath },
      { label: say('typing', '입력'), run },
    );
  } catch (error) {
    const wasSavedMeanwhile = error instanceof CallError && session.state.content?.version !== version;
    if (!wasSavedMeanwhile) throw error;
    await stage(session, parcel, run);
  }
}
