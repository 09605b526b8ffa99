import type { XmlNode } from '../../xml/node';
import { type Markup, place, removeChildren } from './markup';

const SPELLINGS = { bottom: ['bottom'], right: ['right', 'end'] };

/** Gives a cell's properties the border that another cell has on one side, or none of its own if that has none. */
export function copyBorder(
  markup: Markup,
  properties: XmlNode,
  side: keyof typeof SPELLINGS,
  model: XmlNode | undefined,
): void {
  const [border] = SPELLINGS[side].flatMap((name) => model?.child('tcPr', 'tcBorders', name)?.copy() ?? []);
  const borders = markup.ensure(properties, 'tcBorders');
  removeChildren(borders, ...SPELLINGS[side]);
  if (border) place(borders, border);
  if (borders.elements().length === 0) borders.remove();
}
