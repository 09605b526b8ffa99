import { XmlNode } from '../../xml/node';
import { isWord } from '../values';

/**
 * Joins runs that differ in nothing. Once the marks and the sessions' ids are gone, these seams would still show which
 * words were changed. Marks of the spelling checker go, since they too divide runs.
 */
export function closeSeams(root: XmlNode): void {
  for (const paragraph of root.descendants('p').filter(isWord)) joinChildren(paragraph);
}

function joinChildren(parent: XmlNode): void {
  const children: XmlNode[] = [];
  for (const child of parent.children) {
    const last = children.at(-1);
    if (child.name === 'proofErr') continue;
    if (last && isSameChange(last, child)) last.append(...child.takeChildren());
    else if (!last || !joinRuns(last, child)) children.push(child);
  }
  parent.setChildren(children);
  for (const child of children) if (/^(ins|del|hyperlink)$/.test(child.name)) joinChildren(child);
}

function isSameChange(first: XmlNode, second: XmlNode): boolean {
  const isAlike = (name: string): boolean => first.attribute(name) === second.attribute(name);
  return /^(ins|del)$/.test(first.name) && first.name === second.name && isAlike('author') && isAlike('date');
}

/** False, and nothing changes, unless both hold just text in the same formatting. */
function joinRuns(first: XmlNode, second: XmlNode): boolean {
  const [text, more] = [onlyText(first), onlyText(second)];
  if (!text || text.name !== more?.name || String(first.child('rPr')) !== String(second.child('rPr'))) return false;
  text.setAttribute('xml:space', 'preserve').setChildren([XmlNode.text(text.text() + more.text())]);
  return true;
}

/** Word trims text whose space is not preserved, so such text cannot join another. */
function onlyText(run: XmlNode): XmlNode | undefined {
  const [text, other] = run.name === 'r' && isWord(run) ? run.elements().filter(({ name }) => name !== 'rPr') : [];
  if (!text || other || (text.name !== 't' && text.name !== 'delText')) return undefined;
  return text.attribute('space') === 'preserve' || text.text() === text.text().trim() ? text : undefined;
}
