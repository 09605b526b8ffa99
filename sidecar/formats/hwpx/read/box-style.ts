import type { Border, Sides } from '../../../model/document';
import type { BlockFormat } from '../../../model/document/formatting';
import type { XmlNode } from '../../xml/node';
import { colorOf, isOn, toPoints } from '../units';
import { type Header, modeledMarkup } from './header';

export const SIDES = ['left', 'right', 'top', 'bottom'] as const;

export const BORDERS = {
  none: { type: 'NONE', width: '0.1 mm' },
  thin: { type: 'SOLID', width: '0.12 mm' },
  thick: { type: 'SOLID', width: '0.5 mm' },
  double: { type: 'DOUBLE_SLIM', width: '0.5 mm' },
} as const;

export const VERTICAL_ALIGNMENTS = { top: 'TOP', center: 'CENTER', bottom: 'BOTTOM' } as const;

const MODELED = modeledMarkup(['id'], ['fillBrush', ...SIDES.map((side) => `${side}Border`)]);
const POINTS_PER_MM = 72 / 25.4;

/** An `hh:borderFill`: the lines around a cell, and what it is filled with. */
export interface Frame {
  format: Pick<BlockFormat, 'shading' | 'borders'>;
  rest: string;
  edges: Sides<Border>;
}

export function readFrame(header: Header, id: string | undefined): Frame {
  const entry = header.entry('borderFills', id);
  const frame: Frame = { format: {}, rest: '', edges: {} };
  // Some libraries name frames that the header lacks. Such a cell has no lines.
  if (!entry) return { ...frame, format: { borders: 'none' } };
  const shading = colorOf(entry.child('fillBrush', 'winBrush')?.attribute('faceColor'));
  if (shading) frame.format.shading = shading;
  const lines = SIDES.map((side) => entry.child(`${side}Border`));
  const isDrawnAs = ({ type, width }: { type: string; width: string }): boolean =>
    lines.every((line) => line?.attribute('type') === type && (type === 'NONE' || line.attribute('width') === width));
  const borders = (Object.keys(BORDERS) as (keyof typeof BORDERS)[]).find((key) => isDrawnAs(BORDERS[key]));
  if (borders) frame.format.borders = borders;
  for (const [index, side] of SIDES.entries()) frame.edges[side] = readBorder(lines[index]);
  if (hasEffects(entry)) frame.rest = header.restOf(entry, MODELED);
  return frame;
}

/** Something that shows beside the four lines and the fill. */
function hasEffects(entry: XmlNode): boolean {
  const lines = [
    entry.attribute('centerLine'),
    ...['slash', 'backSlash'].map((name) => entry.child(name)?.attribute('type')),
  ];
  return (
    lines.some((line) => (line ?? 'NONE') !== 'NONE') ||
    ['threeD', 'shadow', 'breakCellSeparateLine'].some((name) => isOn(entry.attribute(name)))
  );
}

export function readSides(margins: XmlNode | undefined): Sides<number> {
  return Object.fromEntries(SIDES.map((side) => [side, Math.max(0, toPoints(margins?.number(side)))]));
}

function readBorder(line: XmlNode | undefined): Border {
  const width = (line?.number('width') ?? 0) * POINTS_PER_MM;
  return {
    width,
    color: colorOf(line?.attribute('color')) ?? '#000000',
    style: lineStyle(line?.attribute('type') ?? 'NONE'),
  };
}

function lineStyle(type: string): Border['style'] {
  if (type === 'NONE') return 'none';
  if (type.includes('DASH')) return 'dashed';
  if (type === 'DOT' || type === 'CIRCLE') return 'dotted';
  return type.includes('SLIM') ? 'double' : 'solid';
}
