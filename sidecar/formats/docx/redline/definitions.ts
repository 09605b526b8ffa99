import { cached } from '../../../model/cached';
import { present } from '../../../model/refusal';
import { declareNamespaces } from '../../redline/namespaces';
import type { XmlNode } from '../../xml/node';
import { signature } from '../../xml/signature';
import { isOn, valueOf } from '../values';
import { names } from '../vocabulary';
import type { PartImports } from './imports';
import type { Version } from './version';

const STYLE_REFERENCES = names('pStyle rStyle tblStyle basedOn next link');
/** What tells one list's definition from another's without changing how it counts or looks. */
const LIST_IDENTITY = names('nsid tmpl tplc name abstractNumId numId durableId tentative restartNumberingAfterBreak');
/** A copy of a list must not take over the styles, nor be taken for the original. */
const LIST_TIES = ['nsid', 'pStyle', 'styleLink', 'lvlPicBulletId'];

interface List {
  num: XmlNode;
  abstract?: XmlNode;
}

/** Sets an attribute that the element has, under the prefix that it has. */
export function setValue(element: XmlNode, attribute: string, value: string | number): void {
  const [name = attribute] = element.attributes().find(([each]) => each.split(':').at(-1) === attribute) ?? [];
  element.setAttribute(name, value);
}

/** Says which style or list of the newer version stands for one of the older, and copies those that it lacks. */
export class Definitions {
  /** By id. The newer include the copies. */
  readonly styles: Record<'older' | 'newer', Map<string, XmlNode>>;
  /** Each older style and list has the same id in the newer version. */
  readonly hasSameIds: boolean;
  private readonly oldLists: Map<string, List>;
  private readonly styleIds = new Map<string, string>();
  private readonly listIds: Map<string, string>;
  private readonly abstractIds = new Map<XmlNode, number>();

  constructor(
    private readonly older: Version,
    private readonly newer: Version,
    private readonly imports: PartImports,
  ) {
    this.styles = { older: stylesOf(older), newer: stylesOf(newer) };
    // A style's id is in the language of the program that saved it, and its name is not.
    const byName = new Map([...this.styles.newer].map(([id, style]) => [nameOf(style), id]));
    for (const [id, style] of this.styles.older) {
      const same = nameOf(this.styles.newer.get(id)) === nameOf(style) ? id : byName.get(nameOf(style));
      if (same !== undefined) this.styleIds.set(id, same);
    }
    this.oldLists = listsOf(older);
    this.listIds = pairLists(older, newer);
    const keepsIds = (ids: Iterable<string>, pairs: Map<string, string>): boolean =>
      [...ids].every((id) => pairs.get(id) === id);
    this.hasSameIds = keepsIds(this.styles.older.keys(), this.styleIds) && keepsIds(this.oldLists.keys(), this.listIds);
  }

  /** What an older element that names a style or a list would say in the newer version. Nothing is copied for it. */
  valueInNewer(element: XmlNode): string | undefined {
    const id = element.attribute('val') ?? '';
    const [known, ids] = element.name === 'numId' ? [this.oldLists, this.listIds] : [this.styles.older, this.styleIds];
    return ids.get(id) ?? (known.has(id) ? `older ${id}` : id);
  }

  isReference({ name }: XmlNode): boolean {
    return name === 'numId' || STYLE_REFERENCES.has(name);
  }

  /** Makes the copy of an older element name the newer version's style or list. */
  translate(element: XmlNode): void {
    const id = element.attribute('val');
    if (id === undefined || !this.isReference(element)) return;
    setValue(element, 'val', element.name === 'numId' ? this.listFor(id) : this.styleFor(id));
  }

  counterpartOf(style: string): string | undefined {
    return this.styleIds.get(style);
  }

  /** The id of an older style in the newer version, to which it is copied if need be. */
  styleFor(id: string): string {
    const style = this.styles.older.get(id);
    if (!style || this.styleIds.has(id)) return this.styleIds.get(id) ?? id;
    // Under its own name, a default style would be taken for the newer version's default too.
    const isDefault = isOn(style, 'default') && style.attribute('default') !== undefined;
    let own = isDefault ? `${id}Older` : id;
    // The newer text may name a style that it does not define.
    const text = this.newer.source.archive.text(this.newer.main);
    while (this.styles.newer.has(own) || text.includes(`Style ${style.prefix}val="${own}"`)) own += '0';
    const copy = style.copy().setAttribute(`${style.prefix}default`, undefined);
    this.styleIds.set(id, own);
    this.styles.newer.set(own, copy);
    setValue(copy, 'styleId', own);
    for (const name of isDefault ? copy.elements('name') : []) setValue(name, 'val', own);
    this.rootFor('styles').append(copy);
    for (const element of copy.descendants()) this.translate(element);
    return own;
  }

