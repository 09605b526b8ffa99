import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { CDATA, IGNORED, newScope, ROOT_SCOPE_NAMESPACES, type Scope, TEXT, type XmlName, XmlNode } from './node';
import { findForbiddenCharacter, hasSoundReferences, isQualifiedName, isSoundInstruction } from './wellformed';

/**
 * Called as each element ends; the root has depth 0, and the element's ancestors are known but unfinished.
 * Returning true drops the element from the tree, so that a long part never stands in memory whole.
 */
export type Consumer = (element: XmlNode, depth: number) => boolean;

/** Scans a whole part and returns its root. Throws a refusal unless it is well-formed and has no DOCTYPE. */
export function parseXml(text: string, part: string, consume?: Consumer): XmlNode {
  const scanner = new Scanner(text, part, consume);
  const forbidden = findForbiddenCharacter(text);
  if (forbidden >= 0) scanner.fail('a character that XML forbids', forbidden);
  const top = scanner.scan(0, text.length, newScope(ROOT_SCOPE_NAMESPACES));
  const [root, second] = top.elements();
  if (!root) return scanner.fail('no root element', 0);
  if (second) scanner.fail('a second root element', second.start);
  const stray = top.children.find((node) => node.tag === CDATA || (node.tag === TEXT && /[^ \t\r\n]/.test(node.open)));
  if (stray) scanner.fail('text outside the root element', stray.start);
  return root;
}

/** Scans a stretch of a part again. The result has no tags of its own, and holds what was found. */
export function parseRange(text: string, start: number, end: number, scope: Scope): XmlNode {
  return new Scanner(text, 'a fragment').scan(start, end, scope);
}

/** New nodes from markup, read under the namespaces of `scope`. */
export function parseMarkup(markup: string, scope: Scope): XmlNode[] {
  const holder = parseRange(markup, 0, markup.length, scope);
  for (const node of holder.descendants()) {
    node.start = -1;
    node.end = -1;
  }
  return [...holder.takeChildren()];
}

const MOST_ATTRIBUTES = 4096;
const START_TAG = new RegExp(
  String.raw`<[^ \t\r\n=/<>"']+` +
    String.raw`(?:[ \t\r\n]+[^ \t\r\n=/<>"']+[ \t\r\n]*=[ \t\r\n]*(?:"[^"<]*"|'[^'<]*')){0,${MOST_ATTRIBUTES}}` +
    String.raw`[ \t\r\n]*/?>`,
  'y',
);
const END_TAG = /<\/([^ \t\r\n>]+)[ \t\r\n]*>/y;
const QUOTED_VALUE = /"[^"]*"|'[^']*'/g;
const SLASH = 0x2f;
const GREATER = 0x3e;
const BANG = 0x21;
const QUESTION = 0x3f;
const MOST_REMEMBERED_TAGS = 4096;
/** Each declaration copies those in force. Word declares about forty. */
const MOST_NAMESPACES = 256;
const XMLNS_NAMESPACE = 'http://www.w3.org/2000/xmlns/';

interface OpenElement {
  node: XmlNode;
  children: XmlNode[];
  /** Start tags already found well-formed in this element's scope. Documents repeat a few of them endlessly. */
  knownTags: Map<string, XmlName>;
}

class Scanner {
  private readonly stack: OpenElement[] = [];
  private current!: OpenElement;

  constructor(
    private readonly text: string,
    private readonly part: string,
    private readonly consume?: Consumer,
  ) {}

  scan(start: number, end: number, scope: Scope): XmlNode {
    const { text } = this;
    const top = new XmlNode({ qualified: '#top', local: '#top', namespace: '', scope }, '', start, end);
    this.current = { node: top, children: [], knownTags: new Map() };
    let at = start;
    while (at < end) {
      let next = text.indexOf('<', at);
      if (next < 0 || next > end) next = end;
      if (next > at) this.characterData(at, next);
      if (next === end) break;
      const kind = text.charCodeAt(next + 1);
      if (kind === SLASH) at = this.endTag(next);
      else if (kind === BANG || kind === QUESTION) at = this.specialMarkup(next);
      else at = this.startTag(next);
    }
    if (this.stack.length > 0)
      this.fail(`<${this.current.node.tag.qualified}> is never closed`, this.current.node.start);
    top.children = this.current.children;
    return top;
  }

  fail(fault: string, offset: number): never {
    throw new Refusal('damaged_document', `${this.part} is not well-formed XML: ${fault} at character ${offset}.`, {
      hint: 'Open the file in the program that made it, save it again, and retry.',
    });
  }

  private add(node: XmlNode): void {
    node.parent = this.current.node;
    this.current.children.push(node);
  }

  private characterData(start: number, end: number): void {
    const raw = this.text.slice(start, end);
    if (raw.includes('&') && !hasSoundReferences(raw)) this.fail('a bad character reference', start);
    if (raw.includes(']]>')) this.fail('"]]>" in text', start);
    this.add(new XmlNode(TEXT, raw, start, end));
  }

