import { Refusal } from '../../model/refusal';
import { compareFiles } from '../../workspace/outside/comparing';
import { baselineGone, restoreBaseline } from '../../workspace/save/history';
import { reviewerName } from '../../workspace/store/settings';
import type { Handlers } from '../api';
import type { ServiceContext } from './context';

export function outsideHandlers({
  workspace,
  read,
  change,
}: ServiceContext): Handlers<'outsideChange' | 'resolveOutsideChange'> {
  /** By document: the version whose redline was last handed out, until that is answered. */
  const seen = new Map<string, string>();
  return {
    async outsideChange({ path: typed }) {
      const { path, file, state, version } = await read(typed);
      const baseline = state.outside ? (await workspace.document(path).recall(state.outside.baseline))?.file : file;
      if (!baseline) throw baselineGone();
      if (state.outside) seen.set(path, version.hash);
      return { document: file.document, ...(await compareFiles(baseline, file)), version: version.hash };
    },

    async resolveOutsideChange({ path, action, version: given }) {
      const copy = await change(path, async (document, { state, version, problem }) => {
        if (!state.outside) return undefined;
        if ((given ?? seen.get(document.path) ?? version.hash) !== version.hash) {
          throw new Refusal('stale_document', 'Another program has changed the file again since you looked.', {
            hint: 'Look at what it changed, and decide again.',
          });
        }
        if (action === 'restore' && problem) throw problem;
        seen.delete(document.path);
        if (action === 'restore') return restoreBaseline(document);
        document.record({ type: 'outside_kept', reviewer: reviewerName(workspace.home) });
        return undefined;
      });
      await read(path);
      return { copy };
    },
  };
}
