import type { Document } from '../document';
import { addBookmark } from './add-bookmark';
import { addComment } from './add-comment';
import { copyBlock } from './copy-block';
import type { Effects, OperationDefinition } from './definition';
import { deleteBlock } from './delete-block';
import { deleteColumn } from './delete-column';
import { deleteComment } from './delete-comment';
import { deleteRow } from './delete-row';
import { editComment } from './edit-comment';
import { formatBlock } from './format-block';
import { formatText } from './format-text';
import { insertColumn } from './insert-column';
import { insertNote } from './insert-note';
import { insertParagraph } from './insert-paragraph';
import { insertRow } from './insert-row';
import { insertTable } from './insert-table';
import { joinParagraphs } from './join-paragraphs';
import { markStale } from './mark-stale';
import { mergeCells } from './merge-cells';
import { moveBlock } from './move-block';
import type { Side } from './pieces';
import { removeLink } from './remove-link';
import { replyComment } from './reply-comment';
import { resizeImage } from './resize-image';
import { resolveComment } from './resolve-comment';
import { resolveRevisions } from './resolve-revisions';
import { setField } from './set-field';
import { setLink } from './set-link';
import { splice } from './splice';
import { splitParagraph } from './split-paragraph';

export type * from './add-bookmark';
export type * from './add-comment';
export type * from './capabilities';
export type * from './copy-block';
export type * from './definition';
export type * from './delete-block';
export type * from './delete-column';
export type * from './delete-comment';
export type * from './delete-row';
export type * from './edit-comment';
export type * from './format-block';
export type * from './format-text';
export type * from './insert-column';
export type * from './insert-note';
export type * from './insert-paragraph';
export type * from './insert-row';
export type * from './insert-table';
export type * from './join-paragraphs';
export type * from './mark-stale';
export type * from './merge-cells';
export type * from './move-block';
export type * from './pieces';
export type * from './remove-link';
export type * from './reply-comment';
export type * from './resize-image';
export type * from './resolve-comment';
export type * from './resolve-revisions';
export type * from './set-field';
export type * from './set-link';
export type * from './splice';
export type * from './split-paragraph';

const OPERATIONS = {
  splice: splice,
  format_text: formatText,
  set_field: setField,
  mark_stale: markStale,
  set_link: setLink,
  remove_link: removeLink,
  insert_note: insertNote,
  add_bookmark: addBookmark,
  resize_image: resizeImage,
  split_paragraph: splitParagraph,
  join_paragraphs: joinParagraphs,
  insert_paragraph: insertParagraph,
  insert_table: insertTable,
  copy_block: copyBlock,
  move_block: moveBlock,
  delete_block: deleteBlock,
  format_block: formatBlock,
  insert_row: insertRow,
  delete_row: deleteRow,
  insert_column: insertColumn,
  delete_column: deleteColumn,
  merge_cells: mergeCells,
  add_comment: addComment,
  reply_comment: replyComment,
  edit_comment: editComment,
  resolve_comment: resolveComment,
  delete_comment: deleteComment,
  resolve_revisions: resolveRevisions,
};

export type OperationType = keyof typeof OPERATIONS;

/**
 * What a step comes down to. The model applies operations to blocks to predict the result,
 * and a format writes the same operations into the file. All of them address the saved document:
 * `from`, `to` and `at` are positions (see Inline), and none shifts another.
 */
export type Operation = Parameters<(typeof OPERATIONS)[OperationType]['predict']>[0];
export type OperationOf<Type extends OperationType> = Extract<Operation, { type: Type }>;
export type Authored<T = Operation> = T & { author: string };

/** The operations that put a block beside another. */
export type Insertion = Extract<Operation, { side: Side }>;

export function definitionOf({ type }: Operation): OperationDefinition<Operation> {
  return OPERATIONS[type];
}

export function effectsOf(document: Document, operation: Operation): Effects {
  return definitionOf(operation).effects(operation, document);
}

export function isCommenting(operation: Operation): boolean {
  return definitionOf(operation).nature === 'comment';
}

/** Also true of a new paragraph that comes with a comment. */
export function involvesComment(operation: Operation): boolean {
  return isCommenting(operation) || (operation.type === 'insert_paragraph' && operation.comment !== undefined);
}
