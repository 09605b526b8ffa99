import type { XmlNode } from '../../xml/node';
import { signature } from '../../xml/signature';
import { isOn } from '../values';
import { names } from '../vocabulary';

/** One thing that properties set: a whole element, or one attribute of an element that is inherited piecemeal. */
export interface Setting {
  element: XmlNode;
  /** Equal for spellings that mean the same. */
  value: string;
}

/** By the element's name, or by `name@attribute`. */
export type Settings = Map<string, Setting>;

/** Children of properties that a tracked change of them does not take in. */
export const APART = names('rPr sectPr headerReference footerReference');

/** What Word sets by itself, for proofing and as a cache. */
const UNSEEN = names('lang noProof cnfStyle hint');
const SWITCHES = names(`b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint vanish webHidden rtl cs
  keepNext keepLines pageBreakBefore bidi contextualSpacing suppressAutoHyphens suppressLineNumbers cantSplit tblHeader`);
const ZEROS = names(
  'numId ilvl spacing kern spacing@before spacing@after ind@left ind@right ind@firstLine ind@hanging',
);

/** What holds where nothing is set (ECMA-376 Part 1, 17.3). */
const UNSET: ReadonlyMap<string, string> = new Map([
  ...[...SWITCHES, ...ZEROS].map((key) => [key, '0'] as const),
  ...Object.entries({ jc: 'left', outlineLvl: '9', 'spacing@line': '240', 'spacing@lineRule': 'auto' }),
  ...Object.entries({ color: 'auto', sz: '20', szCs: '20', u: 'none', highlight: 'none', vertAlign: 'baseline' }),
  ...Object.entries({ 'rFonts@ascii': 'Times New Roman', 'rFonts@hAnsi': 'Times New Roman' }),
]);

/** Setting one of these takes back the other. */
const RIVALS = [
  ['ind@firstLine', 'ind@hanging'],
  ['rFonts@ascii', 'rFonts@asciiTheme'],
  ['rFonts@hAnsi', 'rFonts@hAnsiTheme'],
  ['rFonts@eastAsia', 'rFonts@eastAsiaTheme'],
  ['rFonts@cs', 'rFonts@cstheme'],
];

export function rivalOf(key: string): string | undefined {
  return RIVALS.find((pair) => pair.includes(key))?.find((each) => each !== key);
}

/** The value of a setting that is not there, if it can be written. */
export function unsetValue(key: string): string | undefined {
  return UNSET.get(key);
}

/** What layers of properties come to, each over those before it. `idOf` spells the id of a style or a list. */
export function settingsOf(
  layers: readonly (XmlNode | undefined)[],
  idOf: (element: XmlNode) => string | undefined,
): Settings {
  const settings: Settings = new Map();
  for (const layer of layers) {
    const own = (layer?.elements() ?? []).flatMap((element) => settingsIn(element, idOf));
    // A list's indents come between those of the layer that names it and those below.
    const startsList = own.some(([key, { value }]) => key === 'numId' && value !== '0');
    for (const key of startsList ? [...settings.keys()] : []) if (key.startsWith('ind@')) settings.delete(key);
    for (const [key] of own) settings.delete(rivalOf(key) ?? '');
    for (const [key, setting] of own) settings.set(key, setting);
  }
  const isInList = (settings.get('numId')?.value ?? '0') !== '0';
  const isUnset = (key: string, value: string): boolean =>
    value === unsetValue(key) && !(isInList && key.startsWith('ind@'));
  return new Map([...settings].filter(([key, { value }]) => !isUnset(key, value)));
}

function settingsIn(element: XmlNode, idOf: (element: XmlNode) => string | undefined): [string, Setting][] {
  const { name } = element;
  if (APART.has(name) || UNSEEN.has(name)) return [];
  if (name === 'numPr') return element.elements().flatMap((child) => settingsIn(child, idOf));
  if (SWITCHES.has(name)) return [[name, { element, value: isOn(element) ? '1' : '0' }]];
  const declared = element.attributes().filter(([qualified]) => !qualified.startsWith('xmlns'));
  const attributes = declared.map(([qualified, value]) => [qualified.replace(/^.*:/, ''), value] as const);
  if (name === 'ind' || name === 'rFonts' || (name === 'spacing' && element.attribute('val') === undefined)) {
    return attributes.flatMap(([local, value]) =>
      UNSEEN.has(local) ? [] : [[`${name}@${local}`, { element, value }]],
    );
  }
  const isPlain = attributes.length === 1 && element.children.length === 0;
  const value = idOf(element) ?? (isPlain ? element.attribute('val') : undefined) ?? signature(element, isIdle);
  return value === '<pBdr>' || value === '<shd>' ? [] : [[name, { element, value }]];
}

/** What some programs spell out, to no effect. */
function isIdle(node: XmlNode, attribute?: string): boolean {
  if (attribute === undefined) return node.parent?.name === 'pBdr' && node.attribute('val') === 'nil';
  const spelling = `${node.name} ${attribute} ${node.attribute(attribute)}`;
  return attribute.startsWith('rsid') || /^(tab leader none|shd val clear|shd (fill|color) auto)$/.test(spelling);
}
