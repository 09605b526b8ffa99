import type { XmlNode } from '../../xml/node';
import { type Header, LISTS } from './header';

/** By the name of their parent. */
const PLAIN_CONTENT = new Map([
  ['sec', ['p']],
  ['p', ['run', 'linesegarray']],
  ['linesegarray', ['lineseg']],
  ['run', ['t', 'tbl']],
  ['tbl', ['sz', 'pos', 'outMargin', 'inMargin', 'tr']],
  ['tr', ['tc']],
  ['tc', ['subList', 'cellAddr', 'cellSpan', 'cellSz', 'cellMargin']],
  ['subList', ['p']],
]);

/** A tracked save adds to these, and no self-contained paragraph refers to them. */
const TRACKING_LISTS: readonly string[] = ['trackChanges', 'trackChangeAuthors'];

/** Whether an element may stand in a self-contained paragraph. */
export function isSelfContained(element: XmlNode): boolean {
  const isProtectedCell = element.name === 'tc' && element.open.includes('protect="1"');
  return !isProtectedCell && (PLAIN_CONTENT.get(element.parent?.name ?? '')?.includes(element.name) ?? false);
}

export function areStyledAlike(earlier: Header, later: Header): boolean {
  const markupOf = ({ root, text }: Header, list: string): string | undefined => {
    const element = root.child('refList', list);
    return element && text.slice(element.start, element.end);
  };
  return LISTS.every((list) => TRACKING_LISTS.includes(list) || markupOf(earlier, list) === markupOf(later, list));
}
