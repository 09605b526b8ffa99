import { layoutOf } from '../../../model/document/text';
import type { AddBookmark, Authored, LiveReference, MarkStale } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { XmlNode } from '../../xml/node';
import { atomAt } from '../saved';
import type { Markup } from './markup';
import { unlessEmpty } from './properties';
import type { Writer } from './writer';

/** ECMA-376 17.16.5.50. With MERGEFORMAT, quoted words keep their look here and do not take a heading's. */
const REFERENCES: Record<LiveReference['shows'], (bookmark: string) => string> = {
  label: (bookmark) => `REF ${bookmark} \\n \\h`,
  citation: (bookmark) => `REF ${bookmark} \\w \\h`,
  text: (bookmark) => `REF ${bookmark} \\h \\* MERGEFORMAT`,
  page: (bookmark) => `PAGEREF ${bookmark} \\h`,
};

export function referenceInstruction({ bookmark, shows }: LiveReference): string {
  return REFERENCES[shows](bookmark);
}

export function linkInstruction(target: string): string {
  return target.startsWith('#') ? `HYPERLINK \\l "${target.slice(1)}"` : `HYPERLINK "${target}"`;
}

/** The runs before a field's result, and the one after it. */
export function complexField(
  markup: Markup,
  instruction: string,
  properties?: XmlNode,
): { opening: XmlNode[]; closing: XmlNode } {
  const run = (child: XmlNode): XmlNode => markup.element('r', {}, properties && unlessEmpty(properties.copy()), child);
  const mark = (fldCharType: string): XmlNode => run(markup.element('fldChar', { fldCharType }));
  const code = run(markup.element('instrText', { 'xml:space': 'preserve' }, XmlNode.text(` ${instruction} `)));
  return { opening: [mark('begin'), code, mark('separate')], closing: mark('end') };
}

export function markStale(writer: Writer, operation: Authored<MarkStale>): void {
  writer.paragraph(operation).change((element, atoms) => {
    writer.session.markup(element).set(present(atomAt(atoms, operation.at), 'field').node, { dirty: 'true' });
  });
}

export function addBookmark(writer: Writer, operation: Authored<AddBookmark>): void {
  const { session } = writer;
  const work = writer.paragraph(operation);
  const id = session.ids.annotation();
  work.insert(0, 'bookmarkStart', (near) => [
    session.markup(near).element('bookmarkStart', { id, name: operation.name }),
  ]);
  work.insert(layoutOf(work.paragraph).length, 'bookmarkEnd', (near) => [
    session.markup(near).element('bookmarkEnd', { id }),
  ]);
}
