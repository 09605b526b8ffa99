import type { Table as TableNode } from 'mdast';
import {
  type Block,
  type BoxStyle,
  type Cell,
  type Document,
  type Inline,
  type Numbering,
  type Paragraph,
  type ParagraphLook,
  PLAIN_TEXT,
  type Source,
  type Story,
  type Table,
  type TextStyle,
} from '../../model/document';
import type { TextFormat } from '../../model/document/formatting';
import { type Grid, gridOf } from './grid';
import { type Container, type Leaf, leavesOf } from './leaves';
import { type Parsed, walk } from './parse';
import { passageOf } from './passages';
import type { Mark, Passage, Token } from './tokens';

export const PART = 'content';

/** Where a block of the model came from. */
export interface Origin {
  leaf: Leaf;
  passage?: Passage;
  grid?: Grid;
}

export interface Reading {
  parsed: Parsed;
  leaves: Leaf[];
  document: Document;
  /** By the blocks' `source`, which outlasts the copies that get ids. */
  origins: Map<Source, Origin>;
}

const INDENT = 24;
const TABLE_WIDTH = 450;
const PLAIN_BOX: BoxStyle = { format: {}, rest: '', look: {} };
const RULE = { width: 0.5, color: '#BFBFBF', style: 'solid' } as const;
const CELL_LOOK = {
  edges: { top: RULE, right: RULE, bottom: RULE, left: RULE },
  padding: { top: 3, right: 6, bottom: 3, left: 6 },
};
const HEADING_SIZES = [22, 17, 14, 12, 11, 11];

const UNSHOWN: Partial<Record<string, string>> = {
  definition: 'link definitions',
  html: 'HTML blocks without text',
  code: 'empty code blocks',
};

export function headingStyle(level: number): string {
  return `Heading ${level}`;
}

export function read(parsed: Parsed): Reading {
  const leaves = leavesOf(parsed);
  const origins = new Map<Source, Origin>();
  const body: Story = { kind: 'body', name: 'body', blocks: [] };
  const others = new Map<Container | 'front', Story>();
  const unmodeled: Record<string, number> = {};
  const count = (feature: string): void => {
    unmodeled[feature] = (unmodeled[feature] ?? 0) + 1;
  };

  const storyOf = (leaf: Leaf): Story => {
    const key = leaf.node?.type === 'yaml' ? 'front' : leaf.path.findLast(({ kind }) => kind === 'note');
    if (!key) return body;
    const story: Story =
      others.get(key) ??
      (key === 'front'
        ? { kind: 'header', name: 'frontmatter', title: 'Front matter', blocks: [] }
        : { kind: 'footnote', name: 'footnotes', title: key.label, blocks: [] });
    others.set(key, story);
    return story;
  };

  const locate: Locate = ({ start, end }, origin) => {
    const source = { part: PART, start, end };
    origins.set(source, origin);
    return source;
  };

  for (const leaf of leaves) {
    const block = blockOf(leaf, parsed, locate);
    const feature = UNSHOWN[leaf.node?.type ?? ''];
    if (block) storyOf(leaf).blocks.push(block);
    else if (feature) count(feature);
  }
  walk(parsed.root, (node) => {
    if (node.type === 'html' && node.value.includes('<!--')) count('HTML comments');
  });

  const paragraphStyles = HEADING_SIZES.map((_, index) => ({
    id: headingStyle(index + 1),
    name: headingStyle(index + 1),
  }));
  const document = {
    stories: [body, ...others.values()],
    comments: [],
    unmodeled,
    tracksChanges: false,
    paragraphStyles,
  };
  return { parsed, leaves, document, origins };
}

type Locate = (range: { start: number; end: number }, origin: Origin) => Source;

function blockOf(leaf: Leaf, parsed: Parsed, locate: Locate): Block | undefined {
  if (leaf.node?.type === 'table') return tableOf(leaf.node, leaf, parsed, locate);
  const passage = passageOf(leaf, parsed);
  return passage && paragraphOf(passage, lookOf(leaf, passage), locate(leaf, { leaf, passage }));
}

