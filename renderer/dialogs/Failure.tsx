import { type ReactElement, useContext } from 'react';
import type { Failure } from '../../sidecar/review/api';
import { failureMessage, failureText } from '../engine-text';
import { CarryOnButton, damagedJournalOf, LocateButton } from '../frame/Remedies';
import { say } from '../language';
import { nameOf } from '../paths';
import { useApp } from '../state/app';
import { SessionContext } from '../state/session';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

export function formatList(): string {
  const formats = useApp.getState().home?.formats ?? [];
  return formats.map(({ label, extensions }) => `${label} (${extensions.join(', ')})`).join(', ');
}

/** For these the window's own advice is better than the engine's hint, which is meant for agents. */
const ADVISED_HERE: readonly Failure['code'][] = [
  'document_not_found',
  'gate_refused',
  'stale_document',
  'file_locked',
  'file_error',
];

export interface Explanation {
  title: string;
  /** What happened, with the engine's hint where that says what to do about this very file. */
  text: string;
  advice?: string;
}

export function explain(failure: Failure): Explanation {
  const referents = useApp.getState().active?.state;
  const message = failureMessage(failure, referents);
  const text = ADVISED_HERE.includes(failure.code) ? message : failureText(failure, referents);
  const [title, advice] = damagedJournalOf(failure) ? explainDamagedJournal() : explainCode(failure.code);
  return { title, text, advice: text === message ? advice : undefined };
}

function explainDamagedJournal(): [string, string] {
  return [
    say('The record of this review is damaged', '이 검토의 기록이 손상되었습니다'),
    say(
      'The document itself is untouched. You can carry on with all that came before the damage, and the damaged record is kept.',
      '문서 자체는 그대로입니다. 손상되기 전까지의 기록으로 계속할 수 있고, 손상된 기록은 따로 보관됩니다.',
    ),
  ];
}

function explainCode(code: Failure['code']): [title: string, advice?: string] {
  const explanations: Partial<Record<Failure['code'], [string, string?]>> = {
    document_not_found: [
      say('The file is not there', '파일이 없습니다'),
      say(
        'It may have been moved or deleted. Any proposals and decisions for it are kept.',
        '옮겨졌거나 삭제되었을 수 있습니다. 제안과 결정이 있었다면 보관되어 있습니다.',
      ),
    ],
    unsupported_format: [
      say('This kind of file does not open', '열 수 없는 형식입니다'),
      say(`These formats work: ${formatList()}.`, `열 수 있는 형식: ${formatList()}.`),
    ],
    damaged_document: [
      say('The file is damaged', '파일이 손상되었습니다'),
      say(
        'Open it in the program that made it, save a new copy, and open that here.',
        '파일을 만든 프로그램에서 새 사본으로 저장한 뒤 다시 여세요.',
      ),
    ],
    protected_document: [
      say('The document is protected', '보호된 문서입니다'),
      say(
        'Remove the password or protection in the program that made it, then try again.',
        '파일을 만든 프로그램에서 암호나 보호를 해제한 뒤 다시 시도하세요.',
      ),
    ],
    limit_exceeded: [
      say('The file is too large', '파일이 너무 큽니다'),
      say('Split it, or compress its pictures, and try again.', '파일을 나누거나 그림을 압축한 뒤 다시 시도하세요.'),
    ],
    gate_refused: [
      say('Nothing was saved', '저장하지 않았습니다'),
      say(
        'Your decisions are kept. Look at the file as it is now, and save again.',
        '결정은 그대로 보관되어 있습니다. 현재 파일을 확인한 뒤 다시 저장하세요.',
      ),
    ],
    stale_document: [
      say('The document has changed', '문서가 바뀌었습니다'),
      say('Look at the text as it is now, and try again.', '현재 내용을 확인한 뒤 다시 시도하세요.'),
    ],
    file_locked: [
      say('The file is open in another program', '다른 프로그램에서 열려 있는 파일입니다'),
      say('Close it there, then try again.', '그 프로그램에서 파일을 닫은 뒤 다시 시도하세요.'),
    ],
    file_error: [
      say('The system refused', '시스템 오류입니다'),
      say(
        'Check the folder, its permissions and the free space. Your decisions are kept.',
        '폴더와 권한, 남은 공간을 확인하세요. 결정은 그대로 보관됩니다.',
      ),
    ],
    internal_error: [
      say('Something went wrong', '문제가 생겼습니다'),
      say(
        'Try again. Proposals and decisions that you have seen confirmed are kept on disk.',
        '다시 시도하세요. 이미 반영된 제안과 결정은 디스크에 보관되어 있습니다.',
      ),
    ],
  };
  return explanations[code] ?? [say('That cannot be done', '할 수 없는 작업입니다')];
}

/** In place of a document that did not open, it names that document. */
export function FailureText({ failure }: { failure: Failure }): ReactElement {
  const path = useContext(SessionContext)?.path;
  const { text, advice } = explain(failure);
  const damaged = damagedJournalOf(failure);
  return (
    <>
      {path && (
        <p title={path}>
          <b>{nameOf(path)}</b>
        </p>
      )}
      <p>{text}</p>
      {advice && <p>{advice}</p>}
      <p className="code">{failure.code}</p>
      {damaged && (
        <p>
          <CarryOnButton path={damaged} />
        </p>
      )}
      {path && failure.code === 'document_not_found' && (
        <p>
          <LocateButton path={path} />
        </p>
      )}
    </>
  );
}

export function FailureDialog({ failure }: { failure: Failure }): ReactElement {
  const close = (): void => useApp.setState({ failure: undefined });
  const ok = (
    <Button look="primary" data-autofocus onClick={close}>
      {say('OK', '확인')}
    </Button>
  );
  return (
    <Dialog isAlert title={explain(failure).title} onClose={close} actions={ok}>
      <FailureText failure={failure} />
    </Dialog>
  );
}
