import type { BlockFormat, FormatChange, TextFormat } from '../../../model/document/formatting';
import type { XmlNode } from '../../xml/node';
import { BORDERS, SIDES } from '../read/box-style';
import { ALIGNMENTS, MARGINS, scaleOf } from '../read/paragraph-style';
import { BLACK, highlightColor, textFormatOf } from '../read/text-style';
import { toUnits } from '../units';
import { type HeaderDraft, putInOrder } from './header-draft';
import { frameMarkup } from './markup';

const TEXT_ORDER = [
  'fontRef',
  'ratio',
  'spacing',
  'relSz',
  'offset',
  'italic',
  'bold',
  'underline',
  'strikeout',
  'outline',
  'shadow',
  'emboss',
  'engrave',
  'supscript',
  'subscript',
];
const PARAGRAPH_ORDER = [
  'align',
  'heading',
  'breakSetting',
  'autoSpacing',
  'switch',
  'margin',
  'lineSpacing',
  'border',
];
const FRAME_ORDER = ['leftBorder', 'rightBorder', 'topBorder', 'bottomBorder', 'diagonal', 'fillBrush'];
const FLAGS = { bold: 'bold', italic: 'italic', superscript: 'supscript', subscript: 'subscript' } as const;
const NUMBER_LEVELS = [
  'DIGIT ^1.',
  'HANGUL_SYLLABLE ^2.',
  'DIGIT ^3)',
  'HANGUL_SYLLABLE ^4)',
  'DIGIT (^5)',
  'HANGUL_SYLLABLE (^6)',
  'CIRCLED_DIGIT ^7',
];

/** In percent. Reports often set all their text a little tight. */
const TIGHTEST_SPACING = -8;

export const DEEPEST_LEVEL = NUMBER_LEVELS.length;
export const LINK_LOOK: TextFormat = { underline: true, color: '#0000FF' };

export interface Heading {
  type: 'NONE' | 'OUTLINE' | 'NUMBER' | 'BULLET';
  /** Of the numbering or the bullet. */
  id: string;
  /** From 0. */
  level: number;
}

/** The id of the `hh:charPr` that is `id` with the change made. */
export function withTextFormat(header: HeaderDraft, id: string, change: FormatChange<TextFormat> | undefined): string {
  if (!change || Object.keys(change).length === 0) return id;
  return header.derive('charProperties', id, change, (entry) => {
    const current = textFormatOf(entry);
    const differs = (key: keyof TextFormat): boolean =>
      change[key] !== undefined && Boolean(change[key]) !== Boolean(current[key]);
    for (const key of Object.keys(FLAGS) as (keyof typeof FLAGS)[]) {
      if (!differs(key)) continue;
      if (change[key]) putInOrder(entry, header.element(`<hh:${FLAGS[key]}/>`), TEXT_ORDER);
      else entry.child(FLAGS[key])?.remove();
    }
    if (change.font) setFont(header, entry, change.font);
    if (change.size_pt) entry.setAttribute('height', toUnits(change.size_pt));
    if (change.color !== undefined) entry.setAttribute('textColor', change.color ?? BLACK);
    if (change.highlight !== undefined)
      entry.setAttribute('shadeColor', highlightColor(change.highlight ?? '') ?? 'none');
    const color = textFormatOf(entry).color ?? BLACK;
    if (differs('underline')) {
      const line = `<hh:underline type="${change.underline ? 'BOTTOM' : 'NONE'}" shape="SOLID" color="${color}"/>`;
      replaceChild(entry, header.element(line), TEXT_ORDER);
    }
    if (differs('strike')) {
      const line = `<hh:strikeout shape="${change.strike ? 'SOLID' : 'NONE'}" color="${color}"/>`;
      replaceChild(entry, header.element(line), TEXT_ORDER);
    }
  });
}

/** The id of the `hh:charPr` that is `id` without letters pressed together to fit one cell's words. */
export function unsqueezed(header: HeaderDraft, id: string): string {
  return header.derive('charProperties', id, 'unsqueezed', (entry) => {
    const spacing = entry.child('spacing');
    if (!spacing || (spacing.number('hangul') ?? 0) >= TIGHTEST_SPACING) return;
    for (const [script] of spacing.attributes()) spacing.setAttribute(script, 0);
  });
}

/** One font for all scripts, as when it is chosen in Hancom's toolbar. */
function setFont(header: HeaderDraft, entry: XmlNode, face: string): void {
  const reference = ensureChild(header, entry, '<hh:fontRef/>', TEXT_ORDER);
  for (const [script, id] of header.ensureFont(face)) reference.setAttribute(script, id);
}

/** The id of the `hh:paraPr` that is `id` with the change made, but for its style and a number that comes back. */
export function withParagraphFormat(header: HeaderDraft, id: string, change: FormatChange<BlockFormat>): string {
  if (Object.values(change).every((value) => value === undefined)) return id;
  const { alignment, line_spacing, page_break_before, numbered } = change;
  return header.derive('paraProperties', id, change, (entry) => {
    if (alignment !== undefined) {
      const align = ensureChild(header, entry, '<hh:align horizontal="" vertical="BASELINE"/>', PARAGRAPH_ORDER);
      align.setAttribute('horizontal', ALIGNMENTS[alignment ?? 'justify']);
    }
    setMargins(header, entry, change);
    for (const spacing of line_spacing
      ? settingsOf(header, entry, '<hh:lineSpacing type="" value="" unit="HWPUNIT"/>')
      : []) {
      spacing.setAttribute('type', 'PERCENT').setAttribute('value', Math.round((line_spacing ?? 1) * 100));
    }
    for (const setting of page_break_before === undefined ? [] : settingsOf(header, entry, '<hh:breakSetting/>')) {
      setting.setAttribute('pageBreakBefore', Number(page_break_before));
    }
    if (numbered === false) setHeading(header, entry, { type: 'NONE', id: '0', level: 0 });
  });
}

