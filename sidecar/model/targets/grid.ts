import { cached } from '../cached';
import type { Cell, Sides, Table } from '../document';
import { type Area, Areas, heightOf, isSameColumn } from './areas';
import { holdsSentences, isCornerCaption, isEmpty, isSeal } from './cell-roles';
import { Headers } from './headers';
import { findPromptCells } from './prompt-cells';
import { cellText } from './width';

/** Longer text beside a cell without lines is a title, and asks for no answer. */
const LONGEST_BARE_CAPTION = 12;

const grids = new WeakMap<Table, Grid>();

export function gridOf(table: Table): Grid {
  return cached(grids, table, () => new Grid(table));
}

/** A table as a person reads it: which captions stand beside, above and around a cell. */
export class Grid {
  private readonly areas: Areas;
  private readonly prompts: Set<Area>;
  private readonly headers: Headers;
  /** For each row, the nearest short caption above that has a row to itself. */
  private readonly bands: string[] = [];
  private readonly hasCaptions: boolean;

  constructor(table: Table) {
    this.areas = new Areas(table);
    this.prompts = findPromptCells(this.areas);
    for (const prompt of this.prompts) prompt.caption = '';
    this.headers = new Headers(table, this.areas);
    this.hasCaptions = this.areas.rows.some((row) => row.some(({ caption }) => caption));
    for (const top of this.areas.rows.keys()) {
      const [only, second] = this.areas.rows[top - 1] ?? [];
      const band = only && !second && !only.caption.endsWith('…') ? only.caption : '';
      this.bands.push(band || (this.bands[top - 1] ?? ''));
    }
  }

  /** Enclosing groups, the caption to the left and the column's header, outermost first. */
  captions(cell: Cell): string[] {
    const area = this.areas.byCell.get(cell);
    if (!area) return [];
    const listed = this.headers.ofList(area);
    const headers = listed.length > 0 ? listed : this.headers.ofMatrix(area);
    const beside = this.captionsBeside(area, headers.length > 0, listed.length > 0);
    // A box beside a long text that it confirms goes by that text's header too.
    const left = this.areas.leftOf(area);
    const subject = beside.length === 0 && left && holdsSentences(left.cell) ? this.headers.ofList(left) : [];
    if (beside.length + headers.length > 0) return [...subject, ...beside, ...headers];
    const above = this.areas.above(area);
    if (!above?.caption || !isSameColumn(cell, above.cell) || holdsSentences(cell)) return [];
    const isProse = above.caption.endsWith('…') && above.cell.blocks.length > 1;
    return isProse ? [] : [above.caption];
  }

  /** The caption of a row's first cell, unless a header names its column. */
  rowName(cell: Cell): string {
    const area = this.areas.byCell.get(cell);
    const opensRow = area && cell.column === 0 && this.areas.rightOf(area) && this.headers.ofList(area).length === 0;
    return opensRow ? area.caption : '';
  }

  band(cell: Cell): string {
    return this.bands[this.areas.byCell.get(cell)?.top ?? 0] ?? '';
  }

  isPrompt(cell: Cell): boolean {
    const area = this.areas.byCell.get(cell);
    return area !== undefined && this.prompts.has(area);
  }

  /** Whether a unit or a seal has a caption, and neither its value nor a cell for one before it. */
  lacksValue(cell: Cell): boolean {
    const area = this.areas.byCell.get(cell);
    const left = area && this.areas.leftOf(area);
    const hasValue = left !== undefined && (isEmpty(left.cell) || /^[\d.,\s]+$/.test(cellText(left.cell)));
    const captions = this.captions(cell);
    return !hasValue && captions.length > 0 && !captions.some((caption) => caption.startsWith('단위'));
  }

