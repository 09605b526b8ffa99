import type { Field, Inline, MarkerInline, Paragraph } from './index';
import { inlineLength, layoutOf } from './text';

/** A link, field or wrapper in a paragraph, from the position of its start to that of its end. */
export interface Enclosure {
  kind: MarkerInline['kind'];
  /** -1 where it began in an earlier paragraph. */
  start: number;
  /** Infinity where it goes on in a later one. */
  end: number;
  field?: Field;
}

export function isEnclosing(inline: Inline): inline is MarkerInline & { kind: 'link' | 'field' | 'wrapper' } {
  return inline.type === 'marker' && inline.kind !== 'comment' && inline.kind !== 'anchor';
}

/** Outer ones come before those inside them. */
export function enclosuresOf(paragraph: Paragraph): Enclosure[] {
  const all: Enclosure[] = [];
  const open: Enclosure[] = [];
  let position = 0;
  for (const inline of paragraph.inlines) {
    if (isEnclosing(inline) && inline.edge === 'start') {
      const enclosure = { kind: inline.kind, start: position, end: Number.POSITIVE_INFINITY, field: inline.field };
      all.push(enclosure);
      open.push(enclosure);
    } else if (isEnclosing(inline) && inline.edge === 'end') {
      const index = open.findLastIndex(({ kind }) => kind === inline.kind);
      const [enclosure] = index < 0 ? [] : open.splice(index, 1);
      if (enclosure) enclosure.end = position;
      else all.unshift({ kind: inline.kind, start: -1, end: position });
    }
    position += inlineLength(inline);
  }
  return all;
}

export function isClosed({ start, end }: Enclosure): boolean {
  return start >= 0 && Number.isFinite(end);
}

/**
 * For each inline, whether it outlives the deletion of its paragraph: anchors, what is deleted already and the tags
 * around that, and the marks and code of a field that reaches into another paragraph.
 */
export function remnantsOf(paragraph: Paragraph): boolean[] {
  const { slots } = layoutOf(paragraph);
  const closed = enclosuresOf(paragraph).filter(isClosed);
  const holdsDeleted = ({ start, end }: Enclosure): boolean =>
    slots.some(({ position, isLive }) => !isLive && start < position && position < end);
  return slots.map(({ inline, position, isLive }) => {
    if (!isLive) return true;
    if (inline.type !== 'marker') return false;
    if (!isEnclosing(inline)) return true;
    const own = closed.find(({ start, end }) => position === start || position === end);
    if (own) return !inline.style && holdsDeleted(own);
    if (inline.kind === 'wrapper' && inline.edge === 'point') return false;
    return inline.edge !== 'point' || !closed.some(({ start, end }) => start < position && position < end);
  });
}
