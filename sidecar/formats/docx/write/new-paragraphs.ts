import type { Paragraph } from '../../../model/document';
import { dominantStyle } from '../../../model/document/dominant-text';
import { paragraphOf } from '../../../model/document/places';
import type { Authored, InsertParagraph } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { valueOf } from '../values';
import { removeChildren } from './markup';
import { insertedText, modelAt, type RunModel } from './new-text';
import { inheritedProperties, setParagraphFormat, setTextFormat, unlessEmpty } from './properties';
import type { Session } from './session';

export function newParagraph(session: Session, near: XmlNode, operation: Authored<InsertParagraph>): XmlNode {
  const { format, pieces } = operation;
  const markup = session.markup(near);
  // A named style says all about the paragraph and its text.
  const isNamed = format?.style !== undefined;
  const properties = isNamed ? markup.element('pPr') : copiedProperties(session, near, operation);
  if (format) setParagraphFormat(session, properties, format);
  const runs = insertedText(session, near, pieces, isNamed ? {} : textModel(session, near, operation), operation);
  return markup.element('p', {}, unlessEmpty(properties), ...runs);
}

function copiedProperties(session: Session, near: XmlNode, { like, kind, level }: InsertParagraph): XmlNode {
  const markup = session.markup(near);
  const model = like && paragraphOf(session.file.document, like.block);
  const properties = inheritedProperties(markup, 'pPr', model && session.original(model.source).child('pPr'));
  if (kind === 'heading' && !model) markup.put(properties, 'pStyle', { val: session.definitions.heading(level) });
  if (kind === 'list_item' && model?.style.look.numbering?.level !== level - 1)
    setListLevel(session, properties, model, level - 1);
  return properties;
}

function setListLevel(session: Session, properties: XmlNode, model: Paragraph | undefined, level: number): void {
  const { styles, numbering } = session.file;
  const markup = session.markup(properties);
  const list = model?.style.look.numbering && styles.listOf(valueOf(properties, 'pStyle'), properties);
  const numId = list?.numId ?? session.definitions.bullets();
  const linked = valueOf(numbering.level({ numId, level }, styles), 'pStyle');
  const isHeading = model?.style.look.headingLevel !== undefined;
  // The level has indents of its own, and may have a style.
  removeChildren(properties, 'ind', ...(isHeading ? ['pStyle', 'outlineLvl'] : []));
  if (linked !== undefined && styles.has(linked)) markup.put(properties, 'pStyle', { val: linked });
  markup.put(properties, 'numPr', {}, markup.element('ilvl', { val: level }), markup.element('numId', { val: numId }));
}

/** Text nearby lends its run properties, and the size that it has from a style that the new paragraph lacks. */
function textModel(session: Session, near: XmlNode, { like, textLike }: InsertParagraph): RunModel {
  if (like) return modelAt(session, like);
  if (!textLike) return {};
  const paragraph = paragraphOf(session.file.document, textLike.block);
  const markup = session.markup(near);
  const properties = inheritedProperties(markup, 'rPr', modelAt(session, textLike).properties);
  const { size_pt } = dominantStyle(paragraph).look;
  if (size_pt && paragraph.style.format.style) setTextFormat(properties, markup, { size_pt });
  return { properties };
}
