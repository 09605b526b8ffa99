import type { XmlNode } from '../../xml/node';
import { atomsOf, partsOf } from '../atoms';
import { isRangeEnd, unpairedAmong } from '../ranges';
import { TRANSPARENT, WRAPPERS } from '../vocabulary';
import type { Session } from './session';

/** Elements around runs that mean nothing without any. */
const HOLDERS = new Set(['hyperlink', 'fldSimple', 'smartTag', 'dir', 'bdo', ...WRAPPERS]);

/** Removes an end of a range or a comment's mark, then the run and the revision that held nothing else. */
export function removeAnchor(anchor: XmlNode): void {
  let holder = anchor.parent;
  anchor.remove();
  while (
    holder &&
    (holder.name === 'r' || WRAPPERS.has(holder.name)) &&
    holder.elements().every(({ name }) => name === 'rPr')
  ) {
    const outer = holder.parent;
    holder.remove();
    holder = outer;
  }
}

/** Removes a tracked wrapper with its runs. Bookmarks and the anchors of comments stay where they were. */
export function removeContent(wrapper: XmlNode): void {
  const { parent } = wrapper;
  const kept = atomsOf(wrapper).flatMap(({ node, run }) => {
    if (isRangeEnd(node)) return [node.remove()];
    if (node.name !== 'commentReference' || !run) return [];
    const properties = run.child('rPr')?.copy();
    return [run.emptyCopy().setChildren([...(properties ? [properties] : []), node.remove()])];
  });
  wrapper.replaceWith(...kept);
  let holder = parent;
  while (
    holder?.parent &&
    HOLDERS.has(holder.name) &&
    !atomsOf(holder).some(({ node }) => !isRangeEnd(node) && node.name !== 'commentReference')
  ) {
    const outer = holder.parent;
    holder.replaceWith(...holder.takeChildren().filter(({ name }) => !/Pr$|^fldData$/.test(name)));
    holder = outer;
  }
}

/**
 * Removes a cell, a row or a note, then a row, table or control that it leaves empty.
 * The end of a range that reaches outside stays in its place.
 */
export function removeContainer(session: Session, part: string, element: XmlNode): void {
  const { parent } = element;
  if (!parent) return;
  const unpaired = unpairedAmong(element.descendants().filter(isRangeEnd));
  element.replaceWith(...(element.name.endsWith('note') ? [] : unpaired.map((marker) => marker.remove())));
  session.removed.push({ part, node: element });

  const owner = parent.name === 'sdtContent' ? parent.parent : parent;
  const isEmpty = ['tr', 'tc'].every((name) => partsOf(parent, name as 'tr' | 'tc').length === 0);
  const holdsBlocks = parent.elements().some(({ name }) => name === 'p' || name === 'tbl' || TRANSPARENT.has(name));
  if (owner && isEmpty && !holdsBlocks && /^(tr|tbl|sdt|customXml)$/.test(owner.name))
    removeContainer(session, part, owner);
}

export function unwrapControl(control: XmlNode): void {
  if (control.parent) control.replaceWith(...(control.child('sdtContent')?.takeChildren() ?? []));
}
