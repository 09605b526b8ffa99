import { cached } from '../../../model/cached';
import type { TextFormat } from '../../../model/document/formatting';
import { shareOut, sum } from '../grid';
import { Header } from '../read/header';
import { toUnits } from '../units';
import {
  DEEPEST_LEVEL,
  LINK_LOOK,
  numberingMarkup,
  plainBullet,
  thinFrame,
  withFrame,
  withHeading,
  withParagraphFormat,
  withTextFormat,
} from '../write/entries';
import { HeaderDraft } from '../write/header-draft';
import {
  type CellMarkup,
  type Formatting,
  fieldMarkup,
  LINE_HEIGHT,
  linkMarkup,
  paragraphMarkup,
  runMarkup,
  TABLE_MARGIN,
  tableMarkup,
  textRunMarkup,
} from '../write/markup';
import { type BinaryItem, blankHeader, FONT_IDS, forEachScript, styleMarkup } from './blank';
import { pictureMarkup } from '../write/picture-markup';
import type { NewBlock, NewCell, NewImage, NewParagraph, NewRun, NewTable, NewText } from './types';

const PLAIN: Formatting = { paraPr: '0', style: '0', charPr: '0' };
const HEADING_SIZES = [18, 15, 13, 12, 11, 10, 10];
const LIST_INDENT = 14;
const CELL_PADDING = 1020;
const FIRST_ID = 1_000_000_001;
const PROMPT: TextFormat = { italic: true, color: '#FF0000' };

/** Turns blocks into section markup, and gathers the header entries and pictures that they need. */
export class BodyBuilder {
  readonly header = new HeaderDraft(new Header(blankHeader(), 'Contents/header.xml'));
  readonly binaries: (BinaryItem & { bytes: Buffer })[] = [];
  /** The id of a numbering that shows nothing, so that headings keep their own words. */
  readonly outline = this.header.append('numberings', this.header.element(numberingMarkup().replace(/>[^<]+</g, '><')));
  private readonly headings = new Map<number, Formatting>();
  private readonly numberings = new Map<string, string>();
  private objects = 0;

  /** At least one paragraph. */
  blocks(blocks: readonly NewBlock[], width: number): string {
    const markup = blocks.map((block) =>
      block.type === 'table' ? this.table(block, width) : this.paragraph(block, width),
    );
    return markup.join('') || paragraphMarkup(PLAIN, '');
  }

  private paragraph(block: NewParagraph, width: number): string {
    const { heading, list, alignment, indent = 0 } = block;
    const base = heading ? this.heading(Math.min(heading, DEEPEST_LEVEL)) : PLAIN;
    let { paraPr } = base;
    const level = Math.min(list?.level ?? 0, DEEPEST_LEVEL - 1);
    if (list) {
      const id = list.ordered ? this.numbering(list, level) : plainBullet(this.header);
      paraPr = withHeading(this.header, paraPr, { type: list.ordered ? 'NUMBER' : 'BULLET', id, level });
    }
    paraPr = withParagraphFormat(this.header, paraPr, {
      alignment,
      left_indent_pt: indent + level * LIST_INDENT || undefined,
    });
    return paragraphMarkup({ ...base, paraPr }, block.runs.map((run) => this.run(run, base.charPr, width)).join(''));
  }

  private heading(level: number): Formatting {
    return cached(this.headings, level, () => {
      const { header } = this;
      const charPr = withTextFormat(header, this.inFont('0', FONT_IDS.sans), {
        bold: true,
        size_pt: HEADING_SIZES[level - 1],
      });
      const aligned = withParagraphFormat(header, '0', { alignment: 'left' });
      const paraPr = withHeading(header, aligned, { type: 'OUTLINE', id: '0', level: level - 1 });
      const style = header.append(
        'styles',
        header.element(styleMarkup(`개요 ${level}`, `Outline ${level}`, paraPr, charPr)),
      );
      return { paraPr, style, charPr };
    });
  }

  private numbering({ id, start }: NonNullable<NewParagraph['list']>, level: number): string {
    const create = (): string => this.header.append('numberings', this.header.element(numberingMarkup(start, level)));
    return cached(this.numberings, String(id), create);
  }

  private inFont(charPr: string, font: number): string {
    return this.header.derive('charProperties', charPr, { font }, (entry) => {
      entry.child('fontRef')?.replaceWith(this.header.element(`<hh:fontRef ${forEachScript(font)}/>`));
    });
  }

