import { hasPages } from '../../formats/pages';
import { ChangeSet } from '../../workspace/changes/change-set';
import { isAgentWaiting } from '../../workspace/agent/presence';
import { offeredMode } from '../../workspace/changes/mode';
import { extensionOf } from '../../workspace/save/save';
import type { Current } from '../../workspace/snapshot';
import type { Review } from '../api';
import { batchOf, changeOf } from './deciding';

export function reviewOf(home: string, current: Current): Review {
  const { path, state, file, version } = current;
  const { label, capabilities } = file.format;
  const items = ChangeSet.of(current).open();
  const inUse = new Set(items.map(({ batch }) => batch));
  return {
    path,
    version: version.hash,
    format: {
      label,
      extension: extensionOf(current),
      capabilities,
      drawsPages: hasPages(file.format),
    },
    shared: state.shared,
    mode: offeredMode(current, items),
    changes: items.map(changeOf),
    batches: [...inUse].map(batchOf),
    requests: state.requests.map(({ id, text, block, quote, delivered }) => ({ id, text, block, quote, delivered })),
    agentWaiting: isAgentWaiting(home, path),
    changedOutside: state.outside !== undefined,
    converted: file.converted && { from: file.converted.from, losses: file.converted.losses },
  };
}
