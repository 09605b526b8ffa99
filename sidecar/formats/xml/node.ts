import { present } from '../../model/refusal';
import { decodeReferences, escapeAttribute, escapeText } from './escape';
import { KnownTags } from './known-tags';

/** An element's name, resolved. One object serves every element of that name in a scope. */
export interface XmlName {
  qualified: string;
  local: string;
  namespace: string;
  scope: Scope;
  /** The usual spelling of its end tag. */
  closing?: string;
}

/** The namespaces in force, by prefix, and the tags met under them. */
export interface Scope {
  namespaces: ReadonlyMap<string, string>;
  tags: KnownTags;
}

export function newScope(namespaces: ReadonlyMap<string, string>): Scope {
  return { namespaces, tags: new KnownTags() };
}

export const ROOT_SCOPE_NAMESPACES: ReadonlyMap<string, string> = new Map([
  ['', ''],
  ['xml', 'http://www.w3.org/XML/1998/namespace'],
]);

function pseudoName(local: string): XmlName {
  return { qualified: local, local, namespace: '', scope: newScope(ROOT_SCOPE_NAMESPACES) };
}

/** Character data, a CDATA section, and a comment or processing instruction. */
export const TEXT = pseudoName('#text');
export const CDATA = pseudoName('#cdata');
export const IGNORED = pseudoName('#ignored');

export const ATTRIBUTE = /[ \t\r\n]+([^ \t\r\n=]+)[ \t\r\n]*=[ \t\r\n]*(?:"([^"]*)"|'([^']*)')/g;

const NO_CHILDREN: readonly XmlNode[] = [];

/**
 * A node that remembers its source text exactly. Printing a tree gives back the very characters that
 * were scanned, apart from what was changed, so an edited block is a splice and never a regeneration.
 */
export class XmlNode {
  tag: XmlName;
  /** The local name. */
  name: string;
  /** The start tag, or all the source of a node that is no element. */
  open: string;
  close = '';
  /** Offsets in the scanned part. A copy keeps those of its original; a new node has -1. */
  start: number;
  end: number;
  parent: XmlNode | undefined = undefined;
  children: readonly XmlNode[] = NO_CHILDREN;

  constructor(tag: XmlName, open: string, start: number, end: number) {
    this.tag = tag;
    this.name = tag.local;
    this.open = open;
    this.start = start;
    this.end = end;
  }

  static text(text: string): XmlNode {
    return new XmlNode(TEXT, escapeText(text), -1, -1);
  }

  get namespace(): string {
    return this.tag.namespace;
  }

  get isElement(): boolean {
    return this.tag !== TEXT && this.tag !== CDATA && this.tag !== IGNORED;
  }

  /** With its colon, or empty. */
  get prefix(): string {
    return this.tag.qualified.slice(0, -this.name.length);
  }

  /** Child elements; with a name, those of that local name. */
  elements(name?: string): XmlNode[] {
    return this.children.filter((child) => (name === undefined ? child.isElement : child.name === name));
  }

