import type { XmlNode } from '../../xml/node';
import { isWord } from '../values';
import { names } from '../vocabulary';
import { COUNTED } from './feature-counter';

/** By the name of their parent. All other elements are properties. */
const PLAIN_CONTENT = new Map([
  ['body', names('p tbl')],
  ['tbl', names('tblPr tblGrid tr')],
  ['tr', names('tblPrEx trPr tc')],
  ['tc', names('tcPr p tbl')],
  ['p', names('pPr r proofErr')],
  ['r', names('rPr t tab noBreakHyphen softHyphen lastRenderedPageBreak')],
]);

/** Whether an element may stand in a self-contained block. */
export function isSelfContained(element: XmlNode): boolean {
  const allowed = PLAIN_CONTENT.get(element.parent?.name ?? '');
  return allowed ? allowed.has(element.name) && isWord(element) : isPlainProperty(element);
}

/** Its place in the file does not matter, and the features need not see it. */
export function isPlainProperty({ name }: XmlNode): boolean {
  return name !== 'sectPr' && !COUNTED.has(name);
}
