import { asItIs, noAllowances, Operations, type OperationTable } from '../operation-table';
import * as allow from './allowances';
import * as assess from './assess';
import type { WordFile } from './read';
import { addBookmark, markStale } from './write/fields';
import { removeLink, setLink } from './write/links';
import { formatText, resizeImage, setField, splice } from './write/text';
import type { Writer } from './write/writer';

const COLUMNS = assess.untracked('Word does not track inserted or deleted columns.');

const TABLE: OperationTable<WordFile, Writer> = {
  splice: { assess: assess.splice, allowances: allow.splice, write: splice },
  format_text: { assess: assess.formatText, allowances: noAllowances, write: formatText },
  set_field: { assess: assess.setField, allowances: allow.setField, write: setField },
  mark_stale: { assess: asItIs, allowances: noAllowances, write: markStale },
  set_link: { assess: assess.setLink, allowances: allow.linkStyle, write: setLink },
  remove_link: { assess: assess.removeLink, allowances: allow.removeLink, write: removeLink },
  insert_note: {
    assess: assess.insertNote,
    allowances: allow.insertNote,
    write: (writer, operation) => writer.notes.insert(writer.paragraph(operation), operation),
  },
  add_bookmark: { assess: assess.addBookmark, allowances: noAllowances, write: addBookmark },
  resize_image: {
    assess: assess.untracked('Word does not track the size of an image.'),
    allowances: noAllowances,
    write: resizeImage,
  },
  split_paragraph: {
    assess: assess.splitParagraph,
    allowances: (file, { block, opening }) => allow.pieces(file, block, opening?.pieces ?? []),
    write: (writer, operation) => writer.breaks.split(writer.paragraph(operation), operation),
  },
  join_paragraphs: {
    assess: assess.joinParagraphs,
    allowances: allow.joinParagraphs,
    write: (writer, operation) => writer.breaks.join(operation),
  },
  insert_paragraph: {
    assess: assess.insertParagraph,
    allowances: allow.insertParagraph,
    write: (writer, operation) => writer.blocks.insertParagraph(operation),
  },
  insert_table: {
    assess: assess.newNeighbour,
    allowances: noAllowances,
    write: (writer, operation) => writer.blocks.insertTable(operation),
  },
  copy_block: {
    assess: assess.copyBlock,
    allowances: allow.copyBlock,
    write: (writer, operation) => writer.copyBlock(operation),
  },
  move_block: {
    assess: assess.moveBlock,
    allowances: allow.moveBlock,
    write: (writer, operation) => writer.moveBlock(operation),
  },
  delete_block: {
    assess: assess.deleteBlock,
    allowances: allow.deleteBlock,
    write: (writer, operation) => writer.deleteBlock(operation),
  },
  format_block: {
    assess: assess.formatBlock,
    allowances: noAllowances,
    write: (writer, operation) => writer.formatBlock(operation),
  },
  insert_row: {
    assess: assess.insertRow,
    allowances: noAllowances,
    write: (writer, operation) => writer.table(operation).rowChanges.push(operation),
  },
  delete_row: {
    assess: assess.deleteRow,
    allowances: allow.deleteRow,
    write: (writer, operation) => writer.deleteRow(operation),
  },
  insert_column: {
    assess: COLUMNS,
    allowances: noAllowances,
    write: (writer, operation) => writer.table(operation).insertColumn(operation),
  },
  delete_column: {
    assess: COLUMNS,
    allowances: allow.deleteColumn,
    write: (writer, operation) => writer.table(operation).deleteColumn(operation),
  },
  merge_cells: {
    assess: assess.mergeCells,
    allowances: noAllowances,
    write: (writer, operation) => writer.table(operation).merges.push(operation),
  },
  add_comment: {
    assess: assess.addComment,
    allowances: allow.newComment,
    write: (writer, operation) => writer.comments.addTo(writer.paragraph(operation), operation),
  },
  reply_comment: {
    assess: assess.replyComment,
    allowances: (file, { comment }) => [...allow.newComment(file), ...allow.threadState(file, comment)],
    write: (writer, operation) => writer.comments.reply(operation, (block) => writer.workOn(block)),
  },
  edit_comment: {
    assess: asItIs,
    allowances: (file, { comment }) => allow.rewording(file, comment),
    write: (writer, operation) => writer.comments.reword(operation),
  },
  resolve_comment: {
    assess: asItIs,
    allowances: (file, { comment }) => allow.threadState(file, comment),
    write: (writer, { comment }) => writer.comments.resolve(comment),
  },
  delete_comment: {
    assess: asItIs,
    allowances: (file, { comment }) => allow.removingComment(file, comment),
    write: (writer, { comment }) => writer.comments.remove(comment),
  },
  resolve_revisions: {
    assess: assess.untracked('Accepting or rejecting a tracked change leaves no mark of its own.'),
    allowances: allow.resolveRevisions,
    write: (writer, operation) => writer.resolver.decide(operation),
  },
};

export const operations = new Operations(TABLE, 'Word');
