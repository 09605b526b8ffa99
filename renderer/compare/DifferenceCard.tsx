import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Wording } from '../../sidecar/model/compare';
import type { Document } from '../../sidecar/model/document';
import type { Difference } from '../../sidecar/review/api';
import { say } from '../language';
import { detailText } from '../messages/formatting';
import { placeName } from '../panel/names';
import { Button } from '../ui/Button';
import { Diff } from '../ui/Diff';

interface Props {
  difference: Difference;
  document: Document;
  isSelected: boolean;
  choose: () => void;
}

export function DifferenceCard({ difference, document, isSelected, choose }: Props): ReactElement {
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isSelected) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  const kinds: Record<Difference['kind'], string> = {
    changed: say('Changed', '수정'),
    inserted: say('Inserted', '삽입'),
    deleted: say('Deleted after it', '그 뒤에서 삭제'),
    formatted: say('Formatted', '서식 변경'),
    split: say('Split', '문단 나눔'),
    joined: say('Joined', '문단 합침'),
    moved: say('Moved here', '이 위치로 이동'),
  };
  return (
    <li ref={element} className={isSelected ? 'card selected' : 'card'} onClick={choose}>
      <div className="card-head">
        <Button look="link" className="place">
          {placeName(document, difference.block) || say('Go there', '위치로 이동')}
        </Button>
        <span className="operation">{kinds[difference.kind]}</span>
        {!difference.untracked && <span className="agent">{say('Tracked', '추적됨')}</span>}
      </div>
      <Words {...difference} />
      {difference.untracked && (
        <p className="remark warning">
          <TriangleAlert aria-hidden />
          {warningOf(difference)}
        </p>
      )}
      {difference.silent && <Words {...difference.silent} />}
    </li>
  );
}

function warningOf({ before, after, details, silent, kind }: Difference): string {
  if (!silent) return say('Not tracked', '추적되지 않음');
  return kind === 'changed' && before === after && !details
    ? say('Not tracked: rejecting their change would give this', '추적되지 않음: 상대의 변경을 거절하면 이렇게 됩니다')
    : say('Not tracked: this part of it', '추적되지 않음: 다음 부분');
}

function Words({ before, after, details = [] }: Wording): ReactElement {
  return (
    <>
      <Diff before={before} after={after} />
      {details.map((detail, index) => (
        <p key={index} className="remark">
          {detailText(detail)}
        </p>
      ))}
    </>
  );
}
