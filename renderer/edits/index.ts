import type { EditOp, Step } from '../../sidecar/model/edits';
import { say } from '../language';

export type Kind = 'text' | 'insertion' | 'deletion' | 'table' | 'format' | 'comment' | 'revision';

const KINDS: Record<EditOp, Kind> = {
  replace_text: 'text',
  set_text: 'text',
  set_checked: 'text',
  insert_block: 'insertion',
  delete_block: 'deletion',
  insert_row: 'table',
  insert_column: 'table',
  delete_row: 'table',
  delete_column: 'table',
  format: 'format',
  add_comment: 'comment',
  reply_comment: 'comment',
  resolve_comment: 'comment',
  accept_revision: 'revision',
  reject_revision: 'revision',
};

export function kindOfStep({ op }: Step): Kind {
  return KINDS[op];
}

export function operationName({ op, position }: Step): string {
  const names: Record<EditOp, string> = {
    replace_text: say('Edit', '수정'),
    set_text: say('Set text', '내용 입력'),
    set_checked: say('Check box', '확인란'),
    insert_block: position === 'before' ? say('Insert before', '앞에 삽입') : say('Insert after', '뒤에 삽입'),
    delete_block: say('Delete', '삭제'),
    insert_row: say('Insert row', '행 삽입'),
    insert_column: say('Insert column', '열 삽입'),
    delete_row: say('Delete row', '행 삭제'),
    delete_column: say('Delete column', '열 삭제'),
    format: say('Format', '서식'),
    add_comment: say('Comment', '메모'),
    reply_comment: say('Reply', '답글'),
    resolve_comment: say('Resolve comment', '메모 해결'),
    accept_revision: say('Keep tracked change', '추적된 변경 적용'),
    reject_revision: say('Undo tracked change', '추적된 변경 취소'),
  };
  return names[op];
}
