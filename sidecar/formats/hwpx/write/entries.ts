import type { BlockFormat, FormatChange, TextFormat } from '../../../model/document/formatting';
import type { XmlNode } from '../../xml/node';
import { BORDERS, SIDES } from '../read/box-style';
import { ALIGNMENTS, INDENTS, scaleOf } from '../read/paragraph-style';
import { BLACK, highlightColor, textFormatOf } from '../read/text-style';
import { toUnits } from '../units';
import { type HeaderDraft, putInOrder } from './header-draft';

const TEXT_ORDER = [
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

export const DEEPEST_LEVEL = NUMBER_LEVELS.length;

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

/** The id of the `hh:paraPr` that is `id` with its alignment and indents changed. */
export function withParagraphFormat(header: HeaderDraft, id: string, change: FormatChange<BlockFormat>): string {
  const keys = (Object.keys(INDENTS) as (keyof typeof INDENTS)[]).filter((key) => change[key] !== undefined);
  if (keys.length === 0 && change.alignment === undefined) return id;
  return header.derive('paraProperties', id, change, (entry) => {
    if (change.alignment !== undefined) {
      const align = ensureChild(header, entry, '<hh:align horizontal="" vertical="BASELINE"/>', PARAGRAPH_ORDER);
      align.setAttribute('horizontal', ALIGNMENTS[change.alignment ?? 'justify']);
    }
    for (const margin of entry.descendants('margin')) {
      for (const key of keys)
        margin.child(INDENTS[key])?.setAttribute('value', toUnits(change[key] ?? 0) * scaleOf(margin));
    }
  });
}

export function withHeading(header: HeaderDraft, id: string, heading: Heading): string {
  return header.derive('paraProperties', id, heading, (entry) => {
    const present = entry.descendants('heading');
    for (const node of present.length > 0 ? present : [ensureChild(header, entry, '<hh:heading/>', PARAGRAPH_ORDER)]) {
      node.setAttribute('type', heading.type).setAttribute('idRef', heading.id).setAttribute('level', heading.level);
    }
  });
}

/** The id of the `hh:borderFill` that is `id` with its lines and its fill changed. */
export function withFrame(header: HeaderDraft, id: string, { borders, shading }: FormatChange<BlockFormat>): string {
  if (borders === undefined && shading === undefined) return id;
  const base = header.has('borderFills', id) ? id : header.ensure('borderFills', header.element(frameMarkup('none')));
  return header.derive('borderFills', base, { borders, shading }, (entry) => {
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

export function frameMarkup(borders: keyof typeof BORDERS): string {
  const { type, width } = BORDERS[borders];
  const lines = SIDES.map((side) => `<hh:${side}Border type="${type}" width="${width}" color="${BLACK}"/>`);
  return (
    '<hh:borderFill id="1" threeD="0" shadow="0" centerLine="NONE" breakCellSeparateLine="0">' +
    '<hh:slash type="NONE" Crooked="0" isCounter="0"/><hh:backSlash type="NONE" Crooked="0" isCounter="0"/>' +
    `${lines.join('')}<hh:diagonal type="SOLID" width="0.1 mm" color="${BLACK}"/></hh:borderFill>`
  );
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