function setMargins(header: HeaderDraft, entry: XmlNode, change: FormatChange<BlockFormat>): void {
  const keys = (Object.keys(MARGINS) as (keyof typeof MARGINS)[]).filter((key) => change[key] !== undefined);
  for (const margin of keys.length === 0 ? [] : settingsOf(header, entry, '<hh:margin/>')) {
    for (const key of keys) {
      const length = ensureChild(
        header,
        margin,
        `<hc:${MARGINS[key]} value="0" unit="HWPUNIT"/>`,
        Object.values(MARGINS),
      );
      length.setAttribute('value', toUnits(change[key] ?? 0) * scaleOf(margin));
    }
  }
}

export function withHeading(header: HeaderDraft, id: string, heading: Heading): string {
  return header.derive('paraProperties', id, heading, (entry) => setHeading(header, entry, heading));
}

function setHeading(header: HeaderDraft, entry: XmlNode, { type, id, level }: Heading): void {
  for (const node of settingsOf(header, entry, '<hh:heading/>')) {
    node.setAttribute('type', type).setAttribute('idRef', id).setAttribute('level', level);
  }
}

/** Every copy that an `hh:paraPr` has of the setting. One that has none gets `markup`. */
function settingsOf(header: HeaderDraft, entry: XmlNode, markup: string): XmlNode[] {
  const copies = entry.descendants(header.element(markup).name);
  return copies.length > 0 ? copies : [ensureChild(header, entry, markup, PARAGRAPH_ORDER)];
}

/** The id of the `hh:borderFill` that is `id` with its lines and its fill changed. */
export function withFrame(header: HeaderDraft, id: string, { borders, shading }: FormatChange<BlockFormat>): string {
  if (borders === undefined && shading === undefined) return id;
  return header.derive('borderFills', knownFrame(header, id), { borders, shading }, (entry) => {
    for (const side of borders === undefined ? [] : SIDES) {
      const { type, width } = BORDERS[borders ?? 'none'];
      const line = ensureChild(header, entry, `<hh:${side}Border type="" width="" color="${BLACK}"/>`, FRAME_ORDER);
      line.setAttribute('type', type).setAttribute('width', width);
    }
    if (shading !== undefined) entry.child('fillBrush')?.remove();
    if (shading) {
      const fill = `<hc:fillBrush><hc:winBrush faceColor="${shading}" hatchColor="#999999" alpha="0"/></hc:fillBrush>`;
      entry.append(header.element(fill));
    }
  });
}

/** The id of the `hh:borderFill` that is `id` with the line that `from` has on one side. */
export function withBorderOf(header: HeaderDraft, id: string, side: (typeof SIDES)[number], from: string): string {
  const line = header.entry('borderFills', knownFrame(header, from))?.child(`${side}Border`);
  if (!line || id === from) return id;
  return header.derive('borderFills', knownFrame(header, id), line.open, (entry) =>
    replaceChild(entry, line.copy(), FRAME_ORDER),
  );
}

/** A cell that names a frame which the header lacks has no lines. */
function knownFrame(header: HeaderDraft, id: string): string {
  return header.entry('borderFills', id) ? id : header.ensure('borderFills', header.element(frameMarkup('none')));
}

export function thinFrame(header: HeaderDraft): string {
  return header.ensure('borderFills', header.element(frameMarkup('thin')));
}

export function plainBullet(header: HeaderDraft): string {
  const head = paragraphHead('level="0"', 'DIGIT', false);
  return header.ensure('bullets', header.element(`<hh:bullet id="" char="•" useImage="0">${head}/></hh:bullet>`));
}

/** The numbers of Korean official writing: 1. 가. 1) 가). The level `level` (from 0) counts from `start`. */
export function numberingMarkup(start = 1, level = 0): string {
  const heads = NUMBER_LEVELS.map((each, index) => {
    const [format = '', pattern] = each.split(' ');
    const place = `start="${index === level ? start : 1}" level="${index + 1}"`;
    return `${paragraphHead(place, format, true)}>${pattern}</hh:paraHead>`;
  });
  return `<hh:numbering id="1" start="0">${heads.join('')}</hh:numbering>`;
}

function paragraphHead(place: string, format: string, isNumber: boolean): string {
  return (
    `<hh:paraHead ${place} align="LEFT" useInstWidth="${Number(isNumber)}" autoIndent="1" widthAdjust="0" ` +
    `textOffsetType="PERCENT" textOffset="50" numFormat="${format}" charPrIDRef="4294967295" checkable="0"`
  );
}

function replaceChild(parent: XmlNode, child: XmlNode, order: readonly string[]): void {
  parent.child(child.name)?.remove();
  putInOrder(parent, child, order);
}

function ensureChild(header: HeaderDraft, parent: XmlNode, markup: string, order: readonly string[]): XmlNode {
  const fresh = header.element(markup);
  const existing = parent.child(fresh.name);
  if (!existing) putInOrder(parent, fresh, order);
  return existing ?? fresh;
}