  /** Whether a cell to the right or below is there to take the answer to this one. */
  hasAnswerCell(cell: Cell): boolean {
    const area = this.areas.byCell.get(cell);
    if (!area) return false;
    const [right, below] = [this.areas.rightOf(area), this.areas.below(area)];
    if (right) return !isCornerCaption(right.cell);
    return below !== undefined && below.caption === '' && isSameColumn(below.cell, cell);
  }

  /** Whether the next cell takes what would follow this one's text. */
  isAnsweredBeside(cell: Cell): boolean {
    const area = this.areas.byCell.get(cell);
    const right = area && this.areas.rightOf(area);
    if (!right) return false;
    if (isEmpty(right.cell)) return !this.isSpacer(right.cell);
    const text = cellText(cell).trim();
    const isRowName = cell.column === 0 && cell.blocks.length > 1 && text.endsWith(')');
    const isCaption = /^[^\n]*[:：]$/.test(text) && !/[:：]/.test(cellText(right.cell));
    return isRowName || isCaption || isSeal(right.cell);
  }

  /** An empty cell that has no line to write on, and that no caption leads to, only spaces out the form. */
  isSpacer(cell: Cell): boolean {
    const area = this.areas.byCell.get(cell);
    if (!area) return false;
    if (this.isInSpacerRow(area) || this.isBesideTab(area)) return true;
    if (cell.style.look.edges?.bottom?.style !== 'none' || isDrawn(this.areas.below(area), 'top')) return false;
    const left = this.areas.leftOf(area);
    // The boxes of a flow chart have lines that the gaps between them lack.
    const isBesideBox = isDrawn(left, 'top') && !isDrawn(area, 'top');
    return !left?.caption || left.caption.length > LONGEST_BARE_CAPTION || isBesideBox;
  }

  /** An empty row that is open at its sides and that nothing heads, between rows of text. */
  private isInSpacerRow(area: Area): boolean {
    const row = this.areas.rows[area.top] ?? [];
    if (!this.hasCaptions || isDrawn(row[0], 'left') || !row.every(({ cell }) => isEmpty(cell))) return false;
    return row.every(({ cell }) => this.captions(cell).length === 0);
  }

  /** A title may stick up from its box like a tab, or straddle its top line. The rest of its row lies outside the box. */
  private isBesideTab(area: Area): boolean {
    if (area.top > 0 || area.cell.style.look.edges?.top?.style !== 'none') return false;
    const [title, other] = (this.areas.rows[0] ?? []).filter(({ cell }) => !isEmpty(cell));
    if (!title || other) return false;
    return heightOf(title) > heightOf(area) || (isDrawn(title, 'top') && isDrawn(title, 'left'));
  }

  private captionsBeside(area: Area, hasHeader: boolean, isInList: boolean): string[] {
    const row = this.areas.rows[area.top] ?? [];
    const toTheLeft = row.filter((each) => each.caption && each.cell.column < area.cell.column);
    // In a list, the first cells name the row, and those after them are values.
    const rowName = isInList ? toTheLeft.find((each) => heightOf(each) <= heightOf(area)) : undefined;
    const nearest = rowName ?? toTheLeft.at(-1);
    if (!nearest) return [];
    const chain = [nearest];
    for (const each of toTheLeft.slice(0, toTheLeft.indexOf(nearest)).reverse()) {
      const inner = chain[0] ?? nearest;
      const next = row[row.indexOf(each) + 1];
      const opensRow = each.cell.column === 0 && next === inner && !hasHeader;
      // A tall caption with an answer right after it encloses nothing.
      const encloses =
        heightOf(each) > heightOf(inner) && Boolean(next?.caption) && heightOf(next ?? each) < heightOf(each);
      if ((encloses || opensRow) && !each.caption.endsWith('…')) chain.unshift(each);
    }
    return chain.map(({ caption }) => caption);
  }
}

function isDrawn(area: Area | undefined, side: keyof Sides<unknown>): boolean {
  return (area?.cell.style.look.edges?.[side]?.style ?? 'none') !== 'none';
}
