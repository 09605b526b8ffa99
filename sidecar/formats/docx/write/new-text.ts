import type { TextStyle } from '../../../model/document';
import { paragraphOf } from '../../../model/document/places';
import type { Authored, Piece, TextModel } from '../../../model/operations';
import { groupPieces } from '../../../model/operations/pieces';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { atomAt, controlAround, partOf, savedAtoms } from '../saved';
import { isOn } from '../values';
import { byDirection } from './direction';
import { complexField, linkInstruction, referenceInstruction } from './fields';
import { setLinkLook } from './links';
import { removeChildren } from './markup';
import { newDrawing } from './pictures';
import { inheritedProperties, setTextFormat, unlessEmpty } from './properties';
import type { Session } from './session';

/** What new text goes by. */
export interface RunModel {
  /** The run properties to copy, as the file has them. */
  properties?: XmlNode;
  /** Of the paragraph. */
  isRightToLeft?: boolean;
}

type Writing = Authored & { block: string };

/** `style` is what the model takes that text's formatting to be, where the step may build on a rejection. */
export function modelAt(session: Session, { block, at, style }: TextModel & { style?: TextStyle }): RunModel {
  const paragraph = paragraphOf(session.file.document, block);
  const original = session.original(paragraph.source);
  const properties =
    at === 'empty' ? original.child('pPr', 'rPr') : atomAt(savedAtoms(original), at)?.run?.child('rPr');
  const change = style && !style.change ? properties?.child('rPrChange') : undefined;
  return { properties: change ? change.child('rPr') : properties, isRightToLeft: paragraph.style.look.rightToLeft };
}

/** For text at a position of a paragraph, which takes the formatting of another position or of the control around it. */
export function modelWithin(
  session: Session,
  block: string,
  at: number,
  { like, style }: { like: TextModel['at'] | 'field'; style: TextStyle },
): RunModel {
  if (like !== 'field') return modelAt(session, { block, at: like, style });
  const paragraph = paragraphOf(session.file.document, block);
  const properties = controlAround(session.original(paragraph.source), at)?.child('sdtPr', 'rPr');
  return { properties, isRightToLeft: paragraph.style.look.rightToLeft };
}

/** The runs as one tracked insertion, or nothing for none. */
export function inserted(session: Session, near: XmlNode, runs: readonly XmlNode[], operation: Authored): XmlNode[] {
  return runs.length > 0 ? [session.revision(near, 'ins', operation, ...runs)] : [];
}

export function insertedText(
  session: Session,
  near: XmlNode,
  pieces: readonly Piece[],
  model: RunModel,
  operation: Writing,
): XmlNode[] {
  return inserted(session, near, newRuns(session, near, pieces, model, operation.block), operation);
}

/** Links and cross-references are complex fields, which a revision can hold. A picture needs `block`, to tell its part. */
export function newRuns(
  session: Session,
  near: XmlNode,
  pieces: readonly Piece[],
  model: RunModel,
  block?: string,
): XmlNode[] {
  const markup = session.markup(near);
  const propertiesOf = ({ like, link, format }: Piece): XmlNode => {
    const properties = inheritedProperties(markup, 'rPr', (like ? modelAt(session, like) : model).properties);
    if (link !== undefined && !link.startsWith('#')) setLinkLook(session, properties, true);
    if (format) setTextFormat(properties, markup, format);
    return properties;
  };
  const runsOf = (piece: Piece): XmlNode[] => {
    const properties = propertiesOf(piece);
    if (!piece.picture) return textRuns(session, properties, piece.text, model);
    const drawing = newDrawing(session, near, partOf(session.file, present(block, 'block')), piece.picture);
    return [markup.element('r', {}, unlessEmpty(properties), drawing)];
  };
  return groupPieces(pieces).flatMap((group) => {
    const [{ link, reference }] = group;
    const runs = group.flatMap(runsOf);
    const instruction = reference ? referenceInstruction(reference) : link && linkInstruction(link);
    if (!instruction) return runs;
    const { opening, closing } = complexField(markup, instruction, propertiesOf({ ...group[0], link: undefined }));
    return [...opening, ...runs, closing];
  });
}

/** A run for each stretch of one direction, since Word orders a run's characters by its `w:rtl`. */
function textRuns(session: Session, properties: XmlNode, text: string, model: RunModel): XmlNode[] {
  const markup = session.markup(properties);
  const inherited = isOn(properties.child('rtl')) ?? false;
  return byDirection(text, inherited, model.isRightToLeft ?? false).map((stretch) => {
    const own = properties.copy();
    if (stretch.isRightToLeft && !inherited) markup.put(own, 'rtl');
    if (!stretch.isRightToLeft && inherited) removeChildren(own, 'rtl');
    return markup.element('r', {}, unlessEmpty(own), ...markup.text(stretch.text));
  });
}
