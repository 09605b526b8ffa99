import { type Cell, OBJECT, type Paragraph, type Table } from '../document';
import type { Place } from '../document/places';
import { cellRoom, cellText, displayWidth } from './width';
import { typedBlanks } from './blanks';
import { tidyLabel } from './wording';

/** A cell with the rows that it spans, `bottom` excluded. */
interface Area {
  cell: Cell;
  top: number;
  bottom: number;
  /** Empty unless the cell's text can name another cell. */
  caption: string;
}

/** What statutory forms print in the corner of the very cell that takes the answer. */
const CORNER_CAPTION =
  /^[①-⑳]?(?:성명|이름|주소|소재지|생년월일|(?:주민|외국인|사업자|법인)등록번호|(?:휴대)?전화(?:번호)?|연락처|전자우편(?:주소)?|이메일|팩스(?:번호)?|상호|법인명|대표자(?:성명)?|국적|소속|직위)(?:\([^()]*\))?$/;
/** Longer text beside a cell without lines is a title, and asks for no answer. */
const LONGEST_BARE_CAPTION = 12;
const LEAST_ANSWER_WIDTH = 10;

const grids = new WeakMap<Table, Grid>();

export function gridOf(table: Table): Grid {
  const grid = grids.get(table) ?? new Grid(table);
  grids.set(table, grid);
  return grid;
}

/** A table as a person reads it: which captions stand beside, above and around a cell. */
export class Grid {
  private readonly areas = new Map<Cell, Area>();
  /** For each row, the areas that reach into it, from the left. */
  private readonly rows: Area[][] = [];
  /** For each row, the header row above it, if it is in a list of like rows. */
  private readonly headerRows: (number | undefined)[] = [];
  /** For each row, the nearest caption above that has a row to itself. */
  private readonly bands: string[] = [];

  constructor(private readonly table: Table) {
    for (const [top, row] of table.rows.entries()) {
      const areas = row.cells.map((cell) => {
        const above = cell.covered ? this.at(top - 1, cell.column) : undefined;
        const area = above ?? { cell, top, bottom: top, caption: captionOf(cell) };
        area.bottom = top + 1;
        this.areas.set(cell, area);
        return area;
      });
      this.rows.push(areas);
      this.headerRows.push(this.findHeaderRow(top));
      const [only, second] = this.rows[top - 1] ?? [];
      this.bands.push((!second && only?.caption) || (this.bands[top - 1] ?? ''));
    }
  }

  /** Enclosing groups, the caption to the left and the column's header, outermost first. */
  captions(cell: Cell): string[] {
    const area = this.areas.get(cell);
    if (!area) return [];
    const headers = this.headers(area);
    const beside = this.captionsBeside(area, headers.length > 0);
    if (beside.length + headers.length > 0) return [...beside, ...headers];
    const above = this.at(area.top - 1, cell.column);
    return above?.caption && isSameColumn(cell, above.cell) && !holdsSentences(cell) ? [above.caption] : [];
  }

  band(cell: Cell): string {
    return this.bands[this.areas.get(cell)?.top ?? 0] ?? '';
  }

  /** Whether a cell to the right or below is there to take the answer to this one. */
  hasAnswerCell(cell: Cell): boolean {
    const area = this.areas.get(cell);
    if (!area) return false;
    const right = this.at(area.top, cell.column + cell.span);
    const below = this.at(area.bottom, cell.column);
    if (right) return !isCornerCaption(right.cell);
    return below !== undefined && below.caption === '' && isSameColumn(below.cell, cell);
  }

  /** An empty cell that has no line to write on, and that no caption leads to, only spaces out the form. */
  isSpacer(cell: Cell): boolean {
    const area = this.areas.get(cell);
    if (!area) return false;
    const isDrawn = (of: Area | undefined, side: 'top' | 'bottom'): boolean =>
      (of?.cell.style.look.edges?.[side]?.style ?? 'none') !== 'none';
    if (cell.style.look.edges?.bottom?.style !== 'none' || isDrawn(this.at(area.bottom, cell.column), 'top'))
      return false;
    const left = this.at(area.top, cell.column - 1);
    // The boxes of a flow chart have lines that the gaps between them lack.
    const isBesideBox = isDrawn(left, 'top') && !isDrawn(area, 'top');
    return !left?.caption || left.caption.length > LONGEST_BARE_CAPTION || isBesideBox;
  }

  private at(row: number, column: number): Area | undefined {
    return this.rows[row]?.find(({ cell }) => cell.column <= column && column < cell.column + cell.span);
  }

