import type { Assessment, Operation } from '../../model/operations';
import type { Refusal } from '../../model/refusal';
import { asItIs, noAllowances, Operations, type OperationSupport } from '../operation-table';
import type { SlideChecks } from './assess';
import type { SlideWriter } from './write';

type OnBlock = Extract<Operation, { block: string }>;

/** No operation changes anything outside its blocks. */
function supported<Op extends OnBlock>(
  assess: (checks: SlideChecks, operation: Op) => Assessment | Refusal,
): OperationSupport<Op, SlideChecks, SlideWriter> {
  return { assess, allowances: noAllowances, write: (writer, operation) => writer.add(operation) };
}

export const operations = new Operations<SlideChecks, SlideWriter>(
  {
    splice: supported(asItIs),
    format_text: supported(asItIs),
    set_field: 'unsupported',
    mark_stale: 'unsupported',
    set_link: 'unsupported',
    remove_link: 'unsupported',
    insert_note: 'unsupported',
    add_bookmark: 'unsupported',
    resize_image: 'unsupported',
    split_paragraph: supported((checks, { block }) => checks.breaks(block)),
    join_paragraphs: supported((checks, { block }) => checks.breaks(block)),
    insert_paragraph: supported((checks, operation) => checks.newParagraph(operation)),
    insert_table: 'unsupported',
    copy_block: supported((checks, operation) => checks.relocation(operation)),
    move_block: supported((checks, operation) => checks.relocation(operation)),
    delete_block: supported((checks, { block }) => checks.deletion(block)),
    format_block: supported((checks, { block, format }) => checks.format(block, format)),
    insert_row: supported((checks, { block }) => checks.rows(block)),
    delete_row: supported((checks, { block }) => checks.animation(block) ?? checks.rows(block)),
    insert_column: 'unsupported',
    delete_column: 'unsupported',
    merge_cells: 'unsupported',
    add_comment: 'unsupported',
    reply_comment: 'unsupported',
    edit_comment: 'unsupported',
    resolve_comment: 'unsupported',
    delete_comment: 'unsupported',
    resolve_revisions: 'unsupported',
  },
  'PowerPoint',
);
