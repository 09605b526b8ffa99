import type { BlockContent, FootnoteDefinition, Heading, List, PhrasingContent, TableCell, TableRow } from 'mdast';
import { gfmFootnoteToMarkdown } from 'mdast-util-gfm-footnote';
import { gfmStrikethroughToMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown as serialize } from 'mdast-util-to-markdown';
import type { Block, ObjectInline, Paragraph, Story, Table } from '../../model/document';
import { textOf } from '../../model/document/text';
import { nest, type Phrase, splitBlankEdges } from './phrasing';
import { type Manuscript, manuscriptOf, runsOf, storiesOfKind } from './runs';
import type { Converter } from './types';

const TAG_BREAK: PhrasingContent = { type: 'html', value: '<br>' };

/** Objects whose caption is all that they show. */
const READ_AS_TEXT = ['symbol', 'ruby', 'number'];
const EXTENSIONS = [
  gfmFootnoteToMarkdown(),
  gfmStrikethroughToMarkdown(),
  gfmTableToMarkdown({ tablePipeAlign: false }),
];

export const toMarkdown: Converter = async (source) => {
  const manuscript = manuscriptOf(source);
  const writer = new MarkdownWriter(manuscript);
  const body = storiesOfKind(manuscript.document, 'body', 'notes').flatMap((story) => writer.story(story));
  const unused = storiesOfKind(manuscript.document, 'footnote', 'endnote').length;
  if (unused > 0) manuscript.losses.add('notes that nothing refers to', unused);
  const text = serialize(
    { type: 'root', children: [...body, ...writer.footnotes] },
    { bullet: '-', rule: '-', extensions: EXTENSIONS },
  );
  return { bytes: Buffer.from(text), dropped: manuscript.losses.list() };
};

class MarkdownWriter {
  readonly footnotes: FootnoteDefinition[] = [];

  constructor(private readonly manuscript: Manuscript) {}

  /** A slide begins with a rule, and its notes are a quote. */
  story(story: Story): BlockContent[] {
    const children = this.blocks(story.blocks);
    if (story.kind === 'notes') return children.length > 0 ? [{ type: 'blockquote', children }] : [];
    const isLaterSlide = story.name.startsWith('slide') && story !== this.manuscript.document.stories[0];
    return isLaterSlide ? [{ type: 'thematicBreak' }, ...children] : children;
  }

  private blocks(blocks: readonly Block[]): BlockContent[] {
    const result: BlockContent[] = [];
    let lists: { list: List; level: number; next?: number }[] = [];
    for (const block of blocks) {
      const nested: Block[] = [];
      const marker = block.type === 'paragraph' ? this.listMarker(block) : undefined;
      const nodes = block.type === 'table' ? this.table(block) : this.paragraph(block, nested, marker === undefined);
      if (marker && nodes.length > 0) {
        const { level, number } = marker;
        lists = lists.filter((open) => open.level < level || (open.level === level && open.next === number));
        let open = lists.at(-1);
        if (open?.level !== level) {
          const list: List = {
            type: 'list',
            ordered: number !== undefined,
            start: number,
            spread: false,
            children: [],
          };
          (open?.list.children.at(-1)?.children ?? result).push(list);
          open = { list, level };
          lists.push(open);
        }
        open.next = number === undefined ? undefined : number + 1;
        open.list.children.push({ type: 'listItem', spread: false, children: nodes });
      } else if (nodes.length > 0) {
        lists = [];
        result.push(...nodes);
      }
      if (nested.length > 0) lists = [];
      for (const node of nested.length > 0 ? this.blocks(nested) : []) result.push(node);
    }
    return result;
  }

  /** Markdown lists have bullets and plain numbers. Any other label, such as 2.2 or (a), stays as text. */
  private listMarker(paragraph: Paragraph): { level: number; number?: number } | undefined {
    const { numbering, headingLevel } = paragraph.style.look;
    if (!numbering || headingLevel) return undefined;
    const { level, levels } = numbering;
    if (levels[level]?.format === 'bullet') return { level };
    const label = this.manuscript.labels.get(paragraph.id) ?? '';
    return /^\d{1,9}\.$/.test(label) ? { level, number: Number.parseInt(label, 10) } : undefined;
  }

