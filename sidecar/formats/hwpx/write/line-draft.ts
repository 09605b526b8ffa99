import type { Inline, Paragraph } from '../../../model/document';
import { isEnclosing } from '../../../model/document/enclosures';
import { present } from '../../../model/refusal';
import { inlineLength } from '../../../model/document/text';
import { XmlNode } from '../../xml/node';
import { type RunItem, itemsOf, lengthOf } from '../items';
import { firstTextRun } from '../read/paragraphs';
import { isOn } from '../units';
import { nodeLike, nodesLike, runMarkup, textMarkup } from './markup';

/** A tracked change. One that is in the file has its two marks; a new one gets its header entry when first printed. */
export interface Change {
  author?: string;
  begin?: XmlNode;
  end?: XmlNode;
  /** Its `TcId`. */
  entry?: string;
  isPrinted?: boolean;
}

export interface Tracking {
  insert?: Change;
  delete?: Change;
}

/** One piece of a paragraph, apart from the run and the `hp:t` or `hp:ctrl` that it is printed in. */
export interface Entry {
  /**
   * `filler` is an empty run, an empty `hp:t`, or a tracking mark whose partner is in another paragraph.
   * `split` is a new paragraph mark, until `splitOff` makes two paragraphs of the one.
   */
  kind: Exclude<RunItem['kind'], 'tracking'> | 'filler' | 'split';
  node?: XmlNode;
  /** The element directly around the node, unless that is the run. */
  holder?: XmlNode;
  /** Neighbours with the same run and the same `charPr` are printed as one run. */
  run: XmlNode;
  charPr: string;
  tracking: Tracking;
  /** In the saved paragraph; -1 for what is new. */
  position: number;
  length: number;
  /** What the reader made of it. */
  inline?: Inline;
  /** Of a new entry: the position that it was put at, and its rank among those put there. */
  arrival?: { position: number; rank: number };
}

export type InRun = Pick<Entry, 'run' | 'charPr'>;

/** What arrives at one position stands in this order. */
const ARRIVALS = ['linkEnd', 'bookmark', 'memoStart', 'text', 'note', 'memoEnd', 'split', 'linkStart'] as const;

/** A paragraph taken apart, to be edited by position and printed again by `printLine`. */
export class LineDraft {
  entries: Entry[] = [];
  /** The tracked changes that take in the paragraph's end. */
  end: Tracking = {};
  /** The paragraph's end goes, so that the next paragraph continues it. */
  joinsNext = false;
  /** The run that formats the paragraph when it is empty. */
  empty: InRun;

  constructor(
    readonly node: XmlNode,
    paragraph?: Paragraph,
  ) {
    const run = firstTextRun(node) ?? nodeLike(node, runMarkup('0', ''));
    this.empty = { run, charPr: charPrOf(run) };
    this.takeApart();
    if (paragraph) this.pairWith(paragraph.inlines);
  }

  /** Makes an entry start at the position. */
  cut(position: number): void {
    const entry = this.at(position);
    if (!entry?.node || entry.position === position) return;
    const text = entry.node.text();
    const length = position - entry.position;
    const rest = { ...entry, node: XmlNode.text(text.slice(length)), position, length: entry.length - length };
    Object.assign(entry, { node: XmlNode.text(text.slice(0, length)), length });
    this.entries.splice(this.entries.indexOf(entry) + 1, 0, rest);
  }

  at(position: number): Entry | undefined {
    return this.entries.find((entry) => entry.position <= position && position < entry.position + entry.length);
  }

  within(from: number, to: number): Entry[] {
    this.cut(from);
    this.cut(to);
    return this.entries.filter(({ position, length }) => length > 0 && from <= position && position < to);
  }

  /** Has text or an object that is not deleted. */
  get hasContent(): boolean {
    return this.entries.some((entry) => isContent(entry) && !entry.tracking.delete);
  }

  /** Puts new entries just before what the saved paragraph has at the position, after earlier ones of their kind. */
  insert(position: number, what: (typeof ARRIVALS)[number], entries: readonly Entry[]): void {
    this.cut(position);
    const rank = ARRIVALS.indexOf(what);
    const next = this.at(position);
    let index = next ? this.entries.indexOf(next) : this.entries.length;
    while (!next && this.entries[index - 1]?.kind === 'filler') index--;
    const comesLater = ({ arrival }: Entry): boolean => arrival?.position === position && arrival.rank > rank;
    while (index > 0 && comesLater(present(this.entries[index - 1], 'entry'))) index--;
    this.entries.splice(index, 0, ...entries.map((entry) => ({ ...entry, arrival: { position, rank } })));
  }

