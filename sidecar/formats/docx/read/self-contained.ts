import type { XmlNode } from '../../xml/node';
import { isWord } from '../values';
import { PLAIN_CONTENT } from '../vocabulary';
import { COUNTED } from './feature-counter';

/** Whether an element may stand in a self-contained block. */
export function isSelfContained(element: XmlNode): boolean {
  const allowed = PLAIN_CONTENT.get(element.parent?.name ?? '');
  return allowed ? allowed.has(element.name) && isWord(element) : isPlainProperty(element);
}

/** Its place in the file does not matter, and the features need not see it. */
export function isPlainProperty({ name }: XmlNode): boolean {
  return name !== 'sectPr' && !COUNTED.has(name);
}
