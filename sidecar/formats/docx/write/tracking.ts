import type { Authored } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { type Atom, atomsOf } from '../atoms';
import { isWord } from '../values';
import { ANCHORS, INSERTIONS } from '../vocabulary';
import { place } from './markup';
import type { Session } from './session';

export type Wrapper = 'ins' | 'del' | 'moveTo' | 'moveFrom';

const DELETED_NAMES = [
  ['t', 'delText'],
  ['instrText', 'delInstrText'],
] as const;

/** An end of a bookmark or of a comment's range, or a comment's mark. No revision tracks these. */
export function isAnchor({ name }: XmlNode): boolean {
  return ANCHORS.has(name) || name === 'commentReference';
}

/** Tracks a paragraph's end mark. */
export function trackMark(session: Session, paragraph: XmlNode, name: Wrapper, operation: Authored): void {
  const markup = session.markup(paragraph);
  place(markup.ensure(markup.ensure(paragraph, 'pPr'), 'rPr'), session.revision(paragraph, name, operation));
}

export function trackRow(session: Session, row: XmlNode, name: 'ins' | 'del', operation: Authored): void {
  place(session.markup(row).ensure(row, 'trPr'), session.revision(row, name, operation));
}

/** Wraps the runs of the atoms in revisions, one around each row of neighbours, and tracks the tags of their controls. */
export function trackAtoms(session: Session, atoms: readonly Atom[], name: Wrapper, operation: Authored): void {
  let wrapper: XmlNode | undefined;
  for (const run of new Set(atoms.flatMap((atom) => atom.run ?? (atom.kind === 'object' ? atom.node : [])))) {
    if (!wrapper || run.sibling(-1) !== wrapper) {
      wrapper = session.revision(run, name, operation);
      run.before(wrapper);
    }
    wrapper.append(run.remove());
    if (name === 'del') renameText(run, true);
  }
  for (const { kind, node } of atoms) {
    if (kind === 'open' && node.name === 'sdt') trackControl(session, node, INSERTIONS.has(name), operation);
  }
}

/** Tracks all that a paragraph holds, but for its anchors and for `spared`. Its mark is left alone. */
export function trackContent(
  session: Session,
  paragraph: XmlNode,
  name: Wrapper,
  operation: Authored,
  spared?: ReadonlySet<XmlNode>,
): void {
  const atoms = atomsOf(paragraph).filter(({ node, run }) => !isAnchor(node) && !spared?.has(run ?? node));
  trackAtoms(session, atoms, name, operation);
}

/** Tracks every row, paragraph and mark of a table or a note. A text box goes with the run that holds it. */
export function trackInside(session: Session, container: XmlNode, name: 'ins' | 'del', operation: Authored): void {
  for (const child of container.elements()) {
    if (child.name === 'p') {
      trackContent(session, child, name, operation);
      trackMark(session, child, name, operation);
    } else {
      trackInside(session, child, name, operation);
      if (child.name === 'tr') trackRow(session, child, name, operation);
    }
  }
}

/** Tracks a control's two tags, each inside a range of its own, as Word does. */
function trackControl(session: Session, control: XmlNode, isInserted: boolean, operation: Authored): void {
  if (!session.isTracked(operation)) {
    if (!isInserted) session.controlsToUnwrap.add(control);
    return;
  }
  const markup = session.markup(control);
  const kind = isInserted ? 'customXmlInsRange' : 'customXmlDelRange';
  const range = (): [XmlNode, XmlNode] => {
    const start = session.revision(control, `${kind}Start`, operation);
    return [start, markup.element(`${kind}End`, { id: start.attribute('id') })];
  };
  const [[beforeStart, afterStart], [beforeEnd, afterEnd]] = [range(), range()];
  markup.ensure(control, 'sdtContent').prepend(afterStart).append(beforeEnd);
  control.replaceWith(beforeStart, control, afterEnd);
}

/** Text is spelled one way inside a deletion and another outside. Text boxes, and deletions within, have their own state. */
export function renameText(parent: XmlNode, isDeleted: boolean): void {
  for (const child of parent.elements()) {
    if (child.name === 'txbxContent' || child.name === 'del') continue;
    const names = isWord(child) ? DELETED_NAMES.find((pair) => pair[isDeleted ? 0 : 1] === child.name) : undefined;
    if (names) child.rename(names[isDeleted ? 1 : 0]);
    else renameText(child, isDeleted);
  }
}
