import type { AddBookmark, MarkStale, RemoveLink, SetField, SetLink } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { escapeAttribute } from '../../xml/escape';
import { BLACK } from '../read/text-style';
import { LINK_LOOK, withTextFormat } from './entries';
import { linkMarkup } from './markup';
import type { ParagraphEdit } from './paragraph-edit';

export function writeFieldState({ line }: ParagraphEdit, { at, checked }: SetField): void {
  const node = present(line.at(present(at, 'position of a field'))?.node, 'field');
  if (node.name === 'fieldBegin') node.setAttribute('dirty', 1);
  else if (checked !== undefined) node.setAttribute('value', checked ? 'CHECKED' : 'UNCHECKED');
}

/** Hancom is reported to rebuild a dirty list of contents on opening. No other field has such a request. */
export function writeStaleMark({ line }: ParagraphEdit, { at }: MarkStale): void {
  const field = line.at(at)?.node;
  if (field?.attribute('type') === 'TABLEOFCONTENTS') field.setAttribute('dirty', 1);
}

export function writeBookmark({ line }: ParagraphEdit, { name }: AddBookmark): void {
  const markup = `<hp:ctrl><hp:bookmark name="${escapeAttribute(name)}"/></hp:ctrl>`;
  line.insert(0, 'bookmark', [line.newElement('marker', markup, line.runNear(0))]);
}

export function writeLink(edit: ParagraphEdit, link: SetLink): void {
  const { line, draft } = edit;
  const { begin, end } = linkMarkup(draft.additions.nextObjectId(), link.url);
  line.insert(link.from, 'linkStart', [line.newElement('marker', begin, line.runNear(link.from))]);
  line.insert(link.to, 'linkEnd', [line.newElement('marker', end, line.runNear(link.to - 1))]);
  edit.restyle(link, ({ kind, charPr }) =>
    withTextFormat(draft.header, charPr, kind === 'text' ? LINK_LOOK : undefined),
  );
}

/** The words take the colour of those beside the link. */
export function writeLinkRemoval(edit: ParagraphEdit, { start, end, isReplaced }: RemoveLink): void {
  const { line, draft } = edit;
  edit.remove(edit.within([start, end].map((from) => ({ from, to: from + 1 }))));
  if (isReplaced) return;
  const beside = [start - 1, end + 1].map((at) => line.at(at)?.inline).find((inline) => inline?.type === 'text');
  const plain = { underline: false, color: beside?.style.format.color ?? BLACK };
  edit.restyle({ from: start, to: end }, ({ kind, charPr }) =>
    withTextFormat(draft.header, charPr, kind === 'text' ? plain : undefined),
  );
}
