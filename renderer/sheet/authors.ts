import type { RevisionMark } from '../../sidecar/model/document';
import type { RevisionKind } from '../../sidecar/model/revisions/list';
import { formatTime, say } from '../language';

const AUTHOR_COLORS = 6;
const authors: string[] = [];

/** Authors take the colours in turn, and keep theirs in every document while the window is open. */
export function revisionClass({ author }: Pick<RevisionMark, 'author'>): string {
  if (!authors.includes(author)) authors.push(author);
  return `author-${authors.indexOf(author) % AUTHOR_COLORS}`;
}

export function revisionName(kind: RevisionKind): string {
  const names: Record<RevisionKind, string> = {
    insertion: say('Inserted', '삽입'),
    deletion: say('Deleted', '삭제'),
    replacement: say('Replaced', '바꿈'),
    move: say('Moved', '이동'),
    format: say('Formatted', '서식 변경'),
    row: say('Row changed', '행 변경'),
    cell: say('Cell changed', '셀 변경'),
    other: say('Changed', '변경'),
  };
  return names[kind];
}

export function describeRevision(kind: RevisionKind, { author, date }: RevisionMark): string {
  const what = say(`${revisionName(kind)} by ${author}`, `${author} 님이 ${revisionName(kind)}`);
  return [what, formatTime(date), say('tracked in the file', '파일에 기록된 변경')].filter(Boolean).join(' · ');
}