  private paragraph(paragraph: Paragraph, nested: Block[], showsLabel: boolean): BlockContent[] {
    const { headingLevel, role } = paragraph.style.look;
    if (role === 'code') return [{ type: 'code', value: textOf(paragraph).replaceAll('\ufffc', '') }];
    const children = this.phrasing(paragraph, nested, showsLabel, headingLevel ? TAG_BREAK : { type: 'break' });
    if (children.length === 0) return [];
    if (headingLevel) return [{ type: 'heading', depth: Math.min(headingLevel, 6) as Heading['depth'], children }];
    const node = { type: 'paragraph', children } as const;
    return [role === 'quote' ? { type: 'blockquote', children: [node] } : node];
  }

  /** What the paragraph's objects hold, such as a text box, is added to `nested`. */
  private phrasing(
    paragraph: Paragraph,
    nested: Block[],
    showsLabel: boolean,
    lineBreak: PhrasingContent,
  ): PhrasingContent[] {
    const isHeading = paragraph.style.look.headingLevel !== undefined;
    const phrases = runsOf(paragraph, this.manuscript.losses).map((run): Phrase => {
      if ('object' in run) return { content: this.object(run.object, nested), look: {}, link: run.link };
      return { content: run.text, link: run.link, look: isHeading ? { ...run.look, bold: false } : run.look };
    });
    const [, content] = splitBlankEdges(nest(phrases, lineBreak));
    const label = showsLabel && content.length > 0 ? this.manuscript.labels.get(paragraph.id) : undefined;
    return label ? splitBlankEdges([{ type: 'text', value: `${label} ` }, ...content])[1] : content;
  }

  private object({ kind, stories = [], caption = '', field, image }: ObjectInline, nested: Block[]): Phrase['content'] {
    if (field?.kind === 'checkbox') return field.checked ? '☒' : '☐';
    const [story] = stories;
    if (story?.kind === 'footnote' || story?.kind === 'endnote') {
      const identifier = String(this.footnotes.length + 1);
      const definition: FootnoteDefinition = { type: 'footnoteDefinition', identifier, children: [] };
      this.footnotes.push(definition);
      definition.children = this.blocks(story.blocks.map(withoutOwnNumber));
      return { type: 'footnoteReference', identifier };
    }
    if (story?.kind === 'header' || story?.kind === 'footer') {
      this.manuscript.losses.add('headers and footers');
    } else if (story) {
      nested.push(...stories.flatMap(({ blocks }) => blocks));
    } else if (READ_AS_TEXT.includes(kind) && caption) {
      return caption;
    } else if (!/break$|^note number$/.test(kind)) {
      const feature = image ? 'images' : `${kind}s`;
      if (!(feature in this.manuscript.document.unmodeled)) this.manuscript.losses.add(feature, 1);
      return caption && `[${caption.replace(/\s+/g, ' ')}]`;
    }
    return '';
  }

  private table({ rows, columnWidths }: Table): BlockContent[] {
    const cells = rows.flatMap((row) => row.cells);
    // A table of one cell is a frame around ordinary text.
    if (cells.length <= 1) return this.blocks(cells[0]?.blocks ?? []);
    const children = rows.map((row): TableRow => {
      const line = columnWidths.map((): TableCell => ({ type: 'tableCell', children: [] }));
      for (const { column, span, covered, blocks } of row.cells) {
        if (span > 1 || covered) this.manuscript.losses.add('the merging of cells');
        while (line.length < column) line.push({ type: 'tableCell', children: [] });
        line[column] = { type: 'tableCell', children: this.lines(blocks) };
      }
      return { type: 'tableRow', children: line };
    });
    return [{ type: 'table', children }];
  }

  /** A cell holds no blocks, only lines. */
  private lines(blocks: readonly Block[]): PhrasingContent[] {
    const lines = blocks.flatMap((block) => {
      if (block.type === 'table') {
        this.manuscript.losses.add('the grids of tables inside tables', 1);
        return block.rows.flatMap((row) => row.cells.map((cell) => this.lines(cell.blocks)));
      }
      const nested: Block[] = [];
      const own = this.phrasing(block, nested, true, TAG_BREAK);
      return nested.length > 0 ? [own, this.lines(nested)] : [own];
    });
    return lines.filter((line) => line.length > 0).flatMap((line, index) => (index > 0 ? [TAG_BREAK, ...line] : line));
  }
}

/** A note repeats its number at its start, which Markdown does by itself. */
function withoutOwnNumber(block: Block, index: number): Block {
  if (block.type === 'table' || index > 0) return block;
  return { ...block, inlines: block.inlines.filter((inline) => inline.type !== 'object' || inline.kind !== 'number') };
}
