import { EDIT_OPS } from '../../model/edits';
import type { Capabilities } from '../../model/operations';

export const CAPABILITIES: Capabilities = {
  // No file saved by Hancom shows a reply to a memo, or a resolved one.
  edits: EDIT_OPS.filter((op) => op !== 'reply_comment' && op !== 'resolve_comment'),
  tracking: true,
  comments: 'native',
  inlineComments: true,
  inlineTables: true,
  guardsLength: true,
  typedOutline: true,
};
