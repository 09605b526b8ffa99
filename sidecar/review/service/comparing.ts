import { extname } from 'node:path';
import { clauseTableExtension } from '../../formats/redline/clause-tables';
import { findFile, locate } from '../../workspace/disk/paths';
import { makeChangeList } from '../../workspace/export/change-list';
import { writeDerived } from '../../workspace/export/derived';
import { makeRedline, type NamedFile, redlineExtension } from '../../workspace/export/redline';
import { compareFiles } from '../../workspace/outside/comparing';
import { reviewerName } from '../../workspace/store/settings';
import type { ComparingResults, Handlers } from '../api';
import type { ServiceContext } from './context';

export function comparingHandlers({ workspace, read }: ServiceContext): Handlers<keyof ComparingResults> {
  const readBoth = async (path: string, otherPath: string): Promise<[NamedFile, NamedFile]> => [
    await read(path),
    await workspace.document(findFile(otherPath)).read(),
  ];
  return {
    async compare({ path, otherPath }) {
      const [{ file }, other] = await readBoth(path, otherPath);
      const exports = {
        redline: file.format === other.file.format ? redlineExtension(other.file) : undefined,
        table: clauseTableExtension(other.file.format.name),
      };
      return { document: other.file.document, exports, ...(await compareFiles(file, other.file)) };
    },

    async exportComparison({ path, otherPath, outputPath, as }) {
      const [older, newer] = await readBoth(path, otherPath);
      const { home } = workspace;
      const [author, destination] = [reviewerName(home), locate(outputPath)];
      const derived =
        as === 'redline'
          ? await makeRedline(older, newer, { author })
          : await makeChangeList(newer, { older, to: extname(destination) });
      await writeDerived(destination, derived, { home, savedBy: author });
      return { path: destination, unmarked: derived.losses };
    },
  };
}
