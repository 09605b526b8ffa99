import type { ReactElement } from 'react';
import type { Failure } from '../../sidecar/review/api';
import { say } from '../language';
import { useApp } from '../state/app';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

export function formatList(): string {
  const formats = useApp.getState().home?.formats ?? [];
  return formats.map(({ label, extensions }) => `${label} (${extensions.join(', ')})`).join(', ');
}

/** A title and what to do. A failure's own hint is worded for an agent, so it is not shown. */
export function explain({ code }: Failure): { title: string; advice?: string } {
  const explanations: Partial<Record<Failure['code'], [string, string?]>> = {
    document_not_found: [
      say('The file is not there', '파일이 없습니다'),
      say(
        'It may have been moved or deleted. Open it from where it is now.',
        '옮겨졌거나 삭제되었을 수 있습니다. 현재 위치에서 다시 여세요.',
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
        'The file is as it was, and your decisions are kept. If the message names a change, reject that one and save again.',
        '파일과 결정은 그대로입니다. 메시지에 나온 변경이 있으면 그것을 거절한 뒤 다시 저장하세요.',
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
  const [title, advice] = explanations[code] ?? [say('That cannot be done', '할 수 없는 작업입니다')];
  return { title, advice };
}

export function FailureText({ failure }: { failure: Failure }): ReactElement {
  return (
    <>
      <p>{failure.message}</p>
      <p>{explain(failure).advice}</p>
      <p className="code">{failure.code}</p>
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
