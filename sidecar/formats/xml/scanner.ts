import { LIMITS } from '../../model/limits';
import { Refusal } from '../../model/refusal';
import { pause } from '../pause';
import { interned } from './known-tags';
import { CDATA, IGNORED, newScope, ROOT_SCOPE_NAMESPACES, type Scope, TEXT, type XmlName, XmlNode } from './node';
import { findForbiddenCharacter, hasSoundReferences, isQualifiedName, isSoundInstruction } from './wellformed';

/**
 * Called as each element ends; the root has depth 0, and the element's ancestors are known but unfinished.
 * Returning true drops the element from the tree, so that a long part never stands in memory whole.
 */
export type Consumer = (element: XmlNode, depth: number) => boolean;

/**
 * Offered each start tag first, with the depth that its element has, so that it can take common markup in a few matches.
 * Returns how far it got, which is `start` if it took nothing. It must take only well-formed elements.
 */
export type Shortcut = (start: number, parent: XmlNode, depth: number) => number;

export interface ScanOptions {
  consume?: Consumer;
  shortcut?: Shortcut;
}

/** How many characters are scanned between two chances to pause. */
const STRIDE = 256 * 1024;

/** Scans a whole part and returns its root. Throws a refusal unless it is well-formed and has no DOCTYPE. */
export function parseXml(text: string, part: string, options: ScanOptions = {}): XmlNode {
  const scanner = Scanner.ofPart(text, part, options);
  scanner.advance(text.length);
  return scanner.root();
}

/** The same for a part that may be long: it pauses as it goes, and can be cancelled. */
export async function parseLongXml(
  text: string,
  part: string,
  options: ScanOptions & { signal?: AbortSignal },
): Promise<XmlNode> {
  const scanner = Scanner.ofPart(text, part, options);
  do await pause(options.signal);
  while (scanner.advance(STRIDE));
  return scanner.root();
}

