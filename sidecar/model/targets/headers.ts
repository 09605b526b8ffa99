import type { Table } from '../document';
import { type Area, type Areas, isSameColumn } from './areas';
import { isEmphasized, isEmpty, shadeOf, wordsBeforeBlank } from './cell-roles';
import { cellText } from './width';

const MOST_HEADERS = 3;

/** The headers of a table's columns, outermost first. A form may have several lists in one table. */
export class Headers {
  /** For each row, the header row above it, if it is in a list of like rows. */
  private readonly headerRows: (number | undefined)[] = [];
  private readonly heads = new Map<Area, Area>();

  constructor(
    private readonly table: Table,
    private readonly areas: Areas,
  ) {
    for (const row of areas.rows.keys()) this.headerRows.push(this.findHeaderRow(row));
  }

  /** For a cell in a row that lines up with a row of captions. */
  ofList(area: Area): string[] {
    const headerRow = this.headerRows[area.top];
    const header = headerRow === undefined ? undefined : this.areas.at(headerRow, area.cell.column);
    if (!header?.caption || header === area) return [];
    const group = this.areas.at(header.top - 1, area.cell.column);
    const isGroup = group?.caption && group.cell.span > header.cell.span && this.isAllCaptions(header.top - 1);
    return isGroup ? [group.caption, header.caption] : [header.caption];
  }

  /** For an answer beside another answer: it has no caption of its own to the left, and goes by its column. */
  ofMatrix(area: Area): string[] {
    const isAnswer = (each: Area | undefined): boolean => each?.caption === '' && !/[□☐☑]/.test(cellText(each.cell));
    if (area.caption || ![this.areas.leftOf(area), this.areas.rightOf(area)].some(isAnswer)) return [];
    const head = this.headOf(area);
    if (head === area || this.areas.isAloneInRow(head)) return [];
    const chain = [head];
    for (let inner = head; chain.length < MOST_HEADERS; ) {
      const outer = this.areas.at(inner.top - 1, head.cell.column);
      if (!outer || !this.groups(outer, inner)) break;
      chain.unshift(outer);
      inner = outer;
    }
    return chain.map(({ cell, caption }) => caption || wordsBeforeBlank(cell)).filter(Boolean);
  }

  private groups(outer: Area, inner: Area): boolean {
    const shade = shadeOf(inner.cell);
    if (this.areas.isAloneInRow(outer) || outer.cell.span < inner.cell.span) return false;
    return shadeOf(outer.cell) === shade && (shade !== undefined || this.isAllCaptions(outer.top));
  }

  /** The nearest caption above that starts a list, in a column of like cells; or else the top of that column. */
  private headOf(start: Area): Area {
    const passed: Area[] = [];
    let area = start;
    while (!this.heads.has(area)) {
      passed.push(area);
      const above = this.areas.above(area);
      const isTop = !above || !isSameColumn(area.cell, above.cell);
      if (isTop || (area.caption && (isEmphasized(area.cell) || isEmpty(above.cell)))) break;
      area = above;
    }
    const head = this.heads.get(area) ?? area;
    for (const each of passed) this.heads.set(each, head);
    return head;
  }

  private findHeaderRow(row: number): number | undefined {
    const own = (this.areas.rows[row] ?? []).filter(({ top }) => top === row);
    const linesUpWith = (other: number): boolean =>
      own.length > 1 && own.every(({ cell }) => isSameColumn(cell, this.areas.at(other, cell.column)?.cell));
    const inherited = this.headerRows[row - 1];
    if (inherited !== undefined && linesUpWith(inherited)) return inherited;
    if (!this.isAllCaptions(row - 1) || !linesUpWith(row - 1)) return undefined;
    if (this.table.rows[row - 1]?.isHeader) return row - 1;
    // A filled row of captions and values looks like a header, but for the looks that alternate along it.
    const above = (this.areas.rows[row - 1] ?? []).filter(({ caption }) => caption);
    const isUniform = new Set(above.map(({ cell }) => cell.style.look.shading ?? '')).size === 1;
    const alternates =
      own.length % 2 === 0 && own.every(({ caption }, index) => Boolean(caption) === (index % 2 === 0));
    const isShaded = above.every(({ cell }) => cell.style.look.shading);
    return isShaded || (isUniform && !alternates) ? row - 1 : undefined;
  }

  /** The corner of a cross table may be empty. */
  private isAllCaptions(row: number): boolean {
    const areas = this.areas.rows[row] ?? [];
    return areas.length > 1 && areas.every(({ caption }, index) => caption || (index === 0 && areas.length > 2));
  }
}
