import { type ReactElement, useState } from 'react';
import type { Comparison } from '../../sidecar/review/api';
import { chooseFile } from '../dialogs/FilePicker';
import { engineText } from '../engine-text';
import { call } from '../host';
import { say } from '../language';
import { nameOf, withEnding } from '../paths';
import { attempt } from '../state/app';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

interface Props {
  /** The older file. */
  path: string;
  otherPath: string;
  exports: NonNullable<Comparison['exports']>;
}

/** Saves the comparison as a file to send: a redline, or a table of old and new clauses. */
export function ExportBar({ path, otherPath, exports }: Props): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const [written, setWritten] = useState<{ path: string; unmarked: string[] }>();

  const save = async (as: 'redline' | 'table', title: string, ending: string, extensions: string[]): Promise<void> => {
    const suggestion = withEnding(otherPath, ending + extensions[0]);
    const outputPath = await chooseFile({ purpose: 'save', title, extensions, suggestion });
    if (!outputPath) return;
    setWritten(undefined);
    setBusy(true);
    setWritten(await call('exportComparison', { path, otherPath, outputPath, as }).finally(() => setBusy(false)));
  };
  const { redline, table } = exports;
  const saveRedline = (extension: string): void =>
    attempt(save('redline', say('Save a redline', '변경 추적본 저장'), say(' redline', ' 변경 추적본'), [extension]));
  const saveTable = (): void => {
    const extensions = [...new Set([table, '.docx', '.hwpx'])];
    attempt(
      save(
        'table',
        say('Save a table of changes', '신구조문대비표 저장'),
        say(' changes', ' 신구조문대비표'),
        extensions,
      ),
    );
  };

  return (
    <div className="save-bar outside" aria-busy={isBusy}>
      {written && <Written {...written} />}
      {redline && (
        <>
          <Button look="primary" disabled={isBusy} onClick={() => saveRedline(redline)}>
            {say('Make a redline…', '변경 추적본 만들기…')}
          </Button>
          <p className="mode-note">
            {say(
              'A new file, with these differences as tracked changes.',
              '이 차이를 변경 추적으로 표시한 새 파일입니다.',
            )}
          </p>
        </>
      )}
      <Button disabled={isBusy} onClick={saveTable}>
        {say('Make a table of changes…', '신구조문대비표 만들기…')}
      </Button>
    </div>
  );
}

function Written({ path, unmarked }: { path: string; unmarked: string[] }): ReactElement {
  const reveal = (): void => attempt(call('reveal', { path, how: 'folder' }));
  return (
    <Notice tone={unmarked.length > 0 ? 'warning' : 'good'}>
      {say(`Wrote ${nameOf(path)}.`, `${nameOf(path)} 파일을 만들었습니다.`)}{' '}
      <Button look="link" onClick={reveal}>
        {say('Show in folder', '폴더에서 보기')}
      </Button>
      {unmarked.length > 0 && (
        <div style={{ maxHeight: '30vh', overflowY: 'auto' }} tabIndex={0}>
          {unmarked.map((sentence) => (
            <p key={sentence}>{engineText(sentence)}</p>
          ))}
        </div>
      )}
    </Notice>
  );
}