  /** The run that something new at the position belongs in: that of what is there, or else of what comes before. */
  runNear(position: number): InRun {
    const { run, charPr } = this.at(position) ?? this.at(position - 1) ?? this.empty;
    return { run, charPr };
  }

  newText(text: string, { run, charPr }: InRun, tracking: Tracking): Entry[] {
    const holder = nodeLike(this.node, '<hp:t></hp:t>');
    return nodesLike(this.node, textMarkup(text)).map((node) => {
      return { kind: 'text', node, holder, run, charPr, tracking, position: -1, length: 0 };
    });
  }

  /** `markup` is an `hp:ctrl`, or an object that stands directly in a run. */
  newElement(kind: 'marker' | 'object', markup: string, { run, charPr }: InRun, tracking: Tracking = {}): Entry {
    const element = nodeLike(this.node, markup);
    const nodes = element.name === 'ctrl' ? { node: element.elements()[0], holder: element } : { node: element };
    return { kind, ...nodes, run, charPr, tracking, position: -1, length: 0 };
  }

  /** A paragraph with this one's tags and the given content, which is in no list yet. */
  twin(entries: Entry[]): LineDraft {
    const line = new LineDraft(this.node.emptyCopy());
    line.entries = entries;
    line.empty = this.empty;
    return line;
  }

  /** Ends the paragraph at its first `split`, and returns the rest, which has the old end. */
  splitOff(): LineDraft | undefined {
    const index = this.entries.findIndex(({ kind }) => kind === 'split');
    const [split, ...later] = index < 0 ? [] : this.entries.splice(index);
    if (!split) return undefined;
    const rest = this.twin(later);
    rest.node.setAttribute('id', 0).setAttribute('pageBreak', 0).setAttribute('columnBreak', 0);
    Object.assign(rest, { end: this.end, joinsNext: this.joinsNext, empty: { run: split.run, charPr: split.charPr } });
    Object.assign(this, { end: split.tracking, joinsNext: false });
    return rest;
  }

  private takeApart(): void {
    const items = itemsOf(this.node);
    const changes = pairMarks(items);
    let [position, next] = [0, 0];
    let tracking: Tracking = {};
    for (const run of this.node.elements('run')) {
      const add = (kind: Entry['kind'], node: XmlNode | undefined, length: number): void => {
        const holder = node?.parent === run ? undefined : node?.parent;
        this.entries.push({ kind, node, holder, run, charPr: charPrOf(run), tracking, position, length });
        position += length;
      };
      if (run.children.length === 0) add('filler', undefined, 0);
      for (const child of run.children) {
        const first = next;
        for (let item = items[next]; item && [item.node, item.node.parent].includes(child); item = items[++next]) {
          const change = changes.get(item.node);
          if (!change) {
            add(item.kind === 'tracking' ? 'filler' : item.kind, item.node, lengthOf(item));
            continue;
          }
          const kind = kindOf(item.node);
          tracking = { ...tracking, [kind]: item.node === change.begin ? change : undefined };
          if (item.node === change.end && isOn(item.node.attribute('paraend'))) this.end[kind] = change;
        }
        if (next === first) add('filler', child, 0);
      }
    }
  }

  private pairWith(inlines: readonly Inline[]): void {
    let [index, start] = [0, 0];
    for (const entry of this.entries.filter(({ length }) => length > 0)) {
      while (start + inlineLength(present(inlines[index], 'inline')) <= entry.position) {
        start += inlineLength(present(inlines[index++], 'inline'));
      }
      entry.inline = inlines[index];
    }
  }
}

export function isContent({ kind }: Entry): boolean {
  return kind === 'text' || kind === 'object';
}

/** A saved memo's end or start, a bookmark or another marker that outlives the text around it. */
export function isAnchor({ inline }: Entry): boolean {
  return inline?.type === 'marker' && !isEnclosing(inline);
}

export function charPrOf(run: XmlNode | undefined): string {
  return run?.attribute('charPrIDRef') ?? '0';
}

function kindOf(mark: XmlNode): keyof Tracking {
  return mark.name.startsWith('insert') ? 'insert' : 'delete';
}

/** The changes that begin and end among the items, by each of their two marks. */
function pairMarks(items: readonly RunItem[]): Map<XmlNode, Change> {
  const changes = new Map<XmlNode, Change>();
  const open: Partial<Record<keyof Tracking, XmlNode>> = {};
  for (const { node } of items.filter(({ kind }) => kind === 'tracking')) {
    const begin = open[kindOf(node)];
    open[kindOf(node)] = node.name.endsWith('Begin') ? node : undefined;
    if (!begin || node.name.endsWith('Begin')) continue;
    const change = { begin, end: node, entry: begin.attribute('TcId') };
    changes.set(begin, change).set(node, change);
  }
  return changes;
}
