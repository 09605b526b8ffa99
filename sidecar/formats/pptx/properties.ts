import type { ParagraphStyle, TextLook, TextStyle } from '../../model/document';
import { type BlockFormat, type FormatChange, HIGHLIGHTS, type TextFormat } from '../../model/document/formatting';
import type { XmlNode } from '../xml/node';
import { parseMarkup } from '../xml/scanner';
import { fingerprint, signature } from '../xml/signature';

// Formatting of runs (a:rPr) and paragraphs (a:pPr), read and written.

export const EMU_PER_POINT = 12_700;

const FILLS = ['noFill', 'solidFill', 'gradFill', 'blipFill', 'pattFill', 'grpFill'];
/** CT_TextCharacterProperties, as far as our own elements must go before others. */
const RUN_CHILD_ORDER = [
  'ln',
  ...FILLS,
  ...'effectLst effectDag highlight uLnTx uLn uFillTx uFill latin ea cs sym hlinkClick hlinkMouseOver rtl extLst'.split(
    ' ',
  ),
];
/** What the model has a key or a marker for, and what PowerPoint keeps for its spelling checker. */
const NOT_REST = {
  attributes: ['b', 'i', 'u', 'strike', 'baseline', 'sz', 'dirty', 'err', 'smtClean'],
  children: [...FILLS, 'highlight', 'latin', 'hlinkClick'],
};
const ALIGNMENTS = { left: 'l', center: 'ctr', right: 'r', justify: 'just' } as const;
const INDENTS = { left_indent_pt: 'marL', right_indent_pt: 'marR', first_line_indent_pt: 'indent' } as const;
/** In the order of the schema: the element, the one inside it with the value, and how many units make one of the model's. */
const SPACINGS = {
  line_spacing: ['lnSpc', 'spcPct', 100_000],
  space_before_pt: ['spcBef', 'spcPts', 100],
  space_after_pt: ['spcAft', 'spcPts', 100],
} as const;

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** A new DrawingML element, under the prefix that `beside` has. */
export function element(beside: XmlNode, name: string): XmlNode {
  return parseMarkup(`<${beside.prefix}${name}/>`, beside.tag.scope)[0] as XmlNode;
}

function definedOnly<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}

function plainColor(holder: XmlNode | undefined): string | undefined {
  const color = holder?.child('srgbClr');
  return color?.elements().length === 0 ? `#${color.attribute('val')?.toUpperCase()}` : undefined;
}

/** All that is left once some attributes and children are left out, whatever the element's own name. */
function restOf(node: XmlNode | undefined, attributes: readonly string[], children: readonly string[] = []): string {
  if (!node) return '';
  const omits = (inner: XmlNode, attribute?: string): boolean =>
    attribute === undefined
      ? inner.parent === node && children.includes(inner.name)
      : inner === node && attributes.includes(attribute);
  return fingerprint(signature(node, omits).slice(node.name.length + 1, -1));
}

export function textFormatOf(properties: XmlNode | undefined): TextFormat {
  const read = <T>(name: string, parse: (value: string) => T): T | undefined => {
    const value = properties?.attribute(name);
    return value === undefined ? undefined : parse(value);
  };
  const baseline = properties?.number('baseline');
  const highlight = plainColor(properties?.child('highlight'));
  return definedOnly({
    bold: read('b', isTrue),
    italic: read('i', isTrue),
    underline: read('u', (value) => value !== 'none'),
    strike: read('strike', (value) => value !== 'noStrike'),
    superscript: baseline === undefined || baseline < 0 ? undefined : baseline > 0,
    subscript: baseline !== undefined && baseline < 0 ? true : undefined,
    size_pt: read('sz', (value) => Number(value) / 100 || undefined),
    font: properties?.child('latin')?.attribute('typeface'),
    color: plainColor(properties?.child('solidFill')),
    highlight: Object.entries(HIGHLIGHTS).find(([, color]) => color === highlight)?.[0] ?? highlight,
  });
}

/** `scale` is that by which PowerPoint has shrunk the text to fit its shape. */
export function textStyleOf(properties: XmlNode | undefined, inherited: TextLook, scale: number): TextStyle {
  const format = textFormatOf(properties);
  const fill = properties?.elements().find(({ name }) => FILLS.includes(name));
  const details = definedOnly({
    font: properties?.child('latin') && restOf(properties.child('latin'), ['typeface']),
    color: fill && !format.color ? fingerprint(signature(fill)) : undefined,
    underline: format.underline && properties?.attribute('u') !== 'sng' ? properties?.attribute('u') : undefined,
  });
  // A colour is chosen against the slide's background, which the window does not draw.
  // A font whose name begins with + is the theme's.
  const look = {
    ...inherited,
    ...format,
    color: undefined,
    font: format.font?.startsWith('+') ? undefined : format.font,
  };
  const size_pt = look.size_pt && look.size_pt * scale;
  return {
    format,
    details,
    rest: restOf(properties, NOT_REST.attributes, NOT_REST.children),
    look: { ...look, size_pt },
  };
}

