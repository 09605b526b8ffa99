import { present } from '../../../model/refusal';
import { escapeAttribute } from '../../xml/escape';
import type { XmlNode } from '../../xml/node';
import { parseMarkup } from '../../xml/scanner';
import { signature } from '../../xml/signature';
import { remember } from '../read/context';
import { Header, LISTS, type ListName } from '../read/header';

const COUNTED_FROM_ZERO: ReadonlySet<ListName> = new Set([
  'charProperties',
  'tabProperties',
  'paraProperties',
  'styles',
]);
const CORE = 'http://www.hancom.co.kr/hwpml/2011/core';

/** header.xml being added to. Many runs share an entry, so none is ever changed: a changed copy is appended. */
export class HeaderDraft {
  private parsed: Header | undefined;
  private readonly idsBySignature = new Map<ListName, Map<string, string>>();
  private readonly added = new Map<string, XmlNode>();
  private readonly derived = new Map<string, string>();
  isChanged = false;

  constructor(
    private readonly text: string,
    private readonly part: string,
  ) {}

  /** The id of an entry that is like the entry `id` after `change`. The same `key` must mean the same change. */
  derive(list: ListName, id: string, key: unknown, change: (copy: XmlNode) => void): string {
    return remember(this.derived, JSON.stringify([list, id, key]), () => {
      const base = this.added.get(`${list} ${id}`) ?? this.header.entry(list, id) ?? this.list(list).elements()[0];
      const copy = present(base, `entry of ${list}`).copy();
      const before = contentOf(copy);
      change(copy);
      return contentOf(copy) === before && copy.attribute('id') === id ? id : this.ensure(list, copy);
    });
  }

  /** The id of an entry with this content, which is appended unless there is one. */
  ensure(list: ListName, entry: XmlNode): string {
    const known = remember(this.idsBySignature, list, () => {
      const entries = [...this.header.entries(list)].reverse();
      return new Map(entries.map(([id, node]) => [contentOf(node), id]));
    });
    return remember(known, contentOf(entry), () => this.append(list, entry));
  }

  /** The id of a new entry for one tracked change. */
  addChange(type: 'Insert' | 'Delete', author: string, date: string): string {
    const authors = this.list('trackChangeAuthors').elements();
    // Authors are referred to by position, from 1.
    let position = authors.findIndex((each) => each.attribute('name') === author) + 1;
    if (position === 0) {
      position = authors.length + 1;
      this.append(
        'trackChangeAuthors',
        this.element(`<hh:trackChangeAuthor name="${escapeAttribute(author)}" mark="1" id=""/>`),
      );
    }
    const change = `<hh:trackChange type="${type}" date="${escapeAttribute(date)}" authorID="${position}" hide="0" id=""/>`;
    return this.append('trackChanges', this.element(change));
  }

  /** Markup written with Hancom's prefixes, under those of this part. */
  element(markup: string): XmlNode {
    const { root } = this.header;
    const { namespaces } = root.tag.scope;
    const core = [...namespaces].find(([, uri]) => uri.endsWith('/core'))?.[0];
    const declared = core === undefined ? markup.replace(/<hc:\w+/, `$& xmlns:hc="${CORE}"`) : markup;
    const prefixes = { hh: root.prefix, hc: core === '' ? '' : `${core ?? 'hc'}:` };
    const own = declared.replace(/(<\/?)(hh|hc):/g, (_, open: string, prefix: 'hh' | 'hc') => open + prefixes[prefix]);
    return present(parseMarkup(own, root.tag.scope)[0], 'new element');
  }

  toString(): string {
    const { root } = this.header;
    return this.text.slice(0, root.start) + root.toString() + this.text.slice(root.end);
  }

  /** Scanned only once an edit needs it. */
  private get header(): Header {
    this.parsed ??= new Header(this.text, this.part);
    return this.parsed;
  }

  append(name: ListName, entry: XmlNode): string {
    const list = this.list(name);
    const entries = list.elements();
    const byPosition = entries.length + (COUNTED_FROM_ZERO.has(name) ? 0 : 1);
    let id = Math.max(byPosition, (entries.at(-1)?.number('id') ?? -1) + 1);
    while (this.header.entry(name, String(id))) id++;
    list.append(entry.setAttribute('id', id)).setAttribute('itemCnt', entries.length + 1);
    this.added.set(`${name} ${id}`, entry);
    this.isChanged = true;
    return String(id);
  }

  /** Unused lists are left out of a file, so one may have to be made in its place. */
  private list(name: ListName): XmlNode {
    const lists = present(this.header.root.child('refList'), 'refList');
    const existing = lists.child(name);
    if (existing) return existing;
    const list = this.element(`<hh:${name} itemCnt="0"/>`);
    putInOrder(lists, list, LISTS);
    return list;
  }
}

/** Adds a child before the first one that `order` puts after it. */
export function putInOrder(parent: XmlNode, child: XmlNode, order: readonly string[]): void {
  const later = order.slice(order.indexOf(child.name) + 1);
  const next = parent.children.find(({ name }) => later.includes(name));
  if (next) next.before(child);
  else parent.append(child);
}

function contentOf(entry: XmlNode): string {
  return signature(entry, (node, attribute) => node === entry && attribute === 'id');
}
