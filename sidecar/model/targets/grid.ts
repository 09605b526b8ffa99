import type { Cell, Table } from '../document';
import {
  captionOf,
  holdsSentences,
  isCornerCaption,
  isEmphasized,
  isEmpty,
  shadeOf,
  wordsBeforeBlank,
} from './cell-roles';
import { guidanceIn } from './guidance';
import { cellText } from './width';

/** A cell with the rows that it spans, `bottom` excluded. */
interface Area {
  cell: Cell;
  top: number;
  bottom: number;
  /** Empty unless the cell's text can name another cell. */
  caption: string;
  /** Its text stands in for an answer. */
  isPrompt?: boolean;
  /** The area that heads its column, once that is known. */
  head?: Area;
}

/** Longer text beside a cell without lines is a title, and asks for no answer. */
const LONGEST_BARE_CAPTION = 12;
const MOST_HEADERS = 3;
/** The dashes of a number that is still to be written. */
const DASHES = /^-(?:\s+-)?$/;
const NUMBER_CAPTION = /번호|전화|연락처|팩스/;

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

  private hasCaptions = false;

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
    }
    this.findPrompts();
    for (const top of this.rows.keys()) {
      this.headerRows.push(this.findHeaderRow(top));
      const [only, second] = this.rows[top - 1] ?? [];
      this.bands.push((!second && !only?.caption.endsWith('…') && only?.caption) || (this.bands[top - 1] ?? ''));
    }
  }

  /** Enclosing groups, the caption to the left and the column's header, outermost first. */
  captions(cell: Cell): string[] {
    const area = this.areas.get(cell);
    if (!area) return [];
    const listed = this.headers(area);
    const headers = listed.length === 0 && this.isAmongAnswers(area) ? this.headersAbove(area) : listed;
    const beside = this.captionsBeside(area, headers.length > 0, listed.length === 0);
    // A box beside a long text that it confirms goes by that text's header too.
    const left = this.at(area.top, cell.column - 1);
    const subject = beside.length === 0 && left && holdsSentences(left.cell) ? this.headers(left) : [];
    if (beside.length + headers.length > 0) return [...subject, ...beside, ...headers];
    const above = this.at(area.top - 1, cell.column);
    const isProse = above?.caption.endsWith('…') && above.cell.blocks.length > 1;
    return above?.caption && isSameColumn(cell, above.cell) && !holdsSentences(cell) && !isProse ? [above.caption] : [];
  }

  isPrompt(cell: Cell): boolean {
    return this.areas.get(cell)?.isPrompt === true;
  }

  /** Whether a unit has a caption, and neither a number nor a cell for one before it. */
  lacksNumber(cell: Cell): boolean {
    const left = this.at(this.areas.get(cell)?.top ?? 0, cell.column - 1);
    const hasNumber = left !== undefined && (isEmpty(left.cell) || /^[\d.,\s]+$/.test(cellText(left.cell)));
    const captions = this.captions(cell);
    return !hasNumber && captions.length > 0 && !captions.some((caption) => caption.startsWith('단위'));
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

  hasEmptyCellAfter(cell: Cell): boolean {
    const right = this.at(this.areas.get(cell)?.top ?? 0, cell.column + cell.span);
    return right !== undefined && isEmpty(right.cell) && !this.isSpacer(right.cell);
  }

  /** An empty cell that has no line to write on, and that no caption leads to, only spaces out the form. */
  isSpacer(cell: Cell): boolean {
    const area = this.areas.get(cell);
    if (!area) return false;
    if (this.isSpacerRow(area)) return true;
    const isDrawn = (of: Area | undefined, side: 'top' | 'bottom'): boolean =>
      (of?.cell.style.look.edges?.[side]?.style ?? 'none') !== 'none';
    if (cell.style.look.edges?.bottom?.style !== 'none' || isDrawn(this.at(area.bottom, cell.column), 'top'))
      return false;
    const left = this.at(area.top, cell.column - 1);
    // The boxes of a flow chart have lines that the gaps between them lack.
    const isBesideBox = isDrawn(left, 'top') && !isDrawn(area, 'top');
    return !left?.caption || left.caption.length > LONGEST_BARE_CAPTION || isBesideBox;
  }

  /** An empty row that nothing heads, between rows of text. */
  private isSpacerRow(area: Area): boolean {
    const row = this.rows[area.top] ?? [];
    if (!this.hasCaptions || !row.every(({ cell }) => isEmpty(cell))) return false;
    return row.every(({ cell }) => this.captions(cell).length === 0);
  }

  /** Guidance, and the dashes of a number, name no other cell. A look alone counts only in a table still to be filled. */
  private findPrompts(): void {
    const areas = [...new Set(this.areas.values())];
    const isUnfilled = areas.some(({ cell }) => isEmpty(cell));
    const faint = areas.filter(({ cell }) => guidanceIn(cell) === 'shown');
    const captionCount = areas.filter(({ caption }) => caption).length;
    for (const area of areas) {
      const { cell, top } = area;
      const [left, right] = [this.at(top, cell.column - 1), this.at(top, cell.column + cell.span)];
      const isAlone = !left && !right;
      const text = cellText(cell).trim();
      // `기재란` heads a part of a form, and a note beside it is about that part.
      const isNote =
        /^[※(]/.test(text) &&
        (!left ||
          left.caption.endsWith('란') ||
          shadeOf(cell) ||
          (!left.caption && right === undefined && !/^\(/.test(text)));
      const isSaid = guidanceIn(cell) === 'said' && (!isNote || /삭제/.test(text));
      const isCaption =
        isAlone ||
        top === 0 ||
        (!left && right !== undefined && !faint.includes(right) && !this.at(top - 1, cell.column)?.caption);
      const isShown = faint.includes(area) && isUnfilled && !isCaption && faint.length < captionCount;
      area.isPrompt = isSaid || isShown || (DASHES.test(text) && NUMBER_CAPTION.test(left?.caption ?? ''));
      if (area.isPrompt) area.caption = '';
    }
    this.hasCaptions = areas.some(({ caption }) => caption);
  }

  /** An answer beside another has no caption of its own to the left, and goes by its column. */
  private isAmongAnswers({ cell, top, caption }: Area): boolean {
    const neighbours = [this.at(top, cell.column - 1), this.at(top, cell.column + cell.span)];
    return !caption && neighbours.some((each) => each?.caption === '' && !/[□☐☑]/.test(cellText(each.cell)));
  }

  /** The header of a column of like cells, under the headers that group it with others. */
  private headersAbove(area: Area): string[] {
    const head = this.headOf(area);
    if (head === area || this.rows[head.top]?.length === 1) return [];
    const chain = [head];
    while (chain.length < MOST_HEADERS) {
      const [inner = head] = chain;
      const outer = this.at(inner.top - 1, head.cell.column);
      if (!outer?.caption || this.rows[outer.top]?.length === 1 || shadeOf(outer.cell) !== shadeOf(head.cell)) break;
      if (outer.cell.span < inner.cell.span || (!shadeOf(head.cell) && !this.isAllCaptions(outer.top))) break;
      chain.unshift(outer);
    }
    const names = chain.map(({ cell, caption }) => caption || wordsBeforeBlank(cell));
    const group = this.at(head.top - 1, head.cell.column);
    if (
      chain.length === 1 &&
      group &&
      shadeOf(head.cell) &&
      shadeOf(group.cell) === shadeOf(head.cell) &&
      !group.caption
    )
      names.unshift(wordsBeforeBlank(group.cell));
    return names.filter(Boolean);
  }

  /** The nearest emphasized caption above in a column of like cells, or else the top of that column. */
  private headOf(start: Area): Area {
    const passed: Area[] = [];
    let area = start;
    while (!area.head) {
      passed.push(area);
      const above = this.at(area.top - 1, area.cell.column);
      const isHead = area.caption !== '' && (isEmphasized(area.cell) || (above !== undefined && isEmpty(above.cell)));
      if (isHead || !above || !isSameColumn(area.cell, above.cell)) area.head = area;
      else area = above;
    }
    for (const each of passed) each.head = area.head;
    return area.head;
  }

  private at(row: number, column: number): Area | undefined {
    return this.rows[row]?.find(({ cell }) => cell.column <= column && column < cell.column + cell.span);
  }

  private captionsBeside(area: Area, isInList: boolean, isInMatrix: boolean): string[] {
    const toTheLeft = (this.rows[area.top] ?? []).filter((each) => each.caption && each.cell.column < area.cell.column);
    // In a list, the first cells name the row, and those after them are values.
    const rowName = isInList && !isInMatrix ? toTheLeft.find((each) => heightOf(each) <= heightOf(area)) : undefined;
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

function heightOf({ top, bottom }: Area): number {
  return bottom - top;
}

function isSameColumn(cell: Cell, other: Cell | undefined): boolean {
  return cell.column === other?.column && cell.span === other.span;
}
