import type { Cell } from '../../../model/document';
import { dominantText } from '../../../model/document/dominant-text';
import type { Authored } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { removeChildren } from './markup';
import { insertedText, modelAt, type RunModel } from './new-text';
import { inheritedProperties, unlessEmpty } from './properties';
import type { Session } from './session';
import { trackMark, trackRow } from './tracking';

/** The properties that a new cell, its paragraphs and its text copy. */
export interface CellModel {
  cell?: XmlNode;
  paragraph?: XmlNode;
  text: RunModel;
}

/** A cell's own properties, and the formatting of its first paragraph. */
export function modelOfCell(session: Session, like: Cell | undefined): CellModel {
  const first = like?.blocks.find((block) => block.type === 'paragraph');
  return {
    cell: like && session.original(like.source).child('tcPr'),
    paragraph: first && session.original(first.source).child('pPr'),
    text: first ? modelAt(session, { block: first.id, at: dominantText(first) }) : {},
  };
}

/** It is merged with nothing above or below. */
export function newCell(
  session: Session,
  near: XmlNode,
  model: CellModel,
  text: string,
  operation: Authored & { block: string },
): XmlNode {
  const markup = session.markup(near);
  const properties = inheritedProperties(markup, 'tcPr', model.cell);
  removeChildren(properties, 'vMerge');
  const paragraphs = text.split('\n').map((line) => {
    const own = unlessEmpty(inheritedProperties(markup, 'pPr', model.paragraph));
    const paragraph = markup.element(
      'p',
      {},
      own,
      ...insertedText(session, near, [{ text: line }], model.text, operation),
    );
    trackMark(session, paragraph, 'ins', operation);
    return paragraph;
  });
  return markup.element('tc', {}, properties, ...paragraphs);
}

export function newRow(
  session: Session,
  near: XmlNode,
  like: XmlNode | undefined,
  cells: XmlNode[],
  operation: Authored,
): XmlNode {
  const markup = session.markup(near);
  const exceptions = unlessEmpty(inheritedProperties(markup, 'tblPrEx', like?.child('tblPrEx')));
  const row = markup.element('tr', {}, exceptions, inheritedProperties(markup, 'trPr', like?.child('trPr')), ...cells);
  trackRow(session, row, 'ins', operation);
  return row;
}
