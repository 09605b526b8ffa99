import type { ComponentType } from 'react';
import type { EditOp, Step } from '../../sidecar/model/edits';
import { say } from '../language';
import {
  AnswerSummary,
  CommentSummary,
  CopySummary,
  FormattingSummary,
  InsertionSummary,
  LinkSummary,
  MoveSummary,
  NoteSummary,
  QuoteSummary,
  type SummaryProps,
  TextSummary,
  WrittenSummary,
} from './summaries';

export type Kind = 'text' | 'insertion' | 'deletion' | 'structure' | 'table' | 'format' | 'comment' | 'revision';

/** How the window shows one kind of edit. */
interface EditView {
  /** What the list is filtered by. */
  kind: Kind;
  label(step: Step): string;
  /** What the change does, on its card. */
  Summary: ComponentType<SummaryProps>;
}

const EDIT_VIEWS: Record<EditOp, EditView> = {
  replace_text: { kind: 'text', label: () => say('Edit', '수정'), Summary: TextSummary },
  set_text: { kind: 'text', label: () => say('Set text', '내용 입력'), Summary: TextSummary },
  set_checked: { kind: 'text', label: () => say('Check box', '확인란'), Summary: TextSummary },
  insert_block: {
    kind: 'insertion',
    label: ({ position }) =>
      position === 'before' ? say('Insert before', '앞에 삽입') : say('Insert after', '뒤에 삽입'),
    Summary: InsertionSummary,
  },
  delete_block: { kind: 'deletion', label: () => say('Delete', '삭제'), Summary: TextSummary },
  split_block: { kind: 'structure', label: () => say('Split paragraph', '문단 나누기'), Summary: WrittenSummary },
  merge_blocks: { kind: 'structure', label: () => say('Join paragraphs', '문단 합치기'), Summary: WrittenSummary },
  move_block: { kind: 'structure', label: () => say('Move', '이동'), Summary: MoveSummary },
  copy_block: { kind: 'insertion', label: () => say('Copy', '복사'), Summary: CopySummary },
  set_link: {
    kind: 'text',
    label: ({ url }) => (url ? say('Link', '링크') : say('Remove link', '링크 삭제')),
    Summary: LinkSummary,
  },
  insert_note: { kind: 'insertion', label: () => say('Footnote', '각주'), Summary: NoteSummary },
  insert_row: { kind: 'table', label: () => say('Insert row', '행 삽입'), Summary: TextSummary },
  insert_column: { kind: 'table', label: () => say('Insert column', '열 삽입'), Summary: TextSummary },
  delete_row: { kind: 'table', label: () => say('Delete row', '행 삭제'), Summary: TextSummary },
  delete_column: { kind: 'table', label: () => say('Delete column', '열 삭제'), Summary: TextSummary },
  merge_cells: { kind: 'table', label: () => say('Merge cells', '셀 합치기'), Summary: QuoteSummary },
  format: { kind: 'format', label: () => say('Format', '서식'), Summary: FormattingSummary },
  update_contents: { kind: 'structure', label: () => say('Update contents', '차례 새로 고침'), Summary: TextSummary },
  add_comment: { kind: 'comment', label: () => say('Comment', '메모'), Summary: CommentSummary },
  reply_comment: { kind: 'comment', label: () => say('Reply', '답글'), Summary: AnswerSummary },
  edit_comment: { kind: 'comment', label: () => say('Edit comment', '메모 수정'), Summary: TextSummary },
  resolve_comment: { kind: 'comment', label: () => say('Resolve comment', '메모 해결'), Summary: AnswerSummary },
  delete_comment: { kind: 'comment', label: () => say('Delete comment', '메모 삭제'), Summary: TextSummary },
  accept_revision: {
    kind: 'revision',
    label: () => say('Keep tracked change', '추적된 변경 적용'),
    Summary: TextSummary,
  },
  reject_revision: {
    kind: 'revision',
    label: () => say('Undo tracked change', '추적된 변경 취소'),
    Summary: TextSummary,
  },
};

export function kindOfStep({ op }: Step): Kind {
  return EDIT_VIEWS[op].kind;
}

export function operationName(step: Step): string {
  return EDIT_VIEWS[step.op].label(step);
}

export function summaryOf({ op }: Step): ComponentType<SummaryProps> {
  return EDIT_VIEWS[op].Summary;
}
