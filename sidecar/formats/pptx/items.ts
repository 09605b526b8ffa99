import type { XmlNode } from '../xml/node';
import { signature } from '../xml/signature';

/** A child of a paragraph, with its positions. Reader and writer count them here, and so alike. */
export interface TextItem {
  node: XmlNode;
  kind: 'run' | 'field' | 'object';
  text: string;
  properties?: XmlNode;
  /** A field has a marker at either end, and these count. */
  position: number;
  length: number;
  /** Neighbours with the same link share one object. */
  link?: Link;
}

/** The positions of its two markers. */
export interface Link {
  node: XmlNode;
  start: number;
  end: number;
}

export function itemsOf(paragraph: XmlNode): TextItem[] {
  const items: TextItem[] = [];
  let position = 0;
  let link: Link | undefined;
  const closeLink = (): void => {
    if (link) link.end = position++;
    link = undefined;
  };
  for (const node of paragraph.elements()) {
    if (node.name === 'pPr' || node.name === 'endParaRPr') continue;
    const kind = node.name === 'fld' ? 'field' : node.name === 'r' || node.name === 'br' ? 'run' : 'object';
    const text = node.name === 'br' ? '\n' : kind === 'object' ? '' : (node.child('t')?.text() ?? '');
    if (kind === 'run' && text === '') continue;

    const properties = kind === 'object' ? undefined : node.child('rPr');
    const click = properties?.child('hlinkClick');
    if (link && (!click || signature(click) !== signature(link.node))) closeLink();
    if (click && !link) link = { node: click, start: position++, end: -1 };
    const length = { run: text.length, field: text.length + 2, object: 1 }[kind];
    items.push({ node, kind, text, properties, position, length, link });
    position += length;
  }
  closeLink();
  return items;
}

/** What text typed into the paragraph would get, if it were empty. */
export function emptyProperties(paragraph: XmlNode): XmlNode | undefined {
  return paragraph.child('r', 'rPr') ?? paragraph.child('endParaRPr');
}
