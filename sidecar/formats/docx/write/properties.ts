import type { BlockFormat, FormatChange, TextFormat } from '../../../model/document/formatting';
import type { Authored } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { signature } from '../../xml/signature';
import {
  BORDER_PRESETS,
  BOX_ELEMENTS,
  mirrored,
  SINGLE_SPACING,
  SPACING_ATTRIBUTES,
  TEXT_ELEMENTS,
} from '../read/properties';
import { valueOf } from '../values';
import { REVISIONS } from '../vocabulary';
import { type Markup, place, putInOrder, removeChildren, twips } from './markup';
import type { Session } from './session';

const SIDES = ['top', 'left', 'bottom', 'right'];

/** What a change element has no place for, and what stays when it is rejected. */
export function isOutsideSnapshot(child: XmlNode): boolean {
  const isParagraphs = child.parent?.name === 'pPr' && (child.name === 'rPr' || child.name === 'sectPr');
  return isParagraphs || REVISIONS.has(child.name) || /^(header|footer)Reference$/.test(child.name);
}

/** Copies of the properties that a tracked change of them covers. */
export function snapshotOf(properties: XmlNode | undefined): XmlNode[] {
  const copies = (properties?.elements() ?? [])
    .filter((child) => !isOutsideSnapshot(child))
    .map((child) => child.copy());
  for (const copy of copies) for (const revision of copy.descendants(...REVISIONS)) revision.remove();
  return copies;
}

/** Properties for new content: the same formatting, without revisions or a section break. */
export function inheritedProperties(markup: Markup, name: string, properties: XmlNode | undefined): XmlNode {
  const result = markup.element(name, {}, ...snapshotOf(properties));
  for (const [attribute, value] of properties?.attributes() ?? []) {
    if (!attribute.includes(':rsid')) result.setAttribute(attribute, value);
  }
  // New words take a run's properties exactly, whatever their order.
  if (name !== 'rPr') putInOrder(result);
  const mark = name === 'pPr' ? snapshotOf(properties?.child('rPr')) : [];
  if (mark.length > 0) place(result, markup.element('rPr', {}, ...mark));
  return result;
}

export function unlessEmpty(properties: XmlNode): XmlNode | undefined {
  return properties.elements().length > 0 ? properties : undefined;
}

/** Records the old properties in a tracked change, if they differ. An earlier change keeps its older record. */
export function recordChange(session: Session, properties: XmlNode, old: XmlNode[], operation: Authored): void {
  const [name, said] = [
    `${properties.name}Change`,
    (nodes: XmlNode[]): string => nodes.map((node) => signature(node)).join(''),
  ];
  if (properties.child(name) || said(old) === said(snapshotOf(properties))) return;
  place(
    properties,
    session.revision(properties, name, operation, session.markup(properties).element(properties.name, {}, ...old)),
  );
}

export type PropertyChange = (properties: XmlNode, markup: Markup) => void;

/** Changes the properties of a run, paragraph, table, row or cell, as a tracked change. */
export function changeProperties(
  session: Session,
  owner: XmlNode,
  name: string,
  operation: Authored,
  change: PropertyChange,
): void {
  const markup = session.markup(owner);
  const hadNone = !owner.child(name);
  const properties = markup.ensure(owner, name);
  putInOrder(properties);
  const old = snapshotOf(properties);
  change(properties, markup);
  if (session.isTracked(operation)) recordChange(session, properties, old, operation);
  if (hadNone && !unlessEmpty(properties)) properties.remove();
}

export function setTextFormat(properties: XmlNode, markup: Markup, format: FormatChange<TextFormat>): void {
  putInOrder(properties);
  const { superscript, subscript } = format;
  const position = subscript ? 'subscript' : superscript === null ? null : superscript && 'superscript';
  for (const [key, value] of Object.entries({ ...format, superscript: position })) {
    if (value === undefined || key === 'subscript') continue;
    const names = TEXT_ELEMENTS[key as keyof typeof TEXT_ELEMENTS];
    removeChildren(properties, ...names);
    if (key === 'font' && typeof value === 'string')
      markup.put(properties, 'rFonts', { ascii: value, hAnsi: value, eastAsia: value, cs: value });
    else if (value !== null) for (const name of names) markup.put(properties, name, { val: storedValue(name, value) });
  }
}

function storedValue(element: string, value: string | number | boolean): string | number | undefined {
  if (element === 'u') return value ? 'single' : 'none';
  if (element === 'vertAlign' && value === false) return 'baseline';
  if (typeof value === 'boolean') return value ? undefined : '0';
  return typeof value === 'number' ? value * 2 : value.replace('#', '');
}

function setValue(properties: XmlNode, markup: Markup, name: string, value: string | number | null | undefined): void {
  if (value === null) removeChildren(properties, name);
  else if (value !== undefined) markup.put(properties, name, { val: value });
}

function setAlignment(properties: XmlNode, markup: Markup, { alignment }: FormatChange<BlockFormat>): void {
  setValue(properties, markup, 'jc', alignment === 'justify' ? 'both' : alignment && markup.side(alignment));
}

