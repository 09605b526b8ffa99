import type { Block } from '../../redline/blocks';
import type { XmlNode } from '../../xml/node';
import { partsOf } from '../atoms';
import { BLOCKS, names } from '../vocabulary';
import { controlKey } from './pieces';
import type { Version } from './version';

const DRAWN = names('drawing pict object');
const PROPERTIES = names('pPr rPr tcPr trPr tblPr sdtPr Fallback');

/** The paragraphs, tables and controls that stand directly in a story, a cell or a control. */
export function blocksIn(container: XmlNode, version: Version): Block[] {
  const kindOf = (node: XmlNode): string => {
    if (node.name === 'p') return 'paragraph';
    if (node.name === 'sdt') return controlKey(node);
    return node.name === 'altChunk' ? version.objectKey(node) : node.name;
  };
  const nodes = container.children.filter(({ name }) => BLOCKS.has(name));
  return nodes.map((node) => ({ node, kind: kindOf(node), wording: wordingOf(node, version) }));
}

/** The rows of a table, or the cells of a row. */
export function gridBlocks(parent: XmlNode, name: 'tr' | 'tc', version: Version): Block[] {
  return partsOf(parent, name).map((node) => ({ node, kind: name, wording: wordingOf(node, version) }));
}

/** What holds the blocks of a control or of custom markup. */
export function contentOf(wrapper: XmlNode): XmlNode {
  return wrapper.child('sdtContent') ?? wrapper.child('Choice') ?? wrapper;
}

/** Control characters, which no text holds, keep the structure apart. */
function wordingOf(parent: XmlNode, version: Version): string {
  let wording = '';
  for (const node of parent.children) {
    const { name } = node;
    if (name === 't') wording += node.text();
    else if (name === 'tab' || name === 'br') wording += ' ';
    else if (name === 'p' || name === 'tc') wording += `${wordingOf(node, version)}\u0002`;
    else if (DRAWN.has(name))
      wording += `\u0003${version.objectKey(node).replace(/\W/g, '')} ${wordingOf(node, version)}`;
    else if (!PROPERTIES.has(name)) wording += wordingOf(node, version);
  }
  return wording;
}

/** Those of a cell or of custom markup, which come before all its blocks. */
export function isOwnProperties({ name }: XmlNode): boolean {
  return name === 'tcPr' || name === 'customXmlPr';
}

/** What stands before each block of a container, such as a bookmark, and after the last. */
export function markupBetween(container: XmlNode): { before: Map<XmlNode, XmlNode[]>; rest: XmlNode[] } {
  const before = new Map<XmlNode, XmlNode[]>();
  const rest: XmlNode[] = [];
  for (const node of container.children) {
    if (BLOCKS.has(node.name)) before.set(node, rest.splice(0));
    else if (!isOwnProperties(node)) rest.push(node);
  }
  return { before, rest };
}
