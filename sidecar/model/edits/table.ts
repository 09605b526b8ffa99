import { acceptRevision } from './accept-revision';
import { addComment } from './add-comment';
import { copyBlock } from './copy-block';
import { deleteBlock } from './delete-block';
import { deleteColumn } from './delete-column';
import { deleteComment } from './delete-comment';
import { deleteRow } from './delete-row';
import { editComment } from './edit-comment';
import { format } from './format';
import { insertBlock } from './insert-block';
import { insertColumn } from './insert-column';
import { insertNote } from './insert-note';
import { insertRow } from './insert-row';
import { mergeBlocks } from './merge-blocks';
import { mergeCells } from './merge-cells';
import { moveBlock } from './move-block';
import { rejectRevision } from './reject-revision';
import { replaceText } from './replace-text';
import { replyComment } from './reply-comment';
import { resolveComment } from './resolve-comment';
import { setChecked } from './set-checked';
import { setLink } from './set-link';
import { setText } from './set-text';
import { splitBlock } from './split-block';
import { updateContents } from './update-contents';

/** Every edit. The list of ops, the schema, the tool's description and the manual follow from this. */
export const EDITS = {
  replace_text: replaceText,
  set_text: setText,
  set_checked: setChecked,
  insert_block: insertBlock,
  delete_block: deleteBlock,
  split_block: splitBlock,
  merge_blocks: mergeBlocks,
  move_block: moveBlock,
  copy_block: copyBlock,
  set_link: setLink,
  insert_note: insertNote,
  insert_row: insertRow,
  insert_column: insertColumn,
  delete_row: deleteRow,
  delete_column: deleteColumn,
  merge_cells: mergeCells,
  format: format,
  update_contents: updateContents,
  add_comment: addComment,
  reply_comment: replyComment,
  edit_comment: editComment,
  resolve_comment: resolveComment,
  delete_comment: deleteComment,
  accept_revision: acceptRevision,
  reject_revision: rejectRevision,
};
