import type { Paragraph, TextStyle } from './index';
import { layoutOf } from './text';

/** The position of the formatting that most of a paragraph's text has, links, fields and hidden text aside. */
export function dominantText(paragraph: Paragraph): number | 'empty' {
  const totals = new Map<string, { at: number; length: number }>();
  let depth = 0;
  for (const { inline, position, width } of layoutOf(paragraph).slots) {
    if (inline.type === 'marker' && (inline.kind === 'link' || inline.kind === 'field'))
      depth += { start: 1, end: -1, point: 0 }[inline.edge];
    if (inline.type !== 'text' || width === 0 || depth > 0 || inline.style.look.hidden || paragraph.field?.showsPrompt)
      continue;
    const key = JSON.stringify([inline.style.format, inline.style.rest]);
    const { at = position, length = 0 } = totals.get(key) ?? {};
    totals.set(key, { at, length: length + width });
  }
  return [...totals.values()].sort((a, b) => b.length - a.length)[0]?.at ?? 'empty';
}

export function dominantStyle(paragraph: Paragraph): TextStyle {
  const at = dominantText(paragraph);
  return (at === 'empty' ? undefined : layoutOf(paragraph).slotAt(at)?.inline.style) ?? paragraph.emptyStyle;
}
