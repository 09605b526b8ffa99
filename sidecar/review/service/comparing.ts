import { findFile } from '../../workspace/disk/paths';
import { compareFiles } from '../../workspace/outside/comparing';
import type { ComparingResults, Handlers } from '../api';
import type { ServiceContext } from './context';

export function comparingHandlers({ workspace, read }: ServiceContext): Handlers<keyof ComparingResults> {
  return {
    async compare({ path, otherPath }) {
      const { file } = await read(path);
      const other = await workspace.document(findFile(otherPath)).read();
      return { document: other.file.document, ...(await compareFiles(file, other.file)) };
    },
  };
}
