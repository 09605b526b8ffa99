import {
  ANY,
  type Block,
  type Cell,
  type Document,
  type Inline,
  type Paragraph,
  type RevisionMark,
  type Row,
  type Style,
  type Table,
} from '../document';
import { present } from '../refusal';
import { revisedBlocks } from './revised-blocks';
import type { View } from '../document/text';
import { mapShared, rewrite, withShared } from '../document/tree';

/** Undefined leaves the revision pending. */
export type Decide = (mark: RevisionMark) => 'accept' | 'reject' | undefined;

interface Tracked {
  inserted?: RevisionMark;
  deleted?: RevisionMark;
  innerRevisions?: RevisionMark[];
}

/** Accepts and rejects tracked changes as a word processor does. What survives keeps its id. */
export function resolveRevisions(document: Document, decide: Decide): Document {
  return new Resolver(decide, false).resolve(document);
}

const views = { final: new WeakMap<Document, Document>(), original: new WeakMap<Document, Document>() };

/** Paragraphs that would be joined stay apart where both have text, so that an id and an offset name the same text in the file. */
export function viewOf(document: Document, view: View): Document {
  if (view === 'markup') return document;
  let result = views[view].get(document);
  if (!result) {
    result = new Resolver(() => (view === 'final' ? 'accept' : 'reject'), true).resolve(document);
    // A view has no revisions left, so it is its own.
    views[view].set(document, result).set(result, result);
  }
  return result;
}

/** Has text or an object that is not deleted. */
export function hasContent(paragraph: Paragraph): boolean {
  return paragraph.inlines.some((inline) => inline.type !== 'marker' && !inline.deleted);
}

/** The paragraph, ending as `last` does: with its section break and the tracked state of its mark. */
export function endingAs(paragraph: Paragraph, last: Partial<Paragraph>): Paragraph {
  const { inserted, deleted, sectionBreak } = last;
  const inside = sectionBreak && last.innerRevisions;
  const innerRevisions = inside
    ? [...new Set([...(paragraph.innerRevisions ?? []), ...inside])]
    : paragraph.innerRevisions;
  return withShared(paragraph, { inserted, deleted, sectionBreak, innerRevisions });
}

/** The tags of a link or of a computed field, which no revision can hold and which mean nothing around no text. */
function goesWithItsText(inline: Inline): boolean {
  if (inline.type !== 'marker' || inline.style) return false;
  return inline.kind === 'link' || (inline.kind === 'field' && (inline.field?.kind ?? 'computed') === 'computed');
}

class Resolver {
  /** Paragraphs that lost some of their content. */
  private readonly thinned = new WeakSet<Paragraph>();
  /** Tables that lost their last row. */
  private readonly emptied = new WeakSet<Table>();
  /** Until a paragraph's mark or a table goes, no list of blocks needs a look. */
  private losesBlocks = false;

  constructor(
    private readonly decide: Decide,
    private readonly keepsApart: boolean,
  ) {}

  resolve(document: Document): Document {
    const revised = revisedBlocks(document);
    if (revised.size === 0) return document;
    return rewrite(document, {
      skips: (block) => !revised.has(block),
      paragraph: (paragraph) => this.paragraph(paragraph),
      table: (table) => this.table(table),
      blocks: (blocks, isCell) => this.blocks(blocks, isCell),
    });
  }

  private isGone({ inserted, deleted }: Tracked): boolean {
    return Boolean((inserted && this.decide(inserted) === 'reject') || (deleted && this.decide(deleted) === 'accept'));
  }

  private hasDecidedInside({ innerRevisions }: Tracked): boolean {
    return innerRevisions?.some((mark) => this.decide(mark)) ?? false;
  }

  /** Without the marks that are decided. */
  private settled<T extends Tracked>(node: T): T {
    if (!node.inserted && !node.deleted && !node.innerRevisions) return node;
    const pending = (mark?: RevisionMark): RevisionMark | undefined => (mark && !this.decide(mark) ? mark : undefined);
    const changes: Tracked = { inserted: pending(node.inserted), deleted: pending(node.deleted) };
    if (this.hasDecidedInside(node)) changes.innerRevisions = node.innerRevisions?.filter(pending);
    return withShared<Tracked>(node, changes) as T;
  }

  private style<Format, Look>(style: Style<Format, Look>, owner?: Tracked): Style<Format, Look> {
    const decision = style.change && this.decide(style.change.mark);
    let result = style;
    if (style.change && decision)
      result = decision === 'reject' ? style.change.before : { ...style, change: undefined };
    return owner && this.hasDecidedInside(owner) ? { ...result, format: {} as Format, rest: ANY } : result;
  }

  private inline(inline: Inline): Inline {
    const style = inline.style && this.style(inline.style);
    const settled = this.settled(style === inline.style ? inline : ({ ...inline, style } as Inline));
    return settled.type !== 'text' && this.hasDecidedInside(inline) ? { ...settled, content: ANY } : settled;
  }

