import type { ListLevel, Numbering, ParagraphLook, ParagraphStyle, TabStop } from '../../../model/document';
import type { BlockFormat } from '../../../model/document/formatting';
import { symbolText } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { isOn, toPoints } from '../units';
import { type Header, modeledMarkup } from './header';

export const ALIGNMENTS = { left: 'LEFT', center: 'CENTER', right: 'RIGHT', justify: 'JUSTIFY' } as const;

const MODELED = modeledMarkup(['id'], ['align', 'margin', 'lineSpacing', 'heading', 'breakSetting']);

const NUMBER_FORMATS: Record<string, string> = {
  CIRCLED_DIGIT: 'decimalEnclosedCircle',
  ROMAN_CAPITAL: 'upperRoman',
  ROMAN_SMALL: 'lowerRoman',
  LATIN_CAPITAL: 'upperLetter',
  LATIN_SMALL: 'lowerLetter',
  CIRCLED_LATIN_CAPTION: 'circledUpperLetter',
  CIRCLED_LATIN_CAPITAL: 'circledUpperLetter',
  CIRCLED_LATIN_SMALL: 'circledLowerLetter',
  HANGUL_SYLLABLE: 'ganada',
  CIRCLED_HANGUL_SYLLABLE: 'circledGanada',
  HANGUL_JAMO: 'chosung',
  CIRCLED_HANGUL_JAMO: 'circledChosung',
  HANGUL_PHONETIC: 'koreanDigital',
  IDEOGRAPH: 'ideographDigital',
  CIRCLED_IDEOGRAPH: 'circledIdeograph',
  DECAGON_CIRCLE: 'koreanStems',
  DECAGON_CIRCLE_HANJA: 'ideographTraditional',
  SYMBOL: 'chicago',
};

/** Where the section names no definition: 1., 1.1., 1.1.1. */
const DEFAULT_OUTLINE = Array.from(
  { length: 10 },
  (_, level): ListLevel => ({ start: 1, format: 'decimal', pattern: `${pathTo(level)}.` }),
);

const TAB_ALIGNMENTS = ['right', 'center', 'decimal'] as const;

/** The counters of all levels down to this one, of which a pattern can name nine. */
function pathTo(level: number): string {
  return Array.from({ length: Math.min(9, level + 1) }, (_, above) => `%${above + 1}`).join('.');
}

/** Of an `hp:p` or an `hh:style`. `outline` is the id of the numbering that the section gives its outline headings. */
export function readParagraphStyle(header: Header, paragraph: XmlNode, outline: string): ParagraphStyle {
  const properties =
    header.entry('paraProperties', paragraph.attribute('paraPrIDRef')) ??
    header.entries('paraProperties').values().next().value;
  const styleId = paragraph.attribute(paragraph.name === 'style' ? 'id' : 'styleIDRef') ?? '0';
  const format = properties ? paragraphFormatOf(properties) : {};
  format.style = styleId;
  if (!properties) return { format, rest: '', look: format };

  const hanging = Math.min(0, format.first_line_indent_pt ?? 0);
  const look: ParagraphLook = {
    ...format,
    // A hanging indent moves the later lines in, and leaves the first at the margin.
    left_indent_pt: (format.left_indent_pt ?? 0) - hanging,
    spaceBefore: format.space_before_pt,
    spaceAfter: format.space_after_pt,
    lineHeight: format.line_spacing,
    tabs: readTabs(header.entry('tabProperties', properties.attribute('tabPrIDRef'))),
    ...readHeading(header, settingOf(properties, 'heading'), outline),
  };
  // A break that was typed belongs to this one paragraph, and is no formatting that another would copy.
  if (isOn(paragraph.attribute('pageBreak')) || format.page_break_before) look.pageBreakBefore = true;
  const details = {
    line_spacing: settingOf(properties, 'lineSpacing')?.open,
    page_break_before: settingOf(properties, 'breakSetting')?.open,
    numbered: settingOf(properties, 'heading')?.open,
  };
  return { format, rest: header.restOf(properties, MODELED), details, look };
}

/** The children of `hh:margin`, in Hancom's order. */
export const MARGINS = {
  first_line_indent_pt: 'intent',
  left_indent_pt: 'left',
  right_indent_pt: 'right',
  space_before_pt: 'prev',
  space_after_pt: 'next',
} as const;

