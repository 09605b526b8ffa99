import type { Paragraph } from '../document';
import type { Place } from '../document/places';
import { textOf } from '../document/text';
import { cellText, isLineFull } from './width';
import { blankAtEnd, type TypedFillable, typedBlanks } from './blanks';
import { typedBoxes } from './boxes';
import { fieldFillables } from './fields';
import { awaitsItsValue, holdsItsOwnAnswer, isAnsweredElsewhere } from './cells';
import { guidanceBlanks } from './guidance';
import { ruledBlanks } from './rules';
import type { Fillable } from './fillable';

export interface NamedFillable extends Fillable {
  id: string;
  /** The fixed text between this fillable and its neighbours, or the ends of the line. */
  before: string;
  after: string;
}

/**
 * What there is to fill in a paragraph, in order. A field's id has its number. A typed fillable's id comes from the
 * words beside it and not from its rank, so filling one blank never hands its id to the next.
 */
export function fillablesAt(place: Place<Paragraph>): NamedFillable[] {
  const paragraph = place.node;
  const text = textOf(paragraph);
  const fillables = fieldFillables(paragraph);
  for (const typed of typedFillables(place, text)) {
    if (!fillables.some((other) => hides(other, typed)))
      fillables.push({ ...typed, paragraph, isTight: typed.fit && isLineFull(place) });
  }
  fillables.sort((a, b) => a.start - b.start);

  const keyed = fillables.map((fillable, index) => {
    const before = text.slice(Math.min(fillables[index - 1]?.end ?? 0, fillable.start), fillable.start);
    const after = text.slice(fillable.end, fillables[index + 1]?.start);
    return { fillable, before, after, key: keyOf(fillable, before, after) };
  });
  const totals = new Map<string, number>();
  const ranks = keyed.map(({ key }) => totals.set(key, (totals.get(key) ?? 0) + 1).get(key));
  return keyed.map(({ fillable, before, after, key }, index) => {
    const suffix = fillable.field
      ? `f${fillable.field}`
      : fillable.kind[0] + shortHash(`${key} ${ranks[index]}/${totals.get(key)}`);
    return { ...fillable, before, after, id: `${paragraph.id}.${suffix}` };
  });
}

function typedFillables(place: Place<Paragraph>, text: string): TypedFillable[] {
  if (opensAnswerCell(place, text)) return [{ kind: 'blank', start: 0, end: text.length, isBlank: true }];
  if (text === '' || place.node.style.look.role === 'code') return [];
  const isMargin = place.story.kind === 'header' || place.story.kind === 'footer';
  const found = [
    ...typedBoxes(place, text),
    ...(isMargin ? [] : ruledBlanks(place.node, text)),
    ...guidanceBlanks(place.node, text),
    ...typedBlanks(text).filter(({ start }) => start < text.length || !isAnsweredElsewhere(place)),
  ];
  if (found.length > 0) return found;
  if (holdsItsOwnAnswer(place)) return [blankAtEnd(text)];
  const start = text.search(/\S/);
  const isSeal = text.charAt(start) === '(';
  return awaitsItsValue(place)
    ? [
        {
          kind: 'blank',
          start,
          end: start,
          fit: isSeal ? 'before' : 'right',
          name: isSeal ? undefined : text.trim(),
          isBlank: true,
        },
      ]
    : [];
}

/** Empty lines above a bracketed afterthought, such as `(실거주지 주소:   )`, take the main answer. */
function opensAnswerCell({ node, cell }: Place<Paragraph>, text: string): boolean {
  if (cell?.cell.blocks[0] !== node || text.trim() !== '') return false;
  return /^\([^\n]*[:：] +\)$/.test(cellText(cell.cell).trim().slice(0, 200));
}

/** A field that holds a value may have typed blanks in it. */
function hides(fillable: Fillable, typed: TypedFillable): boolean {
  if (fillable.kind === 'field' && !fillable.isBlank) return typed.start === typed.end && typed.start <= fillable.end;
  const isEmpty = fillable.start === fillable.end || typed.start === typed.end;
  if (isEmpty || fillable.field)
    return typed.start <= fillable.end && fillable.start <= typed.end && !isBoxBeside(fillable, typed);
  return typed.start < fillable.end && fillable.start < typed.end;
}

function isBoxBeside(fillable: Fillable, typed: TypedFillable): boolean {
  return typed.kind === 'checkbox' && (typed.end === fillable.start || typed.start === fillable.end);
}

function keyOf(fillable: Fillable, before: string, after: string): string {
  if (fillable.field || fillable.name) return `${fillable.kind} ${fillable.field ?? fillable.name}`;
  const wordBefore =
    before
      .slice(-40)
      .match(/\p{L}+/gu)
      ?.at(-1) ?? '';
  const wordAfter = /\p{L}+/u.exec(after)?.[0] ?? '';
  return `${fillable.kind} ${wordBefore} ${wordAfter}`;
}

/** FNV-1a, as four base-36 digits. */
function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return ((hash >>> 0) % 36 ** 4).toString(36).padStart(4, '0');
}