  /** Follows local names down, through the first match of each. */
  child(name: string, second?: string, third?: string, fourth?: string): XmlNode | undefined {
    const { children } = this;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as XmlNode;
      if (child.name === name) return second === undefined ? child : child.child(second, third, fourth);
    }
    return undefined;
  }

  /** Descendant elements in document order; with names, those of these local names. */
  descendants(...names: string[]): XmlNode[] {
    const found: XmlNode[] = [];
    const visit = (parent: XmlNode): void => {
      for (const child of parent.children) {
        if (names.length === 0 ? child.isElement : names.includes(child.name)) found.push(child);
        visit(child);
      }
    };
    visit(this);
    return found;
  }

  ancestor(name: string): XmlNode | undefined {
    let node = this.parent;
    while (node && node.name !== name) node = node.parent;
    return node;
  }

  /** The nearest element among the later (1) or earlier (-1) siblings. */
  sibling(direction: 1 | -1): XmlNode | undefined {
    const siblings = this.parent?.children ?? NO_CHILDREN;
    let index = siblings.indexOf(this) + direction;
    while (siblings[index] && !siblings[index]?.isElement) index += direction;
    return siblings[index];
  }

  /** Pairs of qualified name and decoded value, namespace declarations included. */
  attributes(): [string, string][] {
    const found: [string, string][] = [];
    this.eachAttribute((qualified, value) => found.push([qualified, value]));
    return found;
  }

  eachAttribute(visit: (qualified: string, value: string) => void): void {
    for (let at = 0; ; ) {
      ATTRIBUTE.lastIndex = at;
      const match = ATTRIBUTE.exec(this.open);
      if (!match) return;
      at = ATTRIBUTE.lastIndex;
      visit(match[1] ?? '', attributeValue(match));
    }
  }

  /** By local name, or by qualified name if one is given. */
  attribute(name: string): string | undefined {
    if (!this.open.includes(name)) return undefined;
    ATTRIBUTE.lastIndex = this.tag.qualified.length;
    for (let match = ATTRIBUTE.exec(this.open); match; match = ATTRIBUTE.exec(this.open)) {
      if (isNamed(match[1] ?? '', name)) return attributeValue(match);
    }
    return undefined;
  }

  /** Undefined unless the attribute is there and is a number. */
  number(name: string): number | undefined {
    const value = Number.parseFloat(this.attribute(name) ?? '');
    return Number.isFinite(value) ? value : undefined;
  }

  /** All the character data inside. */
  text(): string {
    if (this.tag === TEXT) return decodeReferences(normalizeLineEnds(this.open));
    if (this.tag === CDATA) return normalizeLineEnds(this.open.slice('<![CDATA['.length, -']]>'.length));
    let text = '';
    for (const child of this.children) text += child.text();
    return text;
  }

  toString(): string {
    let source = this.open;
    for (const child of this.children) source += child.toString();
    return source + this.close;
  }

  /** Sets an attribute by its qualified name, where it stands or at the end; undefined removes it. */
  setAttribute(qualified: string, value: string | number | undefined): this {
    const written = value === undefined ? '' : ` ${qualified}="${escapeAttribute(String(value))}"`;
    let wasThere = false;
    this.open = this.open.replace(ATTRIBUTE, (whole, name: string) => {
      if (name !== qualified) return whole;
      wasThere = true;
      return written;
    });
    if (!wasThere) this.open = this.open.replace(/[ \t\r\n]*\/?>$/, (tagEnd) => written + tagEnd);
    return this;
  }

  /** Gives the element another local name, under the same prefix. */
  rename(local: string): void {
    const qualified = this.prefix + local;
    this.open = `<${qualified}${this.open.slice(1 + this.tag.qualified.length)}`;
    if (this.close) this.close = `</${qualified}>`;
    this.tag = { qualified, local, namespace: this.tag.namespace, scope: this.tag.scope };
    this.name = local;
  }

  /** The nodes must have no other parent; `remove` them first. */
  setChildren(children: readonly XmlNode[]): this {
    if (children.length > 0 && this.close === '' && this.open.endsWith('/>')) {
      this.open = `${this.open.slice(0, -2)}>`;
      this.close = `</${this.tag.qualified}>`;
    }
    for (const child of children) child.parent = this;
    this.children = children;
    return this;
  }

  /** Removes all children and returns them. */
  takeChildren(): readonly XmlNode[] {
    const children = this.children;
    for (const child of children) child.parent = undefined;
    this.children = NO_CHILDREN;
    return children;
  }

  /** Adds a last child while the element is being scanned. */
  adopt(child: XmlNode): void {
    child.parent = this;
    // Most elements have one child, and an array that was pushed to takes room for seventeen.
    if (this.children.length === 0) this.children = [child];
    else (this.children as XmlNode[]).push(child);
  }

  append(...nodes: XmlNode[]): this {
    return this.setChildren([...this.children, ...nodes]);
  }

  prepend(...nodes: XmlNode[]): this {
    return this.setChildren([...nodes, ...this.children]);
  }

  replaceWith(...nodes: XmlNode[]): void {
    const parent = present(this.parent, `parent of ${this.name}`);
    const index = parent.children.indexOf(this);
    this.parent = undefined;
    parent.setChildren([...parent.children.slice(0, index), ...nodes, ...parent.children.slice(index + 1)]);
  }

  before(...nodes: XmlNode[]): void {
    this.replaceWith(...nodes, this);
  }

  after(...nodes: XmlNode[]): void {
    this.replaceWith(this, ...nodes);
  }

  remove(): this {
    if (this.parent) this.replaceWith();
    return this;
  }

  /** Puts the children in the element's place. */
  unwrap(): void {
    this.replaceWith(...this.takeChildren());
  }

  /** The same tags with nothing between them. */
  emptyCopy(): XmlNode {
    const copy = new XmlNode(this.tag, this.open, this.start, this.end);
    copy.close = this.close;
    return copy;
  }

  copy(): XmlNode {
    return this.emptyCopy().setChildren(this.children.map((child) => child.copy()));
  }
}

function attributeValue(match: RegExpExecArray): string {
  const raw = match[2] ?? match[3] ?? '';
  return /[&\t\r\n]/.test(raw) ? decodeReferences(raw.replace(/\r\n|[\t\r\n]/g, ' ')) : raw;
}

function isNamed(qualified: string, name: string): boolean {
  if (qualified === name) return true;
  return (
    qualified.endsWith(name) && qualified[qualified.length - name.length - 1] === ':' && !qualified.startsWith('xmlns:')
  );
}

function normalizeLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
