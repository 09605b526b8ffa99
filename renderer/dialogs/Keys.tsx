import type { ReactElement } from 'react';
import { say } from '../language';
import { Dialog } from '../ui/Dialog';

const MODIFIER = /Mac/.test(navigator.userAgent) ? '⌘' : 'Ctrl';

export function KeysDialog(): ReactElement {
  const keys: [string[], string][] = [
    [['J'], say('Next card', '다음 카드')],
    [['K'], say('Previous card', '이전 카드')],
    [['A'], say('Accept, and go on', '수락하고 다음으로')],
    [['R'], say('Reject, and go on', '거절하고 다음으로')],
    [['Shift', 'R'], say('Reject with a note', '메모와 함께 거절')],
    [['E'], say('Reword, or counter a tracked change', '고쳐 쓰기, 추적된 변경에는 역제안')],
    [['C'], say('Comment on the selected text or the tracked change', '선택한 글이나 추적된 변경에 메모 달기')],
    [['M'], say('Go to the comments, and back', '메모 목록으로 가기, 돌아오기')],
    [['T'], say('Type in the page', '본문에 직접 입력')],
    [[MODIFIER, 'Alt', 'M'], say('Comment, while in the page', '본문에서 메모 달기')],
    [['Esc'], say('Leave the page', '본문에서 나가기')],
    [[MODIFIER, 'Z'], say('Undo', '실행 취소')],
    [[MODIFIER, 'Shift', 'Z'], say('Redo', '다시 실행')],
    [[MODIFIER, 'S'], say('Save', '저장')],
    [['S'], say('Suggest an edit to the selected text', '선택한 글 직접 고치기')],
    [['Q'], say('Ask the agent', '에이전트에게 요청')],
    [['1'], say('Markup', '변경 표시')],
    [['2'], say('Original', '원본')],
    [['3'], say('Result', '결과')],
    [['O'], say('Outline', '개요')],
    [['P'], say('Fold the panel', '패널 접기')],
    [[MODIFIER, 'F'], say('Find', '찾기')],
    [[MODIFIER, 'O'], say('Open', '열기')],
    [['?'], say('This list', '이 목록')],
  ];
  return (
    <Dialog title={say('Keyboard shortcuts', '단축키')}>
      <dl className="keys" tabIndex={0}>
        {keys.map(([combination, meaning]) => (
          <div key={meaning}>
            <dt>
              {combination.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