  private captionsBeside(area: Area, isInList: boolean): string[] {
    const toTheLeft = (this.rows[area.top] ?? []).filter((each) => each.caption && each.cell.column < area.cell.column);
    // In a list, the first cells name the row, and those after them are values.
    const rowName = isInList ? toTheLeft.find((each) => heightOf(each) <= heightOf(area)) : undefined;
    const nearest = rowName ?? toTheLeft.at(-1);
    if (!nearest) return [];
    const chain = [nearest];
    for (const each of toTheLeft.slice(0, toTheLeft.indexOf(nearest)).reverse()) {
      const inner = chain[0] ?? nearest;
      const opensRow = each.cell.column === 0 && this.at(area.top, each.cell.span) === inner && !isInList;
      // A tall caption with an answer right after it encloses nothing.
      const next = this.at(area.top, each.cell.column + each.cell.span);
      const encloses =
        heightOf(each) > heightOf(inner) && Boolean(next?.caption) && heightOf(next ?? each) < heightOf(each);
      if ((encloses || opensRow) && !each.caption.endsWith('…')) chain.unshift(each);
    }
    return chain.map(({ caption }) => caption);
  }

  private headers(area: Area): string[] {
    const headerRow = this.headerRows[area.top];
    const header = headerRow === undefined ? undefined : this.at(headerRow, area.cell.column);
    if (!header?.caption || header === area) return [];
    const group = this.at(header.top - 1, area.cell.column);
    const isGroup = group?.caption && group.cell.span > header.cell.span && this.isAllCaptions(header.top - 1);
    return isGroup ? [group.caption, header.caption] : [header.caption];
  }

  private findHeaderRow(row: number): number | undefined {
    const own = (this.rows[row] ?? []).filter(({ top }) => top === row);
    const linesUpWith = (other: number): boolean =>
      own.length > 1 && own.every(({ cell }) => isSameColumn(cell, this.at(other, cell.column)?.cell));
    const inherited = this.headerRows[row - 1];
    if (inherited !== undefined && linesUpWith(inherited)) return inherited;
    if (!this.isAllCaptions(row - 1) || !linesUpWith(row - 1)) return undefined;
    if (this.table.rows[row - 1]?.isHeader) return row - 1;
    // A filled row of captions and values looks like a header, but for the looks that alternate along it.
    const above = (this.rows[row - 1] ?? []).filter(({ caption }) => caption);
    const isUniform = new Set(above.map(({ cell }) => cell.style.look.shading ?? '')).size === 1;
    const alternates =
      own.length % 2 === 0 && own.every(({ caption }, index) => Boolean(caption) === (index % 2 === 0));
    const isShaded = above.every(({ cell }) => cell.style.look.shading);
    return isShaded || (isUniform && !alternates) ? row - 1 : undefined;
  }

  /** The corner of a cross table may be empty. */
  private isAllCaptions(row: number): boolean {
    const areas = this.rows[row] ?? [];
    return areas.length > 1 && areas.every(({ caption }, index) => caption || (index === 0 && areas.length > 2));
  }
}

/** Whether the paragraph is a caption with room for its answer after it, in the same cell. */
export function holdsItsOwnAnswer({ node, cell: holder }: Place<Paragraph>): boolean {
  if (!holder || holder.cell.blocks[0] !== node || node.style.look.alignment === 'center') return false;
  const { table, cell } = holder;
  if (cell.style.look.shading || !isCornerCaption(cell) || gridOf(table).hasAnswerCell(cell)) return false;
  const room = cellRoom(holder);
  return room !== undefined && room.columns * room.lines - displayWidth(cellText(cell)) >= LEAST_ANSWER_WIDTH;
}

function isCornerCaption(cell: Cell): boolean {
  return CORNER_CAPTION.test(cellText(cell).replace(/\s/g, ''));
}

function captionOf(cell: Cell): string {
  const text = cellText(cell).replaceAll(OBJECT, '');
  if (!/[\p{L}\p{N}]/u.test(text) || /[□☐☑]|\[ {1,3}\]/.test(text)) return '';
  const showsPrompt = cell.blocks.some(
    (block) =>
      block.type === 'paragraph' && block.inlines.some((each) => each.type !== 'text' && each.field?.showsPrompt),
  );
  const hasBlank = typedBlanks(text).some(({ start, end }) => end > start);
  return showsPrompt || hasBlank ? '' : tidyLabel(text);
}

function holdsSentences({ blocks }: Cell): boolean {
  return blocks.length > 2 && blocks.some((block) => block.type === 'table' || block.inlines.length > 0);
}

function heightOf({ top, bottom }: Area): number {
  return bottom - top;
}

function isSameColumn(cell: Cell, other: Cell | undefined): boolean {
  return cell.column === other?.column && cell.span === other.span;
}
