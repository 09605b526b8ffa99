import { PLAIN_TEXT, type TextStyle } from '../../../model/document';
import { HIGHLIGHTS, type TextFormat } from '../../../model/document/formatting';
import { isSymbolFont } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { colorOf, toPoints } from '../units';
import { type Header, modeledMarkup } from './header';

export const BLACK = '#000000';

const MODELED = modeledMarkup(
  ['id', 'height', 'textColor', 'shadeColor'],
  ['fontRef', 'bold', 'italic', 'underline', 'strikeout', 'supscript', 'subscript'],
);
/** Hancom writes `3D` on text that is not struck. */
const NOT_STRUCK = new Set(['NONE', '3D']);

/** Text that names no entry is taken to have the first, which is the one that a change to it starts from. */
export function readTextStyle(header: Header, id: string | undefined): TextStyle {
  const properties = header.entry('charProperties', id) ?? header.entries('charProperties').values().next().value;
  if (!properties) return PLAIN_TEXT;
  const format = textFormatOf(properties);
  const percent =
    (properties.child('spacing')?.number('hangul') ?? 0) + (properties.child('ratio')?.number('hangul') ?? 100) - 100;
  const spacing = ((format.size_pt ?? 0) * percent) / 100 || undefined;
  const font = header.hangulFont(properties.child('fontRef')?.attribute('hangul'));
  if (font) format.font = font;
  const latin = header.latinFont(properties.child('fontRef')?.attribute('latin'));
  const symbols = isSymbolFont(latin) ? { font: latin, symbolFont: true } : {};
  return {
    format,
    rest: header.restOf(properties, MODELED),
    // Each of the other scripts has a font of its own.
    details: { font: properties.child('fontRef')?.open },
    look: { ...format, color: format.color === BLACK ? undefined : format.color, font, spacing, ...symbols },
  };
}

/** Size and colour always have a value. */
export function textFormatOf(properties: XmlNode): TextFormat {
  const format: TextFormat = { size_pt: toPoints(properties.number('height') ?? 1000) };
  if (properties.child('bold')) format.bold = true;
  if (properties.child('italic')) format.italic = true;
  if ((properties.child('underline')?.attribute('type') ?? 'NONE') !== 'NONE') format.underline = true;
  if (!NOT_STRUCK.has(properties.child('strikeout')?.attribute('shape') ?? 'NONE')) format.strike = true;
  if (properties.child('supscript')) format.superscript = true;
  if (properties.child('subscript')) format.subscript = true;
  format.color = colorOf(properties.attribute('textColor')) ?? BLACK;
  const shade = colorOf(properties.attribute('shadeColor'));
  if (shade) format.highlight = highlightName(shade);
  return format;
}

export function highlightName(color: string): string {
  return Object.entries(HIGHLIGHTS).find(([, value]) => value === color)?.[0] ?? color;
}

export function highlightColor(highlight: string): string | undefined {
  return Object.entries(HIGHLIGHTS).find(([name]) => name === highlight)?.[1] ?? colorOf(highlight);
}
