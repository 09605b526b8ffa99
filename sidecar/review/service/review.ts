import * as fs from 'node:fs';
import { ChangeSet, type ChangeEntry } from '../../workspace/changes/change-set';
import { isAgentWaiting } from '../../workspace/agent/presence';
import { extensionOf, modeOf } from '../../workspace/save/save';
import type { Current } from '../../workspace/snapshot';
import type { Change, ChangeStatus, Review } from '../api';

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
      drawsPages: file.renderPages !== undefined,
    },
    shared: state.shared,
    mode: modeOf(current),
    changes: items.map(changeOf),
    batches: [...inUse].map(({ id, agent, title, stagedAt, outputPath, byReviewer }) => {
      return { id, agent, title, stagedAt, outputPath, byReviewer };
    }),
    requests: state.requests.map(({ id, text, block, quote, delivered }) => ({ id, text, block, quote, delivered })),
    agentWaiting: isAgentWaiting(home, path),
    changedOutside: state.outside !== undefined,
    converted: file.converted && { from: file.converted.from, losses: file.converted.losses },
    movedTo: state.successor !== undefined && fs.existsSync(state.successor) ? state.successor : undefined,
  };
}

function changeOf({ record, status, plan, overlaps, conflict }: ChangeEntry): Change {
  const alternatives = overlaps.filter((other) => other.status !== 'rejected').map((other) => other.record.id);
  const isUnreviewed = record.decision !== undefined && record.decision.reviewer === undefined;
  return {
    id: record.id,
    batch: record.batch,
    status: status as ChangeStatus,
    plan,
    diff: record.shown.diff,
    reason: record.reason,
    group: record.group,
    note: record.note,
    proposedText: record.rewording === undefined ? undefined : record.step.new_text,
    alternatives: alternatives.length > 0 ? alternatives : undefined,
    conflict: status === 'conflict' ? conflict : undefined,
    unreviewed: isUnreviewed || undefined,
  };
}
