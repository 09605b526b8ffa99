import type { Cell, Document, Table } from '../document';
import {
  BLOCK_FORMAT_KEYS,
  type BlockFormat,
  type FormatChange,
  TEXT_FORMAT_KEYS,
  type TextFormat,
} from '../document/formatting';
import type { ImageNode, Place, PlacedNode } from '../document/places';
import { paragraphsIn, textOfBlocks } from '../document/text';
import type { Step } from '../edits';
import type { Operation, Subject } from '../operations';
import { type DraftPlan, excerpt, invalid, notEditable, placeOf } from './draft';
import { nameOf } from './fields';
import { type Claim, standing } from './footprint';
import { storedColor, storedTextFormat } from './spans';
import { editableLine, scopeOf, textClaim } from './text';

type Change = FormatChange<TextFormat & BlockFormat>;
type Part = Pick<DraftPlan, 'operations' | 'footprint'>;

/** The part of a change that has these keys, if it has any. */
export function pickFormat<Key extends keyof Change>(
  change: Change | undefined,
  keys: readonly Key[],
): Pick<Change, Key> | undefined {
  const entries = keys.flatMap((key) => (change?.[key] === undefined ? [] : [[key, change[key]]]));
  return entries.length > 0 ? (Object.fromEntries(entries) as Pick<Change, Key>) : undefined;
}

function keysOf(type: PlacedNode['type']): readonly string[] {
  return [...BLOCK_FORMAT_KEYS[type], ...(type === 'image' ? [] : TEXT_FORMAT_KEYS)];
}

export function checkFormatKeys(type: PlacedNode['type'], change: Change = {}): void {
  const stray = Object.keys(change).find((key) => !keysOf(type).includes(key));
  if (stray) throw invalid(`A ${type} has no ${stray}.`, `A ${type} takes: ${keysOf(type).join(', ')}.`);
}

/** The one spelling that the model keeps: a style by its id, and a number only as switched off. */
export function storedParagraphFormat(
  document: Document,
  change: FormatChange<BlockFormat>,
): FormatChange<BlockFormat> {
  return {
    ...change,
    ...(change.style && { style: styleId(document, change.style) }),
    ...(change.numbered && { numbered: null }),
  };
}

export function planFormat(subject: Subject, step: Step): DraftPlan {
  const { document } = subject;
  const place = placeOf(document, step.element_id);
  const { node } = place;
  const change: Change = step.format ?? {};
  checkFormatKeys(node.type, change);
  if (Object.keys(change).length === 0)
    throw invalid('format is empty.', `A ${node.type} takes: ${keysOf(node.type).join(', ')}.`);

  const parts: Part[] = [];
  let text = 'image';
  if (node.type === 'image') {
    parts.push(...formatImage(subject, step, node, change));
  } else if (node.type === 'paragraph') {
    const { line } = editableLine(subject, step);
    const { start, end } = scopeOf(line, step);
    text = line.text.slice(start, end);
    parts.push(formatParagraph(subject, step, change));
  } else {
    const blocks = node.type === 'cell' ? node.blocks : [node];
    text = textOfBlocks(blocks);
    // A cell aligns its text through its paragraphs.
    const inner = pickFormat(change, node.type === 'cell' ? [...TEXT_FORMAT_KEYS, 'alignment'] : TEXT_FORMAT_KEYS);
    if (inner)
      parts.push(...paragraphsIn(blocks).map(({ id }) => formatParagraph(subject, { ...step, element_id: id }, inner)));
    parts.push(formatBox(document, place, node, change));
  }
  const settings = Object.entries(change).map(
    ([key, value]) => `${key}: ${value === null ? 'cleared' : String(value)}`,
  );
  return {
    operations: parts.flatMap(({ operations }) => operations),
    block: node.id,
    footprint: parts.flatMap(({ footprint }) => footprint),
    before: text,
    after: text,
    diff: `${excerpt(text)} {+${settings.join(', ')}+}`,
  };
}

