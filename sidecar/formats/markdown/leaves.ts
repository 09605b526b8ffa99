import type { List, ListItem, Nodes, RootContent } from 'mdast';
import { endOf, lineEnd, lineStart, type Parsed, startOf } from './parse';

/** A quote, a list item or a footnote: what puts a prefix before the lines of its blocks. */
export interface Container {
  kind: 'quote' | 'item' | 'note';
  /** The prefix of its first line, and of the others. */
  opener: string;
  indent: string;
  list?: ListInfo;
  /** A footnote's. */
  label?: string;
}

export interface ListInfo {
  key: string;
  /** The first number, if it is ordered. */
  start?: number;
  /** Blank lines part its items. */
  isLoose: boolean;
  /** Every item bears the same number. */
  repeatsNumber: boolean;
}

/** A block that holds no other, shown or not. A document is its leaves, with blank lines between. */
export interface Leaf {
  /** Absent for an empty container. */
  node?: RootContent;
  /** Outermost first. */
  path: readonly Container[];
  /** How many of those an earlier leaf has begun. */
  continued: number;
  /** Whole lines, without the last line's ending. `bodyStart` is after the first line's prefix. */
  start: number;
  bodyStart: number;
  end: number;
}

export function leavesOf({ text, root }: Parsed): Leaf[] {
  const leaves: Leaf[] = [];
  const begun = new Map<Container, boolean>();
  let firstOpenedAt: number | undefined;

  const addLeaf = (node: RootContent | undefined, path: readonly Container[], at: number): void => {
    const bodyStart = node ? bodyStartOf(node, text) : lineEnd(text, at);
    const start = lineStart(text, firstOpenedAt ?? bodyStart);
    const continued = path.filter((container) => begun.get(container)).length;
    leaves.push({ node, path, continued, start, bodyStart, end: node ? lastLineEnd(node, text) : bodyStart });
    for (const container of path) begun.set(container, true);
    firstOpenedAt = undefined;
  };

  const enter = (node: Nodes & { children: RootContent[] }, path: readonly Container[]): void => {
    firstOpenedAt ??= startOf(node);
    if (node.children.length === 0) addLeaf(undefined, path, startOf(node));
    for (const child of node.children) visit(child, path);
  };

  const visit = (node: RootContent, path: readonly Container[]): void => {
    if (node.type === 'blockquote') {
      enter(node, [...path, newQuote()]);
    } else if (node.type === 'footnoteDefinition') {
      const label = node.label ?? node.identifier;
      enter(node, [...path, { kind: 'note', opener: `[^${label}]: `, indent: '    ', label }]);
    } else if (node.type === 'list') {
      const list = listInfo(node, text);
      for (const item of node.children) enter(item, [...path, newItem(itemOpener(item, path, text), list)]);
    } else {
      addLeaf(node, path, startOf(node));
    }
  };

  for (const node of root.children) visit(node, []);
  return leaves;
}

export function newQuote(): Container {
  return { kind: 'quote', opener: '> ', indent: '> ' };
}

export function newItem(opener: string, list: ListInfo): Container {
  return { kind: 'item', opener, indent: ' '.repeat(opener.length), list };
}

/** The prefix of a line that continues all these containers. */
export function indentOf(path: readonly Container[]): string {
  return path.map((container) => container.indent).join('');
}

/** The prefix of a line that begins all these containers. */
export function openerOf(path: readonly Container[]): string {
  return path.map((container) => container.opener).join('');
}

export function isIndentedCode({ node, bodyStart }: Leaf, text: string): boolean {
  return node?.type === 'code' && !/[`~]/.test(text.charAt(bodyStart));
}

/** The parser starts an underlined heading at the link definitions above it. */
function bodyStartOf(node: RootContent, text: string): number {
  const first = node.type === 'heading' ? node.children[0] : undefined;
  return first && lineStart(text, startOf(first)) > startOf(node) ? startOf(first) : startOf(node);
}

/** A block that is never closed takes the line ending after it. */
function lastLineEnd(node: RootContent, text: string): number {
  const end = endOf(node);
  if (end > lineStart(text, end)) return lineEnd(text, end);
  return end - (text.startsWith('\r\n', end - 2) ? 2 : 1);
}

function listInfo(list: List, text: string): ListInfo {
  const numbers = list.children.map((item) => Number.parseInt(text.slice(startOf(item), startOf(item) + 9), 10));
  return {
    key: String(startOf(list)),
    start: list.ordered ? (list.start ?? 1) : undefined,
    isLoose: list.spread === true,
    repeatsNumber: numbers.length > 1 && numbers.every((number) => number === numbers[0]),
  };
}

/** With the indentation that the item has beyond its containers', and tabs as spaces. */
function itemOpener(item: ListItem, path: readonly Container[], text: string): string {
  const start = startOf(item);
  const before = text.slice(lineStart(text, start), start);
  const column = widthOf(before);
  const spare = Math.min(3, Math.max(0, column - indentOf(path).length));
  const [, marker = '-', gap = '', next] = /^(\d+[.)]|.)([ \t]*)([^\r\n])?/.exec(text.slice(start, start + 20)) ?? [];
  const padding = widthOf(before + marker + gap) - column - marker.length;
  return ' '.repeat(spare) + marker + ' '.repeat(next && padding <= 4 ? padding : 1);
}

function widthOf(prefix: string): number {
  let width = 0;
  for (const character of prefix) width += character === '\t' ? 4 - (width % 4) : 1;
  return width;
}