export function paragraphFormatOf(properties: XmlNode): BlockFormat {
  const format: BlockFormat = {
    alignment: alignmentOf(properties.child('align')?.attribute('horizontal')) ?? 'justify',
  };
  const { margin, scale } = marginOf(properties);
  for (const key of Object.keys(MARGINS) as (keyof typeof MARGINS)[]) {
    format[key] = toPoints(margin?.child(MARGINS[key])?.number('value')) / scale;
  }
  const spacing = settingOf(properties, 'lineSpacing');
  if (spacing?.attribute('type') === 'PERCENT') format.line_spacing = (spacing.number('value') ?? 100) / 100;
  format.page_break_before = isOn(settingOf(properties, 'breakSetting')?.attribute('pageBreakBefore'));
  format.numbered = (settingOf(properties, 'heading')?.attribute('type') ?? 'NONE') !== 'NONE';
  return format;
}

export function alignmentOf(value: string | undefined): BlockFormat['alignment'] {
  return (Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[]).find((key) => ALIGNMENTS[key] === value);
}

/** Only the copy of the margins in `hp:case` is in true units; any other is doubled. */
export function scaleOf(margin: XmlNode | undefined): number {
  return margin?.parent?.name === 'case' ? 1 : 2;
}

/** Some settings stand twice, in the branches of an `hp:switch`. */
export function settingOf(properties: XmlNode, name: string): XmlNode | undefined {
  const branches = properties
    .elements('switch')
    .map((choice) => choice.child('case', name) ?? choice.child('default', name));
  return properties.child(name) ?? branches.find((setting) => setting !== undefined);
}

function marginOf(properties: XmlNode): { margin?: XmlNode; scale: number } {
  const margin = settingOf(properties, 'margin');
  return { margin, scale: scaleOf(margin) };
}

function readTabs(entry: XmlNode | undefined): TabStop[] | undefined {
  const items = entry?.descendants('tabItem') ?? [];
  const exact = items.filter((item) => scaleOf(item) === 1);
  const stops = (exact.length > 0 ? exact : items).map(
    (item): TabStop => ({
      position: toPoints(item.number('pos')) / scaleOf(item),
      alignment: TAB_ALIGNMENTS.find((name) => name.toUpperCase() === item.attribute('type')) ?? 'left',
      leader: leaderOf(item.attribute('leader') ?? 'NONE'),
    }),
  );
  return stops.length > 0 ? stops.sort((a, b) => a.position - b.position) : undefined;
}

/** Hancom calls its dotted leader DASH. */
function leaderOf(line: string): TabStop['leader'] {
  if (line === 'NONE') return undefined;
  if (line === 'DASH' || line === 'CIRCLE') return 'dot';
  return /DASH|DOT/.test(line) ? 'hyphen' : 'underscore';
}

function defaultOutline(header: Header, id: string, level: number): Numbering | undefined {
  return header.entry('numberings', id) ? undefined : { counter: `outline ${id}`, level, levels: DEFAULT_OUTLINE };
}

function readHeading(header: Header, heading: XmlNode | undefined, outline: string): ParagraphLook {
  const level = Math.min(9, Math.max(0, Math.trunc(heading?.number('level') ?? 0)));
  const id = heading?.attribute('idRef') ?? '';
  switch (heading?.attribute('type')) {
    case 'OUTLINE':
      return {
        headingLevel: level + 1,
        numbering: readNumbering(header, outline, level) ?? defaultOutline(header, outline, level),
      };
    case 'NUMBER':
      return { numbering: readNumbering(header, id, level) };
    case 'BULLET': {
      const sign = header.entry('bullets', id)?.attribute('char') || '•';
      // Hancom draws private codes with the signs of Wingdings.
      const pattern = sign.replace(/[\uf020-\uf0ff]/, (code) => symbolText('Wingdings', code));
      const bullet = { start: 1, format: 'bullet', pattern };
      return { numbering: { counter: `bullet ${id}`, level, levels: Array.from({ length: level + 1 }, () => bullet) } };
    }
    default:
      return {};
  }
}

function readNumbering(header: Header, id: string, level: number): Numbering | undefined {
  const heads = header.entry('numberings', id)?.elements('paraHead') ?? [];
  const levels = heads.map((head, index): ListLevel => {
    const path = pathTo(index);
    return {
      start: head.number('start') ?? 1,
      format: NUMBER_FORMATS[head.attribute('numFormat') ?? ''] ?? 'decimal',
      pattern: head
        .text()
        .replaceAll('^N', `${path}.`)
        .replaceAll('^n', path)
        .replace(/\^(\d)/g, '%$1'),
    };
  });
  return levels[level] && { counter: id, level, levels };
}