export function setParagraphFormat(session: Session, properties: XmlNode, asSeen: FormatChange<BlockFormat>): void {
  const markup = session.markup(properties);
  setValue(properties, markup, 'pStyle', asSeen.style);
  const { rightToLeft } = session.file.styles.paragraphLook(valueOf(properties, 'pStyle'), properties);
  const format = rightToLeft ? mirrored(asSeen) : asSeen;
  const { page_break_before: breaksPage, numbered } = format;
  setAlignment(properties, markup, format);
  setIndents(properties, markup, format);
  setSpacing(properties, markup, format);
  if (breaksPage === null) removeChildren(properties, 'pageBreakBefore');
  else if (breaksPage !== undefined) markup.put(properties, 'pageBreakBefore', { val: breaksPage ? undefined : '0' });
  if (numbered === false)
    markup.put(properties, 'numPr', {}, markup.element('ilvl', { val: 0 }), markup.element('numId', { val: 0 }));
  else if (numbered !== undefined && valueOf(properties.child('numPr'), 'numId') === '0')
    removeChildren(properties, 'numPr');
}

/** Undoes the indents and the justification that a paragraph's style has for running text. */
export function setFlush(session: Session, properties: XmlNode): void {
  const look = session.file.styles.paragraphLook(valueOf(properties, 'pStyle'), properties);
  const indents = (['left_indent_pt', 'right_indent_pt', 'first_line_indent_pt'] as const).filter((key) => look[key]);
  const alignment = look.alignment === 'justify' ? (look.rightToLeft ? 'right' : 'left') : undefined;
  setParagraphFormat(session, properties, { ...Object.fromEntries(indents.map((key) => [key, 0])), alignment });
}

function setSpacing(properties: XmlNode, markup: Markup, format: FormatChange<BlockFormat>): void {
  for (const [key, attributes] of Object.entries(SPACING_ATTRIBUTES)) {
    const value = format[key as keyof typeof SPACING_ATTRIBUTES];
    if (value === undefined) continue;
    const spacing = markup.ensure(properties, 'spacing');
    for (const name of attributes) markup.set(spacing, { [name]: undefined });
    if (value !== null && key === 'line_spacing')
      markup.set(spacing, { line: Math.round(value * SINGLE_SPACING), lineRule: 'auto' });
    else if (value !== null) markup.set(spacing, { [attributes[0]]: twips(value) });
    if (spacing.attributes().length === 0) spacing.remove();
  }
}

function setIndents(properties: XmlNode, markup: Markup, format: FormatChange<BlockFormat>): void {
  const first = format.first_line_indent_pt;
  const indents: [points: number | null | undefined, attribute: string, spellings: string[]][] = [
    [format.left_indent_pt, markup.side('left'), ['left', 'start']],
    [format.right_indent_pt, markup.side('right'), ['right', 'end']],
    [first && Math.abs(first), first && first < 0 ? 'hanging' : 'firstLine', ['hanging', 'firstLine']],
  ];
  for (const [points, attribute, spellings] of indents) {
    if (points === undefined) continue;
    const indent = markup.ensure(properties, 'ind');
    // An indent in characters would override the one in points.
    for (const name of spellings) markup.set(indent, { [name]: undefined, [`${name}Chars`]: undefined });
    if (points !== null) markup.set(indent, { [attribute]: twips(points) });
    if (indent.attributes().length === 0) indent.remove();
  }
}

export function bordersOf(
  markup: Markup,
  preset: keyof typeof BORDER_PRESETS,
  sides: readonly string[] = SIDES,
): XmlNode[] {
  const [val, sz] = BORDER_PRESETS[preset];
  return sides.map((side) =>
    markup.element(markup.side(side), preset === 'none' ? { val } : { val, sz, space: 0, color: 'auto' }),
  );
}

/** Of a table, a row or a cell. Widths belong to the grid, and are set with it. */
export function setBoxFormat(properties: XmlNode, markup: Markup, format: FormatChange<BlockFormat>): void {
  const { shading, borders, padding_pt: padding, height_pt: height } = format;
  for (const key of ['shading', 'borders', 'padding_pt', 'height_pt'] as const) {
    if (format[key] === null) removeChildren(properties, ...BOX_ELEMENTS[key]);
  }
  setAlignment(properties, markup, format);
  setValue(properties, markup, 'vAlign', format.vertical_alignment);
  if (shading) markup.put(properties, 'shd', { val: 'clear', color: 'auto', fill: shading.replace('#', '') });
  if (borders) markup.put(properties, 'tcBorders', {}, ...bordersOf(markup, borders));
  if (typeof padding === 'number')
    markup.put(
      properties,
      'tcMar',
      {},
      ...SIDES.map((side) => markup.element(markup.side(side), markup.width(padding))),
    );
  if (typeof height === 'number') markup.put(properties, 'trHeight', { val: twips(height), hRule: 'atLeast' });
}
