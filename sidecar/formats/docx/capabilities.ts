import type { Capabilities } from '../../model/operations';
import { operations } from './operations';
import { traits } from './traits';

export const capabilities: Capabilities = { ...traits, edits: operations.edits() };
