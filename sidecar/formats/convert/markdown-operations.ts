import { type Block, OBJECT, type Paragraph, type Story, type Table } from '../../model/document';
import { dominantStyle, dominantText } from '../../model/document/dominant-text';
import { layoutOf, textOf, textOfBlocks } from '../../model/document/text';
import type { BlockFormat, TextFormat } from '../../model/document/formatting';
import type { InsertParagraph, Operation, Piece, Splice } from '../../model/operations';
import { pinEdits } from '../../model/plan';
import { orThrow, present } from '../../model/refusal';
import { atOnce } from '../../model/stepwise';
import { typedMarker } from '../../model/wording/typed-marker';
import { type OpenedFile, subjectOf } from '../format';
import { sha256 } from '../hash';
import { roomOfPage } from '../hwpx/room';
import { DEEPEST_LEVEL } from '../hwpx/write/entries';
import { type Pictures } from './pictures';
import { isRule, type Manuscript, type Run, renderedRuns, storiesOfKind, writable } from './runs';
import { type Band, counted, looksOf, spacesOf, type TemplateLooks } from './template-looks';

const TEXT_KEYS = ['bold', 'italic', 'strike', 'underline', 'superscript', 'subscript'] as const;
const MEDIA_TYPES = { png: 'image/png', jpg: 'image/jpeg', gif: undefined, bmp: undefined } as const;
const TITLE = { format: { alignment: 'center', space_after_pt: 20 }, text: { bold: true, size_pt: 22 } } as const;
const FLUSH = { left_indent_pt: 0, first_line_indent_pt: 0, numbered: false };
const INDENT = 14;
const SPACE_ABOVE = 10;
/** For a template that shows no heading. */
const HEADING_SIZES = [16, 14, 12];

/** The operations that write the Markdown's blocks after the section's last, one paragraph of the section each. */
export class MarkdownOperations {
  readonly operations: Operation[] = [];
  readonly pictureBytes = new Map<string, Buffer>();
  /** A note needs its paragraph to be in the file: `index` is that of its operation, and `offset` of its mark. */
  readonly notes: { index: number; offset: number; pieces: Piece[] }[] = [];
  private readonly looks: TemplateLooks;
  private readonly after: { block: string; side: 'after' };
  /** How many headings of each level there have been since the last wider one. */
  private counts: number[] = [];

  constructor(
    private readonly file: OpenedFile,
    section: Story,
    private readonly manuscript: Manuscript,
    private readonly pictures: Pictures,
  ) {
    this.looks = looksOf(
      file.document,
      section.blocks.filter((block) => block.type === 'paragraph'),
    );
    this.after = { block: present(section.blocks.at(-1), 'paragraph').id, side: 'after' };
  }

  /** An opening `#` that is the only one is the title, and the levels count from the widest of the others. */
  addAll(blocks: readonly Block[]): void {
    const levelOf = (block: Block): number | undefined =>
      block.type === 'paragraph' ? block.style.look.headingLevel : undefined;
    const [first = Infinity, ...later] = blocks.map((block) => levelOf(block) ?? Infinity);
    const widestLater = later.reduce((least, level) => Math.min(least, level), Infinity);
    const hasTitle = first === 1 && widestLater > 1;
    for (const [index, block] of blocks.entries()) {
      const level = levelOf(block);
      if (block.type === 'table') this.addTable(block);
      else if (index === 0 && hasTitle) this.addText(block, '', TITLE.format, TITLE.text);
      else if (level !== undefined)
        this.addHeading(block, level - (hasTitle ? widestLater : Math.min(first, widestLater)));
      else this.addParagraph(block);
    }
  }

  private addHeading(heading: Paragraph, depth: number): void {
    const wider = Array.from({ length: depth }, (_, above) => this.counts[above] ?? 0);
    const count = (this.counts[depth] ?? 0) + 1;
    this.counts = [...wider, count];
    const { headings } = this.looks;
    const model = headings[depth];
    if (model && 'host' in model) return this.addBand(model, textOf(heading).replaceAll(OBJECT, ''), count);
    const hasMarker = typedMarker(textOf(heading)) !== undefined;
    const format = model?.paragraph.style.format.space_before_pt ? {} : { space_before_pt: SPACE_ABOVE };
    if (model) return this.addLike(model.paragraph, heading, hasMarker ? '' : counted(model.lead, count), format);
    if (headings.length > 0 || hasMarker) return this.addText(heading, '', format, { bold: true });
    const text = { bold: true, size_pt: HEADING_SIZES[depth] };
    this.addLike(undefined, heading, '', format, {
      kind: 'heading',
      level: Math.min(depth + 1, DEEPEST_LEVEL),
      text: text.size_pt ? text : { bold: true },
    });
  }

  private addBand({ host, number, title }: Band, text: string, count: number): void {
    const marker = number && typedMarker(text);
    const words = writable(marker ? text.slice(marker.end).trim() : text);
    const splices = [rewording(title, (/^ */.exec(textOf(title))?.[0] ?? '') + words)];
    if (number) splices.push(rewording(number, counted(textOf(number), count)));
    this.operations.push({ type: 'copy_block', ...this.after, source: host.id, sourceType: 'paragraph', splices });
  }

  private addParagraph(paragraph: Paragraph): void {
    const { numbering, role } = paragraph.style.look;
    const own = this.looks.marked.get(typedMarker(textOf(paragraph))?.kind ?? '');
    if (isRule(paragraph)) this.manuscript.losses.add('horizontal rules', 1);
    else if (numbering)
      this.addItem(paragraph, numbering.level, numbering.levels[numbering.level]?.format === 'bullet');
    else if (own) this.addLike(own.paragraph, paragraph, spacesOf(own));
    else this.addText(paragraph, '', role === 'quote' ? { left_indent_pt: INDENT } : {});
  }

