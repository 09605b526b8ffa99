import type { Cell, Document, Inline, Paragraph, RevisionMark, Row, Table } from '../document';
import { ancestry, type Place, placesOf } from '../document/places';
import { revisedBlocks } from './revised-blocks';
import { inlineLength, inlineText, textOfBlocks } from '../document/text';

export type RevisionKind = 'insertion' | 'deletion' | 'replacement' | 'move' | 'format' | 'row' | 'cell' | 'other';

/** A tracked change as a reader sees it, which may be many marks in the file. */
export interface Revision {
  /** That of its first mark. */
  id: string;
  kind: RevisionKind;
  author: string;
  date?: string;
  /** The paragraph, cell or table where it starts. */
  block: string;
  oldText: string;
  newText: string;
  marks: string[];
  sites: RevisionSite[];
}

/** Where one of a revision's marks stands. */
export interface RevisionSite {
  block: string;
  /** `end` is a paragraph's end mark, and `row` the row of the cell that `block` names. */
  on: 'inline' | 'end' | 'row' | 'node';
  /** What the mark says of the content there, unless it is about formatting. */
  side?: Side;
  /** Positions, for a mark on an inline. */
  from?: number;
  to?: number;
}

const known = new WeakMap<Document, Revision[]>();

/** In reading order. A deletion is paired with the insertion beside it, and a move is whole. */
export function listRevisions(document: Document): Revision[] {
  let revisions = known.get(document);
  if (!revisions) {
    revisions = new Collector(document).collect();
    known.set(document, revisions);
  }
  return revisions;
}

const indexes = new WeakMap<Document, Map<string, Revision>>();

/** By its own id, or by that of any of its marks. */
export function findRevision(document: Document, id: string): Revision | undefined {
  let index = indexes.get(document);
  if (!index) {
    index = new Map(listRevisions(document).flatMap((revision) => revision.marks.map((mark) => [mark, revision])));
    indexes.set(document, index);
  }
  return index.get(id);
}

type Side = 'inserted' | 'deleted';
const SIDES: readonly Side[] = ['inserted', 'deleted'];

const NONE: readonly Revision[] = [];

class Collector {
  private readonly revisions: Revision[] = [];
  private readonly byMark = new Map<string, Revision>();
  private readonly moves = new Map<string, Revision>();
  /** Revisions that take in all that the same author did in a row or a cell, by the cell's id. */
  private readonly cells = new Map<string, Revision>();
  /** Revisions that take in the same author's changes to the stories of an object, by paragraph and position. */
  private readonly objects = new Map<string, Revision>();
  /** The revisions that the next mark of the same author would continue. */
  private open = NONE;
  /** For each later mark of a tracked field, the id of the mark of its start. */
  private readonly fieldStarts = new Map<string, string>();
  private previous: Place<Paragraph> | undefined;

  constructor(private readonly document: Document) {}

  collect(): Revision[] {
    const revised = revisedBlocks(this.document);
    if (revised.size === 0) return [];
    for (const place of placesOf(this.document).all) {
      const { node } = place;
      if ((node.type === 'paragraph' || node.type === 'table') && !revised.has(node)) this.open = NONE;
      else if (node.type === 'paragraph') this.paragraph({ ...place, node });
      else if (node.type === 'table') this.table(node, place);
      else if (node.type === 'cell') this.cell(node, place);
    }
    return this.revisions;
  }

  private add(mark: RevisionMark, site: RevisionSite, kind: RevisionKind, into?: Revision): Revision {
    let revision = this.byMark.get(mark.id) ?? this.byMark.get(this.fieldStarts.get(mark.id) ?? '') ?? into;
    if (!revision) {
      const { id, author, date } = mark;
      revision = { id, kind, author, date, block: site.block, oldText: '', newText: '', marks: [], sites: [] };
      this.revisions.push(revision);
    }
    if (!this.byMark.has(mark.id)) revision.marks.push(mark.id);
    this.byMark.set(mark.id, revision);
    revision.sites.push(site);
    return revision;
  }

  /** The revision of a row, cell or object around this place that the mark is a part of. */
  private enclosing(mark: RevisionMark, side: Side | undefined, place: Place): Revision | undefined {
    for (const { node, host, hostAt } of place.cell || place.host ? ancestry(this.document, place) : []) {
      const key = `${side} ${mark.author}`;
      const found = this.cells.get(`${node.id} ${key}`) ?? this.objects.get(`${host?.id} ${hostAt} ${key}`);
      if (found) return found;
    }
    return undefined;
  }

  private paragraph(place: Place<Paragraph>): void {
    const { node } = place;
    if (this.previous?.siblings !== place.siblings) this.open = [];
    this.previous = place;
    for (const [later, start] of marksOfTrackedFields(node)) this.fieldStarts.set(later, start);
    let from = 0;
    for (const inline of node.inlines) {
      const to = from + inlineLength(inline);
      this.inline(inline, { block: node.id, on: 'inline', from, to }, place);
      from = to;
    }
    this.open = this.content(node, '\n', { block: node.id, on: 'end' }, place);
    const site: RevisionSite = { block: node.id, on: 'node' };
    let format: Revision | undefined;
    for (const mark of [node.style.change?.mark, node.emptyStyle.change?.mark]) {
      if (mark) format = this.add(mark, site, 'format', format?.author === mark.author ? format : undefined);
    }
    if (format) format.oldText = format.newText = textOfBlocks([node]);
    for (const mark of node.innerRevisions ?? []) this.add(mark, site, 'other');
  }

