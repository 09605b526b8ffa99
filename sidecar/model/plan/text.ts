import { type Document, OBJECT, type Paragraph } from '../document';
import { ancestry, type Place } from '../document/places';
import { textOf } from '../document/text';
import type { Step } from '../edits';
import type { Operation, Splice, Subject } from '../operations';
import { Refusal } from '../refusal';
import { hasContent } from '../revisions/resolve';
import { isGrey } from '../targets/guidance';
import { promptRanges } from '../targets/prompts';
import { overflowWarning } from '../targets/width';
import { withoutObjects } from '../wording/hunks';
import { type DraftPlan, invalid, notEditable, paragraphPlaceOf } from './draft';
import { checkValue, fieldEffects, nameOf, stateOf } from './fields';
import { type Claim, standing } from './footprint';
import { type FieldEnclosure, Line } from './line';
import { rewriteScope } from './rewrite';
import { slipsOf } from './slips';
import { planSpans } from './spans';
import type { Scope, Stretch } from './splice';

const LONGEST_FORM_LINE = 2000;

/** The paragraph of a step, if its content can be edited. */
export function editableLine(
  { document }: Subject,
  step: Pick<Step, 'element_id' | 'rejecting'>,
): { place: Place<Paragraph>; line: Line } {
  const place = paragraphPlaceOf(document, step.element_id);
  if (place.node.locked) throw notEditable(`${place.node.id} cannot be edited: ${place.node.locked}.`);
  const line = new Line(document, place.node, step.rejecting);
  const isInDeleted = ({ node, cell }: Place): boolean =>
    node.type === 'cell' && Boolean(node.deleted ?? cell?.table.rows[cell.row]?.deleted);
  const isDeleted = (place.node.deleted && line.text === '') || ancestry(document, place).some(isInDeleted);
  if (isDeleted && !step.rejecting?.length) {
    throw notEditable(
      `${place.node.id} is deleted by a tracked change in the file.`,
      'Reject that change first, or in the same group.',
    );
  }
  const isInRejected = ({ node, cell }: Place): boolean =>
    node.type === 'cell' && [node, cell?.table.rows[cell.row]].some((each) => line.rejects(each?.inserted));
  if (ancestry(document, place).some(isInRejected)) {
    throw notEditable(
      `${place.node.id} goes when its group rejects the insertion of its row or cell.`,
      'Edit its text without rejecting it, or use insert_row on another row.',
    );
  }
  if (line.text === '' && line.losesMark) {
    throw notEditable(
      `${place.node.id} goes when its group rejects its insertion.`,
      'Edit its text without rejecting it, or give its whole new text with set_text.',
    );
  }
  return { place, line };
}

/** The range of a step, checked against the text that it was pinned to; without one, the whole line. */
export function scopeOf(line: Line, step: Pick<Step, 'start' | 'end' | 'old_text' | 'field'>): Scope {
  const field = step.field === undefined ? undefined : line.fields()[step.field - 1];
  const { start = 0, end = line.text.length, old_text: old } = step;
  const found = line.text.slice(start, end);
  const isThere = end <= line.text.length && (old === undefined || old === found || old === withoutObjects(found));
  if (!isThere || (step.field !== undefined && !field)) {
    throw new Refusal('stale_document', `The text of ${line.paragraph.id} has changed.`, {
      hint: 'Call read_document again.',
    });
  }
  const only = line.fields().filter((each) => each.field.kind === 'input');
  const fillsLine = step.start === undefined && only.length === 1 && line.text === '';
  return { start, end, removesObjects: old?.includes(OBJECT), field: field ?? (fillsLine ? only[0] : undefined) };
}

export function textClaim(line: Line, scope: Scope): Claim {
  const isWhole = scope.start === 0 && scope.end === line.text.length && !scope.field;
  const { field } = scope;
  const range = field ? { from: field.start, to: field.end + 1 } : line.positions(scope.start, scope.end);
  return { key: `text ${line.paragraph.id}`, hold: 'own', range: isWhole ? undefined : range, extent: 'asked' };
}

function writtenClaim({ block, at, removes }: Splice): Claim {
  const range = { from: Math.min(at, removes[0]?.from ?? at), to: Math.max(at, removes.at(-1)?.to ?? at) };
  return { key: `text ${block}`, hold: 'own', range, extent: 'written' };
}

