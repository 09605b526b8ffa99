import { decidingRevisions } from '../plan/revisions';
import type { EditDefinition } from './definition';

export const rejectRevision: EditDefinition = decidingRevisions(false);