/** Scans a stretch of a part again. The result has no tags of its own, and holds what was found. */
export function parseRange(text: string, start: number, end: number, scope: Scope, part = 'a fragment'): XmlNode {
  const scanner = new Scanner(text, part, start, end, scope, {});
  scanner.advance(end - start);
  return scanner.top;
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
const NEEDS_CHECKING = /[&>]/;
const SLASH = 0x2f;
const LESS = 0x3c;
const BANG = 0x21;
const QUESTION = 0x3f;
/** Each declaration copies those in force. Word declares about forty. */
const MOST_NAMESPACES = 256;
const XMLNS_NAMESPACE = 'http://www.w3.org/2000/xmlns/';

class Scanner {
  /** A node without tags, around all that is scanned. */
  readonly top: XmlNode;
  /** The innermost element that is open, and how many are. */
  private current: XmlNode;
  private depth = 0;
  private readonly consume: Consumer | undefined;
  private readonly shortcut: Shortcut | undefined;

  constructor(
    private readonly text: string,
    private readonly part: string,
    private at: number,
    end: number,
    scope: Scope,
    { consume, shortcut }: ScanOptions,
  ) {
    this.top = new XmlNode({ qualified: '#top', local: '#top', namespace: '', scope }, '', at, end);
    this.current = this.top;
    this.consume = consume;
    this.shortcut = shortcut;
  }

  static ofPart(text: string, part: string, options: ScanOptions): Scanner {
    const scanner = new Scanner(text, part, 0, text.length, newScope(ROOT_SCOPE_NAMESPACES), options);
    const forbidden = findForbiddenCharacter(text);
    if (forbidden >= 0) scanner.fail('a character that XML forbids', forbidden);
    return scanner;
  }

  /** Scans at least so many more characters, and says whether any are left. */
  advance(length: number): boolean {
    const { text } = this;
    const { end } = this.top;
    let { at } = this;
    for (const limit = Math.min(end, at + length); at < limit; ) {
      let next = text.charCodeAt(at) === LESS ? at : text.indexOf('<', at);
      if (next < 0 || next > end) next = end;
      if (next > at) this.characterData(at, next);
      at = next === end ? end : this.markup(next);
    }
    this.at = at;
    if (at < end) return true;
    if (this.depth > 0) this.fail(`<${this.current.tag.qualified}> is never closed`, this.current.start);
    return false;
  }

  root(): XmlNode {
    const [root, second] = this.top.elements();
    if (!root) this.fail('no root element', 0);
    if (second) this.fail('a second root element', second.start);
    const isStray = ({ tag, open }: XmlNode): boolean => tag === CDATA || (tag === TEXT && /[^ \t\r\n]/.test(open));
    const stray = this.top.children.find(isStray);
    if (stray) this.fail('text outside the root element', stray.start);
    return root;
  }

  fail(fault: string, offset: number): never {
    throw new Refusal('damaged_document', `${this.part} is not well-formed XML: ${fault} at character ${offset}.`, {
      hint: 'Open the file in the program that made it, save it again, and retry.',
    });
  }

  private markup(start: number): number {
    const kind = this.text.charCodeAt(start + 1);
    if (kind === SLASH) return this.endTag(start);
    if (kind === BANG || kind === QUESTION) return this.specialMarkup(start);
    const taken = this.shortcut?.(start, this.current, this.depth) ?? start;
    return taken > start ? taken : this.startTag(start);
  }

  private characterData(start: number, end: number): void {
    const raw = this.text.slice(start, end);
    if (NEEDS_CHECKING.test(raw)) {
      if (!hasSoundReferences(raw)) this.fail('a bad character reference', start);
      if (raw.includes(']]>')) this.fail('"]]>" in text', start);
    }
    this.current.adopt(new XmlNode(TEXT, raw, start, end));
  }

  private startTag(start: number): number {
    const { text, current } = this;
    const { tags } = current.tag.scope;
    let end = text.indexOf('>', start) + 1;
    let open = text.slice(start, end);
    let name = tags.find(open);
    if (!name) {
      START_TAG.lastIndex = start;
      if (!START_TAG.test(text)) this.fail('a malformed tag', start);
      end = START_TAG.lastIndex;
      open = text.slice(start, end);
      name = this.resolve(open, start);
    }
    if (this.depth >= LIMITS.xmlDepth) {
      throw new Refusal('limit_exceeded', `${this.part} nests XML more than ${LIMITS.xmlDepth} deep.`);
    }
    const node = new XmlNode(name, open, start, end);
    node.parent = current;
    if (text.charCodeAt(end - 2) === SLASH) {
      this.finish(node);
    } else {
      this.depth++;
      this.current = node;
    }
    return end;
  }

  private endTag(start: number): number {
    const { text, current: node } = this;
    if (!node.parent) this.fail('an end tag with no start tag', start);
    const { qualified, closing = '' } = node.tag;
    node.close = closing;
    if (!text.startsWith(closing, start)) {
      END_TAG.lastIndex = start;
      if (END_TAG.exec(text)?.[1] !== qualified) this.fail(`<${qualified}> is closed by another tag`, start);
      node.close = text.slice(start, END_TAG.lastIndex);
    }
    node.end = start + node.close.length;
    this.current = node.parent;
    this.depth--;
    this.finish(node);
    return node.end;
  }

  private finish(element: XmlNode): void {
    if (!this.consume?.(element, this.depth)) this.current.adopt(element);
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
    this.current.adopt(new XmlNode(tag, raw, start, start + raw.length));
    return start + raw.length;
  }

  /** Checks a start tag's names and references, and returns its name in the scope that it opens. */
  private resolve(open: string, offset: number): XmlName {
    if (open.includes('&') && !hasSoundReferences(open)) this.fail('a bad character reference', offset);
    const outer = this.current.tag.scope;
    const declaring = open.includes('xmlns') ? outer.tags.declaring.get(open) : undefined;
    if (declaring) return declaring;
    const scope = open.includes('xmlns') ? this.declare(open, outer, offset) : outer;
    const shape = open.replace(QUOTED_VALUE, '');
    let name = scope.tags.byShape.get(shape);
    if (!name) {
      const [qualified = '', ...attributes] = shape.split(/[ \t\r\n=]+|^<|\/?>$/).filter(Boolean);
      const { local, namespace } = this.expand(qualified, scope, offset);
      name = {
        qualified: interned(qualified),
        local: interned(local),
        namespace,
        scope,
        closing: interned(`</${qualified}>`),
      };
      const expanded = attributes.map((attribute) => {
        if (!attribute.startsWith('xmlns:')) {
          const own = this.expand(attribute, scope, offset);
          return attribute.includes(':') ? `${own.namespace} ${own.local}` : own.local;
        }
        return isQualifiedName(attribute) ? attribute : this.fail(`the name "${attribute}"`, offset);
      });
      if (new Set(expanded).size < expanded.length) this.fail('a repeated attribute', offset);
      scope.tags.byShape.set(shape, name);
    }
    if (scope === outer) scope.tags.add(open, name);
    else outer.tags.declaring.set(open, name);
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
      namespaces.set(prefix, interned(uri));
    }
    if (namespaces.size > MOST_NAMESPACES) {
      throw new Refusal('limit_exceeded', `${this.part} has more than ${MOST_NAMESPACES} XML namespaces in force.`);
    }
    return newScope(namespaces);
  }
}
