import type { Edit, EditOp, Step } from '../edits';
import { EDITS } from '../edits/table';
import { LIMITS } from '../limits';
import type { Subject } from '../operations';
import { Refusal } from '../refusal';
import type { Stepwise } from '../stepwise';
import { checkEdit } from './check';
import { attempt, invalid } from './draft';
import type { PinContext } from './pin';
import { basisOf, checkCapable, intersects, type Plan, planStep } from './step';

export interface Pinned {
  edit: Edit;
  /** Among the edits given. An edit with `all` gives several changes. */
  editIndex: number;
  plan: Plan;
}

interface Fault {
  editIndex: number;
  refusal: Refusal;
}

const MOST_FAULTS_LISTED = 50;

/** Pins and plans a whole batch. A refusal has the first fault's code, and lists them all. */
export function* pinEdits(subject: Subject, edits: readonly Edit[]): Stepwise<Pinned[] | Refusal> {
  if (edits.length === 0) return invalid('edits is empty.');
  if (edits.length > LIMITS.editsPerBatch) return tooMany(edits.length);
  const pinned: Pinned[] = [];
  const faults: Fault[] = [];
  for (const [editIndex, edit] of edits.entries()) {
    const plans = yield* planEdit(subject, edit, edits);
    if (plans instanceof Refusal) faults.push({ editIndex, refusal: plans });
    else pinned.push(...plans.map((plan) => ({ edit, editIndex, plan })));
    if (pinned.length > LIMITS.editsPerBatch) return tooMany(pinned.length);
  }
  faults.push(...overlaps(pinned));
  return faults.length > 0
    ? summarize(
        faults.sort((a, b) => a.editIndex - b.editIndex),
        edits.length,
      )
    : pinned;
}

function* planEdit(subject: Subject, edit: Edit, batch: readonly Edit[]): Stepwise<Plan[] | Refusal> {
  const steps = attempt(() => stepsOf(subject, edit, batch));
  if (steps instanceof Refusal) return steps;
  const plans: Plan[] = [];
  for (const step of steps) {
    const plan = planStep(subject, step);
    if (plan instanceof Refusal) return edit.all && edit.old_text ? atMatch(plan, step.element_id) : plan;
    plans.push(plan);
    yield;
  }
  return plans;
}

function stepsOf(subject: Subject, edit: Edit, batch: readonly Edit[]): Step[] {
  checkCapable(subject, edit);
  const partners =
    edit.group === undefined ? [] : batch.filter(({ op, group }) => op === 'reject_revision' && group === edit.group);
  const rejected = partners.flatMap(({ element_id }) => element_id ?? []);
  const steps = pinEdit(checkEdit(edit), { document: subject.document, traits: subject.capabilities, rejected });
  if (steps.length > LIMITS.editsPerBatch) throw tooMany(steps.length);
  return steps;
}

function pinEdit(edit: Edit, context: PinContext): Step[] {
  const { occurrence: _occurrence, reason: _reason, group: _group, ...kept } = edit;
  return EDITS[edit.op].pin(edit, context).map((pin) => {
    const pinned = { ...kept, ...pin };
    const step = { ...pinned, basis: basisOf(context.document, pinned) };
    return Object.fromEntries(Object.entries(step).filter(([, value]) => value !== undefined)) as Step;
  });
}

function atMatch({ code, message, details }: Refusal, id: string): Refusal {
  return new Refusal(code, `The match in ${id} cannot be replaced. ${message}`, {
    hint: 'Call find_text, and replace the other matches by their ids.',
    details: { ...details, element_id: id },
  });
}

function tooMany(count: number): Refusal {
  return new Refusal(
    'limit_exceeded',
    `A batch has at most ${LIMITS.editsPerBatch} changes, and this one has ${count}.`,
    {
      hint: 'Propose it in several batches.',
    },
  );
}

function overlaps(pinned: readonly Pinned[]): Fault[] {
  const faults: Fault[] = [];
  const holders = new Map<string, { all: Pinned[]; exclusive: Pinned[] }>();
  for (const current of pinned) {
    const rivals = new Set<Pinned>();
    for (const { key, hold } of current.plan.footprint) {
      const held = holders.get(key) ?? { all: [], exclusive: [] };
      holders.set(key, held);
      const isExclusive = hold === 'own' || hold === 'review';
      for (const earlier of isExclusive ? held.all : held.exclusive) rivals.add(earlier);
      if (held.all.at(-1) !== current) held.all.push(current);
      if (isExclusive && held.exclusive.at(-1) !== current) held.exclusive.push(current);
    }
    const rival = [...rivals].find((earlier) => earlier !== current && intersects(earlier.plan, current.plan));
    if (rival) faults.push({ editIndex: current.editIndex, refusal: conflict(rival, current) });
  }
  return faults;
}

function conflict(first: Pinned, second: Pinned): Refusal {
  const name = ({ editIndex, edit, plan }: Pinned): string =>
    `edits[${editIndex}] (${edit.op} on ${edit.element_id ?? plan.step.element_id})`;
  return new Refusal('conflicting_edits', `${name(first)} and ${name(second)} overlap.`, {
    hint: wayOut(first, second),
    details: { edits: [first.editIndex, second.editIndex] },
  });
}

function wayOut(first: Pinned, second: Pinned): string {
  const has = (...ops: EditOp[]): boolean => ops.includes(first.edit.op) || ops.includes(second.edit.op);
  const decides = has('accept_revision', 'reject_revision');
  const deletes = [first, second].some(({ plan }) => plan.after === '' && plan.before !== '');
  if (has('add_comment') && (deletes || decides)) return 'Give the text as the comment of the other edit.';
  const isGrouped = first.edit.group !== undefined && first.edit.group === second.edit.group;
  if (has('reject_revision') && !isGrouped)
    return 'To counter a tracked change, give its reject_revision and your edit the same group. Otherwise save one of them first.';
  if (decides) return 'Save the decision on the tracked change first.';
  if (has('move_block')) return 'Save the move first: the blocks keep their ids.';
  if (has('format') && has('replace_text', 'set_text'))
    return 'Format new words with spans, or save one of the edits first.';
  return 'Make them one edit, or propose them in separate batches as alternatives.';
}

function summarize(faults: readonly Fault[], editCount: number): Refusal {
  const [{ editIndex, refusal }] = faults as [Fault];
  const listed = faults.slice(0, MOST_FAULTS_LISTED).map((fault) => ({
    edit: fault.editIndex,
    code: fault.refusal.code,
    message: fault.refusal.message,
    ...fault.refusal.details,
  }));
  const where = editCount > 1 && refusal.code !== 'conflicting_edits' ? `edits[${editIndex}]: ` : '';
  const more = faults.length > 1 ? ` ${faults.length} edits are at fault, and nothing was staged.` : '';
  const details = faults.length > 1 ? { ...refusal.details, faults: listed } : { edit: editIndex, ...refusal.details };
  return new Refusal(refusal.code, where + refusal.message + more, { hint: refusal.hint, details });
}
