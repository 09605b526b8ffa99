import { type FormatChange, TEXT_FORMAT_KEYS, type TextFormat } from '../../model/document/formatting';
import type { FormatText, Piece, Splice } from '../../model/operations';
import { Refusal } from '../../model/refusal';
import { FORMAT_MARKS, type FormatMark, type Mark, type Token } from './tokens';

/** A token of one character. New text has no position, and no spelling yet. */
export interface Unit extends Token {
  position?: number;
}

const TAG_OF_MARK: Record<FormatMark, string> = {
  bold: 'strong',
  italic: 'em',
  strike: 'del',
  underline: 'u',
  superscript: 'sup',
  subscript: 'sub',
};

const DELIMITERS: Partial<Record<FormatMark, string>> = { bold: '**', italic: '*', strike: '~~' };

export function unitsOf(tokens: readonly Token[]): Unit[] {
  const units: Unit[] = [];
  let position = 0;
  for (const token of tokens) {
    const isLiteral = token.kind === 'text';
    for (const text of isLiteral ? token.text : [token.text]) {
      units.push({ ...token, text, source: isLiteral ? text : token.source, position });
      position += text.length;
    }
  }
  return units;
}

/** What the paragraph is to hold once the operations are applied. */
export function revise(tokens: readonly Token[], operations: readonly (Splice | FormatText)[]): Unit[] {
  const original = unitsOf(tokens);
  const splices = operations.filter((operation) => operation.type === 'splice');
  const removed = splices.flatMap((splice) => splice.removes);
  let units = original.filter(({ position = 0 }) => !removed.some(({ from, to }) => position >= from && position < to));

  for (const operation of operations) {
    if (operation.type !== 'format_text') continue;
    const isInside = ({ position = 0 }: Unit): boolean => position >= operation.from && position < operation.to;
    units = [
      ...units.filter(({ position = 0 }) => position < operation.from),
      ...reformat(units.filter(isInside), operation.format),
      ...units.filter(({ position = 0 }) => position >= operation.to),
    ];
  }
  for (const { at, like, pieces } of splices.sort((a, b) => a.at - b.at)) {
    const next = units.findIndex(({ position }) => position !== undefined && position >= at);
    const index = next < 0 ? units.length : next;
    units = [...units.slice(0, index), ...newUnits(pieces, marksAt(original, like)), ...units.slice(index)];
  }
  settleLinks(units, original);
  return units.filter((_, index) => !isEmptiedLink(units, index) && !isEmptiedLink(units, index - 1));
}

function isEmptiedLink(units: readonly Unit[], start: number): boolean {
  const [opener, closer] = [units[start], units[start + 1]];
  const isEdge = (unit: Unit | undefined, edge: string): boolean =>
    unit?.inline?.type === 'marker' && unit.inline.edge === edge;
  return isEdge(opener, 'start') && isEdge(closer, 'end') && closer?.position !== (opener?.position ?? 0) + 1;
}

function marksAt(units: readonly Unit[], position: number | string): readonly Mark[] {
  if (typeof position !== 'number') return [];
  return units.findLast((unit) => (unit.position ?? 0) <= position)?.marks ?? [];
}

export function newUnits(pieces: readonly Piece[], marks: readonly Mark[] = []): Unit[] {
  return pieces.flatMap(({ text, format }) => {
    const units = Array.from(text, (character): Unit => {
      return { kind: character === '\n' ? 'break' : 'text', text: character, source: character, marks };
    });
    return reformat(units, format ?? {});
  });
}

function reformat(units: Unit[], change: FormatChange<TextFormat>): Unit[] {
  const lacking = TEXT_FORMAT_KEYS.find((key) => change[key] && !FORMAT_MARKS.some((name) => name === key));
  if (lacking) {
    throw new Refusal('not_editable', `Markdown has no "${lacking}".`, {
      hint: `It takes ${FORMAT_MARKS.join(', ')}.`,
    });
  }
  const isScript = 'superscript' in change || 'subscript' in change;
  const whole = isScript ? { superscript: null, subscript: null, ...change } : change;
  let result = units;
  for (const name of FORMAT_MARKS) {
    if (whole[name]) result = withMark(result, name);
    else if (whole[name] !== undefined) result = result.map((unit) => withoutMark(unit, name));
  }
  return result;
}

function withoutMark(unit: Unit, name: FormatMark): Unit {
  return { ...unit, marks: unit.marks.filter((mark) => mark.name !== name) };
}

/** The new mark goes inside those that hold the whole range, but never inside code. */
function withMark(units: Unit[], name: FormatMark): Unit[] {
  const shared = (units[0]?.marks ?? []).filter(
    (mark, depth) => mark.name !== 'code' && units.every((unit) => unit.marks[depth] === mark),
  );
  if (shared.some((mark) => mark.name === name)) return units;
  const existing = units.flatMap((unit) => unit.marks).find((mark) => mark.name === name);
  const delimiter = DELIMITERS[name];
  const mark = existing ?? (delimiter ? { name, open: delimiter, close: delimiter, isNew: true } : tagged(name));
  return units.map((unit) => {
    const inner = withoutMark(unit, name).marks.filter((other) => !shared.includes(other));
    return { ...unit, marks: [...shared, mark, ...inner] };
  });
}

export function tagged(name: FormatMark): Mark {
  return { name, open: `<${TAG_OF_MARK[name]}>`, close: `</${TAG_OF_MARK[name]}>` };
}

/** Delimiters cannot cross a link's brackets, and a link that is named by its text must keep that name. */
function settleLinks(units: Unit[], original: readonly Unit[]): void {
  const byPosition = new Map(original.map((unit) => [unit.position, unit]));
  let start = 0;
  units.forEach((closer, end) => {
    if (closer.inline?.type !== 'marker' || closer.inline.kind !== 'link') return;
    if (closer.inline.edge === 'start') start = end;
    const opener = units[start];
    if (closer.inline.edge !== 'end' || !opener) return;
    const link = units.slice(start, end + 1);
    const marks = opener.marks.filter((mark, depth) => link.every((unit) => unit.marks[depth] === mark));
    const length = link.reduce((sum, unit) => sum + unit.text.length, 0);
    const isSame =
      length === (closer.position ?? 0) + 1 - (opener.position ?? 0) &&
      link.every((unit) => byPosition.get(unit.position)?.marks === unit.marks);
    for (const [index, edge] of [[start, opener] as const, [end, closer] as const]) {
      units[index] = { ...edge, marks, source: isSame ? edge.source : (edge.explicit ?? edge.source) };
    }
  });
}