  /** A mark that goes stays on the paragraph for `blocks` to find. */
  private paragraph(paragraph: Paragraph): Paragraph {
    const isThinned = paragraph.inlines.some((inline) => this.isGone(inline));
    const kept = isThinned ? paragraph.inlines.filter((inline) => !this.isGone(inline)) : paragraph.inlines;
    const changed = withShared(paragraph, {
      inlines: mapShared(kept, (inline) => this.inline(inline)),
      style: this.style(paragraph.style, paragraph),
      emptyStyle: this.style(paragraph.emptyStyle),
      sectionBreak: paragraph.sectionBreak && this.hasDecidedInside(paragraph) ? ANY : paragraph.sectionBreak,
    });
    const isGone = this.isGone(changed);
    const result = isGone ? changed : this.settled(changed);
    this.losesBlocks ||= isGone;
    if (isThinned) this.thinned.add(result);
    return result;
  }

  private table(table: Table): Table {
    const touchesGrid = (node: Cell | Row | Table): boolean =>
      this.hasDecidedInside(node) || (node !== table && 'type' in node && this.isGone(node));
    const isRegridded = [table, ...table.rows.flatMap((row) => [row, ...row.cells])].some(touchesGrid);
    const staying = table.rows.filter(
      (row) => !this.isGone(row) && !(row.cells.length > 0 && row.cells.every((cell) => this.isGone(cell))),
    );
    const rows = mapShared(staying.length === table.rows.length ? table.rows : staying, (row) => this.row(row));
    const columnWidths = isRegridded ? [] : table.columnWidths;
    const result = this.settled(withShared(table, { rows, columnWidths, style: this.style(table.style, table) }));
    if (rows.length === 0 && table.rows.length > 0) this.emptied.add(result);
    this.losesBlocks ||= this.emptied.has(result);
    return result;
  }

  private row(row: Row): Row {
    let shift = 0;
    const cells = row.cells.flatMap((cell): Cell[] => {
      const column = cell.column + shift;
      if (this.isGone(cell)) {
        shift -= cell.span;
        return [];
      }
      const style = this.style(cell.style, cell);
      const { span = cell.span, covered = cell.covered } = style.look.merge ?? {};
      shift += span - cell.span;
      return [this.settled(withShared(cell, { style, column, span, covered }))];
    });
    const isSame = cells.length === row.cells.length && cells.every((cell, index) => cell === row.cells[index]);
    return this.settled(withShared(row, { cells: isSame ? row.cells : cells, style: this.style(row.style, row) }));
  }

  private blocks(blocks: Block[], isCell: boolean): Block[] {
    const goes = (block: Block): boolean => (block.type === 'table' ? this.emptied.has(block) : this.isGone(block));
    if (!this.losesBlocks || !blocks.some(goes)) return blocks;
    const staying = blocks.filter((block) => block.type === 'paragraph' || !goes(block));
    const result: Block[] = [];
    let chain: Paragraph[] = [];
    staying.forEach((block, index) => {
      if (block.type === 'table') return void result.push(block);
      chain.push(block);
      const next = staying[index + 1];
      if (this.isGone(block) && next?.type === 'paragraph' && next.wrapper === block.wrapper) return;
      for (const joined of this.join(chain)) {
        if (!this.isGone(joined)) result.push(joined);
        else if (!this.isDispensable(joined, result.at(-1), next, isCell))
          result.push(endingAs(this.settled(joined), { sectionBreak: joined.sectionBreak }));
      }
      chain = [];
    });
    return result;
  }

  /** The first paragraph with content gives its formatting and its id; the last gives the mark. */
  private join(chain: Paragraph[]): Paragraph[] {
    if (chain.length === 1) return chain;
    const last = present(chain.at(-1), 'paragraph');
    const [first, second] = chain.filter(hasContent);
    if (this.keepsApart && second) {
      const split = chain.indexOf(second);
      const head = this.join(chain.slice(0, split)).map((paragraph) => endingAs(paragraph, {}));
      return [...head, ...this.join(chain.slice(split))];
    }
    const untouched = chain.find((paragraph) => paragraph.inserted && !this.thinned.has(paragraph));
    const { id } = first ?? (this.thinned.has(last) && untouched ? untouched : last);
    const inlines = chain.flatMap((paragraph) => paragraph.inlines);
    return [endingAs({ ...(first ?? last), id, inlines, innerRevisions: last.innerRevisions }, last)];
  }

  /** Whether a paragraph can go whose mark is gone, but has no next paragraph to join. */
  private isDispensable(
    paragraph: Paragraph,
    previous: Block | undefined,
    next: Block | undefined,
    isCell: boolean,
  ): boolean {
    if (!paragraph.inlines.every(goesWithItsText) || paragraph.sectionBreak) return false;
    if (previous?.type === 'paragraph' || next?.type === 'paragraph') return true;
    if (!previous) return next !== undefined;
    // It keeps two tables apart, or follows a last one, unless it was never there.
    const wasNeverThere = paragraph.inserted !== undefined && this.decide(paragraph.inserted) === 'reject';
    return wasNeverThere && (next !== undefined || !isCell);
  }
}