  private listFor(id: string): string {
    const list = this.oldLists.get(id);
    if (!list?.abstract) return id;
    const { num, abstract } = list;
    return cached(this.listIds, id, () => {
      const root = this.rootFor('numbering');
      const copy = num.copy();
      const own = nextNumber(root.elements('num'), 'numId');
      setValue(copy, 'numId', own);
      setValue(present(copy.child('abstractNumId'), 'abstractNumId'), 'val', this.abstractFor(abstract, root));
      insertBefore(root, copy, ['numIdMacAtCleanup']);
      return String(own);
    });
  }

  private abstractFor(abstract: XmlNode, root: XmlNode): number {
    return cached(this.abstractIds, abstract, () => {
      const copy = abstract.copy();
      const own = nextNumber(root.elements('abstractNum'), 'abstractNumId');
      setValue(copy, 'abstractNumId', own);
      for (const tie of copy.descendants(...LIST_TIES)) tie.remove();
      insertBefore(root, copy, ['num', 'numIdMacAtCleanup']);
      return own;
    });
  }

  private rootFor(kind: string): XmlNode {
    const root = this.imports.rootOfKind(kind);
    declareNamespaces(root, present(this.older.rootOfKind(kind), kind));
    return root;
  }
}

export function nextNumber(elements: readonly XmlNode[], attribute: string): number {
  return elements.reduce((most, element) => Math.max(most, element.number(attribute) ?? 0), 0) + 1;
}

function insertBefore(root: XmlNode, node: XmlNode, later: string[]): void {
  const next = root.children.find(({ name }) => later.includes(name));
  if (next) next.before(node);
  else root.append(node);
}

function stylesOf(version: Version): Map<string, XmlNode> {
  const styles = version.rootOfKind('styles')?.elements('style') ?? [];
  return new Map(styles.map((style) => [style.attribute('styleId') ?? '', style]));
}

function nameOf(style: XmlNode | undefined): string | undefined {
  return style && `${style.attribute('type')} ${(valueOf(style, 'name') ?? style.attribute('styleId'))?.toLowerCase()}`;
}

function listsOf(version: Version): Map<string, List> {
  const root = version.rootOfKind('numbering');
  const abstracts = new Map(root?.elements('abstractNum').map((each) => [each.attribute('abstractNumId'), each]));
  const listOf = (num: XmlNode): List => ({ num, abstract: abstracts.get(valueOf(num, 'abstractNumId')) });
  return new Map(root?.elements('num').map((num) => [num.attribute('numId') ?? '', listOf(num)]));
}

/** Word renumbers its lists when it saves. Two are the same if they are defined alike and share a paragraph, or their id. */
function pairLists(older: Version, newer: Version): Map<string, string> {
  const [oldPart, part] = [older, newer].map((version) => version.rootOfKind('numbering')?.toString());
  if (oldPart === part) return new Map([...listsOf(older).keys()].map((id) => [id, id]));
  const [old, fresh] = [older, newer].map((version) => {
    const omits = (node: XmlNode, attribute?: string): boolean => LIST_IDENTITY.has(attribute ?? node.name);
    const definitionOf = ({ num, abstract }: List): string => signature(num, omits) + signature(abstract ?? num, omits);
    const definitions = new Map([...listsOf(version)].map(([id, list]) => [id, definitionOf(list)]));
    const uses = version.trees.root(version.main).descendants('numId');
    return { definitions, byText: new Map(uses.map((use) => [use.ancestor('p')?.text(), use.attribute('val') ?? ''])) };
  });
  const pairs = new Map<string, string>();
  const taken = new Set<string>();
  const offer = (id: string, other: string | undefined): void => {
    if (other === undefined || pairs.has(id) || taken.has(other)) return;
    if (old?.definitions.get(id) !== fresh?.definitions.get(other)) return;
    pairs.set(id, other);
    taken.add(other);
  };
  for (const [text, id] of old?.byText ?? []) if (text) offer(id, fresh?.byText.get(text));
  for (const id of old?.definitions.keys() ?? []) offer(id, id);
  return pairs;
}
