import { ArrowUp, FileText, Folder } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import type { FileChoice } from '../../sidecar/review/api';
import { failureMessage } from '../engine-text';
import { call, host } from '../host';
import { say } from '../language';
import { folderOf, inFolder, nameOf } from '../paths';
import { closeDialog, showDialog } from '../state/app';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useFetched } from '../ui/fetched';

/** The system's dialog in the app. A browser's would show the wrong machine and hide the path, so it gets ours. */
export function chooseFile(choice: FileChoice): Promise<string | null> {
  if (host.chooseFile) return host.chooseFile(choice);
  return new Promise((resolve) => {
    const done = (path: string | null): void => {
      closeDialog();
      resolve(path);
    };
    showDialog(<FilePicker choice={choice} done={done} />);
  });
}

/** One click replaces the list or closes the picker, so a second would land on something else. */
function ignoreRestOfDoubleClick(): void {
  const listening = new AbortController();
  const judge = (event: MouseEvent): void => {
    if (event.detail < 2) return listening.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) {
    window.addEventListener(type, judge, { capture: true, signal: listening.signal });
  }
}

const ABSOLUTE = /^["']?(?:[/\\~]|[a-z]:|file:)/i;

function FilePicker({ choice, done }: { choice: FileChoice; done: (path: string | null) => void }): ReactElement {
  const { purpose, title, extensions, suggestion } = choice;
  const [wanted, setWanted] = useState(suggestion && folderOf(suggestion));
  const [name, setName] = useState(purpose === 'save' && suggestion ? nameOf(suggestion) : '');
  const { value: folder, failure } = useFetched(() => call('browse', { folder: wanted }), [wanted]);
  const fits = (file: string): boolean => extensions.some((extension) => file.toLowerCase().endsWith(extension));

  function submit(event: FormEvent): void {
    event.preventDefault();
    const typed = name.trim();
    const whole = purpose === 'save' && !fits(typed) ? typed + (extensions[0] ?? '') : typed;
    if (ABSOLUTE.test(whole)) done(whole);
    else if (folder) done(whole === '' ? folder.path : inFolder(folder.path, whole));
  }

  const wantsFolder = purpose === 'folder';
  const verbs = {
    open: say('Open', '열기'),
    save: say('Create', '만들기'),
    folder: say('Choose this folder', '이 폴더 선택'),
  };
  const choose = purpose === 'open' ? done : (path: string) => setName(nameOf(path));
  function pick(path: string, isFolder: boolean): void {
    ignoreRestOfDoubleClick();
    if (isFolder) setWanted(path);
    else choose(path);
  }

  const entries = folder?.entries.filter((entry) => entry.isFolder || fits(entry.name)) ?? [];
  return (
    <Dialog title={title} onClose={() => done(null)}>
      <div className="picker-place">
        <IconButton
          icon={ArrowUp}
          label={say('Parent folder', '상위 폴더')}
          disabled={!folder?.parent}
          onClick={() => setWanted(folder?.parent)}
        />
        <span className="path">{folder?.path}</span>
      </div>
      <ul className="picker-list" aria-label={say('Files', '파일')}>
        {entries.map(({ name: entry, path, isFolder }) => (
          <li key={path}>
            <Button look="quiet" icon={isFolder ? Folder : FileText} onClick={() => pick(path, isFolder)}>
              {entry}
            </Button>
          </li>
        ))}
      </ul>
      {failure && (
        <p className="problem" role="alert">
          {failureMessage(failure)}
        </p>
      )}
      <form className="picker-name" onSubmit={submit}>
        <label className="field">
          {wantsFolder ? say('Or type a path', '또는 경로 입력') : say('File name or path', '파일 이름 또는 경로')}
          <input data-autofocus value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <Button look="primary" type="submit" disabled={name.trim() === '' && !wantsFolder}>
          {verbs[purpose]}
        </Button>
      </form>
    </Dialog>
  );
}
