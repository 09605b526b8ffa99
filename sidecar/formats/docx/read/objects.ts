import type { Image } from '../../../model/document';
import type { Package } from '../../opc/package';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import { EMU_PER_POINT, pointsOf } from '../values';

export interface ObjectFacts {
  kind: string;
  caption?: string;
  image?: Image;
  /** Its name in `Document.unmodeled`, if it is shown as a placeholder only. */
  unmodeled?: string;
}

/** The first of these that an object holds says what it is. */
const KINDS: [element: string, kind: string, unmodeled?: string][] = [
  ['txbxContent', 'textbox'],
  ['chart', 'chart', 'charts'],
  ['relIds', 'diagram', 'SmartArt diagrams'],
  ['OLEObject', 'embedded object', 'embedded objects'],
  ['objectEmbed', 'embedded object', 'embedded objects'],
  ['control', 'control', 'ActiveX controls'],
  ['contentPart', 'ink', 'ink drawings'],
  ['oMath', 'equation', 'equations'],
  ['wgp', 'shape', 'shapes'],
  ['wpc', 'shape', 'shapes'],
  ['group', 'shape', 'shapes'],
  ['blip', 'image'],
  ['imagedata', 'image'],
];

export function describeObject(element: XmlNode, part: string, source: Package): ObjectFacts {
  const { name } = element;
  if (name === 'br') return { kind: `${element.attribute('type')} break` };
  if (name === 'sym') return { kind: 'symbol', unmodeled: 'symbols of other fonts' };
  if (name === 'ruby')
    return { kind: 'ruby', caption: element.child('rubyBase')?.text().trim(), unmodeled: 'phonetic guides' };
  if (/^(footnote|endnote|annotation)Ref$/.test(name)) return { kind: 'note number' };

  const all = [element, ...element.descendants()];
  const holds = new Set(all.map((each) => each.name));
  const [, kind, unmodeled] = KINDS.find(([marker]) => holds.has(marker)) ?? ['', 'shape', 'shapes'];
  if (kind === 'equation')
    return {
      kind,
      unmodeled,
      caption: element
        .descendants('t')
        .map((text) => text.text())
        .join(''),
    };
  const described = all.find((each) => each.name === 'docPr');
  const caption =
    described?.attribute('descr') || all.find((each) => each.name === 'textpath')?.attribute('string') || undefined;
  if (kind !== 'image') return { kind, caption, unmodeled };
  const picture = all.find((each) => each.name === 'blip' || each.name === 'imagedata');
  const media = source.relationship(part, picture?.attribute('embed') ?? picture?.attribute('id'))?.part;
  const behindText = all.find((each) => each.name === 'anchor')?.attribute('behindDoc') === '1';
  return { kind, caption, image: { id: '', media, format: sizeOf(element), behindText } };
}

function sizeOf(element: XmlNode): Image['format'] {
  const [extent] = element.descendants('extent');
  if (extent)
    return {
      width_pt: pointsOf(extent.attribute('cx'), EMU_PER_POINT),
      height_pt: pointsOf(extent.attribute('cy'), EMU_PER_POINT),
    };
  const style = element.descendants('shape', 'rect')[0]?.attribute('style') ?? '';
  const length = (name: string): number | undefined =>
    pointsOf(new RegExp(`(?:^|;)\\s*${name}:([^;]+)`).exec(style)?.[1], 4 / 3);
  return { width_pt: length('width'), height_pt: length('height') };
}

/** Switched off in the selection pane. */
export function isHiddenDrawing(element: XmlNode): boolean {
  const [described] = element.descendants('docPr');
  if (described) return /^(1|true)$/.test(described.attribute('hidden') ?? '');
  return /visibility:\s*hidden/.test(element.descendants('shape', 'rect')[0]?.attribute('style') ?? '');
}

/** All that an object holds but for its text boxes, and for an image its size. */
export function objectFingerprint(element: XmlNode, isImage: boolean): string {
  const omits = (node: XmlNode, attribute?: string): boolean => {
    if (attribute === undefined) return node.name === 'txbxContent';
    return (
      isImage &&
      (attribute === 'cx' || attribute === 'cy' || (attribute === 'style' && /^(shape|rect)$/.test(node.name)))
    );
  };
  // Deleting an object renames the text inside it.
  return fingerprint(signature(element, omits).replace(/<delText( space="preserve")?|<t( space="preserve")?/g, '<t'));
}

/** The content of each text box that an object shows, with the second copy that Word keeps of it. */
export function textBoxesOf(element: XmlNode): { content: XmlNode; twin?: XmlNode; isUnpaired?: boolean }[] {
  if (element.name === 'txbxContent') return [{ content: element }];
  if (element.name !== 'AlternateContent') return element.children.flatMap(textBoxesOf);
  const [first = [], second = []] = element
    .elements()
    .map(textBoxesOf)
    .filter((boxes) => boxes.length > 0);
  if (second.length === 0) return first;
  return first.map(({ content }, index) => ({
    content,
    twin: second[index]?.content,
    isUnpaired: first.length !== second.length,
  }));
}
