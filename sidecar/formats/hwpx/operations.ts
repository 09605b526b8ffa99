import { tableOf } from '../../model/document/places';
import { asItIs, noAllowances, Operations, type OperationTable } from '../operation-table';
import * as allow from './allowances';
import * as assess from './assess';
import type { ReadFile } from './read';
import { UNTRACKED } from './untracked';
import { movedParagraph, newCopy } from './write/copies';
import { writeBookmark, writeFieldState, writeLink, writeLinkRemoval, writeStaleMark } from './write/fields';
import { writeMemoRemoval, writeMemoText } from './write/memos';
import { newParagraph } from './write/new-paragraph';
import { newTable } from './write/new-table';
import { writeNote } from './write/notes';
import { writeJoin, writePictureSize, writeSplice, writeSplit, writeTextFormat } from './write/text';
import type { Writer } from './write/writer';

const TABLE: OperationTable<ReadFile, Writer> = {
  splice: {
    assess: assess.assessSplice,
    allowances: (file, splice, mode) => [
      ...allow.forPieces(file, splice.pieces),
      ...allow.forMarks(file, mode),
      ...allow.forRemovedNotes(file, splice),
    ],
    write: (writer, splice) => writer.inParagraph(splice, writeSplice),
  },
  format_text: {
    assess: assess.assessTextFormat,
    allowances: (file, { format }) => allow.forTextFormat(file, format),
    write: (writer, operation) => writer.inParagraph(operation, writeTextFormat),
  },
  set_field: {
    assess: assess.assessField,
    allowances: noAllowances,
    write: (writer, operation) => writer.inParagraph(operation, writeFieldState),
  },
  mark_stale: {
    assess: asItIs,
    allowances: noAllowances,
    write: (writer, operation) => writer.inParagraph(operation, writeStaleMark),
  },
  set_link: {
    assess: assess.takenAsItIs(UNTRACKED.link),
    allowances: (file) => allow.forEntries(file, 'charProperties'),
    write: (writer, operation) => writer.inParagraph(operation, writeLink),
  },
  remove_link: {
    assess: assess.takenAsItIs(UNTRACKED.link),
    allowances: (file) => allow.forEntries(file, 'charProperties'),
    write: (writer, operation) => writer.inParagraph(operation, writeLinkRemoval),
  },
  insert_note: {
    assess: assess.assessNote,
    allowances: (file, { pieces }) => [
      ...allow.forEntries(file, 'charProperties'),
      ...allow.forPieces(file, pieces),
      ...allow.forNoteNumbers(file),
    ],
    write: (writer, operation) => writer.inParagraph(operation, writeNote),
  },
  add_bookmark: {
    assess: asItIs,
    allowances: noAllowances,
    write: (writer, operation) => writer.inParagraph(operation, writeBookmark),
  },
  resize_image: {
    assess: assess.takenAsItIs(UNTRACKED.formatting),
    allowances: noAllowances,
    write: (writer, operation) => writer.inParagraph(operation, writePictureSize),
  },
  split_paragraph: {
    assess: assess.assessSplit,
    allowances: (file, { opening }, mode) => [
      ...allow.forPieces(file, opening?.pieces ?? []),
      ...allow.forMarks(file, mode),
    ],
    write: (writer, operation) => writer.atParagraphMark(operation, writeSplit),
  },
  join_paragraphs: {
    assess: assess.takenAsItIs(),
    allowances: (file, _, mode) => allow.forMarks(file, mode),
    write: (writer, operation) => writer.atParagraphMark(operation, writeJoin),
  },
  insert_paragraph: {
    assess: assess.assessNewParagraph,
    allowances: (file, { pieces }, mode) => [
      ...allow.forEntries(file, 'paraProperties', 'charProperties', 'bullets'),
      ...allow.forPieces(file, pieces),
      ...allow.forMarks(file, mode),
    ],
    write: (writer, operation) => writer.insert(operation, newParagraph),
  },
  insert_table: {
    assess: assess.assessNewTable,
    allowances: (file) => allow.forEntries(file, 'paraProperties', 'charProperties', 'borderFills'),
    write: (writer, operation) => writer.insert(operation, newTable),
  },
  copy_block: {
    assess: assess.assessCopy,
    allowances: (file, copy, mode) => [
      ...copy.splices.flatMap(({ pieces }) => allow.forPieces(file, pieces)),
      ...allow.forMarks(file, mode),
      ...allow.forRelocatedNotes(file, copy),
    ],
    write: (writer, operation) => writer.insert(operation, newCopy),
  },
  move_block: {
    assess: assess.assessMove,
    allowances: (file, move, mode) => [...allow.forMarks(file, mode), ...allow.forRelocatedNotes(file, move)],
    write: (writer, operation) => writer.insert(operation, movedParagraph),
  },
  delete_block: {
    assess: assess.assessDeletion,
    allowances: (file, deletion, mode) => [...allow.forMarks(file, mode), ...allow.forRemovedNotes(file, deletion)],
    write: (writer, operation) => writer.place(operation),
  },
  format_block: {
    assess: assess.assessBlockFormat,
    allowances: allow.forBlockFormat,
    write: (writer, operation) => writer.format(operation),
  },
  insert_row: {
    assess: assess.assessTableChange,
    allowances: (file, { innerBorderLike }) =>
      innerBorderLike === undefined ? [] : allow.forEntries(file, 'borderFills'),
    write: (writer, operation) => writer.inTable(operation),
  },
  delete_row: {
    assess: assess.assessTableChange,
    allowances: allow.forRemovedNotes,
    write: (writer, operation) => writer.inTable(operation),
  },
  insert_column: {
    assess: assess.assessTableChange,
    allowances: allow.forRewrappedCells,
    write: (writer, operation) => writer.inTable(operation),
  },
  delete_column: {
    assess: assess.assessTableChange,
    allowances: (file, deletion) => [
      ...allow.forRewrappedCells(file, deletion),
      ...allow.forRemovedNotes(file, deletion),
    ],
    write: (writer, operation) => writer.inTable(operation),
  },
  merge_cells: {
    assess: assess.assessTableChange,
    allowances: (file, merge) => [
      ...allow.forEntries(file, 'borderFills'),
      ...allow.forRewrappedCells(file, merge),
      ...allow.forNotesIn(file, [tableOf(file.document, merge.block)]),
    ],
    write: (writer, operation) => writer.inTable(operation),
  },
  add_comment: {
    assess: assess.assessMemo,
    allowances: noAllowances,
    write: (writer, operation) => writer.addMemo(operation),
  },
  // No file saved by Hancom shows a reply to a memo, or a resolved one.
  reply_comment: 'unsupported',
  resolve_comment: 'unsupported',
  edit_comment: {
    assess: asItIs,
    allowances: allow.forGroupedMemo,
    write: (writer, operation) => writer.changeMemo(operation, writeMemoText),
  },
  delete_comment: {
    assess: asItIs,
    allowances: allow.forGroupedMemo,
    write: (writer, operation) => writer.changeMemo(operation, writeMemoRemoval),
  },
  resolve_revisions: {
    assess: assess.assessDecision,
    allowances: allow.forDecidedNotes,
    write: (writer, operation) => writer.resolve(operation),
  },
};

export const OPERATIONS = new Operations(TABLE, 'HWPX');