function formatParagraph(subject: Subject, step: Step, change: Change): Part {
  const { place, line } = editableLine(subject, step);
  const block = place.node.id;
  const part: Part = { operations: [], footprint: standing(subject.document, place) };
  const text = pickFormat(change, TEXT_FORMAT_KEYS);
  if (text) {
    const scope = scopeOf(line, step);
    const range = line.positions(scope.start, scope.end);
    const locked = line
      .fields()
      .find(({ field, start, end }) => field.contentLocked && start < range.to && range.from < end);
    if (locked) throw notEditable(`${nameOf(locked)} is locked: its contents cannot be edited.`);
    if (range.to > range.from)
      part.operations.push({ type: 'format_text', block, ...range, format: storedTextFormat(text) });
    part.footprint.push(textClaim(line, scope));
  }
  const own = pickFormat(change, BLOCK_FORMAT_KEYS.paragraph);
  if (own) {
    const format = storedParagraphFormat(subject.document, own);
    part.operations.push({ type: 'format_block', block, format });
    part.footprint.push({ key: `format ${block}`, hold: 'own' }, { key: `marks ${block}`, hold: 'use' });
  }
  return part;
}

function styleId({ paragraphStyles = [] }: Document, wanted: string): string {
  const fold = (name: string): string => name.toLowerCase().replaceAll(' ', '');
  const found =
    paragraphStyles.find(({ id }) => id === wanted) ??
    paragraphStyles.find(({ id, name }) => [id, name].map(fold).includes(fold(wanted)));
  if (found) return found.id;
  const names = paragraphStyles.slice(0, 40).map(({ name }) => name);
  throw invalid(
    `The document has no paragraph style "${wanted}".`,
    names.length > 0 ? `It has: ${names.join(', ')}.` : undefined,
  );
}

function formatBox(document: Document, place: Place, node: Cell | Table, change: Change): Part {
  const keys = BLOCK_FORMAT_KEYS[node.type].filter((key) => node.type === 'table' || key !== 'alignment');
  const format = pickFormat(change, keys);
  const footprint = standing(document, place);
  if (!format) return { operations: [], footprint };
  if (format.shading) format.shading = storedColor(format.shading);
  if (format.width_pt === 0 || (node.type === 'table' && format.alignment === 'justify')) {
    throw invalid('A width is above 0, and a table is aligned left, center or right.');
  }
  const table = node.type === 'table' ? node : place.cell?.table;
  const claims: Claim[] = [{ key: `format ${node.id}`, hold: 'own' }];
  if ('width_pt' in format) {
    const range = node.type === 'cell' ? { from: node.column, to: node.column + node.span } : undefined;
    claims.push({ key: `width ${table?.id}`, hold: 'own', range }, { key: `grid ${table?.id}`, hold: 'use' });
  }
  if ('height_pt' in format) claims.push({ key: `height ${table?.id} ${place.cell?.row}`, hold: 'own' });
  return { operations: [{ type: 'format_block', block: node.id, format }], footprint: [...footprint, ...claims] };
}

function formatImage(subject: Subject, step: Step, { image, paragraph, at }: ImageNode, change: Change): Part[] {
  const inParagraph = { ...step, element_id: paragraph.id };
  const alignment = pickFormat(change, ['alignment']);
  const parts = alignment ? [formatParagraph(subject, inParagraph, alignment)] : [];
  const { width_pt: width, height_pt: height } = change;
  if (width === undefined && height === undefined) return parts;
  const { width_pt: oldWidth, height_pt: oldHeight } = image.format;
  if (width === null || height === null || width === 0 || height === 0) throw invalid('An image needs a size above 0.');
  if (!oldWidth || !oldHeight) throw notEditable(`${image.id} has no size that can be changed.`);
  const scale = width ? width / oldWidth : (height ?? oldHeight) / oldHeight;
  const round = (length: number): number => Math.round(length * 100) / 100;
  const size = { width: round(width ?? oldWidth * scale), height: round(height ?? oldHeight * scale) };
  const resize: Operation = { type: 'resize_image', block: paragraph.id, at, ...size };
  const { place } = editableLine(subject, inParagraph);
  const claim: Claim = { key: `text ${paragraph.id}`, hold: 'own', range: { from: at, to: at + 1 } };
  return [...parts, { operations: [resize], footprint: [claim, ...standing(subject.document, place)] }];
}
