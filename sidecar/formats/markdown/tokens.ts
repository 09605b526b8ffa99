import type { Link, LinkReference, PhrasingContent } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import { type MarkerInline, OBJECT, type ObjectInline } from '../../model/document';
import { endOf, nextLine, type Parsed, startOf } from './parse';

export const FORMAT_MARKS = ['bold', 'italic', 'strike', 'underline', 'superscript', 'subscript'] as const;
export type FormatMark = (typeof FORMAT_MARKS)[number];

/** One pair of delimiters. The tokens between them share the very object. */
export interface Mark {
  name: FormatMark | 'code';
  open: string;
  close: string;
  /** An edit added it. */
  isNew?: boolean;
}

/**
 * A stretch of a paragraph's source. The tokens, with the delimiters of their marks, spell the source exactly.
 * - `text` is its own source; `coded` is an escape or a character reference.
 * - `wrap` is a line ending that reads as a space, and `break` one that stays, each with the next line's prefix.
 * - `inline` is a marker or an object, and takes one position.
 */
export interface Token {
  kind: 'text' | 'coded' | 'wrap' | 'break' | 'inline';
  text: string;
  source: string;
  /** Outermost first. */
  marks: readonly Mark[];
  inline?: MarkerInline | Omit<ObjectInline, 'style'>;
  /** The spelling of a link's edge that keeps its target whatever its text. */
  explicit?: string;
}

/** What the model calls a paragraph: where its content lies in the text. */
export interface Passage {
  kind: 'paragraph' | 'atx' | 'setext' | 'cell' | 'code' | 'html' | 'front';
  start: number;
  end: number;
  tokens: Token[];
}

export const LINE_BREAK_TAG = /^<br\s*\/?>$/i;

const MARK_OF_NODE = { strong: 'bold', emphasis: 'italic', delete: 'strike' } as const;

const MARK_OF_TAG = new Map<string, FormatMark>([
  ['strong', 'bold'],
  ['b', 'bold'],
  ['em', 'italic'],
  ['i', 'italic'],
  ['del', 'strike'],
  ['s', 'strike'],
  ['u', 'underline'],
  ['sup', 'superscript'],
  ['sub', 'subscript'],
]);

const REFERENCE = '&(?:#\\d{1,7}|#[xX][\\da-fA-F]{1,6}|[\\da-zA-Z]{1,31});';
const LINE_END = '(?<![ \\t])[ \\t]*[\\r\\n]';
const SPECIAL = {
  prose: new RegExp(`${LINE_END}|\\\\[!-/:-@[-\`{-~]|${REFERENCE}`),
  html: new RegExp(`${LINE_END}|${REFERENCE}`),
  code: /[\r\n]/,
  codeInCell: /\\[\\|]/,
};

export function linkEnding(url: string): string {
  return `](${url.replace(/[\\()]|&(?=#?\w+;)/g, '\\$&')})`;
}

/** Cuts a stretch of source into tokens, from left to right. */
export class Tokenizer {
  readonly tokens: Token[] = [];
  private marks: readonly Mark[] = [];

  constructor(
    private readonly parsed: Parsed,
    public cursor: number,
    private readonly isInCell = false,
  ) {}

