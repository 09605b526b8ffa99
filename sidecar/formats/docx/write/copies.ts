import { cached } from '../../../model/cached';
import type { Source } from '../../../model/document';
import { blockOf, paragraphOf } from '../../../model/document/places';
import type { Authored, CopyBlock } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { partOf, sourcesOf } from '../saved';
import { REVISION_RANGE } from '../vocabulary';
import { respellLinks } from './links';
import { removeChildren } from './markup';
import type { NoteWriter } from './notes';
import { ParagraphWork } from './paragraph';
import { removeAnchor, removeContent, unwrapControl } from './removal';
import type { Session } from './session';
import { spliceIn } from './text';
import { isAnchor, trackContent, trackInside } from './tracking';

const VML = 'urn:schemas-microsoft-com:vml';

/** Optional ids that must be unique. Word gives new ones where they are missing. */
const OPTIONAL_IDS = /:(paraId|textId|anchorId|editId|spid)$/;

export function copyOfBlock(session: Session, notes: NoteWriter, operation: Authored<CopyBlock>): XmlNode {
  const { source } = blockOf(session.file.document, operation.source);
  const copy = filledCopy(session, present(source, 'source'), operation);
  removeChildren(copy.child('pPr'), 'sectPr');
  renewIds(session, copy);
  notes.duplicateIn(copy, operation, (note) => filledCopy(session, note, operation));
  if (!session.isTracked(operation)) return copy;
  respellLinks(session, copy, partOf(session.file, operation.source));
  if (copy.name === 'p') trackContent(session, copy, 'ins', operation);
  else trackInside(session, copy, 'ins', operation);
  return copy;
}

/** Gives a copy of an element ids that the original lacks. Notes and anchors are not its concern. */
export function renewIds(session: Session, copy: XmlNode): void {
  const shapeTypes = new Map<string | undefined, string>();
  for (const element of [copy, ...copy.descendants()]) {
    dropOptionalIds(element);
    // Not `r:id`, by which a shape's picture is found.
    const id = element.attributes().find(([name]) => name === 'id')?.[1];
    if (element.name === 'docPr') element.setAttribute('id', session.ids.next('drawing'));
    else if (element.name === 'id' && element.parent?.name === 'sdtPr')
      session.markup(element).set(element, { val: session.ids.next('control') });
    else if (id && element.namespace === VML) {
      const fresh = `${id}_${session.ids.next('drawing')}`;
      element.setAttribute('id', fresh);
      if (element.name === 'shapetype') shapeTypes.set(`#${id}`, `#${fresh}`);
    }
    const type = shapeTypes.get(element.attribute('type'));
    if (type) element.setAttribute('type', type);
  }
}

export function dropOptionalIds(element: XmlNode): void {
  for (const [name] of element.attributes()) if (OPTIONAL_IDS.test(name)) element.setAttribute(name, undefined);
}

/** A copy of a saved block or note, without anchors, and with the operation's splices made in it. */
function filledCopy(session: Session, source: Source, { splices, author }: Authored<CopyBlock>): XmlNode {
  const copy = session.original(source).copy();
  const paragraphs = new Map([copy, ...copy.descendants('p')].map((element) => [element.start, element]));
  const works = new Map<string, ParagraphWork>();
  for (const splice of splices) {
    const work = cached(
      works,
      splice.block,
      () => new ParagraphWork(session, paragraphOf(session.file.document, splice.block)),
    );
    spliceIn(session, work, session.directly({ ...splice, author }));
  }
  for (const work of works.values()) {
    const inside = sourcesOf(work.paragraph).flatMap(
      ({ part, start }) => (part === source.part && paragraphs.get(start)) || [],
    );
    for (const element of inside) work.apply(element);
  }
  acceptSplices(session, copy);
  for (const node of copy.descendants()) if (isAnchor(node) || REVISION_RANGE.test(node.name)) removeAnchor(node);
  return copy;
}

function acceptSplices(session: Session, copy: XmlNode): void {
  for (const revision of copy.descendants('ins', 'del').filter((element) => session.causes.has(element))) {
    // Word would show the stored value again, in place of the new words.
    removeChildren(revision.ancestor('sdt')?.child('sdtPr'), 'dataBinding');
    if (revision.name === 'ins') revision.unwrap();
    else removeContent(revision);
  }
  for (const control of copy.descendants('sdt')) if (session.controlsToUnwrap.delete(control)) unwrapControl(control);
}