function tableOf(node: TableNode, leaf: Leaf, parsed: Parsed, locate: Locate): Table {
  const grid = gridOf(node, leaf, parsed);
  const alignments = node.align ?? [];
  const rows = grid.rows.map((row, index) => {
    const cells = row.passages.map((passages, column): Cell => {
      const look = { alignment: alignments[column] ?? undefined };
      const blocks = passages.map((passage) => paragraphOf(passage, look, locate(passage, { leaf, passage, grid })));
      const { start = row.end, end = row.end } = row.cells[column] ?? {};
      const style = { ...PLAIN_BOX, look: index === 0 ? { ...CELL_LOOK, shading: '#F2F2F2' } : CELL_LOOK };
      return { type: 'cell', id: '', column, span: 1, blocks, style, source: { part: PART, start, end } };
    });
    return { cells, style: PLAIN_BOX, isHeader: index === 0, source: { part: PART, start: row.start, end: row.end } };
  });
  const columnWidths = alignments.map(() => TABLE_WIDTH / alignments.length);
  return { type: 'table', id: '', rows, columnWidths, style: PLAIN_BOX, source: locate(leaf, { leaf, grid }) };
}

function paragraphOf(passage: Passage, look: ParagraphLook, source: Source): Paragraph {
  const isCode = look.role === 'code';
  const format = look.headingLevel ? { style: headingStyle(look.headingLevel) } : {};
  const emptyStyle = look.text ? { ...PLAIN_TEXT, look: look.text } : PLAIN_TEXT;
  const inlines = inlinesOf(passage.tokens, emptyStyle);
  return {
    type: 'paragraph',
    id: '',
    inlines,
    style: { format, rest: isCode ? 'code' : '', look },
    emptyStyle,
    source,
  };
}

function lookOf({ node, path, continued }: Leaf, passage: Passage): ParagraphLook {
  const look: ParagraphLook = { spaceAfter: 8 };
  if (path.some(({ kind }) => kind === 'quote')) look.role = 'quote';
  if (passage.kind === 'code' || passage.kind === 'front') Object.assign(look, { role: 'code', text: { code: true } });
  if (node?.type === 'heading') {
    const text = { bold: true, size_pt: HEADING_SIZES[node.depth - 1] };
    Object.assign(look, { headingLevel: node.depth, spaceBefore: 12, text });
  }
  const items = path.filter(({ kind }) => kind === 'item');
  const item = items.at(-1);
  if (item) look.left_indent_pt = INDENT * items.length;
  if (item && path.indexOf(item) >= continued) {
    Object.assign(look, { numbering: numberingOf(items), first_line_indent_pt: -18, spaceAfter: 3 });
  }
  const firstLetter = /\p{L}/u.exec(passage.tokens.find(({ kind }) => kind === 'text')?.text ?? '')?.[0] ?? '';
  if (/[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(firstLetter)) look.rightToLeft = true;
  return look;
}

function numberingOf(items: readonly Container[]): Numbering {
  const levels = items.map(({ list, opener }, level) =>
    list?.start === undefined
      ? { start: 1, format: 'bullet', pattern: '•' }
      : { start: list.start, format: 'decimal', pattern: `%${level + 1}${opener.trim().slice(-1)}` },
  );
  return { counter: items.at(-1)?.list?.key ?? '', level: items.length - 1, levels };
}

function inlinesOf(tokens: readonly Token[], plain: TextStyle): Inline[] {
  const inlines: Inline[] = [];
  let marks: readonly Mark[] | undefined;
  let style = plain;
  for (const token of tokens) {
    if (token.marks !== marks) style = styleOf(token.marks, plain);
    marks = token.marks;
    const last = inlines.at(-1);
    if (token.inline) inlines.push(token.inline.type === 'object' ? { ...token.inline, style } : token.inline);
    else if (last?.type === 'text' && last.style === style) last.text += token.text;
    else inlines.push({ type: 'text', text: token.text, style });
  }
  return inlines;
}

function styleOf(marks: readonly Mark[], plain: TextStyle): TextStyle {
  if (marks.length === 0) return plain;
  const format: TextFormat = {};
  for (const { name } of marks) if (name !== 'code') format[name] = true;
  const isCode = marks.some(({ name }) => name === 'code');
  return { format, rest: isCode ? 'code' : '', look: { ...plain.look, ...format, ...(isCode && { code: true }) } };
}
