import type { Paragraph } from '../../sidecar/model/document';
import { textOf } from '../../sidecar/model/document/text';
import type { Edit } from '../../sidecar/model/edits';
import type { Subject } from '../../sidecar/model/operations';
import { type Plan, planStep, rewordStep } from '../../sidecar/model/plan';
import { orThrow, present } from '../../sidecar/model/refusal';
import { withoutObjects } from '../../sidecar/model/wording/hunks';
import type { Change } from '../../sidecar/review/api';
import { say } from '../language';
import { isTyped } from '../sheet/annotations';
import type { ParagraphDraft } from './drafts';
import { liveText, markUp, REVIEWER, textOfUnits, type Unit } from './markup';
import { insertedEmphasis, withWords } from './own-edits';
import { isAbout, isInScope, isRewordable } from './retype';
import { CannotType, type TypedAmendment } from './typed-amendment';

// What typing does to the proposals that it goes over. A rewording holds words alone, so a proposal that she
// formats, or alters in another way, is rejected, and what is left of it becomes hers.

/** Enters what becomes of a change within saved paragraphs, and returns the units as they then are. */
export function retypeProposal(subject: Subject, change: Change, units: Unit[], amendment: TypedAmendment): Unit[] {
  if (change.plan?.operations.some(({ type }) => type === 'resolve_revisions')) throw restoredText();
  const own = units.filter(({ addedBy, removedBy }) => addedBy === change || removedBy === change);
  if (!isRewordable(change) || isFormatted(own)) {
    reject(change, amendment);
    return reassigned(units, change, REVIEWER);
  }
  const { step } = present(change.plan, 'plan');
  const { block } = present(
    units.find((unit) => isAbout(change, unit)),
    'unit',
  );
  const isKept = (unit: Unit): boolean =>
    unit.addedBy
      ? unit.addedBy === change
      : unit.block === block && unit.removedBy !== change && isInScope(change, unit);
  const text = textOfUnits(units.filter(isKept));
  if (step.element_id !== block.id) {
    rewordLine(change, liveText(markUp([block], [change])), text, amendment);
    return units;
  }
  const isTypedBack = text === textOf(block).slice(step.start, step.end);
  if (isTypedBack || coversHerEdits(orThrow(planStep(subject, rewordStep(step, text))), block, units)) {
    reject(change, amendment);
    return reassigned(units, change, isTypedBack ? undefined : REVIEWER);
  }
  amendment.rewordings.push({ id: change.id, text });
  return units;
}

/** A rewording may strike a whole stretch, with places in it that she has edited. */
function coversHerEdits(plan: Plan, block: Paragraph, units: readonly Unit[]): boolean {
  const struck = new Set(
    markUp([block], [{ plan } as Change]).flatMap(({ removedBy, offset }) => (removedBy ? [offset] : [])),
  );
  return units.some(({ block: own, offset, addedBy, removedBy }) => {
    if (own !== block || !struck.has(offset)) return false;
    return removedBy === REVIEWER || (addedBy === REVIEWER && struck.has(offset - 1));
  });
}

/** Whether she wants emphasis that the proposal's words have not, nor those that they replace. */
function isFormatted(own: readonly Unit[]): boolean {
  const usual = new Set(own.map(({ emphasis }) => emphasis).filter((emphasis) => emphasis !== undefined));
  return own.some(({ addedBy, emphasis, wanted }) => {
    if (!addedBy || wanted === undefined) return false;
    return emphasis === undefined ? usual.size > 0 && !usual.has(wanted) : wanted !== emphasis;
  });
}

/** With nobody to take them over, the change's marks go. */
function reassigned(units: Unit[], change: Change, heir: typeof REVIEWER | undefined): Unit[] {
  return units.flatMap((unit): Unit[] => {
    if (unit.addedBy === change) return heir ? [{ ...unit, addedBy: heir }] : [];
    return [unit.removedBy === change ? { ...unit, removedBy: heir } : unit];
  });
}

function reject(change: Change, amendment: TypedAmendment): void {
  const isWide =
    change.plan?.step.op !== 'insert_block' &&
    new Set(change.plan?.operations.map((each) => 'block' in each && each.block)).size > 1;
  if (change.group !== undefined || isWide) throw decideFirst();
  if (change.status !== 'rejected') amendment.decisions.push({ id: change.id, status: 'rejected' });
}

function decideFirst(): CannotType {
  return new CannotType(
    say(
      'It would undo more of the proposal than these words. Decide it on its card and save, and then make your change.',
      '이 글 말고도 제안의 다른 부분까지 취소됩니다. 카드에서 결정하고 저장한 다음 고치세요.',
    ),
  );
}

function restoredText(): CannotType {
  return new CannotType(
    say(
      'These words come back because a tracked change is rejected. To put others there, use Counter on its card.',
      '추적된 변경을 거절해서 되살아나는 글입니다. 다른 글로 바꾸려면 그 카드에서 대안을 쓰세요.',
    ),
  );
}

/** A proposal for a whole cell has a line for each paragraph. Without new text, the line goes. */
function rewordLine({ id, plan }: Change, old: string, text: string | undefined, amendment: TypedAmendment): void {
  const earlier = amendment.rewordings.find((each) => each.id === id);
  const lines = (earlier?.text ?? plan?.step.new_text ?? '').split('\n');
  const index = lines.findIndex((line) => withoutObjects(line) === withoutObjects(old));
  if (index < 0) throw new CannotType(say('Reword this proposal on its card.', '이 제안은 카드에서 고쳐 쓰세요.'));
  lines.splice(index, 1, ...(text === undefined ? [] : [text]));
  if (earlier) earlier.text = lines.join('\n');
  else amendment.rewordings.push({ id, text: lines.join('\n') });
}

/** Typing in a paragraph that a proposal inserts. */
export function retypeInsertion(
  subject: Subject,
  changes: readonly Change[],
  draft: ParagraphDraft,
  amendment: TypedAmendment,
): void {
  const change = changes.find(({ id }) => id === draft.proposal);
  if (!change?.plan) throw decideFirst();
  const { plan } = change;
  const { text, emphasis } = draft.body;
  const isDeleted = draft.joinsNext && text === '';
  if (plan.step.op !== 'insert_block') return rewordLine(change, draft.was, isDeleted ? undefined : text, amendment);
  if (isDeleted) return reject(change, amendment);
  if (text.trim() === '' && subject.capabilities.noEmptyParagraphs) return;

  const planned = insertedEmphasis(subject, plan);
  const isPlain = (wanted: number | undefined, index: number): boolean =>
    wanted === undefined ||
    planned.length === 0 ||
    (text === draft.was ? wanted === planned[index] : planned.includes(wanted));
  if (change.status !== 'rejected' && emphasis.every(isPlain)) {
    amendment.rewordings.push({ id: change.id, text });
    return;
  }
  // Her paragraph would come after all that are proposed at its place.
  const neighbours = changes.filter(
    (other) => other.plan?.step.op === 'insert_block' && other.plan.block === plan.block,
  );
  const heirs = neighbours.filter((other) => isTyped(other) && change.status === 'rejected');
  if (neighbours.slice(neighbours.indexOf(change) + 1).some((other) => !heirs.includes(other))) throw decideFirst();
  reject(change, amendment);
  const { element_id, position, kind, level, like, format } = plan.step;
  const edit: Edit = { op: 'insert_block', element_id, position, kind, level, like, format, typed: true };
  amendment.withdraw.push(...heirs.map(({ id }) => id));
  amendment.edits.push(withWords(subject, edit, draft.body, (own) => insertedEmphasis(subject, own)));
}
