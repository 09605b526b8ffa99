import type { Assessment } from '../../../model/operations';
import type { Refusal } from '../../../model/refusal';

export type Outcome = Assessment | Refusal;

export const SECOND_CHANGE: Assessment = {
  untracked: 'This formatting has a tracked change already, and Word holds just one.',
};

export function untracked(reason: string): () => Assessment {
  return () => ({ untracked: reason });
}
