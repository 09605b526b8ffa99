import { ANY, type Comment, type Inline, type MarkerInline, type RevisionMark, type Style } from '../document';
import { isEnclosing } from '../document/enclosures';
import { cutInlines, inlineLength } from '../document/text';

/** Files store lengths in twentieths of a point or finer. */
const LENGTH_TOLERANCE = 0.06;
const LEFT_TO_THE_WRITER = ['width_pt', 'height_pt'];

/** Ids do not count: splitting an element gives one half a new one. */
export function sameMark(a: RevisionMark | undefined, b: RevisionMark | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && a.author === b.author && a.date === b.date);
}

/** Whether `actual` is as expected. Where the rest is `ANY`, only the keys that `expected` sets count. */
export function sameStyle<Format extends object, Look>(
  expected: Style<Format, Look>,
  actual: Style<Format, Look>,
): boolean {
  if (expected === actual) return true;
  const isOpen = expected.rest === ANY;
  const [wanted, found] = [expected.format, actual.format] as Record<string, unknown>[];
  for (const key in isOpen ? wanted : { ...wanted, ...found }) {
    const [a, b] = [wanted?.[key], found?.[key]];
    if (a === b || (a === undefined && LEFT_TO_THE_WRITER.includes(key))) continue;
    if (typeof a !== 'number' || typeof b !== 'number' || Math.abs(a - b) > LENGTH_TOLERANCE) return false;
  }
  if (isOpen) return true;
  for (const key in expected.details) {
    if (expected.details[key] !== actual.details?.[key]) return false;
  }
  for (const key in actual.details) {
    // Superscript and subscript are one property.
    const isSet = key in expected.format || (key === 'superscript' && 'subscript' in expected.format);
    if (!isSet && !LEFT_TO_THE_WRITER.includes(key) && actual.details[key] !== expected.details?.[key]) return false;
  }
  if (expected.direction !== undefined && expected.direction !== actual.direction) return false;
  if (expected.rest !== actual.rest || !sameMark(expected.change?.mark, actual.change?.mark)) return false;
  return !expected.change || !actual.change || sameStyle(expected.change.before, actual.change.before);
}

/**
 * One spelling for inlines that mean the same: links and computed fields that hold nothing
 * left out. Of a comment in `fresh`, only the start and the end count, wherever among other markers they stand.
 */
export function normalizeInlines(inlines: readonly Inline[], fresh: ReadonlyMap<string, Comment>): readonly Inline[] {
  if (inlines.length < 2 && inlines[0]?.type !== 'marker') return inlines;
  const result: Inline[] = [];
  let waiting: Inline[] = [];
  const flush = (): void => {
    if (waiting.length === 0) return;
    const keyOf = (inline: Inline): string => (inline.type === 'marker' ? inline.edge + inline.content : '');
    result.push(...waiting.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)));
    waiting = [];
  };
  for (const inline of inlines) {
    if (inline.type !== 'marker') {
      flush();
      append(result, inline);
      continue;
    }
    const comment = inline.kind === 'comment' ? fresh.get(inline.content) : undefined;
    if (!comment) append(result, inline);
    else if (!comment.parent && inline.edge !== 'point')
      waiting.push({ ...inline, content: comment.text, style: undefined });
  }
  flush();
  return result;
}

function append(result: Inline[], inline: Inline): void {
  if (isEnclosing(inline) && inline.edge === 'end') {
    const index = result.findLastIndex((earlier) => earlier.type !== 'marker' || isEnclosing(earlier));
    const start = result[index];
    const isEmpty = start?.type === 'marker' && start.kind === inline.kind && start.edge === 'start';
    if (isEmpty && (start.field?.kind ?? 'computed') === 'computed') return void result.splice(index, 1);
  }
  result.push(inline);
}

/** Cuts the text of each list wherever the other has an edge, so that they can be compared inline by inline. */
export function cutAlike(a: readonly Inline[], b: readonly Inline[]): [readonly Inline[], readonly Inline[]] {
  const isAligned = (inline: Inline, index: number): boolean =>
    inlineLength(inline) === inlineLength(b[index] ?? inline);
  if (a.every(isAligned)) return [a, b];
  const edges = [a, b].flatMap((inlines) => {
    let position = 0;
    return inlines.map((inline) => (position += inlineLength(inline)));
  });
  return [cutInlines(a, edges), cutInlines(b, edges)];
}

/**
 * One spelling for a link or a cross-reference, which a file may hold as an element or as a field: two link markers, and
 * no code. `respells` chooses among the paragraph's links and fields, which count from 0 in the order of their starts.
 */
export function withPlainLinks(
  inlines: readonly Inline[],
  respells: (ordinal: number, start: MarkerInline) => boolean,
): Inline[] {
  const open: boolean[] = [];
  let ordinal = 0;
  return inlines.flatMap((inline): Inline[] => {
    if (inline.type !== 'marker' || (inline.kind !== 'link' && inline.kind !== 'field')) return [inline];
    if (inline.edge === 'start') open.push(respells(ordinal++, inline));
    if (!(inline.edge === 'end' ? open.pop() : open.at(-1))) return [inline];
    const { edge, inserted, deleted } = inline;
    return edge === 'point'
      ? []
      : [{ type: 'marker', kind: 'link', edge, content: edge === 'start' ? targetOf(inline) : '', inserted, deleted }];
  });
}

function targetOf({ field, content }: MarkerInline): string {
  return field?.link ?? (field?.refersTo === undefined ? content : `#${field.refersTo}`);
}