export function changeTextFormat(properties: XmlNode, change: FormatChange<TextFormat>): void {
  const setFlag = (name: string, value: boolean | null | undefined, on: string, off: string): void => {
    if (value !== undefined) properties.setAttribute(name, value === null ? undefined : value ? on : off);
  };
  setFlag('b', change.bold, '1', '0');
  setFlag('i', change.italic, '1', '0');
  setFlag('u', change.underline, 'sng', 'none');
  setFlag('strike', change.strike, 'sngStrike', 'noStrike');
  setFlag('baseline', change.subscript, '-25000', '0');
  if (!change.subscript) setFlag('baseline', change.superscript, '30000', '0');
  if (change.size_pt !== undefined) {
    properties.setAttribute('sz', change.size_pt === null ? undefined : Math.round(change.size_pt * 100));
  }
  const colored = (name: string, color: string | null): XmlNode | undefined =>
    color
      ? element(properties, name).append(element(properties, 'srgbClr').setAttribute('val', color.slice(1)))
      : undefined;
  if (change.color !== undefined) replaceChild(properties, FILLS, colored('solidFill', change.color));
  if (change.font !== undefined) {
    replaceChild(
      properties,
      ['latin'],
      change.font ? element(properties, 'latin').setAttribute('typeface', change.font) : undefined,
    );
  }
  if (change.highlight !== undefined) {
    const named = Object.entries(HIGHLIGHTS).find(([name]) => name === change.highlight)?.[1];
    replaceChild(properties, ['highlight'], colored('highlight', named ?? change.highlight));
  }
}

/** Removes the children of these names, and puts the new one where the schema wants it. */
export function replaceChild(properties: XmlNode, names: readonly string[], child: XmlNode | undefined): void {
  for (const old of properties.elements()) if (names.includes(old.name)) old.remove();
  if (!child) return;
  const rank = RUN_CHILD_ORDER.indexOf(child.name);
  const next = properties.elements().find(({ name }) => RUN_CHILD_ORDER.indexOf(name) > rank);
  if (next) next.before(child);
  else properties.append(child);
}

export function paragraphFormatOf(properties: XmlNode | undefined): BlockFormat {
  const indents = Object.entries(INDENTS).map(([key, name]) => {
    const length = properties?.number(name);
    return [key, length === undefined ? undefined : length / EMU_PER_POINT];
  });
  const alignment = Object.entries(ALIGNMENTS).find(([, value]) => value === properties?.attribute('algn'))?.[0];
  const spacings = Object.entries(SPACINGS).map(([key, [name, unit, scale]]) => {
    const value = properties?.child(name, unit)?.number('val');
    return [key, value === undefined ? undefined : value / scale];
  });
  return definedOnly({ ...Object.fromEntries([...indents, ...spacings]), alignment });
}

export function paragraphRestOf(properties: XmlNode | undefined): string {
  return restOf(
    properties,
    ['algn', ...Object.values(INDENTS)],
    Object.values(SPACINGS).map(([name]) => name),
  );
}

/** Spacings in another unit than the model's. */
export function paragraphDetailsOf(properties: XmlNode | undefined): ParagraphStyle['details'] {
  const others = Object.entries(SPACINGS).flatMap(([key, [name, unit]]) => {
    const spacing = properties?.child(name);
    return spacing && !spacing.child(unit) ? [[key, signature(spacing)]] : [];
  });
  return Object.fromEntries(others) as ParagraphStyle['details'];
}

export function changeParagraphFormat(properties: XmlNode, change: FormatChange<BlockFormat>): void {
  const spacings = Object.entries(SPACINGS).flatMap(([key, [name, unit, scale]]) => {
    const [value, old] = [change[key as keyof typeof SPACINGS], properties.child(name)?.remove()];
    if (value === undefined) return old ?? [];
    return value === null
      ? []
      : element(properties, name).append(element(properties, unit).setAttribute('val', Math.round(value * scale)));
  });
  if (spacings.length > 0) properties.prepend(...spacings);
  if (change.alignment !== undefined)
    properties.setAttribute('algn', change.alignment ? ALIGNMENTS[change.alignment] : undefined);
  for (const [key, name] of Object.entries(INDENTS)) {
    const length = change[key as keyof typeof INDENTS];
    if (length !== undefined)
      properties.setAttribute(name, length === null ? undefined : Math.round(length * EMU_PER_POINT));
  }
}
