import type { Assessment, Operation } from '../../model/operations';
import type { Refusal } from '../../model/refusal';
import type { Allowance } from '../format';
import { asItIs, noAllowances, Operations, type OperationSupport } from '../operation-table';
import type { MarkdownDraft } from './write';

/** What the table needs of an open file. It keeps the parser out of this module, which loads with every command. */
export interface MarkdownFile {
  /** Tries the operation on its own block and the neighbours. */
  tryOut(operation: OnBlock): Assessment | Refusal;
  /** Lets what stands between blocks change, unless the operation stays in the lines of one paragraph. */
  scaffolding(operation: OnBlock, staysInItsLines: boolean): Allowance[];
}

export type OnBlock = Extract<Operation, { block: string }>;
type Support<Op> = OperationSupport<Op, MarkdownFile, MarkdownDraft>;

function inLine(): Support<OnBlock> {
  return { ...amongBlocks(), allowances: (file, operation) => file.scaffolding(operation, true) };
}

function amongBlocks(): Support<OnBlock> {
  return {
    assess: (file, operation) => file.tryOut(operation),
    allowances: (file, operation) => file.scaffolding(operation, false),
    write: (draft, operation) => draft.add(operation),
  };
}

/** The journal keeps comments, and none reaches the file. */
const IN_THE_JOURNAL: Support<Operation> = { assess: asItIs, allowances: noAllowances, write: () => undefined };

export const operations = new Operations<MarkdownFile, MarkdownDraft>(
  {
    splice: inLine(),
    format_text: inLine(),
    set_field: 'unsupported',
    mark_stale: 'unsupported',
    set_link: inLine(),
    remove_link: inLine(),
    insert_note: 'unsupported',
    add_bookmark: 'unsupported',
    resize_image: 'unsupported',
    split_paragraph: amongBlocks(),
    join_paragraphs: amongBlocks(),
    insert_paragraph: amongBlocks(),
    insert_table: amongBlocks(),
    copy_block: amongBlocks(),
    move_block: amongBlocks(),
    delete_block: amongBlocks(),
    format_block: amongBlocks(),
    insert_row: amongBlocks(),
    delete_row: amongBlocks(),
    insert_column: amongBlocks(),
    delete_column: amongBlocks(),
    merge_cells: 'unsupported',
    add_comment: IN_THE_JOURNAL,
    reply_comment: IN_THE_JOURNAL,
    edit_comment: 'unsupported',
    resolve_comment: IN_THE_JOURNAL,
    delete_comment: 'unsupported',
    resolve_revisions: 'unsupported',
  },
  'Markdown',
);
