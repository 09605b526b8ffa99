import { EDIT_OPS } from '../../model/edit';
import type { Capabilities } from '../../model/operation';

export const capabilities: Capabilities = {
  edits: EDIT_OPS,
  tracking: true,
  comments: 'native',
  inheritsFormatting: true,
  formatsMarks: true,
  copiesDominantText: true,
};
