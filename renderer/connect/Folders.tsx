import { Folder, FolderPlus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Connection } from '../../sidecar/review/api';
import { say } from '../language';
import { Button, IconButton } from '../ui/Button';

interface FoldersProps {
  roots: string[];
  connection: Connection;
  onAdd: () => void;
  onRemove: (root: string) => void;
}

export function Folders({ roots, connection, onAdd, onRemove }: FoldersProps): ReactElement {
  return (
    <fieldset className="connect-step">
      <legend>{say('Folders that it may use', '사용을 허용할 폴더')}</legend>
      {roots.length === 0 ? (
        <p className="byline">
          {connection.needsRoots
            ? say(
                'With none, it reaches only documents that you share in this window.',
                '폴더를 고르지 않으면 이 창에서 공유한 문서만 사용할 수 있습니다.',
              )
            : say(
                'With none, it reaches only the folder that it is started in, and documents that you share in this window.',
                '폴더를 고르지 않으면 에이전트가 시작된 폴더와 이 창에서 공유한 문서만 사용할 수 있습니다.',
              )}
        </p>
      ) : (
        <ul className="connect-folders">
          {roots.map((root) => (
            <li key={root}>
              <Folder aria-hidden />
              <span>
                {connection.missingRoots?.includes(root)
                  ? say(`${root} (missing for now)`, `${root} (지금은 없음)`)
                  : root}
              </span>
              <IconButton icon={X} label={say(`Remove ${root}`, `${root} 빼기`)} onClick={() => onRemove(root)} />
            </li>
          ))}
        </ul>
      )}
      <Button icon={FolderPlus} onClick={onAdd}>
        {say('Add a folder…', '폴더 추가…')}
      </Button>
    </fieldset>
  );
}
