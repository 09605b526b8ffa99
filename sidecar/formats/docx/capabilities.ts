import { EDIT_OPS } from '../../model/edits';
import type { Capabilities } from '../../model/operations';

export const capabilities: Capabilities = {
  edits: EDIT_OPS,
  tracking: true,
  comments: 'native',
  inheritsFormatting: true,
  formatsMarks: true,
  copiesDominantText: true,
};
