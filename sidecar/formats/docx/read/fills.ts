import type { XmlNode } from '../../xml/node';
import { colorOf } from '../values';

const SCHEME_ALIASES: Partial<Record<string, string>> = { tx1: 'dk1', tx2: 'dk2', bg1: 'lt1', bg2: 'lt2' };
const VML_COLORS: Partial<Record<string, string>> = {
  black: '000000',
  navy: '000080',
  blue: '0000FF',
  green: '008000',
  teal: '008080',
  maroon: '800000',
  purple: '800080',
  red: 'FF0000',
  gray: '808080',
  silver: 'C0C0C0',
  yellow: 'FFFF00',
};

/** The colour that a `w:shd` shows, its pattern blended in. The key is set, if only to undo a style's shading. */
export function readShading(properties: XmlNode | undefined): { shading?: string } {
  const shading = properties?.child('shd');
  if (!shading) return {};
  const [pattern = '', fill] = [shading.attribute('val'), colorOf(shading.attribute('fill'))];
  const percent = pattern === 'solid' ? 100 : Number(/^pct(\d+)$/.exec(pattern)?.[1] ?? 0);
  if (percent === 0) return { shading: fill };
  return { shading: blend(fill ?? '#FFFFFF', colorOf(shading.attribute('color')) ?? '#000000', percent / 100) };
}

function blend(under: string, over: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [from = 0, to = 0] = [under, over].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * Math.min(1, Math.max(0, share)));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`.toUpperCase();
}

/** The colour of the shape around a `w:txbxContent`, in DrawingML or in VML. `scheme` is the theme's `a:clrScheme`. */
export function textBoxFill(content: XmlNode, scheme: XmlNode | undefined): string | undefined {
  const shape = content.parent?.parent;
  const properties = shape?.child('spPr');
  if (!properties)
    return shape?.attribute('filled')?.startsWith('f') ? undefined : vmlColor(shape?.attribute('fillcolor'));
  if (properties.child('noFill')) return undefined;
  const inherited = shape?.child('style', 'fillRef');
  const fill =
    properties.child('solidFill') ??
    properties.child('gradFill', 'gsLst', 'gs') ??
    (inherited?.number('idx') ? inherited : undefined);
  return drawingColor(fill?.elements()[0], scheme);
}

function vmlColor(value = ''): string | undefined {
  const [name = ''] = value.replace('#', '').split(' ');
  return colorOf(name) ?? colorOf(name.replace(/./g, '$&$&')) ?? colorOf(VML_COLORS[name]);
}

/** Lighter and darker variants come close to Word's, which it works out by luminance. */
function drawingColor(element: XmlNode | undefined, scheme: XmlNode | undefined): string | undefined {
  const name = element?.attribute('val') ?? '';
  const named = element?.name === 'schemeClr' ? scheme?.child(SCHEME_ALIASES[name] ?? name)?.elements()[0] : element;
  const color = colorOf(named?.attribute('lastClr') ?? named?.attribute('val'));
  const share = (modifier: string): number | undefined => {
    const value = element?.child(modifier)?.number('val');
    return value === undefined ? undefined : value / 100_000;
  };
  const lighter = share('lumOff');
  if (!color) return undefined;
  const varied = lighter ? blend(color, '#FFFFFF', lighter) : blend('#000000', color, share('lumMod') ?? 1);
  return blend('#FFFFFF', varied, share('alpha') ?? 1);
}
