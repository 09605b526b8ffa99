import type { Border, BoxLook, ParagraphLook, Sides, TabStop, TextLook } from '../../../model/document';
import type { BlockFormat, FormatChange, TextFormat } from '../../../model/document/formatting';
import { isSymbolFont } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { colorOf, defined, isOn, pointsOf, TWIPS_PER_POINT, valueOf, widthOf } from '../values';
import { readShading } from './fills';

/** For each key of the model, the elements that store it. */
export const TEXT_ELEMENTS = {
  bold: ['b', 'bCs'],
  italic: ['i', 'iCs'],
  underline: ['u'],
  strike: ['strike'],
  superscript: ['vertAlign'],
  color: ['color'],
  highlight: ['highlight'],
  size_pt: ['sz', 'szCs'],
  font: ['rFonts'],
} as const;

/** The attributes of a paragraph's `w:spacing` that store each key, its value first. */
export const SPACING_ATTRIBUTES = {
  space_before_pt: ['before', 'beforeLines', 'beforeAutospacing'],
  space_after_pt: ['after', 'afterLines', 'afterAutospacing'],
  line_spacing: ['line', 'lineRule'],
} as const;

export const SINGLE_SPACING = 240;

export const BOX_ELEMENTS = {
  alignment: ['jc'],
  shading: ['shd'],
  vertical_alignment: ['vAlign'],
  width_pt: ['tcW', 'tblW'],
  height_pt: ['trHeight'],
  borders: ['tcBorders'],
  padding_pt: ['tcMar'],
} as const;

/** A border's kind, and its width in eighths of a point. */
export const BORDER_PRESETS = {
  none: ['nil', 0],
  thin: ['single', 4],
  thick: ['single', 18],
  double: ['double', 4],
} as const;

const ALIGNMENTS: Record<string, BlockFormat['alignment']> = {
  left: 'left',
  start: 'left',
  center: 'center',
  right: 'right',
  end: 'right',
};
const SIDE_NAMES = { top: ['top'], right: ['right', 'end'], bottom: ['bottom'], left: ['left', 'start'] } as const;
const TAB_ALIGNMENTS = new Map<string | undefined, TabStop['alignment']>([
  ['left', 'left'],
  ['start', 'left'],
  ['num', 'left'],
  ['center', 'center'],
  ['right', 'right'],
  ['end', 'right'],
  ['decimal', 'decimal'],
]);
const LEADERS = new Map<string | undefined, TabStop['leader']>([
  ['dot', 'dot'],
  ['middleDot', 'dot'],
  ['hyphen', 'hyphen'],
  ['underscore', 'underscore'],
  ['heavy', 'underscore'],
]);
const BODY_TEXT_LEVEL = 9;

export interface ThemeFonts {
  major?: string;
  minor?: string;
}

export function readTextFormat(properties: XmlNode | undefined): TextFormat {
  if (!properties) return {};
  const fonts = properties.child('rFonts');
  const underline = properties.child('u');
  const position = valueOf(properties, 'vertAlign');
  return defined({
    bold: isOn(properties.child('b')),
    italic: isOn(properties.child('i')),
    underline: underline && underline.attribute('val') !== 'none',
    strike: isOn(properties.child('strike')),
    superscript: position === undefined || position === 'subscript' ? undefined : position === 'superscript',
    subscript: position === 'subscript' || undefined,
    color: colorOf(valueOf(properties, 'color')),
    highlight: valueOf(properties, 'highlight'),
    size_pt: pointsOf(valueOf(properties, 'sz'), 2),
    font: fonts?.attribute('asciiTheme') === undefined ? fonts?.attribute('ascii') : undefined,
  });
}

export function readTextLook(properties: XmlNode | undefined, theme: ThemeFonts): TextLook {
  if (!properties) return {};
  const fonts = properties.child('rFonts');
  const themed = fonts?.attribute('asciiTheme')?.slice(0, 5);
  const look: TextLook = defined({
    ...readTextFormat(properties),
    font: themed === 'major' || themed === 'minor' ? theme[themed] : fonts?.attribute('ascii'),
    hidden: isOn(properties.child('vanish')),
    spacing: pointsOf(valueOf(properties, 'spacing')),
    caps: isOn(properties.child('caps')),
    smallCaps: isOn(properties.child('smallCaps')),
  });
  Object.assign(look, readShading(properties));
  if (look.font !== undefined) look.symbolFont = isSymbolFont(look.font) || undefined;
  if (isOn(properties.child('dstrike'))) look.strike = true;
  // These undo what a style sets.
  if (valueOf(properties, 'color') === 'auto') look.color = undefined;
  if (look.highlight === 'none') look.highlight = undefined;
  return look;
}

function alignmentOf(properties: XmlNode): BlockFormat['alignment'] {
  const value = valueOf(properties, 'jc');
  return value === undefined ? undefined : Object.hasOwn(ALIGNMENTS, value) ? ALIGNMENTS[value] : 'justify';
}

