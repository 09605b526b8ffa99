import type { Authored } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import { atomsOf } from '../atoms';
import { WRAPPERS } from '../vocabulary';
import { place } from './markup';
import { changeProperties, isOutsideSnapshot, snapshotOf } from './properties';
import type { Session } from './session';

// What a paragraph's end mark carries, and how that passes from one paragraph to another.

/** Has text or an object that is not deleted. */
export function showsContent(paragraph: XmlNode): boolean {
  return atomsOf(paragraph).some(({ kind, deleted }) => (kind === 'text' || kind === 'object') && !deleted);
}

/** Readers differ on whose formatting a joined paragraph has, so the one whose mark stays gets that of the other. */
export function equalise(session: Session, paragraph: XmlNode, model: XmlNode | undefined, operation: Authored): void {
  const adopt = (owner: XmlNode, name: string, wanted: XmlNode | undefined): void => {
    if (owner.child(name, `${name}Change`)) return;
    changeProperties(session, owner, name, operation, (properties) => {
      for (const child of properties.elements()) if (!isOutsideSnapshot(child)) child.remove();
      for (const child of snapshotOf(wanted)) place(properties, child);
    });
  };
  adopt(paragraph, 'pPr', model);
  adopt(session.markup(paragraph).ensure(paragraph, 'pPr'), 'rPr', model?.child('rPr'));
  dropEmptyProperties(paragraph);
}

function endOf(paragraph: XmlNode): XmlNode[] {
  const marks =
    paragraph
      .child('pPr', 'rPr')
      ?.elements()
      .filter(({ name }) => WRAPPERS.has(name)) ?? [];
  return [...marks, ...(paragraph.child('pPr')?.elements('sectPr') ?? [])];
}

/** Gives a paragraph the section break and the tracked state of another's mark, in place of its own. */
export function moveEnd(session: Session, from: XmlNode, to: XmlNode): void {
  const markup = session.markup(to);
  for (const element of endOf(to)) element.remove();
  for (const element of endOf(from)) {
    const properties = markup.ensure(to, 'pPr');
    place(element.name === 'sectPr' ? properties : markup.ensure(properties, 'rPr'), element.remove());
  }
}

/** Removes the empty properties that this save added to a paragraph. */
export function dropEmptyProperties(paragraph: XmlNode): void {
  for (const properties of [paragraph.child('pPr', 'rPr'), paragraph.child('pPr')]) {
    if (properties && properties.start < 0 && properties.elements().length === 0) properties.remove();
  }
}