  /** Korean reports type their markers, and indent a level with spaces. */
  private addItem(item: Paragraph, level: number, isBullet: boolean): void {
    const { bullets } = this.looks;
    const model = bullets[Math.min(level, bullets.length - 1)];
    const marker = isBullet ? '-' : (this.manuscript.labels.get(item.id) ?? '');
    if (!model) return this.addText(item, `${'  '.repeat(level)}${marker} `, {});
    if (isBullet && model === bullets[level]) return this.addLike(model.paragraph, item, model.lead);
    const spaces = spacesOf(model) + '  '.repeat(level - bullets.indexOf(model));
    this.addLike(model.paragraph, item, `${spaces}${marker} `, model.lead === '' ? { numbered: false } : {});
  }

  /** Running text looks like the template's, or else like its outermost items. */
  private addText(paragraph: Paragraph, lead: string, format: BlockFormat, text?: TextFormat): void {
    const model = this.looks.body ?? this.looks.bullets[0]?.paragraph;
    this.addLike(model, paragraph, lead, { ...(model !== this.looks.body && FLUSH), ...format }, { text });
  }

  private addLike(
    model: Paragraph | undefined,
    paragraph: Paragraph,
    lead: string,
    format: BlockFormat = {},
    {
      kind = 'paragraph',
      level = 1,
      text,
    }: Partial<Pick<InsertParagraph, 'kind' | 'level'>> & { text?: TextFormat } = {},
  ): void {
    const pieces: Piece[] = [{ text: lead }];
    let offset = lead.length;
    for (const run of renderedRuns(paragraph, this.manuscript.losses)) {
      const note = this.noteOf(run);
      const own = note ? [] : this.piecesOf(run);
      if (note) this.notes.push({ index: this.operations.length, offset, pieces: note });
      pieces.push(...own);
      offset += own.reduce((length, piece) => length + piece.text.length, 0);
    }
    const operation: InsertParagraph = {
      type: 'insert_paragraph',
      ...this.after,
      kind,
      level,
      like: model && { block: model.id, at: dominantText(model) },
      pieces: pieces.map((piece) => ({ ...piece, format: { ...text, ...piece.format } })),
      format:
        textOf(paragraph) === OBJECT && pieces.some(({ picture }) => picture)
          ? { ...format, alignment: 'center', space_before_pt: SPACE_ABOVE }
          : format,
    };
    this.operations.push(orThrow(this.file.assess(operation)).instead ?? operation);
  }

  private noteOf(run: Run): Piece[] | undefined {
    if (!('object' in run) || run.object.kind !== 'footnote') return undefined;
    const story = storiesOfKind(this.manuscript.document, 'footnote').find(({ title }) => title === run.object.caption);
    return story?.blocks.flatMap((block, index) => {
      const runs = block.type === 'paragraph' ? renderedRuns(block, this.manuscript.losses) : [];
      return [{ text: index > 0 ? '\n' : '' }, ...runs.flatMap((each) => this.piecesOf(each))];
    });
  }

  private piecesOf(run: Run): Piece[] {
    if ('text' in run) {
      const format = Object.fromEntries(TEXT_KEYS.filter((key) => run.look[key]).map((key) => [key, true]));
      return [{ text: run.text, link: run.link, format }];
    }
    const description = writable(run.object.caption ?? '');
    const picture = this.pictures.get(run.object.content);
    const mediaType = picture && MEDIA_TYPES[picture.type];
    if (picture && !mediaType) this.manuscript.losses.add('pictures that are neither PNG nor JPEG', 1);
    if (!picture || !mediaType) return description ? [{ text: `[${description}]`, link: run.link }] : [];
    const hash = sha256(picture.bytes);
    this.pictureBytes.set(hash, picture.bytes);
    const scale = Math.min(1, roomOfPage(this.file.document.page) / picture.width);
    const size = { width: picture.width * scale, height: picture.height * scale };
    return [{ text: OBJECT, picture: { sha256: hash, mediaType, description, ...size } }];
  }

  /** The planner knows which of the template's tables holds data. */
  private addTable(table: Table): void {
    const rows = table.rows.map(({ cells }) =>
      cells.map(({ blocks }) => writable(textOfBlocks(blocks)).replaceAll(OBJECT, '')),
    );
    const isPlain = (block: Block): boolean =>
      block.type === 'paragraph' &&
      block.inlines.every((inline) => inline.type === 'text' && !TEXT_KEYS.some((key) => inline.style.format[key]));
    if (!table.rows.every(({ cells }) => cells.every(({ blocks }) => blocks.every(isPlain)))) {
      this.manuscript.losses.add('emphasis, links, notes and pictures in tables');
    }
    const edit = { op: 'insert_block', element_id: this.after.block, position: 'after', kind: 'table', rows } as const;
    const [pinned] = orThrow(atOnce(pinEdits(subjectOf(this.file), [edit])));
    this.operations.push(...present(pinned, 'plan of a table').plan.operations);
  }
}

function rewording(paragraph: Paragraph, text: string): Splice {
  const { slots, length } = layoutOf(paragraph);
  const removes = slots.flatMap(({ inline, position, width }) =>
    inline.type === 'text' ? [{ from: position, to: position + width }] : [],
  );
  return {
    type: 'splice',
    block: paragraph.id,
    removes,
    at: length,
    pieces: [{ text }],
    like: dominantText(paragraph),
    style: dominantStyle(paragraph),
  };
}
