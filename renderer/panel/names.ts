import type { Document } from '../../sidecar/model/document';
import type { Flag, FlagKind } from '../../sidecar/model/wording/flags';
import { labelsOf } from '../../sidecar/model/numbering/labels';
import { placesOf } from '../../sidecar/model/document/places';
import { clauseOf } from '../../sidecar/model/reading/clauses';
import { cellCaptions } from '../../sidecar/model/targets/labels';
import { joinLabel } from '../../sidecar/model/targets/wording';
import type { ChangeStatus } from '../../sidecar/review/api';
import type { Kind } from '../edits';
import { say } from '../language';
import { objectName, storyName } from '../sheet/names';
import { headingAbove } from '../state/entries';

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
