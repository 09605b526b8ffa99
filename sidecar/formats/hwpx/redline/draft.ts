import { posix } from 'node:path';
import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import type { RedlineOptions } from '../../format';
import { declareNamespaces } from '../../redline/namespaces';
import type { Change } from '../../redline/pieces';
import type { XmlNode } from '../../xml/node';
import type { ListName } from '../read/header';
import { HeaderDraft } from '../write/header-draft';
import { nodeLike } from '../write/markup';
import type { Version } from './version';

const FIRST_OBJECT_ID = 1_900_000_000;

/** The attributes by which an element names an entry of the header. */
const REFERENCES: Record<string, ListName> = {
  charPrIDRef: 'charProperties',
  paraPrIDRef: 'paraProperties',
  borderFillIDRef: 'borderFills',
  tabPrIDRef: 'tabProperties',
};
const HEADING_LISTS: Record<string, ListName> = { NUMBER: 'numberings', BULLET: 'bullets' };

/** A redline in the making: the newer version's parts, into which deleted content is copied from the older. */
export class RedlineDraft {
  readonly header: HeaderDraft;
  /** Sentences. */
  readonly unmarked = new Set<string>();
  private readonly entries = new Map<string, string>();
  private readonly parts = new Map<string, string>();
  private readonly objectIds = new Map<string, number>();
  private readonly usedIds = new Set<number>();
  private lastObjectId = FIRST_OBJECT_ID;

  constructor(
    readonly older: Version,
    readonly newer: Version,
    private readonly options: RedlineOptions,
  ) {
    this.header = new HeaderDraft(newer.header);
    for (const part of newer.files.sections) {
      for (const [, id] of newer.files.archive.text(part).matchAll(/ id="(19\d{8})"/g)) this.usedIds.add(Number(id));
    }
  }

  /** The two marks of a new tracked change. Hancom gives them the id of their entry in the header. */
  marks(near: XmlNode, change: Change): [begin: XmlNode, end: XmlNode] {
    const { author, date } = this.options;
    const id = this.header.addChange(change === 'inserted' ? 'Insert' : 'Delete', author, date);
    const name = change === 'inserted' ? 'insert' : 'delete';
    const ids = `Id="${id}" TcId="${id}"`;
    return [nodeLike(near, `<hp:${name}Begin ${ids}/>`), nodeLike(near, `<hp:${name}End ${ids} paraend="0"/>`)];
  }

  /** The node itself if it is the newer version's. Of the older's, a copy that can stand in the part of `root`. */
  adopt(node: XmlNode, root: XmlNode, copy = (): XmlNode => node.copy()): XmlNode {
    const from = this.older.trees.partOf(node);
    if (from === undefined) return node;
    cached(this.parts, `${from} into ${this.newer.trees.partOf(root)}`, () => {
      declareNamespaces(root, this.older.trees.root(from));
      return from;
    });
    const adopted = copy();
    for (const cache of adopted.descendants('linesegarray')) cache.remove();
    dropMemos(adopted);
    for (const element of [adopted, ...adopted.descendants()]) {
      this.renumber(element);
      this.translate(element);
    }
    return adopted;
  }

  private renumber(element: XmlNode): void {
    if (element.name === 'p' || element.name === 'subList') return;
    for (const name of ['id', 'beginIDRef', 'instid', 'instId']) {
      const id = element.attribute(name);
      if (!id) continue;
      const fresh = cached(this.objectIds, id, () => {
        do this.lastObjectId++;
        while (this.usedIds.has(this.lastObjectId));
        return this.lastObjectId;
      });
      element.setAttribute(name, fresh);
    }
  }

