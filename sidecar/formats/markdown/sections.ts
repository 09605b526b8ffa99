import type { Root, RootContent } from 'mdast';
import type { Options } from 'mdast-util-from-markdown';

// The parser's time grows with the square of a text's length, and it holds a thousand times the text in memory. But a
// block at the top level that follows a blank line reads the same without all that stands before it, except for the
// labels that the text defines. So a long text is parsed in sections, each of which begins at such a block.

/** What the parser finds, as plain data. */
export interface Tree {
  root: Root;
  /** From where each stretch of layout starts to where it ends. */
  layout: Map<number, number>;
}

type Extension = NonNullable<Options['extensions']>[number];
type Construct = Extract<NonNullable<Extension['document']>[string], { tokenize: unknown }>;

/** Parses a stretch with `labels` as its last extension, and gives the offsets of the whole text. */
export type SectionParser = (start: number, end: number, labels: Extension) => Tree;

interface Section extends Tree {
  start: number;
  /** Where the next section starts. */
  end: number;
  /** How far the parser read, to be sure of the section's last block. */
  readTo: number;
}

const BLANK_LINE = /\n[ \t]*\r?\n/g;
const AFTER_BLANK_LINE = /(?<=\n[ \t]*\r?\n)(?!\s)/y;
/** By how much a section grows that turned out to be one block, such as a long list. */
const GROWTH = 8;
const LEFT_BRACKET = 91;

/** Gives the tree that parsing the text whole would. Its first `headLength` characters are never divided. */
export function parseInSections(text: string, parse: SectionParser, length: number, headLength: number): Tree {
  const labels = new Labels();
  const sectionAt = (start: number, least: number): Section => {
    BLANK_LINE.lastIndex = start + least;
    const readTo = BLANK_LINE.test(text) ? BLANK_LINE.lastIndex : text.length;
    const tree = parse(start, readTo, labels.extension);
    const end = readTo === text.length ? readTo : lastFreshStart(text, tree.root.children);
    return end === undefined ? sectionAt(start, (readTo - start) * GROWTH) : { ...tree, start, end, readTo };
  };

  const found: { section: Section; labelCount: number }[] = [];
  let start = 0;
  do {
    const section = sectionAt(start, Math.max(length, headLength - start));
    found.push({ section, labelCount: labels.count() });
    start = section.end;
  } while (start < text.length);

  const sections = found.map(({ section, labelCount }) => {
    const mayUseLaterLabel = labelCount < labels.count() && text.slice(section.start, section.end).includes('[');
    return mayUseLaterLabel ? { ...section, ...parse(section.start, section.readTo, labels.extension) } : section;
  });
  return joined(sections);
}

/** Where the last block starts that could begin a text. After code, the parser lets fewer lists begin. */
function lastFreshStart(text: string, blocks: readonly RootContent[]): number | undefined {
  const fresh = blocks.findLast((block, index) => {
    AFTER_BLANK_LINE.lastIndex = offsetOf(block);
    return index > 0 && blocks[index - 1]?.type !== 'code' && AFTER_BLANK_LINE.test(text);
  });
  return fresh && offsetOf(fresh);
}

function offsetOf({ position }: RootContent): number {
  return position?.start.offset ?? 0;
}

function joined(sections: readonly Section[]): Tree {
  const children = sections.flatMap(({ root, end }) => root.children.filter((block) => offsetOf(block) < end));
  const layout = sections.flatMap((section) => [...section.layout].filter(([start]) => start < section.end));
  const [start, end] = [sections[0]?.root.position?.start, sections.at(-1)?.root.position?.end];
  return { root: { type: 'root', children, position: start && end && { start, end } }, layout: new Map(layout) };
}

/** The labels of the link definitions and footnotes in all sections so far. */
class Labels {
  private readonly links: string[] = [];
  private readonly footnotes: string[] = [];
  /** It matches nothing. The parser tries it at the start of each line, and is handed the shared lists. */
  readonly extension: Extension;

  constructor() {
    const { links, footnotes } = this;
    const share: Construct = {
      tokenize(_effects, _ok, nok) {
        this.parser.defined = links;
        this.parser.gfmFootnotes = footnotes;
        return nok;
      },
    };
    this.extension = { document: { [LEFT_BRACKET]: share, null: share } };
  }

  count(): number {
    return this.links.length + this.footnotes.length;
  }
}
