import type { Paragraph, TextStyle } from './index';
import { layoutOf } from './text';

/** The position of the formatting that most of a paragraph's letters have; links, fields, signs and hidden text aside. */
export function dominantText(paragraph: Paragraph): number | 'empty' {
  const totals = new Map<string, { at: number; length: number }>();
  let depth = 0;
  for (const { inline, position, width } of layoutOf(paragraph).slots) {
    if (inline.type === 'marker' && (inline.kind === 'link' || inline.kind === 'field'))
      depth += { start: 1, end: -1, point: 0 }[inline.edge];
    if (
      inline.type !== 'text' ||
      width === 0 ||
      depth > 0 ||
      inline.style.look.hidden ||
      inline.style.look.symbolFont ||
      paragraph.field?.showsPrompt
    )
      continue;
    const key = JSON.stringify([inline.style.format, inline.style.rest, inline.style.details]);
    const { at = position, length = 0 } = totals.get(key) ?? {};
    // Other characters count only where there are no letters.
    totals.set(key, { at, length: length + inline.text.replace(/[^\p{L}\p{N}]/gu, '').length + 1 / 1024 });
  }
  return [...totals.values()].sort((a, b) => b.length - a.length)[0]?.at ?? 'empty';
}

export function dominantStyle(paragraph: Paragraph): TextStyle {
  const at = dominantText(paragraph);
  return (at === 'empty' ? undefined : layoutOf(paragraph).slotAt(at)?.inline.style) ?? paragraph.emptyStyle;
}