  private inline(inline: Inline, site: RevisionSite, place: Place): void {
    const text = inlineText(inline);
    const touched = this.content(inline, text, site, place);
    const change = inline.style?.change?.mark;
    if (change) {
      const running = this.open.find((revision) => revision.kind === 'format' && isSameHand(revision, change));
      const revision = this.add(change, site, 'format', running);
      // A link that is put on words, or taken off them, leaves the words as they are.
      if (revision.oldText === revision.newText && revision.kind !== 'move') revision.kind = 'format';
      revision.oldText += text;
      revision.newText += text;
      touched.push(revision);
    }
    let inner: Revision | undefined;
    for (const mark of inline.innerRevisions ?? []) {
      inner = this.add(mark, site, 'other', inner?.author === mark.author ? inner : undefined);
    }
    if (inline.type !== 'marker' || touched.length > 0) this.open = touched;
  }

  /** Records the insertion and the deletion of an inline or an end mark, and returns their revisions. */
  private content(node: Inline | Paragraph, text: string, site: RevisionSite, place: Place): Revision[] {
    const touched: Revision[] = [];
    for (const side of SIDES) {
      const mark = node[side];
      if (!mark) continue;
      const outer = this.enclosing(mark, side, place);
      const kind = side === 'inserted' ? 'insertion' : 'deletion';
      const revision = this.add(
        mark,
        { ...site, side },
        mark.move ? 'move' : kind,
        outer ?? this.continued(mark, touched),
      );
      if (mark.move && !outer) this.moves.set(mark.move, revision);
      if (node.type === 'object') this.objects.set(`${site.block} ${site.from} ${side} ${mark.author}`, revision);
      if (outer) continue;
      if (revision.kind === 'format' && text === '') continue;
      if (revision.kind !== kind && revision.kind !== 'move') revision.kind = 'replacement';
      revision[side === 'inserted' ? 'newText' : 'oldText'] += text;
      touched.push(revision);
    }
    return touched;
  }

  private continued(mark: RevisionMark, taken: readonly Revision[]): Revision | undefined {
    if (mark.move) return this.moves.get(mark.move);
    const isText = ({ kind }: Revision): boolean => kind !== 'format' && kind !== 'move';
    return this.open.find((revision) => isText(revision) && isSameHand(revision, mark) && !taken.includes(revision));
  }

  private table(table: Table, place: Place): void {
    this.open = [];
    // Word records a change of a table's formatting on its grid and on every row and cell, so they are one.
    const formats = new Map<string, Revision>();
    for (const node of [table, ...table.rows.flatMap((row) => [row, ...row.cells])]) {
      for (const mark of [...(node.style.change ? [node.style.change.mark] : []), ...(node.innerRevisions ?? [])]) {
        const into = formats.get(mark.author) ?? (mark.author === '' ? [...formats.values()][0] : undefined);
        formats.set(mark.author, this.add(mark, { block: table.id, on: 'node' }, 'format', into));
      }
    }
    for (const row of table.rows) this.box(row, row.cells, 'row', place);
  }

  private cell(cell: Cell, place: Place): void {
    if (cell.inserted ?? cell.deleted) this.box(cell, [cell], 'cell', place);
  }

  private box(node: Row | Cell, cells: readonly Cell[], kind: 'row' | 'cell', place: Place): void {
    for (const side of SIDES) {
      const mark = node[side];
      if (!mark) continue;
      const outer = this.enclosing(mark, side, place);
      const site: RevisionSite = { block: cells[0]?.id ?? place.node.id, on: kind === 'row' ? 'row' : 'node', side };
      const revision = this.add(mark, site, kind, outer);
      for (const cell of cells) this.cells.set(`${cell.id} ${side} ${mark.author}`, revision);
      if (outer) continue;
      const texts = cells.map((cell) => textOfBlocks(cell.blocks, side === 'inserted' ? 'final' : 'original'));
      revision[side === 'inserted' ? 'newText' : 'oldText'] = texts.join(' | ');
    }
  }
}

/**
 * Half a field would damage the file, so its marks are decided together, wherever they are tracked alike. So is the look
 * that its text got with them. Each pair is a later mark's id and that of the field's start.
 */
function marksOfTrackedFields({ inlines }: Paragraph): [string, string][] {
  const pairs: [string, string][] = [];
  const open: Inline[] = [];
  for (const inline of inlines) {
    const edge = inline.type === 'marker' && inline.kind === 'field' ? inline.edge : undefined;
    const start = edge === 'end' ? open.pop() : open.at(-1);
    if (edge === 'start') open.push(inline);
    for (const side of start && edge !== 'start' ? SIDES : []) {
      const [first, later] = [start?.[side], edge ? inline[side] : inline.style?.change?.mark];
      const isAlike = first?.author === later?.author && (edge !== undefined || first?.date === later?.date);
      if (first && later && isAlike) pairs.push([later.id, first.id]);
    }
  }
  return pairs;
}

const ONE_SITTING_MS = 60 * 60 * 1000;

/** Word stamps each keystroke with its minute, so the marks of one change differ a little in date. */
function isSameHand(revision: Revision, mark: RevisionMark): boolean {
  const apart = Math.abs(Date.parse(revision.date ?? '') - Date.parse(mark.date ?? ''));
  return revision.author === mark.author && !(apart > ONE_SITTING_MS);
}
