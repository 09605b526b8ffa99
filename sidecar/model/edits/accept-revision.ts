import { decidingRevisions } from '../plan/revisions';
import type { EditDefinition } from './definition';

export const acceptRevision: EditDefinition = decidingRevisions(true);
