import type { XmlNode } from '../../xml/node';
import { pointsOf } from '../values';
import { removeChildren } from '../write/markup';
import type { Session } from '../write/session';

/** Of A4, between margins of an inch. */
const USUAL_TEXT_WIDTH = 451;

/**
 * A copy of the properties of the section that holds most of the text, and not of a cover page's or an annex's. It
 * names the headers and footers that it took over from earlier sections.
 */
export function mainSection(session: Session, body: XmlNode): XmlNode | undefined {
  const inherited = new Map<string, XmlNode>();
  let main: { section: XmlNode; references: XmlNode[]; length: number } | undefined;
  let length = 0;
  for (const element of body.descendants('t', 'sectPr')) {
    if (element.name === 't') length += element.text().length;
    if (element.name === 't' || element.parent?.name === 'sectPrChange') continue;
    for (const reference of element.descendants('headerReference', 'footerReference'))
      inherited.set(`${reference.name} ${reference.attribute('type')}`, reference);
    if (!main || length > main.length) main = { section: element, references: [...inherited.values()], length };
    length = 0;
  }
  if (!main) return undefined;
  const section = main.section.copy();
  removeChildren(section, 'headerReference', 'footerReference', 'sectPrChange');
  // The section may have gone on counting after pages that are no longer there.
  const numbering = section.child('pgNumType');
  if (numbering && (numbering.number('start') ?? 1) > 1) session.markup(body).set(numbering, { start: undefined });
  return section.prepend(...main.references.map((reference) => reference.copy()));
}

export function textWidthOf(section: XmlNode | undefined): number {
  const page = pointsOf(section?.child('pgSz')?.attribute('w'));
  const [left = 72, right = 72] = ['left', 'right'].map((side) => pointsOf(section?.child('pgMar')?.attribute(side)));
  const columns = Math.max(1, section?.child('cols')?.number('num') ?? 1);
  return (page === undefined ? USUAL_TEXT_WIDTH : page - left - right) / columns;
}