  private translate(element: XmlNode): void {
    for (const [name, id] of element.attributes()) {
      const heading = name === 'idRef' ? HEADING_LISTS[element.attribute('type') ?? ''] : undefined;
      const list = Object.hasOwn(REFERENCES, name) ? REFERENCES[name] : heading;
      if (list) element.setAttribute(name, this.entryFor(list, id));
      else if (name === 'styleIDRef' || name === 'charStyleIDRef') element.setAttribute(name, this.styleFor(id));
      else if (name === 'binaryItemIDRef' || name === 'chartIDRef')
        element.setAttribute(name, this.partFor(element) ?? id);
      else if (element.name === 'fontRef') element.setAttribute(name, this.fontFor(name, id));
    }
  }

  private entryFor(list: ListName, id: string): string {
    const entry = this.older.header.entry(list, id);
    if (!entry) return id;
    return cached(this.entries, `${list} ${id}`, () => {
      const copy = entry.copy();
      for (const element of [copy, ...copy.descendants()]) this.translate(element);
      const declared = this.newer.header.root.tag.scope.namespaces;
      for (const [prefix, uri] of entry.tag.scope.namespaces) {
        if (!declared.has(prefix) && copy.toString().includes(`${prefix}:`)) copy.setAttribute(`xmlns:${prefix}`, uri);
      }
      return this.header.ensure(list, copy);
    });
  }

  /** Paragraphs and runs carry all their formatting themselves, so the plain style can stand in for one that is gone. */
  private styleFor(id: string): string {
    const name = this.older.header.entry('styles', id)?.attribute('name');
    if (name === undefined) return id;
    return [...this.newer.header.entries('styles')].find(([, style]) => style.attribute('name') === name)?.[0] ?? '0';
  }

  private fontFor(script: string, id: string): string {
    const [old, fresh] = [this.older, this.newer].map(({ header }) => {
      const faces = header.root.child('refList', 'fontfaces')?.elements();
      return faces?.find((each) => each.attribute('lang')?.toLowerCase() === script)?.elements() ?? [];
    });
    const face = old?.find((font) => font.attribute('id') === id)?.attribute('face');
    const same = fresh?.filter((font) => font.attribute('face') === face).map((font) => font.attribute('id'));
    return same?.includes(id) ? id : (same?.[0] ?? '0');
  }

  /** What names, in the newer version, a copy of the picture or chart that the element shows. */
  private partFor(element: XmlNode): string | undefined {
    const part = this.older.partShownBy(element);
    if (!part) return undefined;
    return cached(this.parts, part, () => {
      const { trees, files } = this.newer;
      const isChart = element.attribute('chartIDRef') !== undefined;
      const bytes = this.older.files.archive.bytes(part);
      const known = [...files.items].find(([, name]) => name === part);
      if (known && files.archive.bytes(part).equals(bytes)) return isChart ? part : known[0];
      const name = trees.freeName(part);
      trees.setBytes(name, bytes);
      return isChart ? name : this.listItem(part, name);
    });
  }

  private listItem(old: string, name: string): string {
    const manifestOf = ({ trees, files }: Version): XmlNode =>
      present(trees.root(present(files.lists[0], 'list of parts')).child('manifest'), 'manifest');
    const manifest = manifestOf(this.newer);
    const taken = new Set(manifest.elements().map((item) => item.attribute('id')));
    let id = posix.parse(name).name;
    while (taken.has(id)) id += '0';
    const item = manifestOf(this.older)
      .elements()
      .find((each) => this.older.files.items.get(each.attribute('id') ?? '') === old);
    manifest.append(present(item, old).copy().setAttribute('id', id).setAttribute('href', name));
    return id;
  }
}

function dropMemos(node: XmlNode): void {
  const memos = node.descendants('fieldBegin').filter((field) => field.attribute('type') === 'MEMO');
  const ids = new Set(memos.map((memo) => memo.attribute('id')));
  const ends = node.descendants('fieldEnd').filter((end) => ids.has(end.attribute('beginIDRef')));
  for (const edge of [...memos, ...ends]) (edge.parent?.children.length === 1 ? edge.parent : edge).remove();
}
