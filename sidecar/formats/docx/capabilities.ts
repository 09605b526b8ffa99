import type { Capabilities } from '../../model/operations';

export const capabilities: Capabilities = {
  edits: [
    'replace_text',
    'set_text',
    'set_checked',
    'insert_block',
    'delete_block',
    'insert_row',
    'insert_column',
    'delete_row',
    'delete_column',
    'format',
    'add_comment',
    'reply_comment',
    'resolve_comment',
    'accept_revision',
    'reject_revision',
  ],
  tracking: true,
  comments: 'native',
  inheritsFormatting: true,
  formatsMarks: true,
  copiesDominantText: true,
};
