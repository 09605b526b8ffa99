import type { Piece } from '../../../model/operations';
import { sha256 } from '../../hash';
import type { XmlNode } from '../../xml/node';
import { sum } from '../write/columns';
import { type Markup, twips } from '../write/markup';
import { plainProperties } from '../write/new-tables';
import { newRuns } from '../write/new-text';
import type { NoteWriter } from '../write/notes';
import { newDrawing } from '../write/pictures';
import { bordersOf, inheritedProperties, setParagraphFormat, setTextFormat, unlessEmpty } from '../write/properties';
import type { Session } from '../write/session';
import { type Look, TemplateLooks } from './looks';
import { textWidthOf } from './section';
import type { NewBlock, NewImage, NewParagraph, NewRun, NewTable } from './types';

const QUOTE_INDENT = 36;
const SPACE_IN_CELL = 2;
const SPACE_AFTER_TABLE = 10;

/** Makes the elements of a body, in the looks of the template whose body it replaces. */
export class BodyBuilder {
  private readonly markup: Markup;
  private readonly looks: TemplateLooks;
  private readonly width: number;
  /** The one heading of level 1 that is the document's title. */
  private title: NewBlock | undefined;

  /** `pictures` is the session's, and gets the bytes of each new one. */
  constructor(
    private readonly session: Session,
    private readonly notes: NoteWriter,
    private readonly near: XmlNode,
    section: XmlNode | undefined,
    private readonly pictures: Map<string, Buffer>,
  ) {
    this.markup = session.markup(near);
    this.looks = new TemplateLooks(session, this.markup);
    this.width = textWidthOf(section);
  }

  blocks(blocks: readonly NewBlock[]): XmlNode[] {
    const [first, second] = blocks.filter((block) => block.type === 'paragraph' && block.heading === 1);
    // Where chapters are numbered, a title must not become chapter 1.
    if (first === blocks[0] && !second && this.looks.hasNumberedHeadings()) this.title = first;
    const elements = blocks.flatMap((block, index) => {
      if (block.type === 'table') {
        // Tables that touch would fuse, and a document cannot end in one.
        return blocks[index + 1]?.type === 'paragraph'
          ? [this.table(block)]
          : [this.table(block), this.markup.element('p')];
      }
      const look = this.lookOf(block);
      if (blocks[index - 1]?.type === 'table' && !block.heading)
        setParagraphFormat(this.session, look.paragraph, { space_before_pt: SPACE_AFTER_TABLE });
      return [this.paragraph(block, look)];
    });
    return elements.length > 0 ? elements : [this.markup.element('p')];
  }

  private lookOf(paragraph: NewParagraph): Look {
    const { looks, markup, session } = this;
    const { heading, list, role } = paragraph;
    if (paragraph === this.title) return looks.title();
    if (heading) return looks.heading(this.title ? heading - 1 : heading);
    if (list) return looks.item(list);
    const named = role === 'quote' ? looks.named('quote') : role === 'code' ? looks.named('source code') : undefined;
    if (named) return named;
    const look = role ? looks.plain() : looks.body();
    if (role === 'quote') setParagraphFormat(session, look.paragraph, { left_indent_pt: QUOTE_INDENT });
    if (role === 'rule') markup.put(look.paragraph, 'pBdr', {}, ...bordersOf(markup, 'thin', ['bottom']));
    return look;
  }

  private paragraph({ runs, alignment, indent }: NewParagraph, look: Look): XmlNode {
    const hasImage = runs.some((run) => 'image' in run);
    // A line of fixed height would cut a picture off.
    setParagraphFormat(this.session, look.paragraph, {
      alignment,
      left_indent_pt: indent || undefined,
      line_spacing: hasImage ? 1 : undefined,
    });
    return this.markup.element('p', {}, unlessEmpty(look.paragraph), ...this.runs(runs, look.text));
  }

  private runs(runs: readonly NewRun[], properties: XmlNode | undefined): XmlNode[] {
    const elements: XmlNode[] = [];
    const pieces: Piece[] = [];
    const flush = (): void => void elements.push(...newRuns(this.session, this.near, pieces.splice(0), { properties }));
    for (const run of runs) {
      if ('text' in run) {
        pieces.push(run);
        continue;
      }
      flush();
      elements.push('note' in run ? this.notes.add(run.note, properties)(this.near) : this.image(run.image));
    }
    flush();
    return elements;
  }

  private image({ bytes, type, width, height, description }: NewImage): XmlNode {
    const scale = Math.min(1, this.width / width);
    const mediaType = `image/${type === 'jpg' ? 'jpeg' : type}`;
    const picture = { sha256: sha256(bytes), mediaType, width: width * scale, height: height * scale, description };
    this.pictures.set(picture.sha256, bytes);
    return this.markup.element('r', {}, newDrawing(this.session, this.near, this.session.file.main, picture));
  }

  private table({ rows, shares, hasHeader }: NewTable): XmlNode {
    const { markup } = this;
    const widths = shares.map((share) => (this.width * share) / sum(shares));
    const properties = plainProperties(markup);
    markup.put(properties, 'tblW', markup.width(this.width));
    const grid = markup.element(
      'tblGrid',
      {},
      ...widths.map((width) => markup.element('gridCol', { w: twips(width) })),
    );
    const elements = rows.map((cells, index) => {
      const isHeader = hasHeader && index === 0;
      const header = isHeader
        ? markup.element('trPr', {}, markup.element('cantSplit'), markup.element('tblHeader'))
        : undefined;
      return markup.element(
        'tr',
        {},
        header,
        ...widths.map((width, column) => this.cell(cells[column] ?? [], width, isHeader)),
      );
    });
    return markup.element('tbl', {}, properties, grid, ...elements);
  }

  private cell(paragraphs: readonly NewParagraph[], width: number, isHeader: boolean): XmlNode {
    const { markup } = this;
    const elements = paragraphs.map((paragraph) => {
      const look = this.looks.plain();
      const text = inheritedProperties(markup, 'rPr', look.text);
      setParagraphFormat(this.session, look.paragraph, {
        space_before_pt: SPACE_IN_CELL,
        space_after_pt: SPACE_IN_CELL,
      });
      if (isHeader) setTextFormat(text, markup, { bold: true });
      return this.paragraph(paragraph, { ...look, text });
    });
    const properties = markup.element('tcPr', {}, markup.element('tcW', markup.width(width)));
    return markup.element('tc', {}, properties, ...(elements.length > 0 ? elements : [markup.element('p')]));
  }
}
