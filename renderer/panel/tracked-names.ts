import type { Revision } from '../../sidecar/model/revisions/list';
import { say } from '../language';
import { revisionName } from '../sheet/authors';
import { quoted } from './names';

export function authorName(author: string): string {
  return author || say('Unnamed author', '이름 없는 작성자');
}

export function trackedName({ kind, sites }: Revision): string {
  const isBox = kind === 'row' || kind === 'cell';
  return revisionName(isBox ? (sites[0]?.side === 'deleted' ? 'deletion' : 'insertion') : kind);
}

/** What will become of the text if a tracked change is accepted, and if it is rejected. */
export function outcomesOf({ kind, oldText, newText, sites }: Revision): Record<'accepted' | 'rejected', string> {
  if (kind === 'format') {
    return { accepted: say('New formatting', '새 서식 적용'), rejected: say('Old formatting', '이전 서식 유지') };
  }
  if (kind === 'move') return { accepted: say('Moves it', '옮김'), rejected: say('Stays where it was', '제자리에 둠') };
  if (kind === 'other') return { accepted: say('Their version', '바뀐 대로'), rejected: say('As it was', '이전대로') };
  const [gone, come] = [oldText, newText].map((text) => quoted(text) || spacingName(text));
  if (gone && come) {
    return { accepted: say(`Becomes ${come}`, `${come}(으)로 바꿈`), rejected: say(`Stays ${gone}`, `${gone} 유지`) };
  }
  const whole = { row: say('the row', '행'), cell: say('the cell', '셀') };
  const what = kind === 'row' || kind === 'cell' ? whole[kind] : gone || come;
  return sites[0]?.side === 'deleted'
    ? { accepted: say(`Deletes ${what}`, `${what} 삭제`), rejected: say(`Keeps ${what}`, `${what} 유지`) }
    : { accepted: say(`Adds ${what}`, `${what} 추가`), rejected: say('Leaves it out', '넣지 않음') };
}

function spacingName(text: string): string {
  if (text === '') return '';
  return text.includes('\n') ? say('the break', '줄 바꿈') : say('the space', '공백');
}
