import type { ChangeRecord, Decision } from '../../ledger/journal/events';
import { knownStep } from '../../ledger/stored-step';
import type { Step } from '../../model/edits';
import { intersects, planStep } from '../../model/plan';
import { checkText } from '../../model/plan/check';
import { orThrow, Refusal } from '../../model/refusal';
import type { OpenDocument } from '../document';
import { ChangeSet, type ChangeEntry } from './change-set';
import { stepOf } from './planner';
import { shownIfNew, shownOf } from './shown';

// What only a person may do. Each runs under the document's lock, and nothing that serves agents imports this file.

/** A document, or a rehearsal of what would become of it. */
export type Recorder = Pick<OpenDocument, 'current' | 'record'>;

/** The texts of a change, besides `new_text`, that a reviewer can reword. */
export type OtherTexts = Pick<Step, 'values' | 'rows' | 'comment'>;

/**
 * In order, and with each change its group. A note stays until the change is accepted or gets another.
 * Returns the changes that were not accepted because they cannot be saved.
 */
export function decide(document: Recorder, reviewer: string, asked: Decision[]): ChangeEntry[] {
  const changeSet = ChangeSet.of(document.current);
  const standing = new Set(changeSet.withStatus('accepted'));
  const decisions = new Map<string, Decision>();
  const blocked: ChangeEntry[] = [];
  for (const { id, status, note } of asked) {
    const entry = openEntry(changeSet, id);
    const { group } = entry;
    const isBlocked = (item: ChangeEntry): boolean =>
      !item.plan || item.overlaps.some((other) => standing.has(other) && other.group !== group);
    if (status === 'accepted' && group.some(isBlocked)) {
      blocked.push(entry);
      continue;
    }
    for (const item of group) {
      if (status === 'accepted') standing.add(item);
      else standing.delete(item);
      const earlier = status === 'accepted' ? undefined : item.record.note;
      const shown = status === 'accepted' ? shownIfNew(item) : undefined;
      decisions.set(item.record.id, { id: item.record.id, status, note: (note ?? earlier) || undefined, shown });
    }
  }
  if (decisions.size > 0) document.record({ type: 'decided', reviewer, decisions: [...decisions.values()] });
  return blocked;
}

/** Null brings back the agent's words. */
export function reword(document: Recorder, id: string, text: string | null): void {
  const item = rewordable(document, id);
  const { step } = item.record;
  if (step.new_text === undefined) throw nothingToReword();
  const rewording = text === null || text === step.new_text ? undefined : text;
  document.record({ type: 'reworded', id, rewording, shown: checkedShown(document, item, { step, rewording }) });
}

/** The reviewer's texts go into the step, and the agent's are kept in `proposed`. An empty comment is none. */
export function rewordOtherTexts(document: Recorder, id: string, texts: OtherTexts): void {
  const item = rewordable(document, id);
  const { record } = item;
  const current = orThrow(knownStep(record.step));
  const original = record.proposed ?? otherTextsOf(current);
  if ((texts.values && !original.values) || (texts.rows && !original.rows)) throw nothingToReword();
  if (texts.rows && shapeOf(texts.rows) !== shapeOf(original.rows)) {
    throw new Refusal('validation_error', 'A reworded table keeps its rows and columns.');
  }
  const checked = (text: string): string => checkText(text, 'The text');
  const { values = current.values, rows = current.rows, comment = current.comment } = texts;
  const reworded = otherTextsOf({
    values: values?.map(checked),
    rows: rows?.map((row) => row.map(checked)),
    comment: comment?.trim() ? checked(comment) : undefined,
  });
  const { values: _values, rows: _rows, comment: _comment, ...rest } = current;
  const step = { ...rest, ...reworded };
  const proposed = JSON.stringify(reworded) === JSON.stringify(otherTextsOf(original)) ? undefined : original;
  const shown = checkedShown(document, item, { ...record, step });
  const changed = { ...record, step, proposed, shown, refused: undefined };
  const { issued } = document.current.state;
  document.record({ type: 'amended', removed: [], batches: [], changes: [changed], issued });
}

export function request(document: Recorder, asked: { text: string; block?: string; quote?: string }): void {
  const { issued, clock } = document.current.state;
  const id = `q${issued.requests + 1}`;
  document.record({ type: 'requested', request: { id, ...asked, delivered: false, newsAt: clock + 1 } });
}

export function openEntry(changeSet: ChangeSet, id: string): ChangeEntry {
  const item = changeSet.find(id);
  if (item && !item.record.closed) return item;
  throw new Refusal('change_not_found', `Change ${id} is no longer staged: it was saved, or its agent withdrew it.`);
}

/** `details.change` names the change that is in the way. */
export function overlapsAccepted(other: ChangeEntry): Refusal {
  return new Refusal('conflicting_edits', 'That overlaps another change that is accepted, or belongs with it.', {
    hint: 'Reword that change instead, or take its acceptance back.',
    details: { change: other.record.id },
  });
}

function otherTextsOf({ values, rows, comment }: OtherTexts): OtherTexts {
  return { ...(values && { values }), ...(rows && { rows }), ...(comment !== undefined && { comment }) };
}

function shapeOf(rows: string[][] = []): string {
  return rows.map(({ length }) => length).join();
}

function nothingToReword(): Refusal {
  return new Refusal('validation_error', 'This change has no text to reword.');
}

function rewordable({ current }: Recorder, id: string): ChangeEntry {
  const item = openEntry(ChangeSet.of(current), id);
  const { lost } = item.record;
  if (lost) throw new Refusal('not_editable', `This change fits the document no more. ${lost}`);
  return item;
}

/** What the reworded change will show. Refused if it does not fit, or newly overlaps what it must be saved with. */
function checkedShown(
  { current }: Recorder,
  item: ChangeEntry,
  reworded: Pick<ChangeRecord, 'step' | 'rewording'>,
): ChangeRecord['shown'] {
  const plan = orThrow(planStep(current.subject, stepOf(reworded)));
  const accepted = item.status === 'accepted' ? ChangeSet.of(current).withStatus('accepted') : [];
  const companions = [...item.group, ...accepted.filter(({ batch }) => batch.outputPath === item.batch.outputPath)];
  const rival = companions.find(
    (other) => other !== item && !item.overlaps.includes(other) && other.plan && intersects(plan, other.plan),
  );
  if (rival) throw overlapsAccepted(rival);
  return shownOf(plan);
}
