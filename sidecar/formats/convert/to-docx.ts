import {
  ExternalHyperlink,
  FootnoteReferenceRun,
  type ILevelsOptions,
  ImageRun,
  Paragraph as WordParagraph,
  type ParagraphChild,
  type Table as WordTable,
} from 'docx';
import type { Block, Numbering, ObjectInline, Paragraph, Table } from '../../model/document';
import { paragraphsIn } from '../../model/document/text';
import { loadPictures, type Pictures } from './pictures';
import {
  columnShares,
  isRule,
  type Manuscript,
  manuscriptOf,
  type Run,
  renderedRuns,
  storiesOfKind,
  writable,
} from './runs';
import type { Converter } from './types';
import { gridTable, packWord, textRuns } from './word';

const DEEPEST_LEVEL = 8;
const BULLETS = ['•', '◦', '▪'];
const PIXELS_PER_POINT = 4 / 3;

export const toDocx: Converter = async (source, { title, images }) => {
  const manuscript = manuscriptOf(source);
  const writer = new WordWriter(manuscript, await loadPictures(manuscript, images));
  const children = writer.blocks(storiesOfKind(manuscript.document, 'body').flatMap(({ blocks }) => blocks));
  const config = [...writer.lists].map(([reference, levels]) => ({ reference, levels }));
  const bytes = await packWord({ title, sections: [{ children }], numbering: { config }, footnotes: writer.footnotes });
  const unused = storiesOfKind(manuscript.document, 'footnote').length - writer.usedNotes.size;
  if (unused > 0) manuscript.losses.add('footnotes that nothing refers to', unused);
  return { bytes, dropped: manuscript.losses.list() };
};

class WordWriter {
  readonly lists = new Map<string, ILevelsOptions[]>();
  readonly footnotes: Record<number, { children: WordParagraph[] }> = {};
  readonly usedNotes = new Set<unknown>();
  private isInNote = false;
  private pictureCount = 0;

  constructor(
    private readonly manuscript: Manuscript,
    private readonly pictures: Pictures,
  ) {}

  blocks(blocks: readonly Block[]): (WordParagraph | WordTable)[] {
    return blocks.flatMap((block, index) => {
      if (block.type === 'paragraph')
        return [this.paragraph(block, { followsTable: blocks[index - 1]?.type === 'table' })];
      // Tables that touch would fuse, and a document cannot end in one.
      return blocks[index + 1]?.type === 'paragraph' ? [this.table(block)] : [this.table(block), new WordParagraph({})];
    });
  }

  private table(table: Table): WordTable {
    const rows = table.rows.map(({ cells, isHeader }) =>
      cells.map(({ blocks }) =>
        paragraphsIn(blocks).map((block) => this.paragraph(block, { style: 'TableText', isHeader })),
      ),
    );
    return gridTable(rows, columnShares(table), table.rows[0]?.isHeader === true);
  }

  private paragraph(
    paragraph: Paragraph,
    place: { style?: string; isHeader?: boolean; followsTable?: boolean },
  ): WordParagraph {
    if (isRule(paragraph)) return new WordParagraph({ style: 'Rule' });
    const { headingLevel, numbering, role, alignment, left_indent_pt, rightToLeft } = paragraph.style.look;
    const runs = renderedRuns(paragraph, this.manuscript.losses).map((run) => {
      const bold = headingLevel ? undefined : run.look.bold || place.isHeader || undefined;
      return { ...run, look: { ...run.look, bold, code: run.look.code && role !== 'code' } };
    });
    const roleStyle = role && { code: 'SourceCode', quote: 'Quote' }[role];
    return new WordParagraph({
      style: headingLevel ? `Heading${headingLevel}` : numbering ? 'ListParagraph' : (roleStyle ?? place.style),
      numbering: numbering && this.list(numbering),
      indent: left_indent_pt && !numbering ? { left: left_indent_pt * 20 } : undefined,
      spacing: place.followsTable && !headingLevel ? { before: 200 } : undefined,
      alignment: alignment === 'justify' ? 'both' : alignment,
      bidirectional: rightToLeft,
      children: runs.flatMap((run) => {
        const children = this.run(run);
        return run.link ? [new ExternalHyperlink({ link: run.link, children })] : children;
      }),
    });
  }

  private list({ counter, level, levels }: Numbering): { reference: string; level: number; custom: true } {
    const own = levels[level];
    const isBullet = own?.format !== 'decimal';
    const reference = isBullet ? 'bullets' : `list${counter}`;
    if (!this.lists.has(reference)) {
      const levelAt = (depth: number): ILevelsOptions => ({
        level: depth,
        format: isBullet ? 'bullet' : 'decimal',
        text: isBullet ? BULLETS[depth % BULLETS.length] : `%${depth + 1}${own.pattern.slice(-1)}`,
        start: isBullet ? 1 : own.start,
        style: { paragraph: { indent: { left: 480 * (depth + 1), hanging: 360 } } },
      });
      this.lists.set(
        reference,
        Array.from({ length: DEEPEST_LEVEL + 1 }, (_, depth) => levelAt(depth)),
      );
    }
    return { reference, level: Math.min(level, DEEPEST_LEVEL), custom: true };
  }

  private run(run: Run): ParagraphChild[] {
    if ('object' in run) return this.object(run.object);
    const { bold, italic, strike, underline, superscript, subscript, code } = run.look;
    const options = {
      style: run.link ? 'Hyperlink' : code ? 'VerbatimChar' : undefined,
      bold,
      italics: italic,
      strike,
      underline: underline ? {} : undefined,
      superScript: superscript,
      subScript: subscript,
    };
    // Word lays out Arabic and Hebrew, with the punctuation between their words, only in runs that say so.
    return run.text
      .split(/([\p{sc=Arabic}\p{sc=Hebrew}][^\p{sc=Latin}]*)/u)
      .flatMap((text, index) =>
        text ? textRuns(text, { ...options, rightToLeft: index % 2 === 1 || undefined }) : [],
      );
  }

  private object({ kind, content, caption = '' }: ObjectInline): ParagraphChild[] {
    if (kind === 'footnote') return this.footnote(caption);
    const picture = this.pictures.get(content);
    if (!picture) return caption ? textRuns(`[${caption}]`) : [];
    const { bytes, type, width, height } = picture;
    const transformation = { width: width * PIXELS_PER_POINT, height: height * PIXELS_PER_POINT };
    const id = String(++this.pictureCount);
    const altText = { id, name: `Picture ${id}`, description: writable(caption) };
    return [new ImageRun({ type, data: bytes, transformation, altText })];
  }

  private footnote(label: string): ParagraphChild[] {
    const notes = storiesOfKind(this.manuscript.document, 'footnote');
    const note = notes.find(({ title }) => title?.toLowerCase() === label.toLowerCase());
    if (!note || this.isInNote) return textRuns(label, { superScript: true });
    this.usedNotes.add(note);
    this.isInNote = true;
    const children = paragraphsIn(note.blocks).map((paragraph, index) => {
      const space = { type: 'text', text: ' ', style: paragraph.emptyStyle } as const;
      const spaced = index === 0 ? { ...paragraph, inlines: [space, ...paragraph.inlines] } : paragraph;
      return this.paragraph(spaced, { style: 'FootnoteText' });
    });
    this.isInNote = false;
    const id = Object.keys(this.footnotes).length + 1;
    this.footnotes[id] = { children };
    return [new FootnoteReferenceRun(id)];
  }
}
