import type { ChangeEntry } from '../../workspace/changes/change-set';
import { decide, request, reword, suggest } from '../../workspace/changes/decisions';
import { reviewerName } from '../../workspace/store/settings';
import type { Batch, Change, ChangeStatus, DecidingResults, Handlers } from '../api';
import type { ServiceContext } from './context';

export function decidingHandlers({
  workspace: { home },
  change,
  record,
}: ServiceContext): Handlers<keyof DecidingResults> {
  return {
    decide: ({ path, decisions }) => change(path, (document) => decide(document, reviewerName(home), decisions)),
    reword: ({ path, id, text }) => change(path, (document) => reword(document, id, text)),
    suggest: ({ path, version, edit }) =>
      change(path, (document) => ({ ids: suggest(document, reviewerName(home), version, edit) })),
    request: ({ path, ...asked }) => change(path, (document) => request(document, asked)),
    withdrawRequest: ({ path, id }) => record(path, { type: 'request_withdrawn', id }),
  };
}

export function batchOf({ id, agent, title, stagedAt, outputPath, byReviewer }: ChangeEntry['batch']): Batch {
  return { id, agent, title, stagedAt, outputPath, byReviewer };
}

export function changeOf({ record, status, plan, overlaps, conflict }: ChangeEntry): Change {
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
