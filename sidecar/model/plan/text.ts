import { OBJECT, type Paragraph } from '../document';
import type { Step } from '../edits';
import type { FormatText, Operation, Range, Splice, Subject } from '../operations';
import { ancestry, type Place } from '../document/places';
import { Refusal } from '../refusal';
import { hasContent } from '../revisions/resolve';
import { overflowWarning } from '../targets/width';
import type { Hunk } from '../wording/word-diff';
import { type DraftPlan, invalid, notEditable, paragraphPlaceOf } from './draft';
import { fieldEffects, nameOf, stateOf, widenOverPrompts } from './fields';
import { type Claim, standing } from './footprint';
import { findHunks, withoutObjects } from '../wording/hunks';
import { Line } from './line';
import { slipsOf } from './slips';
import { clip, piecesOf, type Segment, segmentsOf } from './spans';
import { type Scope, spliceOf } from './splice';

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
  return { key: `text ${line.paragraph.id}`, hold: 'own', range: isWhole ? undefined : range };
}

/** Plans `replace_text`, `set_text` and `set_checked` within one paragraph. */
export function planText(subject: Subject, step: Step): DraftPlan {
  const { document, capabilities } = subject;
  const { place, line } = editableLine(subject, step);
  const scope = scopeOf(line, step);
  const footprint = [textClaim(line, scope), ...standing(document, place)];
  const block = place.node.id;
  const box = step.field === undefined ? undefined : line.fields()[step.field - 1];
  if (box && step.checked !== undefined && step.new_text === undefined) {
    if (box.field.contentLocked) throw notEditable(`${nameOf(box)} is locked: its contents cannot be edited.`);
    const [before, after] = [box.field.checked, step.checked].map(
      (checked) => line.text.slice(0, scope.start) + (checked ? '☒' : '☐') + line.text.slice(scope.end),
    );
    const operations = [
      ...stateOf(document, line, box, '', step.checked).operations,
      ...commentOn(line, scope, [], step.comment),
    ];
    return { operations, block, footprint, before: before ?? '', after: after ?? '' };
  }

  const { splices, formats } = rewriteScope(line, scope, step);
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
    operations: [...splices, ...formats, ...effects.operations, ...commentOn(line, scope, splices, step.comment)],
    block,
    footprint: [
      ...footprint,
      ...effects.footprint,
      ...(decidesJoin ? [{ key: `marks ${block}`, hold: 'use' } as const] : []),
      ...(step.comment === undefined ? [] : [{ key: `end ${block}`, hold: 'use' } as const]),
      ...(scope.removesObjects ? objects : []),
    ],
    before: line.text,
    after,
    warnings: [...effects.warnings, ...slipsOf(line, scope, step, splices), ...(overflow ? [overflow] : [])],
  };
}

function rewriteScope(line: Line, scope: Scope, step: Step): { splices: Splice[]; formats: FormatText[] } {
  const old = line.text.slice(scope.start, scope.end);
  const wanted = step.new_text ?? '';
  const segments = segmentsOf(wanted, step.spans);
  const isPlain = (start: number, end: number): boolean =>
    isUniform(line, line.positions(scope.start + start, scope.start + end));
  const fillsPrompt = scope.field?.field?.showsPrompt;
  const found = fillsPrompt
    ? [{ start: 0, end: old.length, newStart: 0, newEnd: wanted.length }]
    : findHunks(old, wanted, scope.removesObjects ?? false, isPlain);
  const inLine = found.map((hunk) => ({ ...hunk, start: scope.start + hunk.start, end: scope.start + hunk.end }));
  const hunks = widenOverPrompts(line, inLine, scope);

  const splices = hunks.map((hunk) => {
    // A hunk that was widened over a prompt takes in the line's text on either side of the scope.
    const pieces = [
      { text: line.text.slice(hunk.start, Math.max(hunk.start, scope.start)) },
      ...piecesOf(wanted, clip(segments, hunk.newStart, hunk.newEnd)),
      { text: line.text.slice(scope.end, hunk.end) },
    ].map((piece) => ({ ...piece, text: withoutObjects(piece.text) }));
    return spliceOf(
      line,
      hunk,
      pieces.filter(({ text }) => text !== ''),
      { ...scope, placesObjects: wanted.includes(OBJECT) },
    );
  });
  if (step.op === 'replace_text' && splices.length === 0 && !step.spans?.length && !step.rejecting?.length) {
    throw invalid('new_text is the same as the old text.');
  }
  return { splices, formats: formatKept(line, scope, wanted, hunks, segments) };
}

function isUniform(line: Line, { from, to }: Range): boolean {
  const slots = line.layout.slots.filter(
    ({ position, width }) => position < to && from < position + Math.max(width, 1),
  );
  const look = (index: number): string =>
    JSON.stringify([slots[index]?.inline.style?.format, slots[index]?.inline.style?.rest]);
  return slots.every(({ inline, isLive }, index) => inline.type === 'text' && isLive && look(index) === look(0));
}

/** Spans also format the words that stay. */
function formatKept(
  line: Line,
  scope: Scope,
  wanted: string,
  hunks: readonly Hunk[],
  segments: readonly Segment[],
): FormatText[] {
  if (!segments.some(({ format }) => format)) return [];
  const formats: FormatText[] = [];
  let [at, newAt] = [scope.start, 0];
  for (const hunk of [...hunks, { start: scope.end, end: scope.end, newStart: wanted.length, newEnd: wanted.length }]) {
    for (const { start, end, format } of clip(segments, newAt, hunk.newStart)) {
      const skipObjects = (index: number): void => {
        while (line.text[at] === OBJECT && wanted[index] !== OBJECT) at++;
      };
      skipObjects(start);
      const from = at;
      for (let index = start; index < end; index++, at++) skipObjects(index);
      if (format) formats.push({ type: 'format_text', block: line.paragraph.id, ...line.positions(from, at), format });
    }
    [at, newAt] = [hunk.end, hunk.newEnd];
  }
  return formats;
}

/** A comment on the scope, and on any new text at its edges. */
export function commentOn(line: Line, scope: Scope, splices: readonly Splice[], text: string | undefined): Operation[] {
  if (text === undefined) return [];
  const range = line.positions(scope.start, scope.end);
  const places = splices.map(({ at }) => at);
  const edges = scope.start === scope.end && places.length > 0 ? places : [range.from, range.to, ...places];
  return [{ type: 'add_comment', block: line.paragraph.id, from: Math.min(...edges), to: Math.max(...edges), text }];
}
