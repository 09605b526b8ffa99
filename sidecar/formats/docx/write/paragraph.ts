import type { Paragraph } from '../../../model/document';
import { remnantsOf } from '../../../model/document/enclosures';
import type { Authored, Range, ResizeImage, Splice } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { layoutOf } from '../../../model/document/text';
import type { XmlNode } from '../../xml/node';
import { lengthOf } from '../atoms';
import { EMU_PER_POINT } from '../values';
import type { CommentAnchor } from './comments';
import { setFieldState, trackControlDeletion } from './controls';
import { changeProperties, setParagraphFormat, setTextFormat } from './properties';
import { atomAt, cutRuns, deleteRuns, insertAt, insertedRuns, type PlacedAtom, placedAtoms } from './runs';
import type { Session } from './session';

/** All that a save does within one paragraph. */
export interface ParagraphWork {
  operations: Authored[];
  /** The operation that deletes the paragraph, or what holds it. */
  deletion?: Authored;
  anchors: CommentAnchor[];
}

/** Edits the content of a paragraph's element, which is `paragraph.source` or its twin. */
export function editParagraph(session: Session, paragraph: Paragraph, element: XmlNode, work: ParagraphWork): void {
  const { operations, deletion, anchors } = work;
  const splices = operations.filter((operation) => operation.type === 'splice');
  const removals = deletion
    ? [{ operation: deletion, ranges: deletableRanges(paragraph) }]
    : splices.map((operation) => ({ operation, ranges: operation.removes }));
  const formats = operations.filter((operation) => operation.type === 'format_text');
  const ranges = [
    ...removals.flatMap((removal) => removal.ranges),
    ...formats,
    ...(formats.length > 0 ? markerRanges(paragraph, formats) : []),
  ];
  cutRuns(element, [
    ...ranges.flatMap(({ from, to }) => [from, to]),
    ...splices.map(({ at }) => at),
    ...anchors.map(({ at }) => at),
  ]);
  const atoms = placedAtoms(element);
  const within = (own: readonly Range[]): PlacedAtom[] =>
    atoms.filter(({ position }) => own.some(({ from, to }) => from <= position && position < to));

  const going = new Set(removals.flatMap((removal) => within(removal.ranges)));
  for (const operation of formats) {
    const shown = within([operation]).filter(
      (atom) => atom.kind !== 'marker' && atom.node.name !== 'fldChar' && !atom.deleted && !going.has(atom),
    );
    for (const run of new Set(shown.flatMap((atom) => atom.run ?? []))) {
      changeProperties(session, run, 'rPr', operation, (properties, markup) =>
        setTextFormat(properties, markup, operation.format),
      );
    }
  }
  for (const operation of operations) {
    if (operation.type === 'set_field')
      setFieldState(
        session,
        operation,
        operation.at === undefined ? element.ancestor('sdt') : atomAt(atoms, operation.at)?.node,
      );
    if (operation.type === 'resize_image') resize(present(atomAt(atoms, operation.at), 'image').node, operation);
    if (operation.type !== 'format_block') continue;
    changeProperties(session, element, 'pPr', operation, (properties, markup) =>
      setParagraphFormat(properties, markup, operation.format),
    );
  }
  for (const { operation, ranges: own } of removals) deleteAtoms(session, within(own), operation);

  for (const at of new Set([...splices, ...anchors].map((each) => each.at))) {
    const markers = (edge: CommentAnchor['edge']): XmlNode[] =>
      anchors.filter((anchor) => anchor.at === at && anchor.edge === edge).flatMap((anchor) => anchor.make(element));
    const texts = splices
      .filter((splice) => splice.at === at)
      .flatMap((splice) => insertedRuns(session, element, splice.pieces, modelFor(session, paragraph, splice), splice));
    const nodes = [...markers('start'), ...texts, ...markers('end')];
    if (nodes.length > 0)
      insertAt(
        element,
        atoms.find((atom) => atom.position + lengthOf(atom) === at),
        nodes,
      );
  }
}

function deletableRanges(paragraph: Paragraph): Range[] {
  const stays = remnantsOf(paragraph);
  const ranges: Range[] = [];
  for (const [index, { position, width }] of layoutOf(paragraph).slots.entries()) {
    if (stays[index]) continue;
    const [last, to] = [ranges.at(-1), position + Math.max(width, 1)];
    if (last?.to === position) last.to = to;
    else ranges.push({ from: position, to });
  }
  return ranges;
}

/** A field's code may share a run with text, and keeps its formatting when the text's changes. */
function markerRanges(paragraph: Paragraph, formats: readonly Range[]): Range[] {
  const markers = layoutOf(paragraph).slots.filter(({ inline }) => inline.type === 'marker');
  const inside = markers.filter(({ position }) => formats.some(({ from, to }) => from <= position && position < to));
  return inside.map(({ position }) => ({ from: position, to: position + 1 }));
}

function deleteAtoms(session: Session, atoms: readonly PlacedAtom[], operation: Authored): void {
  const runs = atoms.flatMap((atom) => atom.run ?? (atom.kind === 'object' ? atom.node : []));
  deleteRuns(session, [...new Set(runs)], operation);
  for (const { kind, node } of atoms)
    if (kind === 'open' && node.name === 'sdt') trackControlDeletion(session, node, operation);
}

/** The run properties, as the file has them, that a splice's new text takes. */
function modelFor(session: Session, paragraph: Paragraph, { like, at, style }: Splice): XmlNode | undefined {
  const original = session.original(paragraph.source);
  if (like === 'field') {
    const isAround = (atom: PlacedAtom, index: number, all: PlacedAtom[]): boolean =>
      atom.kind === 'open' &&
      atom.node.name === 'sdt' &&
      atom.position < at &&
      all.slice(index + 1).some((end) => end.node === atom.node && end.position >= at);
    return (placedAtoms(original).findLast(isAround)?.node ?? original.ancestor('sdt'))?.child('sdtPr', 'rPr');
  }
  const properties = runProperties(original, like);
  // The step builds on rejecting this run's tracked formatting, if the model gave it the formatting from before.
  return style.change
    ? properties
    : (properties?.child('rPrChange')?.child('rPr') ?? (properties?.child('rPrChange') ? undefined : properties));
}

const originalAtoms = new WeakMap<XmlNode, PlacedAtom[]>();

/** Of a paragraph as the file has it, which no edit changes. */
export function runProperties(original: XmlNode, at: number | 'empty'): XmlNode | undefined {
  if (at === 'empty') return original.child('pPr', 'rPr');
  const atoms = originalAtoms.get(original) ?? placedAtoms(original);
  originalAtoms.set(original, atoms);
  return atomAt(atoms, at)?.run?.child('rPr');
}

function resize(object: XmlNode, { width, height }: ResizeImage): void {
  for (const extent of object.descendants('extent', 'ext').filter((each) => each.attribute('cx') !== undefined)) {
    extent.setAttribute('cx', Math.round(width * EMU_PER_POINT)).setAttribute('cy', Math.round(height * EMU_PER_POINT));
  }
  const [shape] = object.descendants('shape', 'rect');
  const style = shape
    ?.attribute('style')
    ?.replace(
      /(^|;)\s*(width|height):[^;]*/g,
      (_, lead, name) => `${lead}${name}:${name === 'width' ? width : height}pt`,
    );
  shape?.setAttribute('style', style);
}
