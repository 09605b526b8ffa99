import { escapeAttribute } from '../../xml/escape';
import type { XmlNode } from '../../xml/node';
import { type Change, charPrOf, type Entry, type LineDraft, type Tracking } from './line-draft';
import { nodeLike } from './markup';

/** Hands out what a tracking mark refers to. */
export interface MarkIds {
  /** An `Id` that no mark has. */
  nextMarkId(): number;
  /** The `TcId` of a new header entry. */
  addChange(kind: keyof Tracking, author: string): string;
}

type Piece = Pick<Entry, 'node' | 'holder' | 'run' | 'charPr'>;

/** Writes the entries back as the paragraph's runs. The line cache goes, since Hancom misreads a stale one. */
export function printLine(line: LineDraft, ids: MarkIds): void {
  const { node, entries, empty } = line;
  const pieces = new MarkWriter(line, ids).withMarks();
  if (entries.every(({ kind }) => kind === 'setup')) pieces.push({ ...empty, run: empty.run.emptyCopy() });
  const runs = groupBy(pieces, (a, b) => a.run === b.run && a.charPr === b.charPr).map(printRun);
  const others = node.children.filter(({ name }) => name !== 'run' && name !== 'linesegarray');
  node.setChildren([...runs, ...others]);
}

function printRun(pieces: [Piece, ...Piece[]]): XmlNode {
  const [{ run, charPr }] = pieces;
  const copy = run.emptyCopy();
  if (charPr !== charPrOf(run)) copy.setAttribute('charPrIDRef', charPr);
  const sharesHolder = ({ holder: a }: Piece, { holder: b }: Piece): boolean =>
    a !== undefined && (a === b || (a.name === 't' && a.open === b?.open));
  const children = groupBy(pieces, sharesHolder).flatMap((group) => {
    const nodes = group.flatMap(({ node }) => node ?? []);
    return group[0].holder?.emptyCopy().setChildren(nodes) ?? nodes;
  });
  if (children.length === 0 && copy.close !== '')
    Object.assign(copy, { open: copy.open.replace(/>$/, '/>'), close: '' });
  return copy.setChildren(children);
}

function groupBy<T>(items: readonly T[], belongTogether: (a: T, b: T) => boolean): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && belongTogether(last[0], item)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Puts a mark wherever the tracked state changes. A change that is cut in two gets a second pair of marks. */
class MarkWriter {
  private readonly pieces: Piece[] = [];
  private readonly open: { kind: keyof Tracking; change: Change; end: XmlNode }[] = [];

  constructor(
    private readonly line: LineDraft,
    private readonly ids: MarkIds,
  ) {}

  withMarks(): Piece[] {
    const { entries, end, empty } = this.line;
    let last: Piece = empty;
    for (const entry of entries) {
      if (entry.kind !== 'filler' && entry.kind !== 'setup') this.moveTo(entry.tracking, last, entry, false);
      this.pieces.push(entry);
      last = entry;
    }
    this.moveTo(end, last, last, false);
    this.moveTo({}, last, last, true);
    return this.pieces;
  }

  private moveTo(tracking: Tracking, before: Piece, after: Piece, takesEnd: boolean): void {
    for (const mark of [...this.open].reverse()) {
      if (tracking[mark.kind] === mark.change) continue;
      this.open.splice(this.open.indexOf(mark), 1);
      this.add(mark.end.setAttribute('paraend', Number(takesEnd)), before);
    }
    for (const kind of ['insert', 'delete'] as const) {
      const change = tracking[kind];
      if (!change || this.open.some((mark) => mark.change === change)) continue;
      const [begin, end] = this.marksFor(kind, change);
      this.open.push({ kind, change, end });
      this.add(begin, after);
    }
  }

  private marksFor(kind: keyof Tracking, change: Change): [XmlNode, XmlNode] {
    const { begin, end } = change;
    if (begin && end && !change.isPrinted) {
      change.isPrinted = true;
      return [begin, end];
    }
    change.entry ??= this.ids.addChange(kind, change.author ?? '');
    const attributes = `Id="${this.ids.nextMarkId()}" TcId="${escapeAttribute(change.entry)}"`;
    const mark = (edge: string): XmlNode => nodeLike(this.line.node, `<hp:${kind}${edge} ${attributes}/>`);
    return [mark('Begin'), mark('End')];
  }

  private add(node: XmlNode, { run, charPr }: Piece): void {
    this.pieces.push({ node, holder: nodeLike(this.line.node, '<hp:t></hp:t>'), run, charPr });
  }
}
