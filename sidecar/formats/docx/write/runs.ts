import { XmlNode } from '../../xml/node';
import type { Atom } from '../atoms';
import { atomAt, placedAtoms } from '../saved';
import { WRAPPERS } from '../vocabulary';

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
function splitBefore(node: XmlNode): void {
  const parent = node.parent;
  if (!parent) return;
  const index = parent.children.indexOf(node);
  const later = parent.children.slice(index);
  const properties = parent.name === 'r' ? parent.child('rPr')?.copy() : undefined;
  parent.setChildren(parent.children.slice(0, index));
  parent.after(parent.emptyCopy().setChildren(properties ? [properties, ...later] : later));
}

/** Puts nodes after another, outside of any revision that holds it, so that they are nobody else's. */
function insertAfter(previous: XmlNode, nodes: readonly XmlNode[]): void {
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
