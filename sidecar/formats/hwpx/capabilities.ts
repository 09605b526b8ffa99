import type { Capabilities } from '../../model/operations';

export const CAPABILITIES: Capabilities = {
  // No file saved by Hancom shows a reply to a memo, or a resolved one.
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
    'accept_revision',
    'reject_revision',
  ],
  tracking: true,
  comments: 'native',
  inlineComments: true,
  inlineTables: true,
  guardsLength: true,
  typedOutline: true,
};
