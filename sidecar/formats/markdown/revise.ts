import { OBJECT } from '../../model/document';
import { type FormatChange, TEXT_FORMAT_KEYS, type TextFormat } from '../../model/document/formatting';
import type { Operation, Piece, Range, Splice } from '../../model/operations';
import { covers, groupPieces } from '../../model/operations/pieces';
import { Refusal } from '../../model/refusal';
import { FORMAT_MARKS, type FormatMark, linkEnding, type Mark, type Token } from './tokens';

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

/** What the paragraph is to hold once the operations are applied: a list of units for each part that it is split into. */
export function revise(tokens: readonly Token[], operations: readonly Operation[]): Unit[][] {
  const original = unitsOf(tokens);
  const removed = operations.flatMap(removedBy);
  let units = original.filter(({ position = 0 }) => !removed.some((range) => covers(range, position)));
  for (const operation of operations) {
    if (operation.type !== 'format_text') continue;
    units = [
      ...units.filter(({ position = 0 }) => position < operation.from),
      ...reformat(
        units.filter(({ position = 0 }) => covers(operation, position)),
        operation.format,
      ),
      ...units.filter(({ position = 0 }) => position >= operation.to),
    ];
  }
  const arrivals = operations
    .flatMap((operation) => arrivalsOf(operation, original))
    .sort((a, b) => a.at - b.at || a.rank - b.rank);
  for (const { at, units: arriving } of arrivals) {
    const next = units.findIndex(({ position }) => position !== undefined && position >= at);
    const index = next < 0 ? units.length : next;
    units = [...units.slice(0, index), ...arriving, ...units.slice(index)];
  }
  settleLinks(units, original);
  const parts: Unit[][] = [[]];
  for (const [index, unit] of units.entries()) {
    if (unit === SPLIT) parts.push([]);
    else if (!isEmptiedLink(units, index) && !isEmptiedLink(units, index - 1)) parts.at(-1)?.push(unit);
  }
  return parts;
}

const SPLIT: Unit = { kind: 'break', text: '', source: '', marks: [] };

function removedBy(operation: Operation): Range[] {
  if (operation.type === 'remove_link') return [operation.start, operation.end].map((at) => ({ from: at, to: at + 1 }));
  return operation.type === 'splice' ? operation.removes : [];
}

/** At one position come a link's end, new text, a split and a link's start, in that order. */
function arrivalsOf(operation: Operation, original: readonly Unit[]): { at: number; rank: number; units: Unit[] }[] {
  const unitsFor = ({ pieces, like }: Pick<Splice, 'pieces' | 'like'>): Unit[] =>
    newUnits(pieces, (piece) => marksAt(original, piece.like?.at ?? like));
  if (operation.type === 'splice') return [{ at: operation.at, rank: 1, units: unitsFor(operation) }];
  if (operation.type === 'split_paragraph') {
    return [{ at: operation.at, rank: 2, units: [SPLIT, ...(operation.opening ? unitsFor(operation.opening) : [])] }];
  }
  if (operation.type !== 'set_link') return [];
  const { from, to, url } = operation;
  return [
    { at: from, rank: 3, units: [linkEdge('start', url, marksAt(original, from))] },
    { at: to, rank: 0, units: [linkEdge('end', url, marksAt(original, to - 1))] },
  ];
}

function linkEdge(edge: 'start' | 'end', url: string, marks: readonly Mark[]): Unit {
  const source = edge === 'start' ? '[' : linkEnding(url);
  return {
    kind: 'inline',
    text: OBJECT,
    source,
    marks: marks.filter(({ name }) => name !== 'code'),
    inline: { type: 'marker', kind: 'link', edge, content: url },
  };
}

export function newUnits(pieces: readonly Piece[], marksOf: (piece: Piece) => readonly Mark[] = () => []): Unit[] {
  const unitsFor = (piece: Piece): Unit[] => {
    const marks = marksOf(piece);
    const units = Array.from(
      piece.text,
      (text): Unit => ({ kind: text === '\n' ? 'break' : 'text', text, source: text, marks }),
    );
    return reformat(units, piece.format ?? {});
  };
  return groupPieces(pieces).flatMap((group) => {
    const { link } = group[0];
    const units = group.flatMap(unitsFor);
    return link === undefined ? units : [linkEdge('start', link, []), ...units, linkEdge('end', link, [])];
  });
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
