import { ChangeSet } from '../../workspace/changes/change-set';
import { offeredMode } from '../../workspace/changes/mode';
import { writeNewFile } from '../../workspace/disk/files';
import { ifPossible } from '../../workspace/disk/system-errors';
import { extensionOf, saveAccepted } from '../../workspace/save/save';
import { reviewerName } from '../../workspace/store/settings';
import type { Handlers } from '../api';
import { newFile, type ServiceContext } from './context';
import { addRecent } from './home';

export function savingHandlers({ workspace: { home }, change, record }: ServiceContext): Handlers<'save' | 'setMode'> {
  /** A file that is gone can be saved under its own name. It is put back first, and then saved as usual. */
  function destinationOf(path: string, copyTo: string): Promise<string | undefined> {
    return change(path, async (_document, current) => {
      const chosen = newFile(copyTo, extensionOf(current));
      if (chosen !== current.path) return chosen;
      await writeNewFile(chosen, current.disk.bytes);
      return undefined;
    });
  }

  return {
    setMode: ({ path, mode }) => record(path, { type: 'mode_chosen', mode }),

    async save({ path, mode, copyTo, ignoreLock }) {
      const outputPath = copyTo === undefined ? undefined : await destinationOf(path, copyTo);
      return change(path, async (document, current) => {
        // To take what is offered is no choice for later saves, whose changes may be of another kind.
        if (mode !== offeredMode(current, ChangeSet.of(current).open())) document.record({ type: 'mode_chosen', mode });
        const request = { savedBy: reviewerName(home), mode, outputPath, ignoreLock, isByReviewer: true };
        const files = await saveAccepted(document, request);
        const { successor } = document.current.state;
        if (successor && files.some((file) => file.path === successor))
          await ifPossible(() => addRecent(home, successor));
        return {
          files: files.map(({ path: written, changeIds, mode: used, untracked, settled, inPlaceOf }) => ({
            path: written,
            changes: changeIds.length,
            mode: used,
            untracked,
            settled,
            inPlaceOf,
          })),
        };
      });
    },
  };
}
