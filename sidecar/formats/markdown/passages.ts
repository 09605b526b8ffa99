import type { Heading, PhrasingContent, RootContent, TableCell } from 'mdast';
import { OBJECT } from '../../model/document';
import { isIndentedCode, type Leaf } from './leaves';
import { endOf, lineEnd, nextLine, type Parsed, startOf } from './parse';
import { LINE_BREAK_TAG, type Passage, type Token, Tokenizer } from './tokens';

/** An HTML block's markup, with the elements whose content is no prose. */
const MARKUP =
  /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(script|style)\b[^]*?(?:<\/\1>|$)|<[!/]?[a-z](?:"[^"]*"|'[^']*'|[^>])*(?:>|$)/gi;

/** Undefined for a leaf that shows no text, and for a table. */
export function passageOf(leaf: Leaf, parsed: Parsed): Passage | undefined {
  const { node } = leaf;
  switch (node?.type) {
    case 'paragraph':
      return prose('paragraph', node.children, parsed, leaf.end);
    case 'heading':
      return heading(node, leaf, parsed);
    case 'code':
      return verbatim('code', node.value, isIndentedCode(leaf, parsed.text) ? undefined : node, leaf, parsed);
    case 'yaml':
      return verbatim('front', node.value, node, leaf, parsed);
    case 'html':
      return html(leaf, parsed);
    case 'thematicBreak':
      return rule(leaf, parsed);
    default:
      return undefined;
  }
}

/** A cell has no paragraphs of its own, so each `<br>` between its phrases stands for a new one. */
export function passagesOfCell(cell: TableCell | undefined, parsed: Parsed, emptyAt: number): Passage[] {
  const passages: Passage[] = [];
  let line: PhrasingContent[] = [];
  let at = emptyAt;
  for (const node of cell?.children ?? []) {
    if (node.type === 'html' && LINE_BREAK_TAG.test(node.value)) {
      passages.push(prose('cell', line, parsed, startOf(node)));
      line = [];
      at = endOf(node);
    } else {
      line.push(node);
    }
  }
  return [...passages, prose('cell', line, parsed, at)];
}

function prose(kind: Passage['kind'], nodes: readonly PhrasingContent[], parsed: Parsed, emptyAt: number): Passage {
  const start = nodes[0] ? startOf(nodes[0]) : emptyAt;
  const tokenizer = new Tokenizer(parsed, start, kind === 'cell');
  tokenizer.phrasing(nodes);
  return { kind, start, end: tokenizer.cursor, tokens: tokenizer.tokens };
}

function heading(node: Heading, leaf: Leaf, parsed: Parsed): Passage {
  const isUnderlined = lineEnd(parsed.text, leaf.bodyStart) < leaf.end;
  return prose(isUnderlined ? 'setext' : 'atx', node.children, parsed, leaf.bodyStart + node.depth);
}

function rule({ bodyStart: start, end }: Leaf, { text }: Parsed): Passage {
  const inline = { type: 'object', kind: 'horizontal rule', content: '' } as const;
  const token: Token = { kind: 'inline', text: OBJECT, source: text.slice(start, end), marks: [], inline };
  return { kind: 'paragraph', start, end, tokens: [token] };
}

function verbatim(
  kind: Passage['kind'],
  value: string,
  fenced: RootContent | undefined,
  leaf: Leaf,
  parsed: Parsed,
): Passage | undefined {
  if (value.trim() === '') return undefined;
  const { text } = parsed;
  const start = parsed.skipLayout(fenced ? nextLine(text, startOf(fenced)) : leaf.bodyStart);
  let lastLine = start;
  for (const _ of value.matchAll(/\r\n?|\n/g)) lastLine = nextLine(text, lastLine);
  const tokenizer = new Tokenizer(parsed, start);
  tokenizer.characters(Math.min(leaf.end, lineEnd(text, lastLine)), 'code', 'break');
  return { kind, start, end: tokenizer.cursor, tokens: tokenizer.tokens };
}

/** From the block's first text to its last, with the tags between as markers. */
function html(leaf: Leaf, parsed: Parsed): Passage | undefined {
  const tokenizer = new Tokenizer(parsed, leaf.bodyStart);
  for (const match of parsed.text.slice(leaf.bodyStart, leaf.end).matchAll(MARKUP)) {
    tokenizer.characters(leaf.bodyStart + match.index, 'html');
    tokenizer.tag(leaf.bodyStart + match.index + match[0].length);
  }
  tokenizer.characters(leaf.end, 'html');

  const { tokens } = tokenizer;
  const shows = tokens.map((token) => token.kind !== 'inline' && token.text.trim() !== '');
  const first = shows.indexOf(true);
  if (first < 0) return undefined;
  const offsetOf = (index: number): number =>
    tokens.slice(0, index).reduce((offset, token) => offset + token.source.length, leaf.bodyStart);
  const after = shows.lastIndexOf(true) + 1;
  return { kind: 'html', start: offsetOf(first), end: offsetOf(after), tokens: tokens.slice(first, after) };
}
