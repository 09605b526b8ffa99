import { type Enclosure, isClosed, isEnclosing } from '../document/enclosures';
import type { Slot } from '../document/text';
import type { Piece, Range, Splice } from '../operations';
import { isBox, type Line } from './line';
import { NewWords } from './new-words';

/** Offsets in a line. */
export interface Stretch {
  start: number;
  end: number;
}

/** The part of a line that a step is about. */
export interface Scope extends Stretch {
  removesObjects?: boolean;
  /** The new text says where each object stands. */
  placesObjects?: boolean;
  /** New text must stand in this field. */
  field?: Enclosure;
}

/** Puts the pieces in place of a stretch of the scope. `carried` are the replaced words that come back among them. */
export function spliceOf(
  line: Line,
  stretch: Stretch,
  pieces: Piece[],
  scope: Scope,
  words = new NewWords(line),
  carried: readonly Stretch[] = [],
): Splice {
  const shown = shownRanges(line, stretch, scope);
  const emptied = line.enclosures.filter((enclosure) => goesWhole(line, enclosure, shown, pieces));
  const marks = line.layout.slots
    .filter(({ inline, isLive }) => isLive && isEnclosing(inline) && inline.style)
    .filter(({ position }) => emptied.some(({ start, end }) => start <= position && position <= end))
    .map(({ position }) => ({ from: position, to: position + 1 }));
  const removes = joinRanges([...shown, ...marks]);
  const at =
    shown.length > 0
      ? replacing(line, removes, emptied)
      : inserting(line, pastNoteMarks(line, stretch.start, pieces, scope), scope);
  const control = line.around(at).findLast(({ field }) => field?.kind === 'input')?.field;
  const model =
    pieces.length > 0
      ? words.modelFor(stretch, at, pieces.map(({ text }) => text).join(''), carried)
      : { like: 'empty' as const };
  const takesValueStyle = control?.valueStyle && (control.showsPrompt || model.like === 'empty');
  const like = takesValueStyle ? 'field' : model.like;
  const plain = takesValueStyle ? undefined : model.format;
  const written = plain ? pieces.map((piece) => ({ ...piece, format: { ...plain, ...piece.format } })) : pieces;
  const style = typeof like === 'number' ? line.styleAt(like) : like === 'field' ? control?.valueStyle : undefined;
  const { id, emptyStyle } = line.paragraph;
  return { type: 'splice', block: id, removes, at, pieces: written, like, style: style ?? emptyStyle };
}

function shownRanges(line: Line, { start, end }: Stretch, { removesObjects }: Scope): Range[] {
  return line.layout.slots.flatMap(({ inline, position, offset, width }) => {
    const [from, to] = [Math.max(start, offset), Math.min(end, offset + width)];
    if (from >= to || (inline.type === 'object' && !removesObjects)) return [];
    return [{ from: position + from - offset, to: position + to - offset }];
  });
}

function joinRanges(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const range of [...ranges].sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last?.to === range.from) last.to = range.to;
    else joined.push({ ...range });
  }
  return joined;
}

/** A computed field goes with its whole result, unless new text takes the place of just that. */
function goesWhole(line: Line, enclosure: Enclosure, shown: readonly Range[], pieces: readonly Piece[]): boolean {
  const holds = (position: number): boolean => enclosure.start < position && position < enclosure.end;
  const hasControl = line.enclosures.some(
    ({ start, field }) => (start === enclosure.start || holds(start)) && field && field.kind !== 'computed',
  );
  if (!isClosed(enclosure) || hasControl) return false;
  const { start, end } = line.inside(enclosure);
  const inside = shown.filter(({ from }) => holds(from));
  const removed = inside.reduce((sum, { from, to }) => sum + to - from, 0);
  return (
    removed > 0 && removed === end - start && (pieces.length === 0 || inside.length < shown.length || isBox(enclosure))
  );
}

/** New words follow the first stretch of those they replace, so they stay in its link or field. */
function replacing(line: Line, removes: readonly Range[], emptied: readonly Enclosure[]): number {
  const { slots } = line.layout;
  const removedFrom = ({ position, width }: Slot): Range | undefined =>
    removes.find(({ from, to }) => from < position + Math.max(width, 1) && position < to);
  const outlives = ({ position }: Slot): boolean =>
    !emptied.some(({ start, end }) => start < position && position < end);
  const removed = slots.filter((slot) => slot.width > 0 && removedFrom(slot));
  const texts = removed.filter(({ inline }) => inline.type === 'text');
  const firstPosition = (slot: Slot): number => Math.max(slot.position, removedFrom(slot)?.from ?? 0);
  const hasWords = (slot: Slot): boolean =>
    /\S/.test(line.text.slice(line.layout.offsetOf(firstPosition(slot)), slot.offset + slot.width));
  const model = texts.find((slot) => outlives(slot) && hasWords(slot)) ?? texts.find(outlives) ?? texts[0];

  let at = 0;
  for (const slot of slots.slice(slots.indexOf(model ?? (removed[0] as Slot)))) {
    const range = removedFrom(slot);
    if (range) at = Math.min(range.to, slot.position + Math.max(slot.width, 1));
    else if (slot.width > 0 || (slot.isLive && isEnclosing(slot.inline))) break;
  }
  return at;
}

/** A note belongs to the sentence that it closes, so words that follow the sentence follow its mark too. */
function pastNoteMarks({ layout, text }: Line, offset: number, [first]: readonly Piece[], scope: Scope): number {
  if (scope.placesObjects || scope.field || !/^[.;:!?]$/.test(text.charAt(offset - 1)) || !first?.text.startsWith(' '))
    return offset;
  const isNote = (at: number): boolean => {
    const inline = layout.slotAt(layout.positionOf(at))?.inline;
    return inline?.type === 'object' && inline.kind.endsWith('note');
  };
  let end = offset;
  while (isNote(end)) end++;
  return end;
}

/** New words join the character before them, or at the start of the scope the one after; but not a link or a computed field that ends there. */
function inserting(line: Line, offset: number, scope: Scope): number {
  const { field } = scope;
  if (field && line.inside(field).start === line.inside(field).end) return Math.min(field.end, line.layout.length);
  const joinsPrevious = offset > 0 && (offset > scope.start || scope.start === scope.end);
  const neighbour = line.layout.positionOf(joinsPrevious ? offset - 1 : offset);
  let at = joinsPrevious ? neighbour + 1 : neighbour;
  for (const enclosure of line.around(at)) {
    const { start, end } = line.inside(enclosure);
    const holdsScope = start <= scope.start && scope.end <= end && scope.start < scope.end;
    if (
      enclosure.kind === 'wrapper' ||
      enclosure.start === field?.start ||
      (enclosure.field?.kind === 'input' && holdsScope)
    )
      continue;
    if (field && enclosure.start < field.start) continue;
    if (joinsPrevious && end === offset && Number.isFinite(enclosure.end)) at = Math.max(at, enclosure.end + 1);
    if (!joinsPrevious && start === offset && enclosure.start >= 0) at = Math.min(at, enclosure.start);
  }
  return at;
}