  phrasing(nodes: readonly PhrasingContent[]): void {
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index] as PhrasingContent;
      const pair = this.tagPair(nodes, index);
      if (pair) {
        const inside = nodes.slice(index + 1, pair.index);
        this.marked(pair.name, endOf(node), endOf(pair.closer), () => this.phrasing(inside));
        index = pair.index;
      } else {
        this.node(node);
      }
    }
  }

  /** Text up to `end`. A line ending becomes a token of the kind given. */
  characters(end: number, syntax: keyof typeof SPECIAL, lineEnding: 'wrap' | 'break' = 'wrap'): void {
    const { text, skipLayout } = this.parsed;
    while (this.cursor < end) {
      const match = SPECIAL[syntax].exec(text.slice(this.cursor, end));
      this.literal(match ? this.cursor + match.index : end);
      if (!match) return;
      const [found] = match;
      const decoded = syntax === 'codeInCell' ? found.replace('\\|', '|') : decodeString(found);
      if (/[\r\n]$/.test(found)) {
        this.add(lineEnding, lineEnding === 'wrap' ? ' ' : '\n', skipLayout(nextLine(text, this.cursor)));
      } else if (decoded === found) {
        this.literal(this.cursor + found.length);
      } else {
        this.add('coded', decoded, this.cursor + found.length);
      }
    }
  }

  /** HTML that is neither text nor formatting. */
  tag(end: number): void {
    const tag = this.parsed.text.slice(this.cursor, end);
    if (LINE_BREAK_TAG.test(tag)) this.add('break', '\n', end);
    else this.inline({ type: 'marker', kind: 'wrapper', edge: 'point', content: tag.replace(/\s+/g, ' ') }, end);
  }

  private node(node: PhrasingContent): void {
    const end = endOf(node);
    switch (node.type) {
      case 'text':
        return this.characters(end, 'prose');
      case 'strong':
      case 'emphasis':
      case 'delete':
        return this.marked(MARK_OF_NODE[node.type], startOf(node.children[0] ?? node), end, () =>
          this.phrasing(node.children),
        );
      case 'inlineCode':
        return this.code(startOf(node), end);
      case 'break':
        return void this.add('break', '\n', this.parsed.skipLayout(end));
      case 'html':
        return this.tag(end);
      case 'link':
      case 'linkReference':
        return this.link(node);
      case 'image':
      case 'imageReference': {
        const url = node.type === 'image' ? node.url : this.parsed.definitions.get(node.identifier);
        const content = JSON.stringify([url, node.alt]);
        const image = { id: '', format: {} };
        return void this.inline({ type: 'object', kind: 'image', content, caption: node.alt || undefined, image }, end);
      }
      case 'footnoteReference':
        return void this.inline(
          { type: 'object', kind: 'footnote', content: node.identifier, caption: node.label ?? '' },
          end,
        );
    }
  }

  private tagPair(
    nodes: readonly PhrasingContent[],
    index: number,
  ): { name: FormatMark; index: number; closer: PhrasingContent } | undefined {
    const opener = nodes[index];
    if (opener?.type !== 'html') return undefined;
    const tag = opener.value.slice(1, -1);
    const name = MARK_OF_TAG.get(tag.toLowerCase());
    if (!name) return undefined;
    for (let at = index + 1; at < nodes.length; at++) {
      const closer = nodes[at];
      if (closer?.type !== 'html') continue;
      if (closer.value === opener.value) return undefined;
      if (closer.value === `</${tag}>`) return at > index + 1 ? { name, index: at, closer } : undefined;
    }
    return undefined;
  }

  private marked(name: Mark['name'], contentStart: number, end: number, readContent: () => void): void {
    const outer = this.marks;
    const mark = { name, open: this.take(contentStart), close: '' };
    this.marks = [...outer, mark];
    readContent();
    mark.close = this.take(end);
    this.marks = outer;
  }

  private code(start: number, end: number): void {
    const { text, skipLayout } = this.parsed;
    let fence = 0;
    while (text[start + fence] === '`') fence++;
    const contentStart = skipLayout(start + fence);
    let contentEnd = end - fence;
    for (let at = contentEnd - 1; at > contentStart && /[\s>]/.test(text.charAt(at)); at--) {
      if (skipLayout(at) === end - fence) contentEnd = at;
    }
    this.marked('code', contentStart, end, () => this.characters(contentEnd, this.isInCell ? 'codeInCell' : 'code'));
  }

  private link(node: Link | LinkReference): void {
    const content = node.type === 'link' ? node.url : (this.parsed.definitions.get(node.identifier) ?? '');
    const isAutolink = this.parsed.text[startOf(node)] === '<';
    const opener = this.inline({ type: 'marker', kind: 'link', edge: 'start', content }, startOf(node) + 1);
    const textStart = this.cursor;
    if (isAutolink) this.literal(endOf(node) - 1);
    else this.phrasing(node.children);
    const label = this.parsed.text.slice(textStart, this.cursor);
    const closer = this.inline({ type: 'marker', kind: 'link', edge: 'end', content }, endOf(node));
    if (isAutolink) {
      opener.explicit = '[';
      closer.explicit = linkEnding(content);
    } else if (node.type === 'linkReference' && node.referenceType !== 'full') {
      closer.explicit = `][${label}]`;
    }
  }

  private inline(inline: NonNullable<Token['inline']>, end: number): Token {
    return Object.assign(this.add('inline', OBJECT, end), { inline });
  }

  private literal(end: number): void {
    if (end > this.cursor) this.add('text', this.parsed.text.slice(this.cursor, end), end);
  }

  private add(kind: Token['kind'], text: string, end: number): Token {
    const token = { kind, text, source: this.take(end), marks: this.marks };
    this.tokens.push(token);
    return token;
  }

  private take(end: number): string {
    const source = this.parsed.text.slice(this.cursor, end);
    this.cursor = Math.max(this.cursor, end);
    return source;
  }
}
