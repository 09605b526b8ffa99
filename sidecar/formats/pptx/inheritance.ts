import type { ListLevel, ParagraphLook, TextLook } from '../../model/document';
import type { XmlNode } from '../xml/node';
import { EMU_PER_POINT, isTrue, paragraphFormatOf, textFormatOf } from './properties';

/** The roots of the parts that a slide's shapes inherit from. */
export interface Ancestors {
  layout?: XmlNode;
  master?: XmlNode;
  presentation: XmlNode;
}

/** What a shape's text inherits, nearest first. */
export interface Inheritance {
  role?: string;
  listStyles: XmlNode[];
  /** By which PowerPoint has shrunk the text to fit. */
  fontScale: number;
  /** Inside the margins. Absent where lines do not wrap. */
  box?: { width: number; height: number };
}

const DEFAULT_SIZE = 18;
const DEFAULT_INSETS = { lIns: 91_440, rIns: 91_440, tIns: 45_720, bIns: 45_720 };
const ON_MASTER = ['title', 'dt', 'ftr', 'hdr', 'sldNum', 'sldImg'];
const NUMBER_FORMATS: Partial<Record<string, string>> = {
  alphaLc: 'lowerLetter',
  alphaUc: 'upperLetter',
  romanLc: 'lowerRoman',
  romanUc: 'upperRoman',
};
const NUMBER_PATTERNS: Partial<Record<string, string>> = { ParenBoth: '(#)', ParenR: '#)', Plain: '#' };

function placeholderOf(shape: XmlNode): XmlNode | undefined {
  return shape.child('nvSpPr', 'nvPr', 'ph');
}

/** Its type as the master knows it, which has no centred title, subtitle or content placeholder. */
function roleOf(placeholder: XmlNode): string {
  const type = placeholder.attribute('type')?.replace('ctrTitle', 'title') ?? 'body';
  return ON_MASTER.includes(type) ? type : 'body';
}

export function inheritanceOf(shape: XmlNode | undefined, { layout, master, presentation }: Ancestors): Inheritance {
  const own = shape && placeholderOf(shape);
  const role = own && roleOf(own);
  const findIn = (root: XmlNode | undefined, fits: (placeholder: XmlNode) => boolean): XmlNode | undefined => {
    const shapes = own ? (root?.child('cSld', 'spTree')?.elements('sp') ?? []) : [];
    return shapes.find((candidate) => [placeholderOf(candidate)].some((other) => other && fits(other)));
  };
  const hasRole = (other: XmlNode): boolean => roleOf(other) === role;
  const inLayout =
    findIn(layout, (other) => other.attribute('idx') === own?.attribute('idx')) ?? findIn(layout, hasRole);
  const shapes = [shape, inLayout, findIn(master, hasRole)].filter((node) => node !== undefined);

  const byRole = role === 'title' || role === 'body' ? master?.child('txStyles', `${role}Style`) : undefined;
  const listStyles = [
    ...shapes.map((node) => node.child('txBody', 'lstStyle')),
    byRole ?? master?.child('notesStyle'),
    presentation.child('defaultTextStyle'),
  ].filter((node) => node !== undefined);
  const scale = shape?.child('txBody', 'bodyPr', 'normAutofit')?.attribute('fontScale') ?? '100%';
  const fontScale = Number.parseFloat(scale) / (scale.endsWith('%') ? 100 : 100_000) || 1;
  return { role, listStyles, fontScale, box: boxOf(shapes) };
}

function boxOf(shapes: readonly XmlNode[]): Inheritance['box'] {
  const extent = shapes.map((node) => node.child('spPr', 'xfrm', 'ext')).find(Boolean);
  const setting = (name: string): string | undefined =>
    shapes.map((node) => node.child('txBody', 'bodyPr')?.attribute(name)).find(Boolean);
  if (!extent || setting('wrap') === 'none') return undefined;
  const inset = (name: keyof typeof DEFAULT_INSETS): number =>
    Number.parseFloat(setting(name) ?? '') || (setting(name) ? 0 : DEFAULT_INSETS[name]);
  const along = (axis: 'cx' | 'cy'): number => (extent.number(axis) ?? 0) * groupScale(shapes[0], axis);
  const width = (along('cx') - inset('lIns') - inset('rIns')) / EMU_PER_POINT;
  const height = (along('cy') - inset('tIns') - inset('bIns')) / EMU_PER_POINT;
  if (width <= 0) return undefined;
  return (setting('vert') ?? 'horz') === 'horz' ? { width, height } : { width: height, height: width };
}

/** A group stretches its members' frames, but not their text. */
function groupScale(shape: XmlNode | undefined, axis: 'cx' | 'cy'): number {
  const group = shape?.ancestor('grpSp');
  if (!group) return 1;
  const [outer, inner] = ['ext', 'chExt'].map((name) => group.child('grpSpPr', 'xfrm', name)?.number(axis));
  return (outer && inner ? outer / inner : 1) * groupScale(group, axis);
}

/** The look of a paragraph and of its text, before the runs' own formatting. `counter` names its text body. */
export function looksOf(
  properties: XmlNode | undefined,
  { role, listStyles }: Inheritance,
  counter: string,
): { paragraph: ParagraphLook; text: TextLook } {
  const level = Math.min(8, Math.max(0, Math.trunc(properties?.number('lvl') ?? 0)));
  const inherited = listStyles.map((list) => list.child(`lvl${level + 1}pPr`));
  const chain = [properties, ...inherited].filter((node) => node !== undefined);
  const paragraph: ParagraphLook = Object.assign({}, ...chain.map(paragraphFormatOf).reverse());
  const defaults = inherited.map((node) => textFormatOf(node?.child('defRPr'))).reverse();
  const text: TextLook = Object.assign({ size_pt: DEFAULT_SIZE }, ...defaults);

  const levelAt = (depth: number): ListLevel =>
    listLevelOf([properties, ...listStyles.map((list) => list.child(`lvl${depth + 1}pPr`))], depth);
  const own = levelAt(level);
  if (role === 'title') paragraph.headingLevel = 1;
  else if (own.format !== 'none') {
    const levels = Array.from({ length: 9 }, (_, depth) => levelAt(depth));
    paragraph.numbering = { counter: `${counter} ${own.format} ${own.start}`, level, levels };
  }
  if (isTrue(chain.map((node) => node.attribute('rtl')).find(Boolean))) paragraph.rightToLeft = true;
  return { paragraph, text };
}

function listLevelOf(chain: readonly (XmlNode | undefined)[], level: number): ListLevel {
  const bullet = chain
    .flatMap((node) => node?.children ?? [])
    .find(({ name }) => /^bu(None|Char|AutoNum|Blip)$/.test(name));
  if (!bullet || bullet.name === 'buNone') return { start: 1, format: 'none', pattern: '' };
  if (bullet.name !== 'buAutoNum') return { start: 1, format: 'bullet', pattern: '•' };
  const [, digits = '', punctuation = ''] =
    /^(.*?)(ParenBoth|ParenR|Period|Plain)?$/.exec(bullet.attribute('type') ?? '') ?? [];
  return {
    start: bullet.number('startAt') ?? 1,
    format: NUMBER_FORMATS[digits] ?? 'decimal',
    pattern: (NUMBER_PATTERNS[punctuation] ?? '#.').replace('#', `%${level + 1}`),
  };
}