export function readParagraphFormat(properties: XmlNode | undefined): BlockFormat {
  if (!properties) return {};
  const indent = properties.child('ind');
  const length = (...attributes: string[]): number | undefined =>
    attributes.map((attribute) => pointsOf(indent?.attribute(attribute))).find((points) => points !== undefined);
  const hanging = length('hanging');
  const spacing = properties.child('spacing');
  // Strict files give even a multiple of a line in points.
  const line = (spacing?.attribute('lineRule') ?? 'auto') === 'auto' ? pointsOf(spacing?.attribute('line')) : undefined;
  return defined({
    alignment: alignmentOf(properties),
    left_indent_pt: length('start', 'left'),
    right_indent_pt: length('end', 'right'),
    first_line_indent_pt: hanging ? -hanging : (length('firstLine') ?? hanging),
    space_before_pt: pointsOf(spacing?.attribute('before')),
    space_after_pt: pointsOf(spacing?.attribute('after')),
    line_spacing: line && line > 0 ? Math.round(line * TWIPS_PER_POINT) / SINGLE_SPACING : undefined,
    page_break_before: isOn(properties.child('pageBreakBefore')),
    numbered: valueOf(properties.child('numPr'), 'numId') === '0' ? false : undefined,
    style: valueOf(properties, 'pStyle'),
  });
}

export function readParagraphLook(properties: XmlNode | undefined): ParagraphLook {
  if (!properties) return {};
  const {
    space_before_pt,
    space_after_pt,
    line_spacing,
    page_break_before,
    numbered: _,
    ...shown
  } = readParagraphFormat(properties);
  const look: ParagraphLook = defined({
    ...shown,
    spaceBefore: space_before_pt,
    spaceAfter: space_after_pt,
    lineHeight: line_spacing && line_spacing * 1.15,
    rightToLeft: isOn(properties.child('bidi')),
    pageBreakBefore: page_break_before,
  });
  Object.assign(look, readShading(properties));
  const outline = properties.child('outlineLvl')?.number('val');
  if (outline !== undefined) look.headingLevel = outline >= 0 && outline < BODY_TEXT_LEVEL ? outline + 1 : undefined;
  return look;
}

/** In a right-to-left paragraph Word's left is the reader's right (ECMA-376 17.3.1.13). Turns either into the other. */
export function mirrored<Format extends FormatChange<BlockFormat>>(format: Format): Format {
  const { alignment, left_indent_pt, right_indent_pt, ...rest } = format;
  const opposite = alignment === 'left' ? 'right' : alignment === 'right' ? 'left' : alignment;
  const sides = { alignment: opposite, left_indent_pt: right_indent_pt, right_indent_pt: left_indent_pt };
  return { ...rest, ...defined(sides) } as Format;
}

/** The tab stops that layers of paragraph properties add up to, the most general first. */
export function readTabs(layers: readonly (XmlNode | undefined)[]): TabStop[] | undefined {
  const stops = new Map<number, TabStop>();
  for (const tab of layers.flatMap((properties) => properties?.child('tabs')?.elements('tab') ?? [])) {
    const position = pointsOf(tab.attribute('pos')) ?? 0;
    const alignment = TAB_ALIGNMENTS.get(tab.attribute('val'));
    if (alignment) stops.set(position, { position, alignment, leader: LEADERS.get(tab.attribute('leader')) });
    else stops.delete(position);
  }
  return stops.size > 0 ? [...stops.values()].sort((a, b) => a.position - b.position) : undefined;
}

export function readSides<T>(
  parent: XmlNode | undefined,
  read: (side: XmlNode | undefined) => T | undefined,
): Sides<T> {
  const sides = Object.entries(SIDE_NAMES).map(([side, [name, other]]) => [
    side,
    read(parent?.child(name) ?? parent?.child(other ?? name)),
  ]);
  return defined(Object.fromEntries(sides) as Sides<T>);
}

export function readBorder(element: XmlNode | undefined): Border | undefined {
  const kind = element?.attribute('val');
  if (!element || !kind) return undefined;
  const style = /^(nil|none)$/.test(kind) ? 'none' : (/double|dashed|dotted/.exec(kind)?.[0] ?? 'solid');
  return {
    style: style as Border['style'],
    width: (element.number('sz') ?? 4) / 8,
    color: colorOf(element.attribute('color')) ?? '#000000',
  };
}

/** The one value that all four sides have. */
function onAllSides<T>(sides: Sides<T>): T | undefined {
  return [sides.right, sides.bottom, sides.left].every((value) => value === sides.top) ? sides.top : undefined;
}

function presetOf(side: XmlNode | undefined): BlockFormat['borders'] {
  const fits = ([kind, width]: readonly [string, number]): boolean =>
    side?.attribute('val') === kind && (side.number('sz') ?? 0) === width;
  return (['none', 'thin', 'thick', 'double'] as const).find((preset) => fits(BORDER_PRESETS[preset]));
}

/** Of a table, a row or a cell. */
export function readBoxFormat(properties: XmlNode | undefined): BlockFormat {
  if (!properties) return {};
  const vertical = valueOf(properties, 'vAlign');
  return defined({
    alignment: alignmentOf(properties),
    shading: colorOf(properties.child('shd')?.attribute('fill')),
    vertical_alignment: vertical === 'top' || vertical === 'center' || vertical === 'bottom' ? vertical : undefined,
    width_pt: widthOf(properties.child('tcW') ?? properties.child('tblW')) || undefined,
    height_pt: pointsOf(valueOf(properties, 'trHeight')),
    borders: onAllSides(readSides(properties.child('tcBorders'), presetOf)),
    padding_pt: onAllSides(readSides(properties.child('tcMar'), widthOf)),
  });
}

export function readBoxLook(properties: XmlNode | undefined): BoxLook {
  const edges = readSides(properties?.child('tcBorders'), readBorder);
  return {
    ...readBoxFormat(properties),
    ...readShading(properties),
    edges,
    padding: readSides(properties?.child('tcMar'), widthOf),
  };
}
