import type { XmlNode } from '../../xml/node';
import { isHiddenDrawing } from '../read/objects';
import type { StyleSheet } from '../read/styles';
import { isWord, valueOf } from '../values';
import { ANCHORS, WRAPPERS } from '../vocabulary';

const FIELD_PARTS = new Set(['fldChar', 'instrText', 'delInstrText']);
const DRAWINGS = new Set(['drawing', 'pict', 'object', 'AlternateContent']);
/** Around runs, and nothing without any. */
const HOLDERS = new Set(['hyperlink', 'fldSimple', 'smartTag', 'dir', 'bdo', ...WRAPPERS]);

interface OpenField {
  parts: XmlNode[];
  isSeen: boolean;
}

/** Removes hidden text and drawings from a part. A field goes only if all of it is hidden. */
export function removeHidden(root: XmlNode, styles: StyleSheet): void {
  const hidden: XmlNode[] = [];
  const fields: OpenField[] = [];
  for (const run of root.descendants('r').filter(isWord)) {
    const isHidden = isHiddenIn(run.ancestor('p'), run.child('rPr'), styles);
    for (const item of run.elements()) {
      if (item.name === 'rPr' || item.name === 'commentReference' || ANCHORS.has(item.name)) continue;
      const edge = item.attribute('fldCharType');
      if (edge === 'begin') fields.push({ parts: [], isSeen: false });
      if (!isHidden) for (const field of fields) field.isSeen = true;
      if (FIELD_PARTS.has(item.name)) fields.at(-1)?.parts.push(item);
      else if (isHidden || (DRAWINGS.has(item.name) && isHiddenDrawing(item))) hidden.push(item);
      const ended = edge === 'end' ? fields.pop() : undefined;
      if (ended && !ended.isSeen) hidden.push(...ended.parts);
    }
  }
  const paragraphs = new Set(hidden.flatMap((item) => item.ancestor('p') ?? []));
  for (const item of hidden) removeFromRun(item);
  for (const paragraph of paragraphs) if (isSpare(paragraph, styles)) paragraph.remove();
}

/** Also removes the run, and what is around the run, if that leaves them empty. */
export function removeFromRun(item: XmlNode): void {
  let holder = item.parent;
  item.remove();
  while (holder && (holder.name === 'r' || HOLDERS.has(holder.name)) && isEmpty(holder)) {
    const outer = holder.parent;
    holder.remove();
    holder = outer;
  }
}

function isEmpty(element: XmlNode): boolean {
  return element.elements().every(({ name }) => name.endsWith('Pr') || name === 'proofErr');
}

/** A table's style may hide the text of its cells. */
function isHiddenIn(paragraph: XmlNode | undefined, properties: XmlNode | undefined, styles: StyleSheet): boolean {
  const tableStyles = styles.chain(valueOf(paragraph?.ancestor('tbl')?.child('tblPr'), 'tblStyle'));
  const isInHiddenTable = tableStyles.some((style) => styles.textLook(undefined, style.child('rPr')).hidden);
  const table = isInHiddenTable ? { hidden: true } : undefined;
  return styles.textLook(valueOf(paragraph?.child('pPr'), 'pStyle'), properties, table).hidden === true;
}

/** A hidden paragraph that is empty now, and neither counts in a list nor ends anything. */
function isSpare(paragraph: XmlNode, styles: StyleSheet): boolean {
  const properties = paragraph.child('pPr');
  return (
    isEmpty(paragraph) &&
    isHiddenIn(paragraph, properties?.child('rPr'), styles) &&
    paragraph.sibling(1)?.name === 'p' &&
    !properties?.child('sectPr') &&
    !styles.listOf(valueOf(properties, 'pStyle'), properties)
  );
}