  private run(run: NewRun, charPr: string, width: number): string {
    if ('image' in run) return runMarkup(charPr, `${this.picture(run.image, width)}<hp:t/>`);
    if ('text' in run) return this.text(run, charPr);
    const { name, prompt } = run.clickHere;
    const settings = `Direction:wstring:${prompt.length}:${prompt} HelpState:wstring:0: `;
    const parameters = { Prop: 9, Command: `Clickhere:set:${settings.length}:${settings} `, Direction: prompt };
    const { begin, end } = fieldMarkup({ id: this.nextId(), type: 'CLICK_HERE', name, parameters });
    const shown = textRunMarkup(withTextFormat(this.header, charPr, PROMPT), prompt);
    return runMarkup(charPr, begin) + shown + runMarkup(charPr, `${end}<hp:t/>`);
  }

  private text({ text, code, link, ...format }: NewText, base: string): string {
    const font = code ? this.inFont(base, FONT_IDS.monospace) : base;
    const shown = textRunMarkup(withTextFormat(this.header, font, { ...(link ? LINK_LOOK : {}), ...format }), text);
    if (!link) return shown;
    const { begin, end } = linkMarkup(this.nextId(), link);
    return runMarkup(base, begin) + shown + runMarkup(base, `${end}<hp:t/>`);
  }

  private picture({ bytes, type, alt = '', ...size }: NewImage, room: number): string {
    const item = `image${this.binaries.length + 1}`;
    this.binaries.push({ id: item, part: `BinData/${item}.${type}`, mediaType: `image/${type}`, bytes });
    const scale = Math.min(1, room / toUnits(size.width));
    const [width, height] = [toUnits(size.width * scale), toUnits(size.height * scale)];
    return pictureMarkup({ id: this.nextId(), zOrder: this.objects, item, width, height, alt });
  }

  private table(table: NewTable, room: number): string {
    const placed = placeCells(table.rows);
    const columns = Math.max(0, ...placed.map((row) => row.at(-1)).map((last) => (last ? last.column + last.span : 0)));
    if (columns === 0) return '';
    const shares = Array.from({ length: columns }, (_, column) => table.columns?.[column] ?? 1);
    const widths = shareOut(room - 2 * TABLE_MARGIN, shares);
    const rowHeight = table.rowHeight ? toUnits(table.rowHeight) : LINE_HEIGHT;
    const frame = thinFrame(this.header);
    const rows = placed.map((cells, row) =>
      cells.map(({ cell, column, span, rowSpan }): CellMarkup => {
        const width = sum(widths.slice(column, column + span));
        const blocks = cell.blocks ?? [
          { type: 'paragraph', runs: cell.runs ?? [], alignment: cell.alignment ?? 'left' },
        ];
        return {
          row,
          column,
          span,
          rowSpan,
          width,
          height: rowHeight * rowSpan,
          frame: withFrame(this.header, frame, { shading: cell.shading }),
          isHeader: row === 0 && table.header === true,
          paragraphs: this.blocks(blocks, Math.max(width - CELL_PADDING, CELL_PADDING)),
        };
      }),
    );
    const size = { width: sum(widths), height: rowHeight * rows.length };
    const markup = tableMarkup({ id: this.nextId(), zOrder: this.objects, frame, columns, rows, ...size });
    return paragraphMarkup(PLAIN, runMarkup('0', `${markup}<hp:t/>`));
  }

  private nextId(): number {
    return FIRST_ID + this.objects++;
  }
}

interface PlacedCell {
  cell: NewCell;
  column: number;
  span: number;
  rowSpan: number;
}

/** Gives each cell the first free column of its row, and fills what stays free with empty cells. */
function placeCells(rows: readonly NewCell[][]): PlacedCell[][] {
  const taken = rows.map((): boolean[] => []);
  const place = (cell: NewCell, row: number, from: number): PlacedCell => {
    let column = from;
    while (taken[row]?.[column]) column++;
    const [span, rowSpan] = [cell.span ?? 1, Math.min(cell.rowSpan ?? 1, rows.length - row)];
    for (const line of taken.slice(row, row + rowSpan)) {
      for (let index = column; index < column + span; index++) line[index] = true;
    }
    return { cell, column, span, rowSpan };
  };
  const placed = rows.map((cells, row) => cells.map((cell) => place(cell, row, 0)));
  const columns = Math.max(0, ...taken.map((line) => line.length));
  for (const [row, cells] of placed.entries()) {
    for (let column = 0; column < columns; column++) {
      if (!taken[row]?.[column]) cells.push(place({}, row, column));
    }
  }
  return placed;
}
