import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import { escapeAttribute } from '../../xml/escape';
import type { XmlNode } from '../../xml/node';
import { parseMarkup } from '../../xml/scanner';
import { type Header, LISTS, type ListName } from '../read/header';
import { frameMarkup } from './markup';

const COUNTED_FROM_ZERO: ReadonlySet<ListName> = new Set([
  'charProperties',
  'tabProperties',
  'paraProperties',
  'styles',
]);
const REFERENCES: Partial<Record<ListName, RegExp>> = {
  borderFills: /(?<=borderFillIDRef=")\d+/g,
  charProperties: /(?<=charPrIDRef=")\d+/g,
  paraProperties: /(?<=paraPrIDRef=")\d+/g,
};
export const CORE = 'http://www.hancom.co.kr/hwpml/2011/core';

interface Replacement {
  start: number;
  end: number;
  markup: string;
}

/** header.xml being added to. Many runs share an entry, so none is ever changed: a changed copy is appended. */
export class HeaderDraft {
  private readonly idsByContent = new Map<ListName, Map<string, string>>();
  /** New entries, by list and id. */
  private readonly added = new Map<ListName, Map<string, XmlNode>>();
  private readonly savedCounts = new Map<ListName, number>();
  private readonly derived = new Map<string, string>();
  /** New fonts, by the `hh:fontface` of their script. */
  private readonly addedFonts = new Map<XmlNode, XmlNode[]>();

  private readonly namedIds = new Map<ListName, Set<string>>();

  /** `texts` gives the parts that refer to the header's entries. */
  constructor(
    private readonly header: Header,
    private readonly texts: () => string[] = () => [],
  ) {}

  get isChanged(): boolean {
    return this.added.size + this.addedFonts.size > 0;
  }

  entry(list: ListName, id: string): XmlNode | undefined {
    return this.added.get(list)?.get(id) ?? this.header.entry(list, id);
  }

  /** The id of an entry that is like the entry `id` after `change`. The same `key` must mean the same change. */
  derive(list: ListName, id: string, key: unknown, change: (copy: XmlNode) => void): string {
    return cached(this.derived, JSON.stringify([list, id, key]), () => {
      const base = this.entry(list, id) ?? this.entries(list)[0];
      const copy = present(base, `entry of ${list}`).copy();
      const before = contentOf(copy);
      change(copy);
      return contentOf(copy) === before && copy.attribute('id') === id ? id : this.ensure(list, copy);
    });
  }

  /** The id of an entry with this content, which is appended unless there is one. */
  ensure(list: ListName, entry: XmlNode): string {
    const known = cached(this.idsByContent, list, () => {
      const entries = [...this.header.entries(list)].reverse();
      return new Map(entries.map(([id, { start, end }]) => [withoutId(this.header.text.slice(start, end)), id]));
    });
    return cached(known, contentOf(entry), () => this.append(list, entry));
  }

  /** The font's id in each script's list, by the attribute of `hh:fontRef` that takes it. */
  ensureFont(face: string): [script: string, id: number][] {
    return this.entries('fontfaces').map((list) => {
      const fonts = [...list.elements('font'), ...(this.addedFonts.get(list) ?? [])];
      let id = fonts.findIndex((font) => font.attribute('face') === face);
      if (id < 0) {
        id = fonts.length;
        const font = `<hh:font id="${id}" face="${escapeAttribute(face)}" type="TTF" isEmbedded="0"/>`;
        cached(this.addedFonts, list, () => []).push(this.element(font));
      }
      return [(list.attribute('lang') ?? 'HANGUL').toLowerCase(), id];
    });
  }

  /** The id of a new entry for one tracked change. */
  addChange(type: 'Insert' | 'Delete', author: string, date: string): string {
    const authors = this.entries('trackChangeAuthors');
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

  /** Returns the entry's id: the next by position, since Hancom is said to look entries up that way. */
  append(list: ListName, entry: XmlNode): string {
    const added = cached(this.added, list, () => new Map<string, XmlNode>());
    let id = this.savedCount(list) + added.size + (COUNTED_FROM_ZERO.has(list) ? 0 : 1);
    for (; this.entry(list, String(id)) ?? this.isNamed(list, String(id)); id++) {
      // Whatever names a missing entry must not start to look like the new one, so it gets what it has shown so far.
      if (!this.entry(list, String(id))) added.set(String(id), this.standIn(list).setAttribute('id', id));
    }
    added.set(String(id), entry.setAttribute('id', id));
    return String(id);
  }

  /** The saved text, with the new entries spliced in at the ends of their lists. */
  toString(): string {
    const { text, root } = this.header;
    const lists = present(root.child('refList'), 'refList');
    const grown = (saved: XmlNode, counter: string, entries: XmlNode[]): Replacement => {
      const list = saved
        .emptyCopy()
        .setAttribute(counter, saved.elements().length + entries.length)
        .setChildren(entries);
      const old = text.slice(saved.start + saved.open.length, saved.end - saved.close.length);
      return { start: saved.start, end: saved.end, markup: list.open + old + entries.join('') + list.close };
    };
    const replacements = [...this.addedFonts].map(([list, fonts]) => grown(list, 'fontCnt', fonts));
    for (const name of LISTS.filter((each) => this.added.has(each))) {
      const entries = [...(this.added.get(name)?.values() ?? [])];
      const saved = lists.child(name);
      if (saved) {
        replacements.push(grown(saved, 'itemCnt', entries));
      } else {
        const list = this.element(`<hh:${name} itemCnt="${entries.length}"/>`).setChildren(entries);
        const at = placeOfNewList(lists, name);
        replacements.push({ start: at, end: at, markup: list.toString() });
      }
    }
    let [result, at] = ['', 0];
    for (const { start, end, markup } of replacements.sort((a, b) => a.start - b.start || a.end - b.end)) {
      result += text.slice(at, start) + markup;
      at = end;
    }
    return result + text.slice(at);
  }

  private isNamed(list: ListName, id: string): boolean {
    const reference = REFERENCES[list];
    const find = (): Set<string> => new Set(reference && this.texts().flatMap((text) => text.match(reference) ?? []));
    return cached(this.namedIds, list, find).has(id);
  }

  private standIn(list: ListName): XmlNode {
    return list === 'borderFills' ? this.element(frameMarkup('none')) : present(this.entries(list)[0], list).copy();
  }

  private entries(list: ListName): XmlNode[] {
    return [...(this.header.root.child('refList', list)?.elements() ?? []), ...(this.added.get(list)?.values() ?? [])];
  }

  private savedCount(list: ListName): number {
    return cached(this.savedCounts, list, () => this.header.root.child('refList', list)?.elements().length ?? 0);
  }
}

/** Unused lists are left out of a file, so one may have to be made where Hancom's order has it. */
function placeOfNewList(lists: XmlNode, name: ListName): number {
  const later: readonly string[] = LISTS.slice(LISTS.indexOf(name) + 1);
  return lists.children.find((list) => later.includes(list.name))?.start ?? lists.end - lists.close.length;
}

/** Adds a child before the first one that `order` puts after it. */
export function putInOrder(parent: XmlNode, child: XmlNode, order: readonly string[]): void {
  const later = order.slice(order.indexOf(child.name) + 1);
  const next = parent.children.find(({ name }) => later.includes(name));
  if (next) next.before(child);
  else parent.append(child);
}

function contentOf(entry: XmlNode): string {
  return withoutId(entry.toString());
}

function withoutId(entry: string): string {
  return entry.replace(/\sid="[^"]*"/, '');
}
