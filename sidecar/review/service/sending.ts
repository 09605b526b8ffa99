import { Refusal } from '../../model/refusal';
import { ChangeSet } from '../../workspace/changes/change-set';
import { splice } from '../../workspace/save/save-file';
import type { Handlers, SendingResults } from '../api';
import type { ServiceContext } from './context';

export function sendingHandlers({ read }: ServiceContext): Handlers<keyof SendingResults> {
  return {
    async pages({ path, changeIds }) {
      const current = await read(path);
      const { file } = current;
      if (!file.renderPages) throw new Refusal('unsupported_format', `${file.format.label} pages cannot be drawn.`);
      const changes = ChangeSet.of(current).compatible(changeIds);
      const result = await splice(current, changes, 'direct');
      const before = await file.renderPages(file.raw.bytes);
      return { before, after: result.file === file ? before : await file.renderPages(result.file.raw.bytes) };
    },
  };
}
