import type { Document } from '../document';
import { placesOf } from '../document/places';
import type { Operation, SetField, Splice } from '../operations';
import type { Hunk } from '../wording/word-diff';
import { invalid, notEditable } from './draft';
import { type Claim, standing } from './footprint';
import { type FieldEnclosure, Line } from './line';
import { type Scope, spliceOf } from './splice';

export interface FieldEffects {
  operations: Operation[];
  footprint: Claim[];
  warnings: string[];
}

export function nameOf({ field }: FieldEnclosure): string {
  return field.name ? `The control "${field.name}"` : 'The control';
}

/** A prompt is replaced whole, so the hunks that touch one become a single hunk over all of it. */
export function widenOverPrompts(line: Line, hunks: readonly Hunk[], scope: Scope): Hunk[] {
  let result = [...hunks];
  for (const enclosure of line.fields().filter(({ field }) => field.showsPrompt)) {
    const { start, end } = line.inside(enclosure);
    const isAimedAt = scope.start >= start && scope.end <= end && scope.start < scope.end;
    const touching = result.filter((hunk) => (hunk.start < end && start < hunk.end) || isAimedAt);
    const [first, last] = [touching[0], touching.at(-1)];
    if (!first || !last) continue;
    const [before, after] = [Math.max(0, first.start - start), Math.max(0, end - last.end)];
    const whole = {
      start: first.start - before,
      end: last.end + after,
      newStart: first.newStart - before,
      newEnd: last.newEnd + after,
    };
    result = result.flatMap((hunk) => (hunk === first ? [whole] : touching.includes(hunk) ? [] : [hunk]));
  }
  return result;
}

/** What splices in a line mean for its fields: refusals, warnings, and the state that follows the text. */
export function fieldEffects(
  document: Document,
  line: Line,
  splices: readonly Splice[],
  checked?: boolean,
): FieldEffects {
  const effects: FieldEffects = { operations: [], footprint: [], warnings: [] };
  for (const enclosure of line.fields().filter((each) => splices.some((splice) => touches(splice, each)))) {
    const { field } = enclosure;
    if (field.contentLocked) throw notEditable(`${nameOf(enclosure)} is locked: its contents cannot be edited.`);
    if (field.kind === 'computed') {
      const isRemoved = splices.some(({ removes }) =>
        removes.some(({ from, to }) => from <= enclosure.start && enclosure.start < to),
      );
      if (!field.link && !field.refersTo && !isRemoved)
        effects.warnings.push('This text is the result of a field. Word may recompute it, and then the edit is lost.');
      continue;
    }
    if (field.kind === 'checkbox' && checked === undefined)
      throw notEditable('This is a check box.', 'Use set_checked.');
    const value = line.textAfter(splices, enclosure);
    checkValue(enclosure, value);
    const isBox = field.kind === 'checkbox';
    if (!(field.showsPrompt || field.binding || field.isDate || field.choices || isBox)) continue;
    const state = stateOf(document, line, enclosure, value, isBox ? checked : undefined);
    effects.operations.push(...state.operations);
    effects.footprint.push(...state.footprint);
    effects.warnings.push(...state.warnings);
  }
  return effects;
}

function touches({ removes, at, pieces }: Splice, { start, end }: FieldEnclosure): boolean {
  if (start === end) return false;
  return removes.some(({ from, to }) => from < end && start + 1 < to) || (pieces.length > 0 && start < at && at <= end);
}

export function checkValue(enclosure: FieldEnclosure, value: string): void {
  const { choices, singleLine } = enclosure.field;
  if (singleLine && value.includes('\n')) throw notEditable(`${nameOf(enclosure)} takes a single line.`);
  if (choices?.length && !choices.includes(value)) {
    throw invalid(`${nameOf(enclosure)} is a list, and "${value}" is not in it.`, `Use one of: ${choices.join(', ')}.`);
  }
}

/** Sets a field's state, and gives every field that shows the same stored value the same text. */
export function stateOf(
  document: Document,
  line: Line,
  enclosure: FieldEnclosure,
  value: string,
  checked?: boolean,
): FieldEffects {
  const set = ({ paragraph }: Line, { start }: FieldEnclosure): SetField => ({
    type: 'set_field',
    block: paragraph.id,
    at: start < 0 ? undefined : start,
    value,
    checked,
  });
  const claim = ({ paragraph }: Line, { start, end }: FieldEnclosure): Claim => ({
    key: `text ${paragraph.id}`,
    hold: 'own',
    range: { from: start, to: end + 1 },
  });
  const effects: FieldEffects = {
    operations: [set(line, enclosure)],
    footprint: [claim(line, enclosure)],
    warnings: [],
  };
  const { binding } = enclosure.field;
  if (binding === undefined) return effects;

  let others = 0;
  for (const place of placesOf(document).paragraphs) {
    const { node } = place;
    const isBound =
      node.field?.binding === binding ||
      node.inlines.some((inline) => inline.type !== 'text' && inline.field?.binding === binding);
    if (!isBound || node.locked) continue;
    const other = new Line(document, node);
    for (const twin of other.fields().filter(({ field }) => field.binding === binding)) {
      if (node === line.paragraph && twin.start === enclosure.start) continue;
      const stretch = other.inside(twin);
      effects.operations.push(
        spliceOf(other, stretch, value ? [{ text: value }] : [], { ...stretch, field: twin }),
        set(other, twin),
      );
      effects.footprint.push(claim(other, twin), ...standing(document, place));
      others++;
    }
  }
  if (others > 0)
    effects.warnings.push(
      `The same stored value shows in ${others} other ${others === 1 ? 'place' : 'places'}, changed with it.`,
    );
  return effects;
}
