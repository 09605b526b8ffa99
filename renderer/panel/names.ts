import type { Document } from '../../sidecar/model/document';
import type { EditOp, Step } from '../../sidecar/model/edits';
import type { Flag, FlagKind } from '../../sidecar/model/wording/flags';
import { labelsOf } from '../../sidecar/model/numbering/labels';
import { placesOf } from '../../sidecar/model/document/places';
import { clauseOf } from '../../sidecar/model/reading/clauses';
import { cellCaptions } from '../../sidecar/model/targets/labels';
import { joinLabel } from '../../sidecar/model/targets/wording';
import type { ChangeStatus } from '../../sidecar/review/api';
import { say } from '../language';
import { objectName, storyName } from '../sheet/names';
import { headingAbove, type Kind } from '../state/entries';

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

export function kindNames(): Record<Kind, string> {
  return {
    text: say('Text', '글 수정'),
    insertion: say('Insertions', '삽입'),
    deletion: say('Deletions', '삭제'),
    table: say('Rows and columns', '행과 열'),
    format: say('Formatting', '서식'),
    comment: say('Comments', '메모'),
    revision: say('Tracked changes', '추적된 변경'),
  };
}

export function statusNames(): Record<ChangeStatus, string> {
  return {
    pending: say('Undecided', '미결정'),
    accepted: say('Accepted', '수락됨'),
    rejected: say('Rejected', '거절됨'),
    conflict: say('Conflict', '충돌'),
  };
}

export function flagNames(): Record<FlagKind, string> {
  return {
    amount: say('Amount', '금액'),
    date: say('Date', '날짜'),
    number: say('Number', '숫자'),
    negation: say('Negation', '부정 표현'),
    obligation: say('Obligation', '의무·재량'),
    link: say('Link', '링크'),
    hidden: say('Hidden text', '숨은 글자'),
    invisible: say('Invisible character', '보이지 않는 문자'),
    lookalike: say('Look-alike character', '닮은 문자'),
  };
}

export function flagDetail({ removed, added }: Flag): string {
  const [gone, come] = [removed, added].map((terms) => terms.slice(0, 3).join(', ') + (terms.length > 3 ? '…' : ''));
  if (gone && come) return `${gone} → ${come}`;
  if (gone) return say(`removes “${gone}”`, `“${gone}” 삭제`);
  return come ? say(`adds “${come}”`, `“${come}” 추가`) : '';
}

/** Where a block is, as a reader would say it: its clause number, else its story, cell or heading. */
export function placeName(document: Document, block: string | undefined): string {
  const place = block === undefined ? undefined : placesOf(document).get(block);
  if (!place) return '';
  const label = labelsOf(document).get(place.node.id);
  const clause = (label || !place.cell) && place.story.kind === 'body' && clauseOf(document, place.node.id);
  if (clause) return label ? clause : say(`Under ${clause}`, `${clause} 아래`);
  const story = storyName(place.story);
  if (story) return story;
  if (place.cell) {
    const captions = joinLabel(cellCaptions(place, placesOf(document)));
    if (captions) return captions;
    const [row, column] = [place.cell.row + 1, place.cell.cell.column + 1];
    return say(`Row ${row}, column ${column}`, `${row}행 ${column}열`);
  }
  if (place.inTextBox) return objectName('textbox');
  const heading = headingAbove(document, place.node.id);
  return heading ? [heading.label, heading.text].filter(Boolean).join(' ') : '';
}
