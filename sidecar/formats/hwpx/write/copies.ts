import { isEnclosing } from '../../../model/document/enclosures';
import { allParagraphsIn, paragraphOf } from '../../../model/document/places';
import type { CopyBlock, MoveBlock } from '../../../model/operations';
import type { XmlNode } from '../../xml/node';
import type { Additions } from './additions';
import type { DocumentDraft } from './document-draft';
import { isAnchor, type LineDraft } from './line-draft';
import { ParagraphEdit } from './paragraph-edit';
import { writeSplice } from './text';

/** The attributes that tell one object, field or note from the others. */
const ID_ATTRIBUTES = ['id', 'instid', 'instId'];

/** A copy with ids of its own, and without the page setup, memos, bookmarks and other anchors. */
export function newCopy(draft: DocumentDraft, { source, splices }: Pick<CopyBlock, 'source' | 'splices'>): LineDraft {
  const scratch = draft.scratch();
  const original = paragraphOf(draft.file.document, source);
  for (const paragraph of allParagraphsIn([original])) {
    const own = splices.filter(({ block }) => block === paragraph.id);
    const hasAnchors = paragraph.inlines.some((inline) => inline.type === 'marker' && !isEnclosing(inline));
    // The other paragraphs in a copied table keep their line caches, which still hold.
    if (own.length === 0 && !hasAnchors && paragraph !== original) continue;
    const edit = new ParagraphEdit(scratch, paragraph, own);
    for (const splice of own) writeSplice(edit, splice);
    edit.remove(edit.line.entries.filter((entry) => entry.kind === 'setup' || isAnchor(entry)));
    edit.finish();
  }
  scratch.printLines();
  const copy = scratch.elementOf(original).remove();
  renewIds([copy], draft.additions);
  return draft.line(copy);
}

function renewIds(copies: readonly XmlNode[], additions: Additions): void {
  const fields = new Map<string | undefined, string | undefined>();
  for (const node of copies.filter(({ isElement }) => isElement).flatMap((copy) => [copy, ...copy.descendants()])) {
    const old = node.attribute('id');
    for (const name of ID_ATTRIBUTES) {
      if (!node.number(name) && !(node.name === 'tbl' || node.name === 'fieldBegin')) continue;
      if (node.attribute(name) !== undefined) node.setAttribute(name, node.name === 'p' ? 0 : additions.nextObjectId());
    }
    if (node.parent?.name === 'run' && node.attribute('zOrder')) node.setAttribute('zOrder', additions.nextZOrder());
    if (node.name === 'fieldBegin') fields.set(old, node.attribute('id'));
    const begin = node.name === 'fieldEnd' ? fields.get(node.attribute('beginIDRef')) : undefined;
    if (begin) node.setAttribute('beginIDRef', begin);
  }
}

/**
 * The very elements go to the new place. A tracked move is a deletion and an insertion, so there only memos and
 * bookmarks go, among copies of all else.
 */
export function movedParagraph(draft: DocumentDraft, { source, stays }: MoveBlock, isTracked: boolean): LineDraft {
  const old = draft.lineOf(paragraphOf(draft.file.document, source));
  const going = old.entries.filter(
    ({ kind, position, length }) => kind !== 'setup' && !(length > 0 && stays.includes(position)),
  );
  const taken = new Set(isTracked ? going.filter(isAnchor) : going);
  old.entries = old.entries.filter((entry) => !taken.has(entry));
  const entries = going.map((entry) => (taken.has(entry) ? entry : { ...entry, node: entry.node?.copy() }));
  const copies = entries.flatMap((entry) => (taken.has(entry) ? [] : (entry.node ?? [])));
  renewIds(copies, draft.additions);
  return draft.adopt(old.twin(entries));
}