  private startTag(start: number): number {
    const { text, current } = this;
    let end = text.indexOf('>', start) + 1;
    let open = text.slice(start, end);
    let name = current.knownTags.get(open);
    if (!name) {
      START_TAG.lastIndex = start;
      if (!START_TAG.test(text)) this.fail('a malformed tag', start);
      end = START_TAG.lastIndex;
      open = text.slice(start, end);
      name = this.resolve(open, start);
      if (current.knownTags.size < MOST_REMEMBERED_TAGS) current.knownTags.set(open, name);
    }
    const node = new XmlNode(name, open, start, end);
    node.parent = current.node;
    if (this.stack.length >= LIMITS.xmlDepth) {
      throw new Refusal('limit_exceeded', `${this.part} nests XML more than ${LIMITS.xmlDepth} deep.`);
    }
    if (text.charCodeAt(end - 2) === SLASH) {
      this.finish(node);
    } else {
      const knownTags = name.scope === current.node.tag.scope ? current.knownTags : new Map<string, XmlName>();
      this.stack.push(current);
      this.current = { node, children: [], knownTags };
    }
    return end;
  }

  private endTag(start: number): number {
    const { text } = this;
    const { node, children } = this.current;
    const parent = this.stack.pop();
    if (!parent) this.fail('an end tag with no start tag', start);
    const { qualified } = node.tag;
    let end = start + qualified.length + 3;
    if (text.charCodeAt(end - 1) !== GREATER || !text.startsWith(qualified, start + 2)) {
      END_TAG.lastIndex = start;
      if (END_TAG.exec(text)?.[1] !== qualified) this.fail(`<${qualified}> is closed by another tag`, start);
      end = END_TAG.lastIndex;
    }
    node.close = text.slice(start, end);
    node.end = end;
    node.children = children;
    this.current = parent;
    this.finish(node);
    return end;
  }

  private finish(element: XmlNode): void {
    if (!this.consume?.(element, this.stack.length)) this.current.children.push(element);
  }

  private specialMarkup(start: number): number {
    const { text } = this;
    const through = (closer: string, from: number): string => {
      const at = text.indexOf(closer, start + from);
      if (at < 0) this.fail(`markup without its "${closer}"`, start);
      return text.slice(start, at + closer.length);
    };
    let raw: string;
    let tag = IGNORED;
    if (text.startsWith('<!--', start)) {
      raw = through('-->', 4);
      if (raw.indexOf('--', 4) !== raw.length - 3) this.fail('"--" in a comment', start);
    } else if (text.startsWith('<![CDATA[', start)) {
      raw = through(']]>', 9);
      tag = CDATA;
    } else if (text.startsWith('<?', start)) {
      raw = through('?>', 2);
      if (!isSoundInstruction(raw, start === 0)) this.fail('a malformed declaration', start);
    } else {
      this.fail(
        text.startsWith('<!DOCTYPE', start) ? 'a DOCTYPE, which documents may not have,' : 'a malformed tag',
        start,
      );
    }
    this.add(new XmlNode(tag, raw, start, start + raw.length));
    return start + raw.length;
  }

  /** Checks a start tag's names and references, and returns its name in the scope that it opens. */
  private resolve(open: string, offset: number): XmlName {
    if (open.includes('&') && !hasSoundReferences(open)) this.fail('a bad character reference', offset);
    let { scope } = this.current.node.tag;
    if (open.includes('xmlns')) scope = this.declare(open, scope, offset);
    const shape = open.replace(QUOTED_VALUE, '');
    let name = scope.names.get(shape);
    if (!name) {
      const [qualified = '', ...attributes] = shape.split(/[ \t\r\n=]+|^<|\/?>$/).filter(Boolean);
      name = { ...this.expand(qualified, scope, offset), qualified, scope };
      const expanded = attributes.map((attribute) => {
        if (!attribute.startsWith('xmlns:')) {
          const { local, namespace } = this.expand(attribute, scope, offset);
          return attribute.includes(':') ? `${namespace} ${local}` : local;
        }
        return isQualifiedName(attribute) ? attribute : this.fail(`the name "${attribute}"`, offset);
      });
      if (new Set(expanded).size < expanded.length) this.fail('a repeated attribute', offset);
      scope.names.set(shape, name);
    }
    return name;
  }

  private expand(qualified: string, scope: Scope, offset: number): { local: string; namespace: string } {
    if (!isQualifiedName(qualified)) this.fail(`the name "${qualified}"`, offset);
    const colon = qualified.indexOf(':');
    const namespace = scope.namespaces.get(qualified.slice(0, Math.max(colon, 0)));
    if (namespace === undefined) this.fail(`the undeclared prefix of "${qualified}"`, offset);
    return { local: qualified.slice(colon + 1), namespace };
  }

  private declare(open: string, outer: Scope, offset: number): Scope {
    const namespaces = new Map(outer.namespaces);
    const reserved = ROOT_SCOPE_NAMESPACES.get('xml');
    for (const [name, uri] of new XmlNode(TEXT, open, 0, 0).attributes()) {
      if (name !== 'xmlns' && !name.startsWith('xmlns:')) continue;
      const prefix = name.slice('xmlns:'.length);
      const isMisused =
        prefix === 'xmlns' ||
        uri === XMLNS_NAMESPACE ||
        (prefix === 'xml') !== (uri === reserved) ||
        (prefix !== '' && uri.trim() === '');
      if (isMisused) this.fail(`the declaration of "${name}"`, offset);
      namespaces.set(prefix, uri);
    }
    if (namespaces.size > MOST_NAMESPACES) {
      throw new Refusal('limit_exceeded', `${this.part} has more than ${MOST_NAMESPACES} XML namespaces in force.`);
    }
    return newScope(namespaces);
  }
}
