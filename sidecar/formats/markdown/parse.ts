import { runInNewContext } from 'node:vm';
import type { Nodes, Root } from 'mdast';
import { fromMarkdown, type Handle } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import { LIMITS } from '../../model/limits';
import { present, Refusal } from '../../model/refusal';
import { parseInSections, type SectionParser, type Tree } from './sections';

export type { Tree };

export interface Parsed {
  text: string;
  root: Root;
  /** The target of each link definition, by identifier. */
  definitions: Map<string, string>;
  /** The identifier of each footnote, after a `^`. */
  footnotes: string[];
  /** The offset after any indentation, quote markers and padding that begin here. */
  skipLayout: (offset: number) => number;
}

/** Kinds of token that are neither text nor the marks around it. */
const LAYOUT = [
  'blockQuotePrefix',
  'listItemIndent',
  'gfmFootnoteDefinitionIndent',
  'linePrefix',
  'lineSuffix',
  'codeTextPadding',
];

/** Two rules with prose between them are no front matter: it begins with a key. */
const FRONT_MATTER = /^(?:---|\+\+\+)[ \t]*[\r\n]+(?:#.*[\r\n]+)*(?:[^\s:=][^\r\n:=]*(?::\s|=)|\[)/;
const FENCED = /^(---|\+\+\+).*?[\r\n]\1[ \t]*[\r\n]/s;

/** The parser takes quadratic time on some input, and only a script's time limit can interrupt it. */
const MOST_SECONDS = 30;
const ALWAYS_QUICK = 2000;

const SECTION_LENGTH = 8000;

/** Bare addresses and the boxes of task lists are left as text, so that they are edited as text. */
export function parseTree(text: string, sectionLength = SECTION_LENGTH): Tree {
  const hasFrontMatter = FRONT_MATTER.test(text);
  const frontMatterLength = hasFrontMatter ? (FENCED.exec(text)?.[0].length ?? text.length) : 0;
  const parseSection: SectionParser = (start, end, labels) => {
    const layout = new Map<number, number>();
    const record: Handle = (token) => {
      const [from, to] = [start + token.start.offset, start + token.end.offset];
      if (to > from) layout.set(from, Math.max(to, layout.get(from) ?? 0));
    };
    const root = fromMarkdown(text.slice(start, end), {
      extensions: [
        gfmTable(),
        gfmFootnote(),
        gfmStrikethrough(),
        ...(hasFrontMatter && start === 0 ? [frontmatter(['yaml', { type: 'yaml', marker: '+' }])] : []),
        labels,
      ],
      mdastExtensions: [
        gfmTableFromMarkdown(),
        gfmFootnoteFromMarkdown(),
        gfmStrikethroughFromMarkdown(),
        frontmatterFromMarkdown(),
        { enter: Object.fromEntries(LAYOUT.map((type) => [type, record])) },
      ],
    });
    // This also refuses a tree that is too deep, which could not even be handed to another thread.
    walk(root, (node) => moveBy(node, start));
    return { root, layout };
  };
  return inTime(text, () => parseInSections(text, parseSection, sectionLength, frontMatterLength));
}

/** Lines and columns stay those of the node's section: nothing reads them. */
function moveBy(node: Nodes, distance: number): void {
  const { start, end } = present(node.position, `position of ${node.type}`);
  node.position = {
    start: { ...start, offset: startOf(node) + distance },
    end: { ...end, offset: endOf(node) + distance },
  };
}

export function parse(text: string, { root, layout }: Tree = parseTree(text)): Parsed {
  const definitions = new Map<string, string>();
  const footnotes: string[] = [];
  walk(root, (node) => {
    if (node.type === 'footnoteDefinition') footnotes.push(`^${node.identifier}`);
    if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node.url);
  });
  const skipLayout = (offset: number): number => {
    let at = offset;
    for (let next = layout.get(at); next !== undefined; next = layout.get(at)) at = next;
    return at;
  };
  return { text, root, definitions, footnotes, skipLayout };
}

function inTime(text: string, run: () => Tree): Tree {
  try {
    if (text.length < ALWAYS_QUICK) return run();
    return runInNewContext('run()', { run }, { timeout: MOST_SECONDS * 1000 }) as Tree;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
      throw new Refusal('limit_exceeded', `The Markdown takes more than ${MOST_SECONDS} seconds to parse.`, {
        hint: 'Split the file, or look for a very long list or thousands of unclosed brackets.',
      });
    }
    throw error instanceof RangeError ? tooDeep() : error;
  }
}

export function walk(node: Nodes, visit: (node: Nodes) => void, depth = 0): void {
  if (depth > LIMITS.xmlDepth) throw tooDeep();
  visit(node);
  if ('children' in node) for (const child of node.children) walk(child, visit, depth + 1);
}

function tooDeep(): Refusal {
  return new Refusal('limit_exceeded', `The file nests Markdown more than ${LIMITS.xmlDepth} deep.`);
}

export function startOf(node: Nodes): number {
  return present(node.position?.start.offset, `start of ${node.type}`);
}

export function endOf(node: Nodes): number {
  return present(node.position?.end.offset, `end of ${node.type}`);
}

export function lineStart(text: string, offset: number): number {
  let at = offset;
  while (at > 0 && text[at - 1] !== '\n' && text[at - 1] !== '\r') at--;
  return at;
}

/** Before the line's ending. */
export function lineEnd(text: string, offset: number): number {
  let at = offset;
  while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++;
  return at;
}

export function nextLine(text: string, offset: number): number {
  const end = lineEnd(text, offset);
  return Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
}
