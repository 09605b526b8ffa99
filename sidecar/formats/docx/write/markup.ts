import { escapeAttribute } from '../../xml/escape';
import { XmlNode } from '../../xml/node';
import { propertyIn, STRICT, TRANSITIONAL, TWIPS_PER_POINT } from '../values';

type Attributes = Record<string, string | number | undefined>;

/** The order that Word writes, and that strict checkers demand (ECMA-376 Part 1, annex A). */
const CHILD_ORDER: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    p: 'pPr',
    r: 'rPr',
    tr: 'tblPrEx trPr',
    tc: 'tcPr',
    tbl: 'tblPr tblGrid',
    numPr: 'ilvl numId',
    ddList: 'result default listEntry',
    tcBorders: 'top start left bottom end right insideH insideV tl2br tr2bl',
    checkBox: 'size sizeAuto default checked',
    pPr: `pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs
      suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd
      snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment
      textboxTightWrap outlineLvl divId cnfStyle rPr sectPr pPrChange`,
    rPr: `ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint
      noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText
      vertAlign rtl cs em lang eastAsianLayout specVanish oMath * rPrChange`,
    tblPr: `tblStyle tblpPr tblOverlap bidiVisual tblStyleRowBandSize tblStyleColBandSize tblW jc tblCellSpacing tblInd
      tblBorders shd tblLayout tblCellMar tblLook tblCaption tblDescription tblPrChange`,
    trPr: 'cnfStyle divId gridBefore gridAfter wBefore wAfter cantSplit trHeight tblHeader tblCellSpacing jc hidden ins del trPrChange',
    tcPr: `cnfStyle tcW gridSpan hMerge vMerge tcBorders shd noWrap tcMar textDirection tcFitText vAlign hideMark headers
      cellIns cellDel cellMerge tcPrChange`,
  }).map(([name, order]) => [name, order.split(/\s+/)]),
);

/** `*` in an order stands for the extensions, which otherwise come last. */
function rankIn(parent: XmlNode, child: XmlNode): number {
  const order = CHILD_ORDER[parent.name] ?? [];
  const { namespace, name } = propertyIn(child);
  const index = order.indexOf(namespace === parent.namespace ? name : '*');
  return index < 0 ? order.length : index;
}

/** Puts a child where the schema wants it. */
export function place(parent: XmlNode, child: XmlNode): XmlNode {
  const later = parent.elements().find((each) => rankIn(parent, each) > rankIn(parent, child));
  if (later) later.before(child);
  else parent.append(child);
  return child;
}

/** Some programs write properties in any order, and among those a new one has no right place. */
export function putInOrder(properties: XmlNode): void {
  const children = properties.elements();
  const sorted = [...children].sort((a, b) => rankIn(properties, a) - rankIn(properties, b));
  if (sorted.some((child, index) => child !== children[index])) properties.setChildren(sorted);
}

export function removeChildren(parent: XmlNode | undefined, ...names: readonly string[]): void {
  for (const child of parent?.elements() ?? []) if (names.includes(propertyIn(child).name)) child.remove();
}

/** Makes WordprocessingML for one part, under whatever prefix and family of namespaces that part uses. */
export class Markup {
  readonly isStrict: boolean;
  private readonly prefix: string;
  /** A part whose default namespace is Word's has no prefix that attributes could take. */
  private readonly declaration: string;

  /** `sample` is any element of Word's in the part. */
  constructor(
    private readonly sample: XmlNode,
    readonly hasUnits: boolean,
  ) {
    const { namespaces } = sample.tag.scope;
    const [bound, uri] =
      [...namespaces].find(([prefix, each]) => prefix !== '' && (each === TRANSITIONAL || each === STRICT)) ?? [];
    this.isStrict = (uri ?? sample.namespace) === STRICT;
    this.prefix = bound ?? 'w';
    this.declaration = bound ? '' : ` xmlns:w="${this.namespace}"`;
  }

  get namespace(): string {
    return this.isStrict ? STRICT : TRANSITIONAL;
  }

  element(name: string, attributes: Attributes = {}, ...children: (XmlNode | undefined)[]): XmlNode {
    const qualified = `${this.prefix}:${name}`;
    const written = Object.entries(attributes).flatMap(([key, value]) =>
      value === undefined
        ? []
        : [` ${key.includes(':') ? key : `${this.prefix}:${key}`}="${escapeAttribute(String(value))}"`],
    );
    const tag = { qualified, local: name, namespace: this.namespace, scope: this.sample.tag.scope };
    const node = new XmlNode(tag, `<${qualified}${this.declaration}${written.join('')}/>`, -1, -1);
    return node.setChildren(children.filter((child) => child !== undefined));
  }

  /** Sets attributes of Word's; undefined removes one. */
  set(node: XmlNode, attributes: Attributes): XmlNode {
    if (this.declaration && !node.open.includes('xmlns:w=')) node.setAttribute('xmlns:w', this.namespace);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(`${this.prefix}:${key}`, value);
    return node;
  }

  /** The child of that name, which is added in its place if there is none. */
  ensure(parent: XmlNode, name: string): XmlNode {
    return parent.child(name) ?? place(parent, this.element(name));
  }

  /** Replaces the child of that name. */
  put(parent: XmlNode, name: string, attributes: Attributes = {}, ...children: XmlNode[]): XmlNode {
    removeChildren(parent, name);
    return place(parent, this.element(name, attributes, ...children));
  }

  /** A run's children for a text, with tabs and line breaks as elements. */
  text(text: string): XmlNode[] {
    return (text.match(/[\t\n]|[^\t\n]+/g) ?? []).map((piece) => {
      if (piece === '\t' || piece === '\n') return this.element(piece === '\t' ? 'tab' : 'br');
      return this.element('t', { 'xml:space': 'preserve' }, XmlNode.text(piece));
    });
  }

  /** The attributes of a `tblW`, a `tcW` or a margin. */
  width(points: number): Attributes {
    return { w: this.hasUnits ? `${twips(points) / TWIPS_PER_POINT}pt` : twips(points), type: 'dxa' };
  }

  /** Strict names sides by the direction of writing. */
  side(name: string): string {
    if (!this.isStrict) return name;
    return name === 'left' ? 'start' : name === 'right' ? 'end' : name;
  }
}

export function twips(points: number): number {
  return Math.round(points * TWIPS_PER_POINT);
}