/** Plans `replace_text`, `set_text` and `set_checked` within one paragraph. */
export function planText(subject: Subject, step: Step): DraftPlan {
  const { document, capabilities } = subject;
  const { place, line } = editableLine(subject, step);
  const scope = scopeOf(line, step);
  const footprint = [textClaim(line, scope), ...standing(document, place)];
  const block = place.node.id;
  const box = step.field === undefined ? undefined : line.fields()[step.field - 1];
  const setsState =
    box && (box.field.chosen !== undefined || (step.checked !== undefined && step.new_text === undefined));
  if (setsState) return { ...planFieldState(document, line, scope, box, step), block, footprint };

  const text = step.new_text ?? '';
  const spans = planSpans(subject, step, text);
  const prompts = promptsFilledBy(step, place, line, scope);
  const { splices, formats, hunks } = rewriteScope(line, scope, { text, segments: spans.segments, prompts });
  if (step.op === 'replace_text' && splices.length === 0 && !step.spans?.length && !step.rejecting?.length) {
    throw invalid('new_text is the same as the old text.');
  }
  const effects = fieldEffects(document, line, splices, step.checked);
  const after = line.textAfter(splices);
  if (after === '' && line.losesMark)
    throw invalid(
      `Rejecting joins ${block} to the next paragraph, so it cannot be emptied too.`,
      'Save the rejection first.',
    );
  const isEmptied = capabilities.noEmptyParagraphs && !place.cell && after.trim() === '' && hasContent(place.node);
  if (isEmptied) {
    return {
      operations: [{ type: 'delete_block', block }],
      block,
      footprint: [{ key: block, hold: 'own' }, ...footprint],
      before: line.text,
      after: '',
    };
  }
  const guardsLength =
    capabilities.guardsLength || (step.op === 'set_text' && (place.cell || step.start !== undefined));
  const overflow = guardsLength ? overflowWarning(document, place, after) : undefined;
  // How a paragraph is joined to the next depends on whether anything is left in it.
  const decidesJoin = line.text === '' || after === '';
  const objects = splices
    .flatMap(({ removes }) => removes)
    .map((range): Claim => ({ key: `object ${block}`, hold: 'own', range }));
  return {
    operations: [
      ...splices,
      ...formats,
      ...effects.operations,
      ...spans.operations,
      ...commentOn(line, scope, splices, step.comment),
    ],
    block,
    footprint: [
      ...footprint,
      ...splices.map(writtenClaim),
      ...effects.footprint,
      ...spans.footprint,
      ...(decidesJoin ? [{ key: `marks ${block}`, hold: 'use' } as const] : []),
      ...(step.comment === undefined ? [] : [{ key: `end ${block}`, hold: 'use' } as const]),
      ...(scope.removesObjects ? objects : []),
    ],
    before: line.text,
    after,
    hunks: after === line.text.slice(0, scope.start) + text + line.text.slice(scope.end) ? hunks : undefined,
    warnings: [
      ...effects.warnings,
      ...spans.warnings,
      ...(step.typed ? [] : slipsOf(line, scope, step, splices)),
      ...(overflow ? [overflow] : []),
    ],
  };
}

/** Prompts are found in the text as it reads now, and only short paragraphs are forms. Typing at a caret fills none. */
function promptsFilledBy(step: Step, place: Place<Paragraph>, line: Line, scope: Scope): Stretch[] {
  const old = line.text.slice(scope.start, scope.end);
  const isPlainProse = line.text.length > LONGEST_FORM_LINE && !/[[_]/.test(old);
  if (isPlainProse || (step.typed && old === '') || line.text !== textOf(place.node)) return [];
  const prompts = promptRanges(place);
  return prompts.length > 0 && correctsWord(step, line, scope) ? [] : prompts;
}

/** Italics or a highlight alone do not make one bare word a prompt. */
function correctsWord({ op, typed }: Step, line: Line, { start, end }: Scope): boolean {
  const isBareWord = op === 'replace_text' && !typed && /^[\p{L}\p{N}\p{M}]+$/u.test(line.text.slice(start, end));
  return isBareWord && !isGrey(line.styleAt(line.layout.positionOf(start)).look);
}

/** For a check box or a drop-down list that is one object, and has no text to splice. */
function planFieldState(
  document: Document,
  line: Line,
  scope: Scope,
  box: FieldEnclosure,
  step: Step,
): Pick<DraftPlan, 'operations' | 'before' | 'after'> {
  const { contentLocked, checked, chosen } = box.field;
  if (contentLocked) throw notEditable(`${nameOf(box)} is locked: its contents cannot be edited.`);
  const value = chosen === undefined ? '' : (step.new_text ?? '');
  if (chosen !== undefined) checkValue(box, value);
  const boxOf = (isChecked: boolean | undefined): string => (isChecked ? '☒' : '☐');
  const showing = (state: string): string => line.text.slice(0, scope.start) + state + line.text.slice(scope.end);
  return {
    operations: [
      ...stateOf(document, line, box, value, step.checked).operations,
      ...commentOn(line, scope, [], step.comment),
    ],
    before: showing(chosen ?? boxOf(checked)),
    after: showing(chosen === undefined ? boxOf(step.checked) : value),
  };
}

/** A comment on the scope, and on any new text at its edges. */
export function commentOn(line: Line, scope: Scope, splices: readonly Splice[], text: string | undefined): Operation[] {
  if (text === undefined) return [];
  const range = line.positions(scope.start, scope.end);
  const places = splices.map(({ at }) => at);
  const edges = scope.start === scope.end && places.length > 0 ? places : [range.from, range.to, ...places];
  return [{ type: 'add_comment', block: line.paragraph.id, from: Math.min(...edges), to: Math.max(...edges), text }];
}
