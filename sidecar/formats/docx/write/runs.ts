import type { Authored, Piece } from '../../../model/operations';
import { XmlNode } from '../../xml/node';
import { type Atom, atomsOf, lengthOf } from '../atoms';
import { isWord } from '../values';
import { WRAPPERS } from '../vocabulary';
import { inheritedProperties, setTextFormat, unlessEmpty } from './properties';
import type { Session } from './session';

export type PlacedAtom = Atom & { position: number };

export function placedAtoms(paragraph: XmlNode): PlacedAtom[] {
  let position = 0;
  return atomsOf(paragraph).flatMap((atom) => {
    position += lengthOf(atom);
    return atom.kind === 'range' ? [] : [{ ...atom, position: position - lengthOf(atom) }];
  });
}

export function atomAt(atoms: readonly PlacedAtom[], position: number): PlacedAtom | undefined {
  return atoms.find((atom) => atom.position <= position && position < atom.position + lengthOf(atom));
}

/** Splits runs so that one starts at each of the positions. */
export function cutRuns(paragraph: XmlNode, positions: Iterable<number>): void {
  const atoms = placedAtoms(paragraph);
  // From the end, so that each atom keeps its start and the text up to the last cut.
  for (const position of [...new Set(positions)].sort((a, b) => b - a)) {
    const atom = atomAt(atoms, position);
    if (!atom?.run || atoms[atoms.indexOf(atom) - 1]?.node === atom.node) continue;
    const offset = position - atom.position;
    const first = offset > 0 ? splitText(atom, offset) : atom.node;
    const earlier = atom.run.children.slice(0, atom.run.children.indexOf(first));
    if (earlier.some((node) => node.isElement && node.name !== 'rPr')) splitBefore(first);
  }
}

function splitText(atom: Atom, offset: number): XmlNode {
  const { node, text } = atom;
  node.setAttribute('xml:space', 'preserve');
  const rest = node.emptyCopy().setChildren([XmlNode.text(text.slice(offset))]);
  atom.text = text.slice(0, offset);
  node.setChildren([XmlNode.text(atom.text)]).after(rest);
  return rest;
}

/** Moves a node and its later siblings into a copy of their parent, which follows it. A run's copy has its properties. */
export function splitBefore(node: XmlNode): void {
  const parent = node.parent;
  if (!parent) return;
  const index = parent.children.indexOf(node);
  const later = parent.children.slice(index);
  const properties = parent.name === 'r' ? parent.child('rPr')?.copy() : undefined;
  parent.setChildren(parent.children.slice(0, index));
  parent.after(parent.emptyCopy().setChildren(properties ? [properties, ...later] : later));
}

/** Puts nodes after another, outside of any revision that holds it, so that they are nobody else's. */
export function insertAfter(previous: XmlNode, nodes: readonly XmlNode[]): void {
  let node = previous;
  while (node.parent && WRAPPERS.has(node.parent.name)) {
    const next = node.sibling(1);
    if (next) splitBefore(next);
    node = node.parent;
  }
  node.after(...nodes);
}

/** Puts nodes at the position that follows an atom; with none, at the start of the paragraph. */
export function insertAt(paragraph: XmlNode, previous: Atom | undefined, nodes: readonly XmlNode[]): void {
  if (previous && previous.kind !== 'open') return insertAfter(previous.run ?? previous.node, nodes);
  const container = previous ? (previous.node.child('sdtContent') ?? previous.node) : paragraph;
  const properties = container.elements().findLast(({ name }) => /Pr$|^fldData$/.test(name));
  if (properties) properties.after(...nodes);
  else container.prepend(...nodes);
}

/** Tracked runs for new text, or nothing for none. */
export function insertedRuns(
  session: Session,
  near: XmlNode,
  pieces: readonly Piece[],
  like: XmlNode | undefined,
  operation: Authored,
): XmlNode[] {
  const markup = session.markup(near);
  const runs = pieces
    .filter(({ text }) => text !== '')
    .map(({ text, format }) => {
      const properties = inheritedProperties(markup, 'rPr', like);
      if (format) setTextFormat(properties, markup, format);
      return markup.element('r', {}, unlessEmpty(properties), ...markup.text(text));
    });
  return runs.length > 0 ? [session.revision(near, 'ins', operation, ...runs)] : [];
}

/** Wraps runs in tracked deletions, one around each row of neighbours. */
export function deleteRuns(session: Session, runs: readonly XmlNode[], operation: Authored): void {
  let wrapper: XmlNode | undefined;
  for (const run of runs) {
    if (!wrapper || run.sibling(-1) !== wrapper) {
      wrapper = session.revision(run, 'del', operation);
      run.before(wrapper);
    }
    wrapper.append(run.remove());
    renameText(run, true);
  }
}

const DELETED_NAMES = [
  ['t', 'delText'],
  ['instrText', 'delInstrText'],
] as const;

/** Text is spelled one way inside a deletion and another outside. Text boxes, and deletions within, have their own state. */
export function renameText(parent: XmlNode, isDeleted: boolean): void {
  for (const child of parent.elements()) {
    if (child.name === 'txbxContent' || child.name === 'del') continue;
    const names = isWord(child) ? DELETED_NAMES.find((pair) => pair[isDeleted ? 0 : 1] === child.name) : undefined;
    if (names) child.rename(names[isDeleted ? 1 : 0]);
    else renameText(child, isDeleted);
  }
}
