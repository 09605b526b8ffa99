import type { Decision } from '../../ledger/journal/events';
import type { Edit } from '../../model/edits';
import { intersects, planStep } from '../../model/plan';
import { orThrow, Refusal } from '../../model/refusal';
import { atOnce } from '../../model/stepwise';
import { ChangeSet, type ChangeEntry } from './change-set';
import type { OpenDocument } from '../document';
import { stale } from './lineage';
import { shownOf, stepOf } from './planner';
import { pinning, stage } from './staging';

// What only a person may do. Each runs under the document's lock, and nothing that serves agents imports this file.

/** In order, and with each change its group. To accept what cannot be saved does nothing. */
export function decide(document: OpenDocument, reviewer: string, asked: Decision[]): void {
  const changeSet = ChangeSet.of(document.current);
  const standing = new Set(changeSet.withStatus('accepted'));
  const decisions = new Map<string, Decision>();
  for (const { id, status, note } of asked) {
    const { group } = openEntry(changeSet, id);
    const isBlocked = (item: ChangeEntry): boolean =>
      !item.plan || item.overlaps.some((other) => standing.has(other) && other.group !== group);
    if (status === 'accepted' && group.some(isBlocked)) continue;
    for (const item of group) {
      if (status === 'accepted') standing.add(item);
      else standing.delete(item);
      decisions.set(item.record.id, { id: item.record.id, status, note: note || undefined });
    }
  }
  if (decisions.size > 0) document.record({ type: 'decided', reviewer, decisions: [...decisions.values()] });
}

/** Null brings back the agent's words. */
export function reword(document: OpenDocument, id: string, text: string | null): void {
  const { current } = document;
  const item = openEntry(ChangeSet.of(current), id);
  const { record } = item;
  if (record.step.new_text === undefined) throw new Refusal('validation_error', 'This change has no text to reword.');
  if (record.lost) throw new Refusal('not_editable', `This change fits the document no more. ${record.lost}`);

  const rewording = text === null || text === record.step.new_text ? undefined : text;
  const plan = orThrow(planStep(current.subject, stepOf({ step: record.step, rewording })));
  const isNewClash = (other: ChangeEntry): boolean =>
    other !== item && !item.overlaps.includes(other) && other.plan !== undefined && intersects(plan, other.plan);
  const accepted = item.status === 'accepted' ? acceptedFor(current, item.batch.outputPath) : [];
  if ([...item.group, ...accepted].some(isNewClash)) throw overlapsAccepted();
  document.record({ type: 'reworded', id, rewording, shown: shownOf(plan) });
}

/** Stages the reviewer's own edit, as accepted. */
export function suggest(document: OpenDocument, reviewer: string, docHash: string, edit: Edit): string[] {
  const { current } = document;
  if (docHash !== current.version.hash) throw stale(current, 'The document changed while you were typing.');
  const staging = { docHash, edits: [edit], origin: { agent: reviewer, byReviewer: true }, acceptedBy: reviewer };
  const pinned = atOnce(pinning(current, staging));
  for (const { plan: other } of acceptedFor(current, undefined)) {
    if (other && pinned.some(({ plan }) => intersects(plan, other))) throw overlapsAccepted();
  }
  return stage(document, staging, pinned).map(({ record }) => record.id);
}

export function request(document: OpenDocument, asked: { text: string; block?: string; quote?: string }): void {
  const { issued, clock } = document.current.state;
  const id = `q${issued.requests + 1}`;
  document.record({ type: 'requested', request: { id, ...asked, delivered: false, newsAt: clock + 1 } });
}

function acceptedFor(current: OpenDocument['current'], outputPath: string | undefined): ChangeEntry[] {
  return ChangeSet.of(current)
    .withStatus('accepted')
    .filter(({ batch }) => batch.outputPath === outputPath);
}

function openEntry(changeSet: ChangeSet, id: string): ChangeEntry {
  const item = changeSet.find(id);
  if (item && !item.record.closed) return item;
  throw new Refusal('change_not_found', `Change ${id} is no longer staged: it was saved, or its agent withdrew it.`);
}

function overlapsAccepted(): Refusal {
  return new Refusal('conflicting_edits', 'That text overlaps another change that is accepted, or belongs with it.', {
    hint: 'Reword that change instead, or take its acceptance back.',
  });
}
