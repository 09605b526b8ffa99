import { amend } from '../../workspace/changes/amendments';
import type { ChangeEntry } from '../../workspace/changes/change-set';
import { decide, request, reword } from '../../workspace/changes/decisions';
import { reverse } from '../../workspace/changes/reversals';
import { reviewerName } from '../../workspace/store/settings';
import type { Batch, Change, ChangeStatus, DecidingResults, Handlers } from '../api';
import type { ServiceContext } from './context';

export function decidingHandlers({
  workspace: { home },
  change,
  record,
}: ServiceContext): Handlers<keyof DecidingResults> {
  return {
    decide: ({ path, decisions }) => change(path, (document) => void decide(document, reviewerName(home), decisions)),
    amend: ({ path, ...amendment }) => change(path, (document) => amend(document, reviewerName(home), amendment)),
    reverse: ({ path, reversals }) => change(path, (document) => ({ reversal: reverse(document, reversals) })),
    reword: ({ path, id, text }) => change(path, (document) => reword(document, id, text)),
    suggest: ({ path, version, edit }) =>
      change(path, (document) => ({ ids: amend(document, reviewerName(home), { version, edits: [edit] }).ids })),
    request: ({ path, ...asked }) => change(path, (document) => request(document, asked)),
    withdrawRequest: ({ path, id }) => record(path, { type: 'request_withdrawn', id }),
  };
}

export function batchOf({ id, agent, title, stagedAt, outputPath, byReviewer }: ChangeEntry['batch']): Batch {
  return { id, agent, title, stagedAt, outputPath, byReviewer };
}

export function changeOf({ record, status, plan, overlaps, conflict, waitsAgain }: ChangeEntry): Change {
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
    proposed: record.proposed,
    alternatives: alternatives.length > 0 ? alternatives : undefined,
    conflict: status === 'conflict' ? conflict : undefined,
    waitsAgain: status === 'pending' ? waitsAgain : undefined,
    unreviewed: isUnreviewed || undefined,
  };
}
