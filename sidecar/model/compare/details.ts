import { ANY, type Inline, type ObjectInline, type Paragraph } from '../document';
import { inlineText, textOf } from '../document/text';
import { diffWords } from '../wording/word-diff';
import type { Aspect, Detail, Value } from './aspects';

/** Equal for the same picture, whatever each file calls it. */
export type MediaKey = (side: 'before' | 'after', media: string) => string;

const TEXT_ASPECTS = [
  'hidden',
  'bold',
  'italic',
  'underline',
  'strike',
  'superscript',
  'subscript',
  'caps',
  'smallCaps',
  'color',
  'highlight',
  'shading',
  'size_pt',
  'font',
  'spacing',
] as const;
const PARAGRAPH_ASPECTS = [
  'alignment',
  'left_indent_pt',
  'right_indent_pt',
  'first_line_indent_pt',
  'spaceBefore',
  'spaceAfter',
  'lineHeight',
  'pageBreakBefore',
  'headingLevel',
] as const;

/** Programs round lengths in their own ways. */
const LENGTH_TOLERANCE = 0.11;
const PICTURE_TOLERANCE = 1;

/** Some programs spell out what others leave unsaid. */
const DEFAULTS = new Set<unknown>([false, 0, '', 'left']);

export function detailOf(aspect: Aspect, old: unknown, fresh: unknown, words?: string): Detail[] {
  const isDefault = (value: unknown): boolean =>
    DEFAULTS.has(value) ||
    (aspect === 'color' && value === '#000000') ||
    (/shading/i.test(aspect) && /^#ffffff$/i.test(String(value))) ||
    (aspect === 'lineHeight' && value === 1.15);
  const [before, after] = [old, fresh].map((value) => (isDefault(value) ? undefined : (value as Value)));
  if (before === after) return [];
  const isNear = typeof before === 'number' && typeof after === 'number' && Math.abs(before - after) < LENGTH_TOLERANCE;
  return isNear ? [] : [{ aspect, words, before, after }];
}

/** How two paragraphs differ in themselves. */
export function paragraphDetails({ style: { look: old } }: Paragraph, { style: { look } }: Paragraph): Detail[] {
  const levelOf = (numbering?: { level: number }): number | undefined => numbering && numbering.level + 1;
  return [
    ...PARAGRAPH_ASPECTS.flatMap((aspect) => detailOf(aspect, old[aspect], look[aspect])),
    ...detailOf('listLevel', levelOf(old.numbering), levelOf(look.numbering)),
  ];
}

interface Stretch {
  inline?: Inline;
  link?: string;
  end: number;
}

/** How the words and objects that both sides have differ. The paragraphs of a side count as one text. */
export function inlineDetails(before: Paragraph[], after: Paragraph[], mediaKey?: MediaKey): Detail[] {
  const [oldText = '', text = ''] = [before, after].map((side) => side.map((each) => textOf(each)).join('\n'));
  const [old, fresh] = [stretchesOf(before), stretchesOf(after)];
  const details: (Detail & { start: number; end: number })[] = [];
  const note = (detail: Detail, start: number, end: number): void => {
    const last = details.findLast(({ aspect }) => aspect === detail.aspect);
    const isSame = last && last.before === detail.before && last.after === detail.after;
    if (isSame && text.slice(last.end, start).trim() === '') last.end = end;
    else details.push({ ...detail, start, end });
  };

  let [at, newAt, index, newIndex] = [0, 0, 0, 0];
  for (const { kind, text: part } of oldText === text ? [{ kind: 'same', text }] : diffWords(oldText, text)) {
    if (kind === 'removed') at += part.length;
    if (kind === 'added') newAt += part.length;
    for (let left = kind === 'same' ? part.length : 0; left > 0; ) {
      while ((old[index] as Stretch).end <= at) index++;
      while ((fresh[newIndex] as Stretch).end <= newAt) newIndex++;
      const [a, b] = [old[index] as Stretch, fresh[newIndex] as Stretch];
      const length = Math.min(left, a.end - at, b.end - newAt);
      // How a space is formatted seldom shows, and programs are careless of it.
      if (text.substr(newAt, length).trim() !== '') {
        for (const detail of stretchDetails(a, b, mediaKey)) note(detail, newAt, newAt + length);
      }
      [at, newAt, left] = [at + length, newAt + length, left - length];
    }
  }
  return details.map(({ start, end, ...detail }) => {
    const words = text.slice(start, end).replaceAll('\ufffc', '').trim();
    return { ...detail, words: words || undefined };
  });
}

function stretchesOf(paragraphs: Paragraph[]): Stretch[] {
  const stretches: Stretch[] = [];
  let end = 0;
  for (const { inlines } of paragraphs) {
    const links: (string | undefined)[] = [];
    for (const inline of inlines) {
      if (inline.type !== 'marker') {
        stretches.push({ inline, link: links.findLast(Boolean), end: (end += inlineText(inline).length) });
      } else if (inline.kind === 'link' || inline.kind === 'field') {
        const { link, refersTo } = inline.field ?? {};
        if (inline.edge === 'end') links.pop();
        if (inline.edge === 'start')
          links.push(inline.kind === 'link' ? inline.content : (link ?? (refersTo && `#${refersTo}`)));
      }
    }
    stretches.push({ end: ++end });
  }
  return stretches;
}

function stretchDetails(before: Stretch, after: Stretch, mediaKey?: MediaKey): Detail[] {
  const [old, fresh] = [before.inline, after.inline];
  const link = before.link === after.link ? [] : detailOf('link', before.link, after.link);
  if (old?.type === 'object' && fresh?.type === 'object') return [...link, ...objectDetails(old, fresh, mediaKey)];
  if (!old?.style || !fresh?.style) return link;
  const [a, b] = [old.style.look, fresh.style.look];
  const differing = TEXT_ASPECTS.filter((aspect) => a[aspect] !== b[aspect]);
  // The text of a symbol font is the sign that it draws.
  const shown = a.symbolFont || b.symbolFont ? differing.filter((aspect) => aspect !== 'font') : differing;
  return [...link, ...shown.flatMap((aspect) => detailOf(aspect, a[aspect], b[aspect]))];
}

function objectDetails(old: ObjectInline, fresh: ObjectInline, mediaKey?: MediaKey): Detail[] {
  if (old.kind !== fresh.kind) return detailOf('object', old.kind, fresh.kind);
  if (old.field ?? fresh.field) {
    return [
      ...detailOf('checked', old.field?.checked, fresh.field?.checked),
      ...detailOf('choice', old.field?.chosen, fresh.field?.chosen),
    ];
  }
  if (old.image && fresh.image) {
    const [a, b] = [old.image, fresh.image];
    const isOther = mediaKey && mediaKey('before', a.media ?? '') !== mediaKey('after', b.media ?? '');
    if (isOther) return [{ aspect: 'picture' }];
    const sizeOf = ({ width_pt = 0, height_pt = 0 }): string => `${Math.round(width_pt)} × ${Math.round(height_pt)}`;
    const isResized = (['width_pt', 'height_pt'] as const).some(
      (key) => Math.abs((a.format[key] ?? 0) - (b.format[key] ?? 0)) > PICTURE_TOLERANCE,
    );
    return isResized ? detailOf('pictureSize', sizeOf(a.format), sizeOf(b.format)) : [];
  }
  if (old.kind === 'equation') {
    const isSame = old.content === fresh.content || old.content === ANY || fresh.content === ANY;
    return isSame ? [] : [{ aspect: 'equation', before: old.caption, after: fresh.caption }];
  }
  return /^(symbol|ruby|text art|form control)$/.test(old.kind) ? detailOf('object', old.caption, fresh.caption) : [];
}
